import re

import pytest
from simcord import interactions
from simcord.backend import serializers
from simcord.results import InteractionResult

from tests.bot.coaching.uploads.hands import FROM_MEMORY, PHH, STARS, UNFINISHED, file, session, zipped
from tests.bot.room import answer, labels, said, words

MENU = "Review this hand"
ALL_KNOWN = PHH.replace("p1 ????", "p1 3c3d").replace("p2 ????", "p2 9h9d")


async def review(room, **options):
    return answer(await room.slash(room.ada, "review", **options))


def reviews_the_river_call(message):
    return "❌ River: Call 1.55" in words(message) and labels(message)[:2] == ["Replay", "Solve"]


@pytest.mark.parametrize(
    "options",
    [
        {"file": file(STARS)},
        {"file": ("hand.phh", PHH.replace("\n", "\r\n").encode("utf-16"))},
        {"file": zipped(hand=STARS)},
        {"file": file(f"Thoughts?\n```\n{STARS}```", "message.txt")},
        {"text": STARS},
        {"text": f"Was my call bad?\n```toml{PHH}```\nI think so"},
        {"text": f"```{STARS}"},
        {"text": f"{STARS}```"},
        {"text": f">>> {STARS}"},
        {"text": "".join(f"> {line}\n" for line in STARS.splitlines())},
    ],
)
async def test_a_hand_is_reviewed_in_private_however_it_is_given(room, options):
    shown = await review(room, **options)
    assert reviews_the_river_call(shown)
    assert "BTN of 3 players · Blinds 0.05/0.1" in words(shown)
    assert not re.search("Villain|Smallfry", words(shown))
    assert room.posts == []


async def test_the_menu_reviews_what_someone_else_has_posted(room):
    for posted in (
        await room.ben.send(room.channel, f"```\n{STARS}```", attachments=[("table.png", b"picture")]),
        await room.ben.send(room.channel, "Help!", attachments=[file(STARS)]),
        await room.cy.forward(await room.ben.send(room.channel, STARS), room.channel),
    ):
        assert reviews_the_river_call(answer(await room.ada.context_menu(room.channel, MENU, posted)))
    assert not room.env.bot.intents.message_content


async def test_the_menu_says_why_a_picture_or_chat_is_no_hand(room):
    picture = await room.ben.send(room.channel, attachments=[("table.png", b"picture")])
    assert "cannot read a picture" in said(await room.ada.context_menu(room.channel, MENU, picture))
    chat = await room.ben.send(room.channel, "Good evening, all")
    assert "I could not read that" in said(await room.ada.context_menu(room.channel, MENU, chat))


async def test_both_work_in_the_dm(room):
    shown = answer(await room.ada.user.slash("holdem review", file=file(STARS)))
    assert reviews_the_river_call(shown)
    assert "Replay of hand 1" in said(await room.ada.user.click(shown, label="Replay"))

    posted, backend = await room.ada.user.send_dm(STARS), room.env.backend
    message = serializers.message_payload(backend, backend.get_message(posted.channel.id, posted.id))
    menu = backend.find_command(MENU, None, type=3)
    data = {"id": menu["id"], "name": MENU, "type": 3, "target_id": str(posted.id)}
    record, payload = interactions.base_payload(
        backend,
        type=2,
        channel_id=posted.channel.id,
        guild_id=None,
        user_id=room.ada.id,
        data=data | {"resolved": {"messages": {str(posted.id): dict(message)}}},
    )
    backend.emit("INTERACTION_CREATE", payload)
    await room.env.settle()
    assert 1 in menu["contexts"]  # The bot's DM.
    assert reviews_the_river_call(answer(InteractionResult(room.env, record)))


@pytest.mark.parametrize("text", [STARS, PHH])
async def test_text_that_lost_its_line_breaks_is_offered_a_form(room, text):
    refusal = await review(room, text=text.replace("\n", " "))
    assert "without its line breaks" in words(refusal)
    form = await room.press(room.ada, "Paste a hand", refusal)
    await room.restart()
    await room.ada.submit_modal(form, {"text": text})
    assert reviews_the_river_call(room.current(refusal))


async def test_with_no_game_to_review_the_command_says_how_to_bring_a_hand(room):
    shown = await review(room)
    assert "There is no game in this channel yet" in words(shown)
    assert labels(shown) == ["Paste a hand"]


@pytest.mark.parametrize("more", [{"hand": 1}, {"game": 1}, {"text": STARS}])
async def test_two_things_to_review_are_not_guessed_between(room, more):
    assert "only one of them" in words(await review(room, file=file(STARS), **more))


async def test_an_unfinished_hand_gets_a_hint_and_the_opponents_range(room):
    shown = await review(room, text=UNFINISHED)
    assert shown.embeds[0].title == "Hint: Fold"
    assert labels(shown) == ["Replay", "Range", "Review", "Share"]
    (grid,) = answer(await room.press(room.ada, "Range", shown)).attachments
    assert "A grid of starting hands" in grid.description
    assert "BB" in grid.description
    assert "Turn: Check" in said(await room.press(room.ada, "Review", shown))


async def test_a_replay_has_the_range_at_each_decision_against_someone(room):
    replay = answer(await room.press(room.ada, "Replay", await review(room, text=STARS)))
    assert "Range" not in labels(replay)  # Nobody has acted.
    await room.press(room.ada, "Next verdict", replay)
    (grid,) = answer(await room.press(room.ada, "Range", room.current(replay))).attachments
    assert grid.filename == "range.png"


async def test_a_hand_from_memory_is_shown_back(room):
    shown = await review(room, text=f"`{FROM_MEMORY}`")
    assert shown.embeds[0].title.startswith("Hint: ")
    assert "CO raises to 2.5 · Ada raises to 8 · CO calls 5.5" in words(shown)
    assert "Flop: `K♠` `7♥` `2♦` · CO checks" in words(shown)
    picture = shown.attachments[0].description
    assert "Ada: 92, button, ace of hearts, king of diamonds, to act" in picture
    assert "UTG: 100, folded" in picture


async def test_a_word_that_is_not_understood_is_named(room):
    assert "limpity" in words(await review(room, text=FROM_MEMORY.replace("CO raises", "CO limpity")))


async def test_a_hand_that_could_be_anyones_asks_whose_it_is(room):
    question = await review(room, text=ALL_KNOWN)
    assert labels(question) == ["Smallfry · 3♣ 3♦", "@everyone **Villain** · 9♥ 9♦", "Hero · K♥ Q♦", "Cancel"]
    await room.press(room.ada, "Hero · K♥ Q♦", question)
    assert reviews_the_river_call(room.current(question))


async def test_that_question_is_dropped_in_time(room):
    question = await review(room, text=ALL_KNOWN)
    await room.wait(11 * 60)
    await room.press(room.ada, "Hero · K♥ Q♦", question)
    assert "That upload has ended" in words(room.current(question))


async def test_a_hand_that_does_not_add_up_is_reported_and_never_graded(room):
    shown = await review(
        room, text="Look:\n```\n" + STARS.replace("collected $3.65", "collected $9.65") + "```"
    )
    assert re.search(r"Hand 2001, line \d+", words(shown))
    assert await room.app.imported_hands.get(room.ada.id, 1) is None


async def test_what_a_file_says_stays_text(room):
    loud = "@everyone **x** [a](https://example.com) <@1>"
    broken = session(1).replace("hand = 1", f'hand = "{loud}"').replace("p1 f", "@here `x` a.com")
    shown = await review(room, file=zipped(**{"@everyone __a__": broken, "other": "[1]\nvariant = 3"}))
    listed = "".join(line for line in shown.content.splitlines() if line.startswith("- "))
    assert "everyone" in listed
    assert not re.search(r"@\w|<@|https:/|\.com|(?<!\\)[*_`\[]", listed)


async def test_coaching_off_closes_every_way_in(room):
    invitation, posted = await review(room), await room.cy.send(room.channel, STARS)
    question = await review(room, text=ALL_KNOWN)
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    form = await room.press(room.ada, "Paste a hand", invitation)
    for result in (
        await room.ada.submit_modal(form, {"text": UNFINISHED}),
        await room.slash(room.ada, "review", text=UNFINISHED),
        await room.ada.user.slash("holdem review", file=file(UNFINISHED)),
        await room.ada.context_menu(room.channel, MENU, posted),
        await room.press(room.ada, "Hero · K♥ Q♦", question),
    ):
        assert "Coaching is off" in said(result)

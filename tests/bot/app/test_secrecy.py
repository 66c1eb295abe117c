import json
import logging
import re

import pytest

from bot.common.words.text import plain, tidy
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import WouldLeak, whisper
from bot.table.buttons import MyCards
from bot.table.features.seat_message.sizing import AskAmount
from tests.bot.room import labels, open_room, said, words

HOLES = {"Ben": "A♠ A♥", "Cy": "K♠ K♥", "Di": "Q♠ Q♥", "Ada": "8♠ 8♥"}


async def test_each_person_is_told_their_own_cards_and_nobody_else_is(room, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    people = room.ada, room.ben, room.cy, room.person("Di")
    room.stack(*HOLES.values())
    room.stack("2c2d", "3c3d", "4c4d", "5c5d", board="6c 6d 7c 7h 9c")
    await room.start(*people)
    assert said(await room.press(room.ben, "My cards")).startswith("`A♠` `A♥` **Pair of aces**")
    first = words(room.dms(room.cy)[0])
    assert f"Hand 1 in <#{room.channel.id}>" in first
    assert f"/{room.guild.id}/{room.channel.id}/{room.table.id}" in first
    mailed = {person: room.dms(person) for person in people}  # The next hand edits these.
    for _ in range(3):
        await room.press(room.actor(*people), "Hint")
        await room.press(room.actor(*people), "Fold")

    sent = [r.json for r in room.env.http_requests if r.path.startswith(f"/channels/{room.channel.id}/")]
    public = json.dumps(sent, ensure_ascii=False) + "".join(map(words, room.posts))
    public += caplog.text + repr(await room.saved())
    for person in people:
        seen = public + "".join(map(words, mailed[person] + room.dms(person) + room.whispers(person)))
        for name, hole in HOLES.items():
            assert [card in seen for card in hole.split()] == [name == person.name] * 2


@pytest.mark.parametrize("restarted", [False, True])
async def test_what_a_person_is_sent_does_not_depend_on_the_cards_of_others(tmp_path, restarted):
    """Every byte is compared, so a leak is caught however a card might be written or drawn."""

    async def all_that_ada_gets(name, *others):
        async with open_room(f"sqlite:///{tmp_path}/{name}.db") as room:
            with room.env.time_context():
                people = room.ada, room.ben, room.cy
                room.stack(*others, "8s8h")
                room.stack("2c2d", "3c3d", "4c4d", board="6c 6d 7c 7h 9c")
                await room.start(*people, computers=0, clock=0)
                await (room.restart() if restarted else room.env.settle())
                got = []
                for label in "My cards", "Hint", "Call 20", "Fold", "Check", "Fold":
                    await room.press(room.actor(*people), label)
                    for message in room.channel.history(viewer=room.ada) + room.dms(room.ada):
                        files = [(file.description, await file.read()) for file in message.attachments]
                        got.append((re.sub(r"\d{15,}", "id", words(message)), labels(message), files))
                return got

    first = await all_that_ada_gets("first", "AsAh", "KsKh")
    assert any("`8♠` `8♥`" in text and files for text, _, files in first)
    assert first == await all_that_ada_gets("second", "5d4h", "QdTc")


async def test_nothing_private_follows_a_public_thinking_answer(room, monkeypatch):
    """Discord would put the follow-up in the public placeholder, whatever its flags say."""
    refusals = []

    async def careless(request):
        await request.interaction.response.defer(thinking=True)
        with pytest.raises(WouldLeak) as caught:
            await whisper(room.ada.id, request.interaction, Post("A♠ A♥"))
        refusals.append(caught.value)

    await room.start(room.ada)
    monkeypatch.setitem(
        room.app.router.handlers, AskAmount, careless
    )  # The one button that answers for itself.
    await room.send_clicks((room.ada, "h1:1:1:type:0"))
    assert len(refusals) == 1
    assert not any("A♠ A♥" in words(message) for message in room.channel.history(viewer=room.ada))


async def test_nothing_private_goes_to_the_wrong_person_or_over_a_public_message(room, monkeypatch):
    refusals = []

    async def careless(request):
        for owner, over in (room.ben.id, None), (room.ada.id, request.interaction.message):
            with pytest.raises(WouldLeak) as caught:
                await whisper(owner, request.interaction, Post("A♠ A♥"), over=over)
            refusals.append(caught.value)

    await room.start(room.ada)
    monkeypatch.setitem(room.app.router.handlers, MyCards, careless)
    await room.press(room.ada, "My cards")
    assert len(refusals) == 2


async def test_names_stay_text(room):
    pest = room.person("pest", nick="@everyone **[x](https://a.bc)")
    await room.start(pest)
    shown = await room.text_and_more()
    assert "@everyone" not in shown
    assert "https://" not in shown
    assert r"\*\*\[x\]" in shown
    posted = [r.json for r in room.env.http_requests if r.path == f"/channels/{room.channel.id}/messages"]
    assert all(body["allowed_mentions"] == {"parse": []} for body in posted if body)


@pytest.mark.parametrize(
    "live", ["<@1>", "<#1>", "<t:1:R>", ":smile:", "discord.gg/x", "||a||", "`a`", "@here"]
)
def test_nothing_that_discord_acts_on_survives_in_a_name(live):
    assert live not in plain(live)
    assert plain(live).replace("\u200b", "").replace("\\", "") == live


def test_a_name_is_one_line_and_cannot_reverse_its_neighbours():
    assert tidy("a\nb\u202e  c") == "a b c"
    assert tidy("\u202e") == "Player"

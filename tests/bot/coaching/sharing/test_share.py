import discord
import pytest
from sqlalchemy import func, select

from bot.coaching.sharing.buttons import PostShare, Share, TakeDown, Vote
from bot.coaching.sharing.handlers import MOST_SHARES
from bot.common.storage.era import current_era
from bot.common.storage.schema import shared_hands, votes
from tests.bot.coaching.test_replay import every_frame, open_replay, seen, step
from tests.bot.coaching.uploads.hands import PHH
from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.table.features.test_dm_game import Dm
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long

DAY = 24 * 60 * 60
QUESTION = "What would you do?"
STORY = "6max 100bb, I have AhKd on the button. CO raises 2.5, I 3bet 8, CO calls. Flop Ks 7h 2d, he checks"


async def a_hand(room, **options):
    """Ben, with kings, raises Ada's limp and calls Cy's all-in. Cy shows queens."""
    room.stack("KsKh", "QsQh", "AsAh")
    await room.start(room.ada, room.ben, room.cy, computers=0, mode="cash", **options)
    await room.go_along(room.ada)
    await room.wager(room.ben, 77)
    await room.shove(room.cy)
    await room.press(room.ada, "Fold")
    await room.go_along(room.ben)


async def preview(room, person, **options):
    return answer(await room.press(person, "Share", answer(await room.slash(person, "review", **options))))


async def share(room, person, **options):
    await room.press(person, "Post it here", await preview(room, person, **options))
    return room.titled(QUESTION)


async def bens_call(room):
    await a_hand(room)
    return await share(room, room.ben, hand=1)


async def vote(room, person, label):
    return await room.press(person, label, room.titled(QUESTION))


async def stored(room):
    async with room.app.database.read() as connection:
        return [
            await connection.scalar(select(func.count()).select_from(each)) for each in (shared_hands, votes)
        ]


async def test_the_channel_sees_the_decision_and_the_sharer_s_cards_and_nothing_later(room):
    post = await bens_call(room)
    assert post.content == f"<@{room.ben.id}> shares a hand."
    assert "`K♠` `K♥` as **SB** · Stack 923\nBlinds 10/20" in words(post)
    assert "SB raises to 77 · BB raises to 1,000" in words(post)
    assert labels(post) == ["Fold", "Call 923 (all in)", "Replay"]

    replay = answer(await vote(room, room.moderator, "Replay"))
    frames = await every_frame(room, room.moderator, replay)
    assert len(frames) == 5
    assert "Call 923 (all in)" in labels(room.current(replay))
    for text in seen(post), *frames:
        assert "king of spades, king of hearts" in text
        assert not any(secret in text for secret in ("queen", "ace of", "Q♠", "A♠", "Board:", "Ada", "Cy"))


async def test_the_sharer_chooses_the_decision_and_their_own_size_is_not_given_away(room):
    await a_hand(room)
    shown = await preview(room, room.ben, hand=1)
    assert "with your cards" in words(shown)
    assert "Your decision 2 of 2" in words(shown)
    assert "Your decision 1 of 2" in await step(room, room.ben, shown, "Earlier")
    assert await stored(room) == [0, 0]
    await room.press(room.ben, "Post it here", room.current(shown))
    post = room.titled(QUESTION)
    assert "77" not in seen(post) + " ".join(labels(post))
    assert "In the hand: **Raise to 77**." in said(await vote(room, room.moderator, "Fold"))


async def test_a_replay_shares_the_decision_that_it_is_at(room):
    await a_hand(room)
    replay = await open_replay(room, room.ben, hand=1)
    assert "Share" not in labels(replay)
    await step(room, room.ben, replay, "Next verdict")
    assert "Your decision 1 of 2" in said(await room.press(room.ben, "Share", room.current(replay)))


async def test_each_voter_gets_the_answer_in_private_and_their_first_vote_stands_after_a_restart(room):
    await bens_call(room)
    told = said(await vote(room, room.moderator, "Fold"))
    assert "The coach's answer: Call 923 (all in)" in told
    assert "❌ You chose: Fold" in told
    await room.restart()
    told = said(await vote(room, room.ada, "Call 923 (all in)"))
    assert "**Fold** · 1 vote (50%) · Mistake" in told
    assert "**Call 923 (all in)** · 1 vote (50%) · Best" in told
    again = said(await vote(room, room.moderator, "Call 923 (all in)"))
    assert "Your first vote stands." in again
    assert "You chose: Fold" in again

    post = room.titled(QUESTION)
    assert "2 votes · Vote to see" in words(post)
    assert "king of spades" in seen(post)
    assert not any(word in words(post) for word in ("Best", "Mistake", "%"))


async def test_a_vote_in_the_replay_is_counted_in_the_channel_too(room):
    await bens_call(room)
    replay = answer(await vote(room, room.moderator, "Replay"))
    await step(room, room.moderator, replay, "End")
    assert "You chose: Fold" in said(await room.press(room.moderator, "Fold", room.current(replay)))
    assert "1 vote · " in words(room.titled(QUESTION))


async def test_a_hand_from_another_site_is_shared_without_its_names(room):
    post = await share(room, room.ada, text=PHH)
    assert "BB bets 1.55" in words(post)
    told = seen(post) + said(await vote(room, room.ben, "Call 1.55"))
    assert not any(secret in told for secret in ("Villain", "Smallfry", "Hero", "nine of hearts", "9♥"))


async def test_a_hand_from_memory_that_stops_at_the_teller_s_turn_is_shared_from_its_hint(room):
    post = await share(room, room.ada, text=STORY)
    assert "Fold" not in labels(post)
    told = said(await vote(room, room.ben, "Check"))
    assert "You chose: Check" in told
    assert "In the hand" not in told


async def test_someone_at_a_table_with_coaching_off_votes_now_and_is_answered_after_the_game(room):
    await share(room, room.cy, text=PHH)
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    told = said(await vote(room, room.ada, "Call 1.55"))
    assert told.startswith("Your vote is counted. Coaching is off")
    await room.stop(room.moderator)
    assert "You chose: Call 1.55" in said(await vote(room, room.ada, "Fold"))


async def test_a_hand_cannot_be_shared_from_a_running_game_with_coaching_off(room):
    await a_hand(room, coaching=False)
    await room.slash(room.ada, "leave")
    game = (await room.saved()).id
    for press in Share(game, 1, 0), PostShare(game, 1, 0):
        (result,) = await room.send_clicks((room.ada, press.custom_id))
        assert "Coaching is off" in said(result)
    assert await stored(room) == [0, 0]


async def test_turning_coaching_off_withholds_the_answer_on_that_game_s_hands_from_onlookers_too(room):
    await bens_call(room)
    await room.slash(room.ada, "coaching", on=False)
    assert "Coaching is off" in said(await vote(room, room.moderator, "Fold"))


async def test_nobody_shares_another_s_decision_or_takes_down_another_s_hand(room):
    post = await bens_call(room)
    game = (await room.saved()).id
    for person in room.cy, room.moderator:
        (result,) = await room.send_clicks((person, PostShare(game, 1, 1).custom_id), on=post)
        assert said(result) == "You can share only a decision of your own."
    for press in TakeDown(1, post.id), Vote(1, 9):
        (result,) = await room.send_clicks((room.cy, press.custom_id), on=post)
        assert "out of date" in said(result)
    assert await stored(room) == [1, 0]


async def test_the_sharer_takes_it_down(room):
    await share(room, room.ada, text=PHH)
    told = answer(await vote(room, room.ada, "Fold"))
    assert "Take it down" not in labels(answer(await vote(room, room.ben, "Fold")))
    await room.press(room.ada, "Take it down", told)
    assert words(room.current(told)) == "It is taken down, with its votes."
    assert (room.posts, await stored(room)) == ([], [0, 0])


async def test_forgetting_takes_a_person_s_votes_and_shared_hands(room):
    await share(room, room.ada, text=PHH)
    for person in room.ben, room.cy:
        await vote(room, person, "Fold")
    for person, left in (room.ben, [1, 1]), (room.ada, [0, 0]):
        await room.press(person, "Forget me", answer(await room.slash(person, "forget")))
        assert await stored(room) == left
    assert "no longer shared" in said(await vote(room, room.cy, "Fold"))


async def test_it_closes_after_thirty_days(room):
    await share(room, room.ada, text=PHH)
    await room.wait(29 * DAY)
    assert "You chose" in said(await vote(room, room.ben, "Fold"))
    await room.wait(2 * DAY)
    assert "its 30 days are over" in said(await vote(room, room.ben, "Fold"))
    assert await stored(room) == [0, 0]


async def test_a_button_of_a_hand_that_a_restore_lost_does_not_vote_on_the_next_with_its_id(room):
    post = await share(room, room.ada, text=PHH)
    lost = buttons(post)["Fold"].custom_id.replace(f"@{current_era()}", f"@{current_era() - 1}")
    (result,) = await room.send_clicks((room.ben, lost), on=post)
    assert "out of date" in said(result)
    assert await stored(room) == [1, 0]


async def test_a_preview_of_an_imported_hand_from_before_a_restart_is_shown_again_first(room):
    shown = await preview(room, room.ada, text=PHH)
    await room.restart()
    assert "check this and post it again" in await step(room, room.ada, shown, "Post it here")
    assert not room.posts
    await room.press(room.ada, "Post it here", room.current(shown))
    assert room.titled(QUESTION)


async def test_one_person_cannot_flood_a_channel(room):
    review = answer(await room.slash(room.ada, "review", text=STORY))
    for _ in range(MOST_SHARES + 1):
        last = await room.press(room.ada, "Post it here", answer(await room.press(room.ada, "Share", review)))
    assert "You can share 5 hands in 10 minutes" in said(last)
    assert len(room.posts) == MOST_SHARES


async def test_a_refused_post_is_not_kept(room):
    shown = await preview(room, room.ada, text=STORY)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    assert "did not confirm the post" in said(await room.press(room.ada, "Post it here", shown))
    assert await stored(room) == [0, 0]


async def test_someone_who_may_not_post_in_a_channel_cannot_share_in_it(room):
    review = answer(await room.slash(room.ada, "review", text=STORY))
    await room.env.bot.get_channel(room.channel.id).set_permissions(
        room.env.bot.get_guild(room.guild.id).default_role,
        overwrite=discord.PermissionOverwrite(send_messages=False),
    )
    assert "You cannot post in this channel" in said(await room.press(room.ada, "Share", review))


async def test_in_a_dm_there_is_nobody_to_ask(room):
    review = answer(await room.ada.user.slash("holdem review", text=STORY))
    assert "There is nobody to ask here" in said(await room.ada.user.click(review, label="Share"))


async def test_a_hand_played_in_a_dm_comes_as_a_file_that_can_be_shared_in_a_server(room):
    room.stack("AsAd", "Qc4d")
    dm = Dm(room, room.ada)
    await dm.slash("start", computers=1)
    await dm.press("Fold")
    told = answer(await dm.user.click(answer(await dm.slash("review", hand=1)), label="Share"))
    assert "give it to `/holdem review` in a server" in words(told)
    (file,) = told.attachments
    data = await file.read()
    assert b"AsAd" not in data

    review = answer(await room.slash(room.ada, "review", file=(file.filename, data)))
    await room.press(room.ada, "Post it here", answer(await room.press(room.ada, "Share", review)))
    assert "`Q♣` `4♦` as **BTN**" in room.text


async def test_someone_knocked_out_cannot_share_from_a_closed_table_while_its_tournament_goes_on(room):
    club = await TournamentDriver.open(room, 7)
    thread, game = club.channel(3), club.tables[3].id
    await club.knock_out(3)
    (out,) = (await club.state()).former
    person = club.people[out]
    review = answer(await person.slash(thread, "holdem review", hand=1, game=game))
    assert "Coaching is off" in said(await person.click(review, label="Share"))

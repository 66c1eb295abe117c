import pytest

from bot.table.rules.play.practice_game import EARLY
from engine.rules.settings import Difficulty, Mode
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import buttons, labels, said, words
from tests.bot.table.features.test_threads import inside

pytestmark = pytest.mark.long

OFFER = "Practice game"
ADA_LOSES = "AsAd", "Qc4d"  # Heads-up.


def hints(room, person):
    return [note for note in room.whispers(person) if "Hint: " in words(note)]


async def play_a_hand_and_stop(room, person):
    await room.start(person)
    await room.play_on(person, until="Hand 2")
    await room.stop(person)


async def test_a_first_lobby_deals_a_practice_game_in_one_tap(room, interlude):
    await room.slash(room.ada, "start", chips=200, coaching=False)
    await interlude()
    await room.press(room.ada, OFFER)
    session = await room.saved()
    settings = session.game.settings
    assert (settings.mode, settings.difficulty, settings.chips) == (Mode.CASH, Difficulty.EASY, 1000)
    assert (session.id, session.game.hand_number) == (1, 1)
    assert hints(room, room.ada)
    await interlude()
    await room.go_along(room.ada)
    assert hints(room, room.ada)
    assert not (await room.app.people.get(room.ada.id)).auto_hints


async def test_nobody_is_knocked_out_of_practice_and_playing_again_is_practice_too(room):
    await room.slash(room.ada, "start")
    await room.press(room.ada, OFFER)
    await room.play_on(room.ada, shove=True, until="Paused")
    await room.press(room.ada, "Rebuy")
    assert (await room.saved()).game.live_hand
    await room.slash(room.ada, "leave")
    await room.press(room.ada, "Play again")
    again = await room.saved()
    assert (again.id, again.public.practice, again.game.begun) == (2, True, True)


async def test_only_a_lobby_with_someone_who_has_never_played_offers_it(room):
    await play_a_hand_and_stop(room, room.ada)
    await room.slash(room.ada, "start")
    assert OFFER not in labels(room.table)
    await room.press(room.ben, "Join")
    assert OFFER in labels(room.table)
    await room.press(room.ben, "Leave")
    assert OFFER not in room.text


async def test_a_lobby_with_friends_in_it_is_left_alone_and_a_second_tap_deals_nothing(room):
    await room.slash(room.ada, "start")
    await room.press(room.ben, "Join")
    lobby, before = room.table, await room.saved()
    dealt = said(await room.press(room.ben, OFFER, lobby))
    assert "already" in said(await room.press(room.ben, OFFER, lobby))
    assert await room.saved() == before
    with inside(room) as thread:
        assert thread.mention in dealt
        assert [person.name for person in (await room.saved()).game.people] == ["Ben"]
        assert "Fold" in labels(room.table)


async def test_an_early_exit_that_ends_the_game_is_offered_practice_under_the_standings(room):
    room.stack(*ADA_LOSES)
    await room.start(room.ada, computers=1)
    await room.play_on(room.ada, shove=True)
    assert "Out early?" in room.text
    await room.press(room.ada, OFFER)
    assert (await room.saved()).public.practice


async def test_an_early_exit_among_friends_is_offered_practice_in_private(room):
    room.stack("AsAd", "KsKd", "Qc4d")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.shove(room.ada)
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    offered = [
        [note for note in room.whispers(person) if OFFER in buttons(note)]
        for person in (room.ada, room.ben, room.cy)
    ]
    assert list(map(len, offered)) == [1, 0, 0]
    await room.press(room.ada, OFFER, offered[0][0])
    with inside(room):
        assert (await room.saved()).public.practice


async def test_a_late_exit_is_offered_nothing(room):
    await room.start(room.ada, room.ben, computers=0, chips=100_000)
    await room.play_on(room.ada, room.ben, until=f"Hand {EARLY + 1}")
    await room.play_on(room.ada, room.ben, shove=True)
    assert OFFER not in labels(room.table)


async def test_a_persons_first_result_points_to_review_and_no_later_one_does(room, interlude):
    def pointers():
        return [post.embeds[0].title for post in room.posts if "First hand?" in words(post)]

    await play_a_hand_and_stop(room, room.ada)
    (first,) = [post for post in room.posts if "First hand?" in words(post)]
    assert "Review of hand 1" in said(await room.press(room.ada, "Review", first))

    room.channel = room.guild.create_text_channel("later")
    await room.start(room.ada, mode="cash", chips=100_000)
    await room.press(room.ben, "Join")
    await interlude()
    await room.play_on(room.ada, room.ben, until="Hand 8")
    dealt_in = [r.played.number async for r in room.app.games.hands(2, 1, 7) if room.ben.id in r.played.dealt]
    assert len(dealt_in) > 1
    assert [title.split()[1] for title in pointers()] == [str(dealt_in[0])]


async def test_a_first_timer_is_forgotten_like_anyone_else(room):
    zelda = room.person("Zeldabelle")
    await room.start(zelda)
    await room.stop(zelda)
    await forget(room, zelda)
    assert str(zelda.id) not in everything_stored(room)

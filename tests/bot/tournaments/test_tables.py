"""A tournament's tables, as their players see them: threads, moves, waits and faults."""

import re
from dataclasses import replace

import pytest
from simcord.backend.errors import BackendError

from bot.common.storage.errors import StorageError
from bot.table.rules.events import Change
from bot.table.rules.play.schedule import ARRIVAL, TIME_BANK, bank_left
from bot.tournaments.rules import moves, watchdog
from bot.tournaments.rules.club_tournament import CalledOff, Phase
from bot.tournaments.storage.store import StoredTournaments
from engine.tournament.tournament import Hold
from tests.bot.headless import go_along
from tests.bot.room import labels, said, words
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long

CLOCK, LEVEL = 60, 600  # Seconds.


def told(club, channel, text):
    return sum(text in each for each in club.said_in(channel))


def seats(club):
    return {number: {player.id for player in each.game.seated} for number, each in club.tables.items()}


async def pass_time(room, seconds):
    """In steps, so that what falls due on the way is answered."""
    for _ in range(0, seconds, watchdog.CHECK_INTERVAL):
        await room.wait(watchdog.CHECK_INTERVAL)


async def test_a_field_plays_down_to_a_final_table_in_the_channel(room):
    club = await TournamentDriver.open(room, 8)
    threads = room.channel.threads
    assert [thread.name for thread in threads] == [f"Table {n} · Friday" for n in (1, 2, 3)]
    await club.play_to_the_end()
    assert [told(club, thread, "Its players have moved") for thread in threads] == [1, 1, 1]
    assert (
        told(club, room.channel, "Final table\n") == told(club, room.channel, "The tournament is over") == 1
    )
    winner, *others = (await club.state()).standings()
    assert (winner.place, winner.stack) == (1, 8000)
    for out in others:
        assert sum(told(club, each, f"<@{out.id}>, you ") for each in (room.channel, *threads)) == 1
    await room.wait(6 * 60)
    assert all(room.env.backend.get_channel(thread.id).thread_metadata.archived for thread in threads)


async def test_one_table_plays_in_the_channel_unless_a_game_is_there(room):
    first = await TournamentDriver.open(room, 3)
    second = await TournamentDriver.open(room, 3)
    assert [first.channel(1).id, second.channel(1).id] == [room.channel.id, room.channel.threads[0].id]


async def test_someone_moved_is_told_and_keeps_their_bank_and_has_time_to_arrive(room, interlude):
    club = await TournamentDriver.open(room, 8, seats=4)
    await club.shrink(2, to=2)
    before, old, new = seats(club), club.channel(1), club.channel(2)
    used = dict.fromkeys(before[1], 20)
    await club.at_table(1, lambda session: Change(replace(session, bank_used=used)))
    await club.play_hand(1)
    await interlude()
    (mover,) = before[1] - seats(club)[1]
    assert told(club, old, f"<@{mover}> moves to <#{new.id}>.") == 1
    assert told(club, new, f"<@{mover}>, your seat is here.")
    assert bank_left(club.tables[2], mover) == TIME_BANK - 20
    while club.actor(2).id != mover:
        await club.act(2, "call")
    await room.wait(CLOCK + ARRIVAL - 5)
    assert (club.actor(2).id, club.tables[2].public.on_bank) == (mover, False)
    await room.wait(10)
    assert club.tables[2].public.on_bank


async def test_a_move_that_cannot_be_saved_whole_is_not_saved_at_all(room, monkeypatch):
    club = await TournamentDriver.open(room, 4, seats=3)
    room.stack("AsAd", "7c2d")
    await club.play_hand(1)
    await club.act(1, "shove")
    await club.play_hand(2)
    before = seats(club)

    async def fail(*_):
        raise StorageError("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(StoredTournaments, "_write_tournament", fail)
        await club.act(1, "call")
        await room.restart()
        assert seats(club) == before
        assert (await club.state()).chips == 4000
    await room.wait(10)
    assert len((await club.state()).seated) == 3


async def test_a_break_holds_every_table_and_says_when_play_resumes(room, interlude):
    club = await TournamentDriver.open(room, 6, settings={"minutes_per_level": 1}, break_every=1)
    await room.wait(61)
    await club.play_hand(1)
    assert "The break starts when every table has finished its hand." in words(club.page(1))
    await club.play_hand(2)
    await interlude()
    assert all(re.match(r"Break\nPlay resumes <t:\d+:R>", words(club.page(table))) for table in (1, 2))
    await room.wait(5 * 60 + 1)
    assert all(re.match(r"Hand 2\n.*\nBlinds 15/30", words(club.page(table))) for table in (1, 2))


async def test_hand_for_hand_a_table_waits_for_the_other(room):
    club = await TournamentDriver.open(room, 6, paid_places=5)
    await club.play_hand(1)
    assert words(club.page(1)).startswith("Hand for hand")
    await club.play_hand(2)
    assert [words(club.page(table)).splitlines()[0] for table in (1, 2)] == ["Hand 2", "Hand 2"]


async def test_the_directors_pause_freezes_the_hands_and_nobody_at_a_table_is_in_charge(room):
    club = await TournamentDriver.open(room, 6)
    for command in "pause", "stop", "resume":
        assert "has no host" in said(await room.moderator.slash(club.channel(1), f"holdem {command}"))
    await club.direct(moves.pause)
    turn = club.tables[1].game.turn
    assert "Paused by the director." in words(club.page(1))
    assert "Resume" not in labels(club.page(1))
    await room.wait(2 * LEVEL)
    await club.direct(moves.resume)
    assert (club.tables[1].game.turn, (await club.state()).level) == (turn, 0)


async def test_someone_out_is_offered_re_entry_while_it_is_open(room):
    club = await TournamentDriver.open(room, 6, late_levels=1, re_entries=1)
    thread = club.channel(1)
    await club.knock_out(1)
    (out,) = (await club.state()).former
    (offer,) = (message for message in thread.history() if "you are out" in message.content)
    assert "in 6th place of 6 for now" in offer.content
    await club.people[out].click(offer, label="Enter again")
    assert (await club.state()).find(out).stack == 1000


async def test_with_nobody_left_to_play_it_waits_only_a_while_for_a_re_entry(room):
    club = await TournamentDriver.open(room, 2, late_levels=1, re_entries=1)
    await club.knock_out(1)
    assert club.tables[1].game.hold is Hold.RE_ENTRY
    await pass_time(room, watchdog.RE_ENTRY_WAIT + watchdog.CHECK_INTERVAL)
    assert (await club.tournament()).phase is Phase.FINISHED


async def test_a_table_of_computers_plays_on_while_there_are_people_elsewhere(room):
    club = await TournamentDriver.open(room, 1, seats=2, settings={"chips": 60}, fill_to=4)
    assert len((await club.state()).former) == 1
    assert "ends <t:" in words(club.page((await club.state()).table_of(*club.people)))


async def test_a_deleted_thread_is_made_again_and_its_hand_goes_on(room, interlude):
    club = await TournamentDriver.open(room, 6)
    old, turn = club.channel(1), club.tables[1].game.turn
    await club.delete(old)
    await interlude()
    new = club.channel(1)
    assert (new.name, new.id != old.id, club.tables[1].game.turn) == ("Table 1 · Friday", True, turn)
    assert told(club, new, "your seats are here")
    await club.play_hand(1)
    assert (await club.tournament()).channels[1] == new.id


async def test_while_the_bot_is_down_the_level_waits_and_a_thread_may_go(room):
    club = await TournamentDriver.open(room, 6)
    old = club.channel(1)
    await room.app.background.close()
    await club.delete(old)
    await room.wait(3 * LEVEL)
    await room.restart()
    assert club.channel(1).id != old.id
    await club.play_hand(1)
    assert "Blinds 10/20" in words(club.page(1))


async def test_a_thread_whose_answer_was_lost_is_used(room, quirks):
    quirks.trouble("answer lost", "POST /channels/*/threads", times=1)
    club = await TournamentDriver.open(room, 6)
    await room.wait(10)
    assert sorted(club.channel(table).id for table in (1, 2)) == sorted(t.id for t in room.channel.threads)


async def test_threads_are_opened_one_at_a_time_and_none_after_a_cancellation(room, quirks):
    quirks.trouble("hangs", "POST /channels/*/threads", times=1)
    club = await TournamentDriver.open(room, 9)
    await club.direct(moves.cancel)
    await room.wait(20)
    assert room.channel.threads == []


async def test_without_its_channel_a_tournament_is_called_off(room):
    club = await TournamentDriver.open(room, 3)
    await club.delete(room.channel)
    assert (await club.tournament()).called_off is CalledOff.CHANNEL_GONE


async def test_a_stuck_table_gets_a_new_thread(room, quirks):
    club = await TournamentDriver.open(room, 6, settings={"clock": 600})
    old = club.channel(1)
    quirks.shut_out.add(old.id)
    await club.at_table(1, go_along)
    await room.wait(600 + ARRIVAL)
    await pass_time(room, watchdog.STUCK + 2 * watchdog.CHECK_INTERVAL)
    assert club.channel(1).id != old.id
    assert club.tables[1].game.table.latest.unchosen == {}


async def test_a_table_that_stays_stuck_does_not_hold_the_rest(room, quirks, interlude):
    club = await TournamentDriver.open(room, 6, paid_places=5)
    quirks.trouble(BackendError(403, 50013, "Missing Permissions"), "POST /channels/*/threads")
    quirks.shut_out.add(room.channel.id)
    await club.delete(club.channel(1))
    await club.play_hand(2)
    await interlude()
    assert club.tables[2].game.hold is Hold.HAND_FOR_HAND
    await pass_time(room, 2 * (CLOCK + ARRIVAL + watchdog.STUCK + watchdog.CHECK_INTERVAL))
    assert club.tables[2].game.hand_number > 1
    assert (await club.state()).chips == 6000


@pytest.mark.parametrize("ending", [moves.cancel, moves.finish])
async def test_the_director_can_end_it_while_a_table_has_no_thread(room, quirks, ending):
    quirks.trouble("hangs", "POST /channels/*/threads")
    club = await TournamentDriver.open(room, 6)
    await club.direct(ending)
    await room.wait(20)
    assert (club.tables, await room.app.games.unfinished()) == ({}, {})

"""A bot that is falling behind keeps its tables, and gives up everything else first."""

import pytest

from bot.common.lag import RECOVERY
from bot.discord_io.outgoing.transport import steady
from bot.table.storage.games import Games
from tests.bot.coaching.test_solving import played_down
from tests.bot.coaching.uploads.hands import session, zipped
from tests.bot.room import answer, said, words
from tests.bot.tournaments.club import Club

FULL, BUSY = "as many tables as I can", "The tables need all of my time"


@pytest.fixture
def lag(room, monkeypatch):
    monkeypatch.setattr("bot.common.lag.FEWEST_TABLES", 0)

    def set_to(seconds, at=0):
        for _ in range(100):
            room.app.lag.note_tick(seconds, at)

    return set_to


async def test_new_tables_are_turned_away_until_it_has_caught_up(room, three, lag):
    lag(0.5)
    di = room.person("Di")
    assert FULL in said(await room.slash(di, "start"))
    await room.play_on(*three, until="Hand 2")
    lag(0)
    assert FULL in said(await room.slash(di, "start"))
    lag(0, at=RECOVERY)
    assert "Your table is open" in said(await room.slash(di, "start"))


async def test_a_bot_with_only_a_few_tables_turns_nobody_away(room, three):
    for _ in range(100):
        room.app.lag.note_tick(1, 0)
    assert "Your table is open" in said(await room.slash(room.person("Di"), "start"))


async def test_a_tournament_that_was_posted_still_starts(room, lag):
    club = Club(room)
    await club.create(room.ada, room.ben)
    lag(0.5)
    assert FULL in await club.create(name="Another")
    await club.slash("start")
    assert club.tournament.state.begun


async def test_solving_and_new_puzzles_are_refused_before_any_table(room, lag):
    review = await played_down(room)
    lag(0.15)
    assert BUSY in said(await room.press(room.ada, "Solve", review))
    assert BUSY in said(await room.cy.slash(room.channel, "practice puzzle"))
    assert "Your table is open" in said(await room.slash(room.cy, "start"))


async def test_an_upload_waits_and_then_catches_up(room, lag):
    lag(0.15)
    progress = answer(await room.slash(room.ada, "review", file=zipped(monday=session(25))))
    await room.wait(10)
    assert "Limping" not in words(room.current(progress))
    lag(0)
    await room.wait(3)
    assert "Limping" in words(room.current(progress))


async def test_a_save_that_hangs_counts_as_lag_while_it_waits(room, lag, monkeypatch):
    async def slowly(games, *change, low_priority=False):
        if low_priority:
            for _ in range(10):
                room.app.lag.note_tick(0, steady() + 1)
        return await save(games, *change, low_priority=low_priority)

    save = Games.save
    monkeypatch.setattr(Games, "save", slowly)
    await room.start(room.ada)
    assert FULL in said(await room.slash(room.ben, "start"))

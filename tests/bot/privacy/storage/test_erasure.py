import asyncio
import threading

import pytest

from bot.common.settings.people import People
from bot.privacy.storage import erasure
from bot.privacy.storage.erasure import erase
from bot.table.rules.events import advance
from bot.table.storage.games import Games
from engine.cash import CashGame
from engine.game import Ending
from engine.rules.settings import Mode, Settings
from engine.table.seats import SeatedPlayer
from tests.bot.table.storage.test_games import new_session
from tests.engine.telling import play_hand

HANDS, ADA, BEN = 7, 101, 102
CASH = Settings(mode=Mode.CASH)


@pytest.fixture
async def played(database, monkeypatch):
    """A finished game between two people, whose hands are rewritten three at a time."""
    monkeypatch.setattr(erasure, "_HANDS_AT_ONCE", 3)
    seated = SeatedPlayer(ADA, "Ada", False, 1000, chair=0), SeatedPlayer(BEN, "Ben", False, 1000, chair=1)
    games = Games(database)
    saved = await games.create(new_session().with_public(host=ADA, game=CashGame.of(CASH, seated)))
    for _ in range(HANDS):
        saved = await games.save(saved, advance(saved.session, play_hand(saved.session.game, "call, fold")))
    await games.save(saved, advance(saved.session, saved.session.game.end(Ending.STOPPED)))
    return games


async def who_played(games):
    """Each different line-up among the snapshot and the hands."""
    sessions = [(await games.load(1)).session, *[record.session async for record in games.hands(1, 1, HANDS)]]
    assert len(sessions) == HANDS + 1
    return {frozenset((player.id, player.name) for player in each.game.players) for each in sessions}


async def test_others_can_write_while_hands_are_being_rewritten(database, played, monkeypatch):
    rewrite, begun, may_finish = erasure._anonymous_hands, threading.Event(), threading.Event()

    def slowly(*arguments):
        begun.set()
        may_finish.wait(60)
        return rewrite(*arguments)

    monkeypatch.setattr(erasure, "_anonymous_hands", slowly)
    erasing = asyncio.create_task(erase(database, ADA))
    try:
        await asyncio.to_thread(begun.wait, 60)
        await People(database).change(7, dms=False)
        assert not erasing.done()
    finally:
        may_finish.set()
    assert await erasing == [1]


async def test_two_people_forgotten_at_once_are_both_gone(database, played):
    await asyncio.gather(*(erase(database, person) for person in (ADA, BEN)))
    (line_up,) = await who_played(played)
    assert [name for _, name in line_up] == ["Anonymous"] * 2


async def test_an_erasure_that_is_cut_short_goes_on_with_the_same_stranger(database, played, monkeypatch):
    rewrite = erasure._anonymous_hands

    def only_the_first(rows, *others):
        if rows[0].number > 1:
            raise OSError("the power failed")
        return rewrite(rows, *others)

    monkeypatch.setattr(erasure, "_anonymous_hands", only_the_first)
    with pytest.raises(OSError, match="power"):
        await erase(database, ADA)
    monkeypatch.setattr(erasure, "_anonymous_hands", rewrite)
    assert [await erase(database, ADA) for _ in range(2)] == [[1], []]
    (line_up,) = await who_played(played)
    assert sorted(name == "Anonymous" for _, name in line_up) == [False, True]

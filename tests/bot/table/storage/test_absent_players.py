"""Those who have gone from a game are rows, and its snapshot holds only the present."""

from random import Random

from sqlalchemy import func, select

from bot.common.storage.schema import absent_players, games
from bot.privacy.storage.erasure import erase
from bot.table.rules.play import dealing, moves
from bot.table.rules.session import PublicView, Session
from bot.table.storage import saves
from bot.table.storage.games import Games
from engine.cards import DECK
from engine.rules.settings import Mode
from engine.rules.state import FOLD
from tests.engine.telling import game_of


class Evening:
    """Players 1 and 2 stay, and each visitor plays one hand and leaves."""

    def __init__(self, database):
        self.database, self.games, self.rng = database, Games(database), Random(1)

    async def begin(self, visitors, mode=Mode.CASH):
        self.stored = await self.games.create(Session(PublicView(0, 1, 1, 1, game_of(1000, 1000, mode=mode))))
        for visitor in visitors:
            await self.apply(moves.join, moves.User(visitor, f"Visitor {visitor}"), self.rng)
            await self.walk()
            await self.apply(moves.leave, visitor)
        await self.walk()
        return self

    async def apply(self, move, *arguments):
        self.stored = await self.games.save(self.stored, move(self.stored.session, *arguments))

    async def walk(self):
        await self.apply(dealing.deal_hand, DECK, 0)
        while turn := self.stored.session.game.table.to_act:
            await self.apply(moves.act, turn, FOLD)

    async def on_disk(self):
        async with self.database.read() as connection:
            rows = await connection.scalar(select(func.count()).select_from(absent_players))
            return await connection.scalar(select(games.c.snapshot)), rows


async def test_the_snapshot_and_the_hands_name_nobody_who_has_gone(database):
    evening = await Evening(database).begin(range(10, 22))
    snapshot, rows = await evening.on_disk()
    assert ("Visitor" in snapshot, rows) == (False, 12)
    assert await evening.games.load(1) == evening.stored
    last_visit = (await evening.games.hand(1, 12)).session
    assert [player.id for player in last_visit.game.all_players] == [1, 2, 21]


async def test_someone_who_returns_has_their_stack_and_their_read(database):
    evening = await Evening(database).begin(range(10, 16))
    evening.stored = await evening.games.load(1)
    before = evening.stored.session
    visitor = next(player for player in before.game.all_players if player.left and player.net)
    await evening.apply(moves.join, moves.User(visitor.id, "Back again"), evening.rng)
    snapshot, rows = await evening.on_disk()
    present = saves.load(snapshot)
    assert (present.game.find(visitor.id).stack, rows) == (visitor.stack, 5)
    assert present.reads[visitor.id] == before.reads[visitor.id]
    assert (await evening.games.load(1)).session == evening.stored.session


async def test_forgetting_reaches_the_rows(database):
    evening = await Evening(database).begin([10, 11])
    await erase(database, 10)
    stored = await evening.games.load(1)
    assert [player.name for player in stored.session.game.all_players[2:]] == ["Anonymous", "Visitor 11"]
    assert 10 not in stored.absent
    assert sum(player.net for player in stored.session.game.all_players) == 0


async def test_a_late_entry_lowers_the_places_in_the_rows(database):
    evening = await Evening(database).begin([10], Mode.TOURNAMENT)
    await evening.apply(moves.join, moves.User(11, "Late"), evening.rng)
    stored = await evening.games.load(1)
    assert (list(stored.absent), stored.session.game.find(10).place) == ([10], 4)

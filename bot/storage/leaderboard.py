"""Finished games' results, added up for one server."""

from dataclasses import dataclass

from sqlalchemy import bindparam, case, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.database import Database
from bot.storage.records import Table
from bot.storage.schema import entries
from engine.rules.game import Ending
from engine.rules.settings import Difficulty, Mode


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    name: str
    games: int
    wins: int
    average_place: float
    net_big_blinds: float


def _board(mode: Mode, solo: bool, difficulty: Difficulty) -> str:
    """The names are stored. Games from before there were levels count as normal."""
    if not solo:
        return mode.value
    return f"solo {mode}" if difficulty is Difficulty.NORMAL else f"solo {mode}, {difficulty}"


async def record_results(connection: AsyncConnection, table: Table) -> None:
    """Put a game that has just ended on its board, if it counts."""
    game = table.game
    people = [entrant for entrant in game.entrants if not entrant.computer]
    if not game.hands_played or not (game.cash or game.ending in (Ending.PLAYED_OUT, Ending.LAST_HAND)):
        return
    solo = len(people) == 1
    field = game.entrants if solo else people  # Among friends, the computers take no places.
    results = [
        {
            "person": person.id,
            "board": _board(game.settings.mode, solo, game.settings.difficulty),
            "ended_at": table.public.moved_at,
            "place": person.place and 1 + sum((other.place or 0) < person.place for other in field),
            "net_big_blinds": person.net / game.settings.big_blind if game.cash else None,
        }
        for person in people
    ]
    theirs = update(entries).where(entries.c.game_id == table.id, entries.c.user_id == bindparam("person"))
    await connection.execute(theirs, results)


class Leaderboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(
        self,
        guild_id: int,
        mode: Mode,
        *,
        solo: bool,
        since: float,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> list[Standing]:
        """Best first, each person under the name that they last played by in this server."""
        entry, latest = entries.c, entries.alias().c
        name = select(latest.name).where(latest.user_id == entry.user_id, latest.guild_id == guild_id)
        query = (
            select(
                entry.user_id,
                name.order_by(latest.game_id.desc()).limit(1).scalar_subquery(),
                func.count(),
                func.sum(case((entry.place == 1, 1), else_=0)),
                func.avg(entry.place),
                func.sum(entry.net_big_blinds),
            )
            .where(entry.guild_id == guild_id, entry.board == _board(mode, solo, difficulty))
            .where(entry.ended_at >= since, ~entry.struck)
            .group_by(entry.user_id)
        )
        async with self._database.read() as connection:
            rows = await connection.execute(query)
        standings = [
            Standing(user_id, name, games, wins, float(place or 0), net or 0)
            for user_id, name, games, wins, place, net in rows
        ]
        return sorted(standings, key=lambda s: (-s.wins, s.average_place, -s.net_big_blinds, s.user_id))

    async def strike(self, guild_id: int, game_id: int, *, struck: bool) -> bool:
        """False when the server has no such game on any board."""
        rows = update(entries).where(
            entries.c.guild_id == guild_id, entries.c.game_id == game_id, entries.c.board.is_not(None)
        )
        async with self._database.write() as connection:
            return bool((await connection.execute(rows.values(struck=struck))).rowcount)

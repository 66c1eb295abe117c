"""Stores finished games' results, counted up for one server.

How they are ranked is in `rules.scores.ranking`.
"""

from collections.abc import Sequence

from sqlalchemy import Executable, bindparam, case, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import entries
from bot.table.rules.scores.ranking import WINNING_PLACE, Ladder, Standing, ladder_of, ranked, results_of
from bot.table.rules.session import Session
from engine.rules.settings import Difficulty


async def record_results(connection: AsyncConnection, session: Session) -> None:
    """Puts a game that has just ended on its ladder. A DM has none."""
    if session.public.in_dm:
        return
    ended = {"board": board_name(ladder_of(session.game)), "ended_at": session.public.moved_at}
    rows = [
        {"person": result.user_id, "place": result.place, "net_big_blinds": result.net_big_blinds, **ended}
        for result in results_of(session.game)
    ]
    if rows:
        theirs = entries.c.game_id == session.id, entries.c.user_id == bindparam("person")
        await connection.execute(update(entries).where(*theirs), rows)


class Leaderboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(
        self, guild_id: int, ladders: Sequence[Ladder], since: float
    ) -> dict[Ladder, list[Standing]]:
        async with self._database.read() as connection:
            rows = {ladder: await connection.execute(_totals(guild_id, ladder, since)) for ladder in ladders}
        return {
            ladder: ranked(
                Standing(user_id, name, games, wins, float(place or 0), net or 0)
                for user_id, name, games, wins, place, net in totals
            )
            for ladder, totals in rows.items()
        }

    async def strike(self, guild_id: int, game_id: int, *, struck: bool) -> bool:
        """Strikes a game from the ladders, or puts it back.

        Returns False when the server has no such game on any.
        """
        rows = update(entries).where(
            entries.c.guild_id == guild_id, entries.c.game_id == game_id, entries.c.board.is_not(None)
        )
        async with self._database.write() as connection:
            return bool((await connection.execute(rows.values(struck=struck))).rowcount)


def _totals(guild_id: int, ladder: Ladder, since: float) -> Executable:
    """Builds the query of a ladder's totals.

    Each person is under the name that they last played by in this server.
    """
    entry, latest = entries.c, entries.alias().c
    name = select(latest.name).where(latest.user_id == entry.user_id, latest.guild_id == guild_id)
    return (
        select(
            entry.user_id,
            name.order_by(latest.game_id.desc()).limit(1).scalar_subquery(),
            func.count(),
            func.sum(case((entry.place == WINNING_PLACE, 1), else_=0)),
            func.avg(entry.place),
            func.sum(entry.net_big_blinds),
        )
        .where(entry.guild_id == guild_id, entry.board == board_name(ladder))
        .where(entry.ended_at >= since, ~entry.struck)
        .group_by(entry.user_id)
    )


def board_name(ladder: Ladder) -> str:
    """Returns a ladder's stored name. Games from before there were levels count as normal."""
    if ladder.solo_against is None:
        return ladder.mode.value
    if ladder.solo_against is Difficulty.NORMAL:
        return f"solo {ladder.mode}"
    return f"solo {ladder.mode}, {ladder.solo_against}"

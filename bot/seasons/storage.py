"""Stores seasons and their results. A result is part of its entry, and is struck or erased with it."""

from dataclasses import asdict, fields, replace

from sqlalchemy import ColumnElement, bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.era import catch_up_with, current_era
from bot.common.storage.schema import entries, games, seasons
from bot.seasons.rules import Season, SeasonResult, placings_in, why_left_out
from bot.table.rules.scores.finished import FinishedGame

_SEASON = [seasons.c[field.name] for field in fields(Season)]


async def count_in_season(connection: AsyncConnection, finished: FinishedGame) -> None:
    """Gives a game that has just ended its place in the server's season, if it counts."""
    running = select(*_SEASON).where(seasons.c.running_in == finished.guild_id)
    row, placings = (await connection.execute(running)).first(), placings_in(finished.game)
    if (
        row is None
        or (season := Season(*row)).over(finished.ended_at)
        or why_left_out(season, placings, tournament=finished.tournament)
    ):
        return
    theirs = update(entries).where(entries.c.game_id == finished.id, entries.c.user_id == bindparam("person"))
    await connection.execute(
        theirs.values(season_id=season.id, season_field=placings.people),
        [{"person": who, "season_place": place} for who, place in placings.places.items()],
    )
    await connection.execute(update(games).where(games.c.id == finished.id).values(standings_due=season.id))


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def start(self, season: Season) -> Season:
        """Gives it its id. Raises `Conflict` when the server has one running."""
        season = replace(season, era=current_era())
        lapsed = seasons.c.running_in == season.guild_id, seasons.c.ends_at <= season.starts_at
        row = {**asdict(season), "running_in": season.guild_id, "crowned": False}
        del row["id"]
        async with self._database.write() as connection:
            await connection.execute(update(seasons).where(*lapsed).values(running_in=None))
            season_id = (await connection.execute(insert(seasons).returning(seasons.c.id), row)).scalar_one()
        return replace(season, id=season_id)

    async def end(self, season: Season, now: float, channel_id: int) -> Season:
        async with self._database.write() as connection:
            running = update(seasons).where(seasons.c.id == season.id, seasons.c.running_in.is_not(None))
            await connection.execute(running.values(ends_at=now, channel_id=channel_id, running_in=None))
        return replace(season, ends_at=now, channel_id=channel_id)

    async def of_server(self, guild_id: int) -> list[Season]:
        """Returns a server's seasons, oldest first."""
        found = await self._where(seasons.c.guild_id == guild_id)
        catch_up_with(max((season.era for season in found), default=0))
        return found

    async def results(self, season: Season) -> list[SeasonResult]:
        """Returns a season's results, in the order played."""
        entry = entries.c
        query = (
            select(
                entry.game_id,
                entry.ended_at,
                entry.user_id,
                entry.name,
                entry.season_place,
                entry.season_field,
            )
            .where(entry.season_id == season.id, ~entry.struck)
            .order_by(entry.ended_at, entry.game_id, entry.season_place)
        )
        async with self._database.read() as connection:
            return [SeasonResult(*row) for row in await connection.execute(query)]

    # What is still to be announced.

    async def uncrowned(self) -> list[Season]:
        return await self._where(~seasons.c.crowned)

    async def note_crowned(self, season: Season) -> None:
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(update(seasons).where(seasons.c.id == season.id).values(crowned=True))

    async def games_untold(self) -> dict[int, int]:
        """Returns the server of each game that has posted all but its season's standings."""
        query = select(games.c.id, games.c.guild_id).where(games.c.standings_due > 0, games.c.published)
        async with self._database.read() as connection:
            return {row.id: row.guild_id for row in await connection.execute(query)}

    async def standings_due(self, game_id: int) -> tuple[Season, int] | None:
        """Returns the season whose standings are due, and a channel for them that is not about to be
        archived.
        """
        query = select(games.c.parent_id, games.c.channel_id, *_SEASON).where(
            games.c.id == game_id, seasons.c.id == games.c.standings_due
        )
        async with self._database.read() as connection:
            row = (await connection.execute(query)).first()
        return (Season(*row[2:]), row[0] or row[1]) if row else None

    async def note_told(self, game_id: int) -> None:
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(update(games).where(games.c.id == game_id).values(standings_due=None))

    async def _where(self, chosen: ColumnElement[bool]) -> list[Season]:
        async with self._database.read() as connection:
            rows = await connection.execute(select(*_SEASON).where(chosen).order_by(seasons.c.id))
        return [Season(*row) for row in rows]

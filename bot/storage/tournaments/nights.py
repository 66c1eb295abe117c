"""Saves and loads nights. A night and all the tables that a move touches are one transaction."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.domain.bankroll.accounts import Venue
from bot.domain.bankroll.positions import positions_in_night
from bot.domain.tournaments.floor import Floor, FloorChange
from bot.domain.tournaments.forgetting import people_in
from bot.domain.tournaments.night import Night, finished_tournament
from bot.storage.bankroll.ledger import Ledger
from bot.storage.commits import Write, write_all
from bot.storage.database import Database
from bot.storage.games import Games, Stored, read_game
from bot.storage.restoring.era import catch_up_with, current_era
from bot.storage.schema import games, night_people, nights
from bot.storage.tournaments.form import dump_night, load_night, open_games
from bot.storage.tournaments.results import record_night

_UNCHANGED = update(nights).where(nights.c.id == bindparam("night"), nights.c.revision == bindparam("seen"))


@dataclass(frozen=True, slots=True)
class StoredNight:
    night: Night
    revision: int = 0
    tables: Mapping[int, Stored] = field(default_factory=dict)  # The open ones, by number.

    @property
    def floor(self) -> Floor:
        return Floor(self.night, {number: table.session for number, table in self.tables.items()})


@dataclass(frozen=True, slots=True)
class Written:
    stored: StoredNight
    tables: Mapping[int, Stored]  # Those that the change touched, closed ones too.
    successor: Night | None = None


class StoredNights:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games

    async def create(self, night: Night) -> StoredNight:
        """Gives a new night its id."""
        async with self._database.write() as connection:
            night = await self._create(connection, night)
        self._database.revisions.note(nights, night.id, 0)
        return StoredNight(night)

    async def save(self, seen: StoredNight, change: FloorChange, successor: Night | None = None) -> Written:
        """Saves a change in one transaction.

        Raises `Conflict` if the night, or a table that it changes, has moved since `seen`.
        """
        if change.night is None:
            ((number, own),) = change.tables.items()
            table = await self._games.save(seen.tables[number], own)
            return Written(replace(seen, tables={**seen.tables, number: table}), {number: table})
        night, revision = change.night.night, seen.revision + 1
        touched, writes = (
            {},
            [Write(_UNCHANGED, {"night": night.id, "seen": seen.revision, "revision": revision})],
        )
        for number in sorted(change.tables.keys() & seen.tables.keys()):
            touched[number], write = self._games.prepare(seen.tables[number], change.tables[number])
            writes.append(write)
        async with self._database.write() as connection:
            for write in writes:  # The night is first, so that two processes take their locks in one order.
                await write_all(connection, [write])
            for number in sorted(change.tables.keys() - seen.tables.keys()):
                touched[number] = await self._games.create_in(connection, change.tables[number].session)
            tables = {n: t for n, t in {**seen.tables, **touched}.items() if not t.session.game.ending}
            ids = {number: table.session.id for number, table in tables.items()}
            night = replace(
                night, games=ids, game_number=night.game_number or min(ids.values(), default=None)
            )
            await self._write_night(connection, seen.night, night)
            successor = successor and await self._create(connection, successor)
        self._database.revisions.note(nights, night.id, revision)
        for table in touched.values():
            self._games.committed(table)
        return Written(StoredNight(night, revision, tables), touched, successor)

    async def load(self, night_id: int) -> StoredNight | None:
        revisions = self._database.revisions
        async with self._database.read() as connection:
            if stored := await read_night(connection, night_id):
                await revisions.check_read(connection, nights, night_id, stored.revision)
                for table in stored.tables.values():
                    await revisions.check_read(connection, games, table.session.id, table.revision)
                catch_up_with(stored.night.era)
        return stored

    async def refund(self, night_id: int, now: float) -> None:
        """Gives back the buy-ins of a night that cannot be read."""
        row = update(nights).where(nights.c.id == night_id).values(revision=nights.c.revision + 1)
        async with self._database.write() as connection:
            if guild_id := await connection.scalar(row.returning(nights.c.guild_id)):
                await Ledger(self._database, connection, guild_id, now).refund_all(
                    Venue(tournament_id=night_id)
                )

    async def is_current(self, seen: StoredNight) -> bool:
        """Returns whether this copy is still the saved one, which is much quicker than loading it."""
        tables = {table.session.id: table.revision for table in seen.tables.values()}
        theirs = select(games.c.id, games.c.revision).where(games.c.id.in_(tables))
        async with self._database.read() as connection:
            revision = await connection.scalar(select(nights.c.revision).where(nights.c.id == seen.night.id))
            stored = {row.id: row.revision for row in await connection.execute(theirs)}
        return revision == seen.revision and stored == tables

    async def unfinished(self) -> dict[int, tuple[int, int]]:
        """Returns the server and revision of each night that is open, or whose card is behind."""
        query = select(nights.c.id, nights.c.guild_id, nights.c.revision).where(~nights.c.published)
        async with self._database.read() as connection:
            return {row.id: (row.guild_id, row.revision) for row in await connection.execute(query)}

    async def _create(self, connection: AsyncConnection, night: Night) -> Night:
        new = insert(nights).values(guild_id=night.guild_id, revision=0, snapshot="", published=False)
        night_id = (await connection.execute(new.returning(nights.c.id))).scalar_one()
        self._database.revisions.check_new(nights, night_id)
        night = replace(night, id=night_id, era=current_era())
        await self._write_night(connection, None, night)
        return night

    async def _write_night(self, connection: AsyncConnection, before: Night | None, after: Night) -> None:
        """Writes a tournament's row and whatever follows from it.

        Every change of a night comes through here, but for forgetting someone.
        """
        row = update(nights).where(nights.c.id == after.id)
        await connection.execute(row, {"snapshot": dump_night(after), "published": after.card.done})
        were, are = people_in(before) if before else set(), people_in(after)
        if gone := were - are:
            theirs = night_people.c.night_id == after.id, night_people.c.user_id.in_(gone)
            await connection.execute(delete(night_people).where(*theirs))
        if new := are - were:
            await connection.execute(
                insert(night_people), [{"night_id": after.id, "user_id": who} for who in new]
            )
        books = Ledger(self._database, connection, after.guild_id, after.moved_at)
        was = positions_in_night(before.tournament) if before else {}
        await books.settle(Venue(tournament_id=after.id), was, positions_in_night(after.tournament))
        if after.tournament.ending and before and not before.tournament.ending:
            await record_night(self._database, connection, after)
            if finished := finished_tournament(after):
                await self._games.count(connection, finished)


async def read_night(connection: AsyncConnection, night_id: int) -> StoredNight | None:
    """Reads a tournament and its open tables.

    Seats change only with the night's revision, so the tables agree with it if that has stood.
    """
    row = select(nights.c.snapshot, nights.c.revision).where(nights.c.id == night_id)
    while found := (await connection.execute(row)).first():
        read = {n: await read_game(connection, game) for n, game in open_games(found.snapshot).items()}
        tables = {number: table for number, table in read.items() if table}
        if not tables or (await connection.execute(row)).first() == found:
            seats = {number: table.session.game.table for number, table in tables.items()}
            return StoredNight(load_night(found.snapshot, seats), found.revision, tables)
    return None

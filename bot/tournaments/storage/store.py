"""Saves and loads tournaments. A tournament and all the tables that a move touches are one transaction."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.commits import Write, write_all
from bot.common.storage.database import Database
from bot.common.storage.era import catch_up_with, current_era
from bot.common.storage.schema import games, night_people, nights
from bot.table.rules.bankroll.accounts import Venue
from bot.table.rules.bankroll.positions import positions_in_tournament
from bot.table.storage.bankroll.ledger import Ledger
from bot.table.storage.games import Games, Stored, read_game
from bot.tournaments.rules.club_tournament import CashTable, ClubTournament, finished_tournament
from bot.tournaments.rules.coordination import CombinedChange, TournamentWithTables
from bot.tournaments.rules.forgetting import people_in
from bot.tournaments.storage.form import dump_tournament, load_tournament, open_games
from bot.tournaments.storage.results import record_tournament

_UNCHANGED = update(nights).where(nights.c.id == bindparam("night"), nights.c.revision == bindparam("seen"))


@dataclass(frozen=True, slots=True)
class StoredTournament:
    tournament: ClubTournament
    revision: int = 0
    tables: Mapping[int, Stored] = field(default_factory=dict)  # The open ones, by number.

    @property
    def with_tables(self) -> TournamentWithTables:
        return TournamentWithTables(
            self.tournament, {number: table.session for number, table in self.tables.items()}
        )


@dataclass(frozen=True, slots=True)
class Written:
    stored: StoredTournament
    tables: Mapping[int, Stored]  # Those that the change touched, closed ones too.
    successor: ClubTournament | None = None
    lobby: Stored | None = None  # A cash game's new table.


class StoredTournaments:
    def __init__(self, database: Database, games: Games) -> None:
        self._database, self._games = database, games

    async def create(self, tournament: ClubTournament) -> StoredTournament:
        """Gives a new tournament its id."""
        async with self._database.write() as connection:
            tournament = await self._create(connection, tournament)
        self._database.revisions.note(nights, tournament.id, 0)
        return StoredTournament(tournament)

    async def save(
        self, seen: StoredTournament, change: CombinedChange, successor: ClubTournament | None = None
    ) -> Written:
        """Saves a change in one transaction.

        Raises `Conflict` if the tournament, or a table that it changes, has moved since `seen`.
        """
        if change.of_tournament is None:
            ((number, own),) = change.tables.items()
            table = await self._games.save(seen.tables[number], own)
            return Written(replace(seen, tables={**seen.tables, number: table}), {number: table})
        tournament, revision = change.of_tournament.tournament, seen.revision + 1
        touched, writes = (
            {},
            [Write(_UNCHANGED, {"night": tournament.id, "seen": seen.revision, "revision": revision})],
        )
        for number in sorted(change.tables.keys() & seen.tables.keys()):
            touched[number], write = self._games.prepare(seen.tables[number], change.tables[number])
            writes.append(write)
        async with self._database.write() as connection:
            for (
                write
            ) in writes:  # The tournament is first, so that two processes take their locks in one order.
                await write_all(connection, [write])
            for number in sorted(change.tables.keys() - seen.tables.keys()):
                touched[number] = await self._games.create_in(connection, change.tables[number].session)
            tables = {n: t for n, t in {**seen.tables, **touched}.items() if not t.session.game.ending}
            ids = {number: table.session.id for number, table in tables.items()}
            tournament = replace(
                tournament, games=ids, game_number=tournament.game_number or min(ids.values(), default=None)
            )
            new = change.of_tournament.lobby
            if lobby := await self._games.create_in(connection, new) if new else None:
                tournament = replace(
                    tournament, table=CashTable(lobby.session.id, lobby.session.public.channel_id)
                )
            await self._write_tournament(connection, seen.tournament, tournament)
            successor = successor and await self._create(connection, successor)
        self._database.revisions.note(nights, tournament.id, revision)
        for table in filter(None, (*touched.values(), lobby)):
            self._games.committed(table)
        return Written(StoredTournament(tournament, revision, tables), touched, successor, lobby)

    async def load(self, tournament_id: int) -> StoredTournament | None:
        revisions = self._database.revisions
        async with self._database.read() as connection:
            if stored := await read_tournament(connection, tournament_id):
                await revisions.check_read(connection, nights, tournament_id, stored.revision)
                for table in stored.tables.values():
                    await revisions.check_read(connection, games, table.session.id, table.revision)
                catch_up_with(stored.tournament.era)
        return stored

    async def refund(self, tournament_id: int, now: float) -> None:
        """Gives back the buy-ins of a tournament that cannot be read."""
        row = update(nights).where(nights.c.id == tournament_id).values(revision=nights.c.revision + 1)
        async with self._database.write() as connection:
            if guild_id := await connection.scalar(row.returning(nights.c.guild_id)):
                await Ledger(self._database, connection, guild_id, now).refund_all(
                    Venue(tournament_id=tournament_id)
                )

    async def is_current(self, seen: StoredTournament) -> bool:
        """Returns whether this copy is still the saved one, which is much quicker than loading it."""
        tables = {table.session.id: table.revision for table in seen.tables.values()}
        theirs = select(games.c.id, games.c.revision).where(games.c.id.in_(tables))
        async with self._database.read() as connection:
            revision = await connection.scalar(
                select(nights.c.revision).where(nights.c.id == seen.tournament.id)
            )
            stored = {row.id: row.revision for row in await connection.execute(theirs)}
        return revision == seen.revision and stored == tables

    async def unfinished(self) -> dict[int, tuple[int, int]]:
        """Returns the server and revision of each tournament that is open, or whose card is behind."""
        query = select(nights.c.id, nights.c.guild_id, nights.c.revision).where(~nights.c.published)
        async with self._database.read() as connection:
            return {row.id: (row.guild_id, row.revision) for row in await connection.execute(query)}

    async def _create(self, connection: AsyncConnection, tournament: ClubTournament) -> ClubTournament:
        new = insert(nights).values(guild_id=tournament.guild_id, revision=0, snapshot="", published=False)
        tournament_id = (await connection.execute(new.returning(nights.c.id))).scalar_one()
        self._database.revisions.check_new(nights, tournament_id)
        tournament = replace(tournament, id=tournament_id, era=current_era())
        await self._write_tournament(connection, None, tournament)
        return tournament

    async def _write_tournament(
        self, connection: AsyncConnection, before: ClubTournament | None, after: ClubTournament
    ) -> None:
        """Writes a tournament's row and whatever follows from it.

        Every change of a tournament comes through here, but for forgetting someone.
        """
        row = update(nights).where(nights.c.id == after.id)
        await connection.execute(row, {"snapshot": dump_tournament(after), "published": after.card.done})
        were, are = people_in(before) if before else set(), people_in(after)
        if gone := were - are:
            theirs = night_people.c.night_id == after.id, night_people.c.user_id.in_(gone)
            await connection.execute(delete(night_people).where(*theirs))
        if new := are - were:
            await connection.execute(
                insert(night_people), [{"night_id": after.id, "user_id": who} for who in new]
            )
        books = Ledger(self._database, connection, after.guild_id, after.moved_at)
        was = positions_in_tournament(before.state) if before else {}
        await books.settle(Venue(tournament_id=after.id), was, positions_in_tournament(after.state))
        if after.state.ending and before and not before.state.ending:
            await record_tournament(self._database, connection, after)
            if finished := finished_tournament(after):
                await self._games.count(connection, finished)


async def read_tournament(connection: AsyncConnection, tournament_id: int) -> StoredTournament | None:
    """Reads a tournament and its open tables.

    Seats change only with the tournament's revision, so the tables agree with it if that has stood.
    """
    row = select(nights.c.snapshot, nights.c.revision).where(nights.c.id == tournament_id)
    while found := (await connection.execute(row)).first():
        read = {n: await read_game(connection, game) for n, game in open_games(found.snapshot).items()}
        tables = {number: table for number, table in read.items() if table}
        if not tables or (await connection.execute(row)).first() == found:
            seats = {number: table.session.game.table for number, table in tables.items()}
            return StoredTournament(load_tournament(found.snapshot, seats), found.revision, tables)
    return None

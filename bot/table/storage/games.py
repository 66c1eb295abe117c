"""Saves and loads games and their finished hands."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import bindparam, delete, desc, exists, func, insert, literal, null, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.commits import Write
from bot.common.storage.database import Database
from bot.common.storage.era import catch_up_with, current_era
from bot.common.storage.errors import Conflict
from bot.common.storage.schema import absent_players, entries, games, hands
from bot.table.rules.bankroll.accounts import Venue
from bot.table.rules.bankroll.positions import positions_in
from bot.table.rules.events import Change, GameEnded, HandFinished
from bot.table.rules.pages import LOBBY_PAGE, Cursor
from bot.table.rules.scores.finished import FinishedGame, finished_game
from bot.table.rules.scores.holdings import Holdings, holdings_of
from bot.table.rules.session import HandRecord, Session
from bot.table.storage import saves
from bot.table.storage.bankroll.ledger import Ledger
from bot.table.storage.leaderboard import record_results
from bot.table.storage.saves.holdings import dump_holdings, load_holdings
from engine.table.names import unnumbered

_HANDS_AT_ONCE = 20

# Every hand runs these, and building a statement takes longer than running it.
_GAME = games.c.id == bindparam("game")
_UNCHANGED = update(games).where(_GAME, games.c.revision == bindparam("seen"))
_CURSOR = select(games.c.page, games.c.message_id, games.c.published).where(_GAME)
_NOT_PAST = update(games).where(_GAME, games.c.page <= bindparam("latest"), ~games.c.published)
_UNPOSTED = update(games).where(
    _GAME, games.c.page == bindparam("at"), games.c.message_id.is_(None), ~games.c.published
)
_HAND = select(hands.c.record).where(
    hands.c.game_id == bindparam("game"), hands.c.number == bindparam("hand")
)
_NEW_HAND = insert(hands)


@dataclass(frozen=True, slots=True)
class Stored:
    """Holds a session as the database has it."""

    session: Session
    revision: int
    absent: Mapping[int, str]  # Its rows in `absent_players`.


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each is called in the transaction that ends a game or a tournament in a server.
        self.counters: list[Callable[[AsyncConnection, FinishedGame], Awaitable[None]]] = []

    async def create(self, session: Session) -> Stored:
        """Gives a new session its id. Raises `Conflict` when its channel has an open game."""
        async with self._database.write() as connection:
            stored = await self.create_in(connection, session)
        return self.committed(stored)

    async def create_in(self, connection: AsyncConnection, session: Session) -> Stored:
        view = session.public
        new = insert(games).values(
            guild_id=view.guild_id,
            channel_id=view.channel_id,
            parent_id=view.parent_id,
            night_id=view.tournament_id,
            revision=0,
            snapshot="",
            begun=view.game.begun,
            page=LOBBY_PAGE,
            published=False,
        )
        game_id = (await connection.execute(new.returning(games.c.id))).scalar_one()
        self._database.revisions.check_new(games, game_id)
        session = session.with_public(id=game_id, era=current_era())
        row = update(games).where(games.c.id == game_id)
        await connection.execute(row.values(snapshot=saves.dump(session), open_channel_id=_open_in(session)))
        await self._enter(connection, None, session)
        await self._settle(connection, None, session)
        return Stored(session, 0, {})

    async def save(self, seen: Stored, change: Change, *, low_priority: bool = False) -> Stored:
        """Writes all of a change in one transaction. Raises `Conflict` if the game has moved since `seen`."""
        stored, write = self.prepare(seen, change)
        await self._database.commit(write, low_priority=low_priority)
        return self.committed(stored)

    def committed(self, stored: Stored) -> Stored:
        self._database.revisions.note(games, stored.session.id, stored.revision)
        return stored

    def prepare(self, seen: Stored, change: Change) -> tuple[Stored, Write]:
        """Returns what a save will leave, and its write, for a transaction that may hold more."""
        session = change.session
        stored = Stored(session, seen.revision + 1, saves.redump_absent(session, seen.session, seen.absent))
        values = {"snapshot": saves.dump(session), "revision": stored.revision, "begun": session.game.begun}
        if (channel_id := session.public.channel_id) != seen.session.public.channel_id:
            values |= {"channel_id": channel_id, "parent_id": session.public.parent_id}
        if _open_in(session) != _open_in(seen.session):
            values["open_channel_id"] = _open_in(session)

        async def rest(connection: AsyncConnection) -> None:
            await write_absent(connection, session.id, seen.absent, stored.absent)
            await self._enter(connection, seen.session, session)
            await self._settle(connection, seen.session, session)
            if GameEnded() in change.events and session.game.standalone:
                await record_results(connection, session)
                if not session.public.in_dm:
                    await self.count(connection, finished_game(session.public))

        values |= {"game": session.id, "seen": seen.revision}
        along = [
            (_NEW_HAND, _hand_row(session)) for event in change.events if isinstance(event, HandFinished)
        ]
        return stored, Write(_UNCHANGED, values, rest, along)

    async def count(self, connection: AsyncConnection, finished: FinishedGame) -> None:
        for counter in self.counters:
            await counter(connection, finished)

    async def load(self, game_id: int) -> Stored | None:
        async with self._database.read() as connection:
            if stored := await read_game(connection, game_id):
                await self._database.revisions.check_read(connection, games, game_id, stored.revision)
        return stored

    async def latest_in(self, channel_id: int, *, begun: bool = False) -> int | None:
        """Returns the id of a channel's current or last game; with `begun`, of one that got past
        its lobby.
        """
        query = select(func.max(games.c.id)).where(games.c.channel_id == channel_id)
        async with self._database.read() as connection:
            latest: int | None = await connection.scalar(query.where(games.c.begun) if begun else query)
        return latest

    async def latest_from(self, channel_id: int) -> int | None:
        """Works as `latest_in`, but includes the games in threads that the bot opened there, and no
        tournament's.
        """
        query = select(func.max(games.c.id)).where(
            (games.c.channel_id == channel_id) | (games.c.parent_id == channel_id), games.c.night_id.is_(None)
        )
        async with self._database.read() as connection:
            latest: int | None = await connection.scalar(query)
        return latest

    async def last_played_in_threads(self, channel_id: int) -> int | None:
        """Returns the id of the latest finished game in the threads that the bot opened there, tournaments
        aside.
        """
        finished = games.c.begun, games.c.open_channel_id.is_(None), games.c.night_id.is_(None)
        query = select(func.max(games.c.id)).where(games.c.parent_id == channel_id, *finished)
        async with self._database.read() as connection:
            latest: int | None = await connection.scalar(query)
        return latest

    async def latest_table(self, channel_id: int, user_id: int) -> int:
        """Returns a table of the latest tournament in a channel's threads: the person's last, or else any, or
        0.
        """
        theirs = exists().where(entries.c.game_id == games.c.id, entries.c.user_id == user_id)
        query = select(games.c.id).where(games.c.parent_id == channel_id, games.c.night_id.is_not(None))
        in_order = games.c.night_id, theirs, games.c.open_channel_id.is_not(None), games.c.id
        async with self._database.read() as connection:
            return await connection.scalar(query.order_by(*map(desc, in_order)).limit(1)) or 0

    async def sat_at(self, tournament_id: int, user_id: int) -> list[int]:
        query = (
            select(games.c.id)
            .join(entries)
            .where(games.c.night_id == tournament_id, entries.c.user_id == user_id)
        )
        async with self._database.read() as connection:
            return sorted(await connection.scalars(query))

    async def has_played(self, user_id: int) -> bool:
        """Returns whether a person has finished a hand, in any server."""
        query = select(exists().where(entries.c.user_id == user_id, entries.c.hands > 0))
        async with self._database.read() as connection:
            return bool(await connection.scalar(query))

    async def open_with(self, user_id: int) -> list[int]:
        """Returns the open games in which a person has sat, whichever process runs them."""
        theirs = select(entries.c.game_id).join(games).where(entries.c.user_id == user_id)
        async with self._database.read() as connection:
            return list(await connection.scalars(theirs.where(games.c.open_channel_id.is_not(None))))

    async def unfinished(self) -> dict[int, tuple[int, int]]:
        """Returns the server and revision of each game that is open, or has something left to post."""
        query = select(games.c.id, games.c.guild_id, games.c.revision).where(~games.c.published)
        async with self._database.read() as connection:
            return {row.id: (row.guild_id, row.revision) for row in await connection.execute(query)}

    async def set_aside(self, game_id: int, now: float) -> None:
        """Frees the channel of a game that cannot be read, and refunds its chips. Its snapshot is kept."""
        row = update(games).where(games.c.id == game_id)
        async with self._database.write() as connection:
            closed = row.values(open_channel_id=None, published=True).returning(games.c.guild_id)
            books = Ledger(self._database, connection, (await connection.execute(closed)).scalar_one(), now)
            if await books.refund_all(Venue(game_id)):  # A copy in memory must not pay them out again.
                await connection.execute(row.values(revision=games.c.revision + 1))

    async def cursor(self, game_id: int) -> Cursor:
        async with self._database.read() as connection:
            return Cursor(*(await connection.execute(_CURSOR, {"game": game_id})).one())

    async def move_cursor(self, game_id: int, cursor: Cursor) -> None:
        """Moves a game's cursor, but never backwards, which a second process that is behind might ask for."""
        where = {"game": game_id, "latest": cursor.page if cursor.message_id else cursor.page - 1}
        values = {"page": cursor.page, "message_id": cursor.message_id, "published": cursor.done}
        with suppress(Conflict):
            await self._database.commit(Write(_NOT_PAST, where | values))

    async def claim_page(self, game_id: int, cursor: Cursor) -> bool:
        """Notes a page's first message, unless a second process has got there first."""
        values = {"game": game_id, "at": cursor.page, "message_id": cursor.message_id}
        try:
            await self._database.commit(Write(_UNPOSTED, values))
        except Conflict:
            return False
        return True

    async def hand(self, game_id: int, number: int) -> HandRecord | None:
        async with self._database.read() as connection:
            record = await connection.scalar(_HAND, {"game": game_id, "hand": number})
        return saves.unpack(record) if record else None

    async def hands(self, game_id: int, first: int, last: int) -> AsyncIterator[HandRecord]:
        """Yields a game's hands a few at a time, so that a long game holds neither a connection nor the event
        loop.
        """
        query = select(hands.c.record).where(hands.c.game_id == game_id).order_by(hands.c.number)
        for start in range(first, last + 1, _HANDS_AT_ONCE):
            batch = hands.c.number.between(start, min(last, start + _HANDS_AT_ONCE - 1))
            async with self._database.read() as connection:
                packed = await connection.scalars(query.where(batch))
            for record in await asyncio.to_thread(list, map(saves.unpack, packed.all())):
                yield record

    async def amend_hand(self, seen: HandRecord, amended: HandRecord) -> bool:
        """Rewrites a hand's record.

        Returns False, and writes nothing, if it has changed since it was `seen`.
        """
        row = hands.c.game_id == seen.session.id, hands.c.number == seen.played.number
        async with self._database.write() as connection:
            stored = await connection.scalar(select(hands.c.record).where(*row).with_for_update())
            if not stored or saves.unpack(stored) != seen:
                return False
            await connection.execute(update(hands).where(*row).values(record=saves.pack(amended.session)))
        return True

    async def holdings(self, session: Session) -> list[Holdings]:
        """Returns what each player held after each hand."""
        query = select(hands.c.stacks).where(hands.c.game_id == session.id).order_by(hands.c.number)
        async with self._database.read() as connection:
            rows = await connection.scalars(query)
        held = {number: load_holdings(row, session.game) for number, row in enumerate(rows, 1)}
        if untold := [number for number, holdings in held.items() if holdings is None]:
            async for record in self.hands(session.id, untold[0], untold[-1]):
                held[record.played.number] = holdings_of(record.session.game)
        return [holdings or {} for holdings in held.values()]

    async def _settle(self, connection: AsyncConnection, before: Session | None, session: Session) -> None:
        books = Ledger(self._database, connection, session.public.guild_id, session.public.moved_at)
        was = positions_in(before.game) if before else {}
        await books.settle(Venue(session.id), was, positions_in(session.game))

    async def _enter(self, connection: AsyncConnection, before: Session | None, session: Session) -> None:
        """Notes who has sat down, so that a person's games can be found without opening every one."""
        for person in session.game.people:
            if before is None or person.id not in before.game.bought:
                entry = {
                    "game_id": session.id,
                    "user_id": person.id,
                    "guild_id": session.public.guild_id,
                    "name": unnumbered(person.name),
                }
                back = {"name": entry["name"], "alias": None}
                await connection.execute(self._database.upsert(entries, entry, update=back))


async def read_game(connection: AsyncConnection, game_id: int) -> Stored | None:
    """Reads a game in one statement, so that the snapshot and its rows are of the same moment."""
    game = select(null(), games.c.snapshot, games.c.revision).where(games.c.id == game_id)
    absent = absent_players.c
    players = select(absent.player_id, absent.saved, literal(0)).where(absent.game_id == game_id)
    rows = (await connection.execute(players.union_all(game))).all()
    saved = {player_id: text for player_id, text, _ in rows if player_id is not None}
    for player_id, snapshot, revision in rows:
        if player_id is None:
            session = saves.load(snapshot, *saved.values())
            catch_up_with(session.public.era)
            return Stored(session, revision, saved)
    return None


async def write_absent(
    connection: AsyncConnection, game_id: int, stored: Mapping[int, str], wanted: Mapping[int, str]
) -> None:
    """Writes the absent players' rows that differ, which after most moves is none."""
    if outdated := [who for who, text in stored.items() if wanted.get(who) != text]:
        theirs = absent_players.c.game_id == game_id, absent_players.c.player_id.in_(outdated)
        await connection.execute(delete(absent_players).where(*theirs))
    if new := [(who, text) for who, text in wanted.items() if stored.get(who) != text]:
        rows = [{"game_id": game_id, "player_id": who, "saved": text} for who, text in new]
        await connection.execute(insert(absent_players), rows)


def _open_in(session: Session) -> int | None:
    return None if session.game.ending else session.public.channel_id or -session.id


def _hand_row(session: Session) -> dict[str, object]:
    game = session.game
    return {
        "game_id": session.id,
        "number": game.hands_played,
        "stacks": dump_holdings(game),
        "graded": False,
        "record": saves.pack(session),
    }

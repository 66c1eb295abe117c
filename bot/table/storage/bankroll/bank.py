"""Provides all that people and moderators do with bankrolls away from the table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, desc, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.days import day_at, end_of
from bot.common.errors import Denial, Denied
from bot.common.storage.database import Database
from bot.common.storage.schema import accounts, chips_in_play, closed_accounts, ledger, orders
from bot.table.rules.bankroll.accounts import Account, Movement, MovementKind, Occasion, Order, Venue
from bot.table.storage.bankroll.ledger import Ledger

RECENT = 8


class Statement(NamedTuple):
    account: Account
    in_play: int
    recent: list[Movement]  # The latest first.


class Fortune(NamedTuple):
    rank: int
    user_id: int
    name: str
    chips: int  # The balance, and what is in play.


class Bank:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def statement(self, guild_id: int, user_id: int, name: str) -> Statement:
        async with self._books(guild_id) as (connection, books):
            account = await books.account_of(user_id, name)
            recent = await _latest(connection, RECENT, ledger.c.account_id == account.id)
            return Statement(account, await books.in_play(account), recent)

    async def top_up(self, guild_id: int, user_id: int, name: str, zone: str) -> int:
        """Tops up an account, and returns the chips given: none above the floor, or twice in the
        zone's day.
        """
        async with self._books(guild_id) as (_connection, books):
            account, now = await books.account_of(user_id, name), self._now()
            chips = account.short_of_floor(await books.in_play(account)) if account.next_top_up <= now else 0
            if chips:
                await books.top_up(account, chips, end_of(day_at(now, zone), zone))
            return chips

    async def grant(self, guild_id: int, user_id: int, name: str, chips: int, order: Order) -> int:
        """Gives chips. Negative chips are taken. Gives the new balance, or raises `CannotAfford`."""
        async with self._books(guild_id) as (connection, books):
            account = await books.account_of(user_id, name)
            if await _is_new(connection, guild_id, order):
                account = await books.grant(account, chips, Occasion.MODERATOR, order.id)
            return account.balance

    async def start_afresh(self, guild_id: int, order: Order) -> None:
        async with self._books(guild_id) as (connection, books):
            everyone = await books.everyone()
            if await _is_new(connection, guild_id, order):
                if await books.in_play():
                    raise Denied(Denial.CHIPS_IN_PLAY)
                for account in everyone:
                    await books.start_afresh(account, order.id)

    async def richest(self, guild_id: int, most: int, reader: int) -> list[Fortune]:
        """Returns the richest few, and the reader wherever they stand."""
        held = select(func.sum(chips_in_play.c.chips)).where(chips_in_play.c.account_id == accounts.c.id)
        chips = accounts.c.balance + func.coalesce(held.scalar_subquery(), 0)
        ours = accounts.c.guild_id == guild_id, accounts.c.user_id.is_not(None)
        fortunes = select(accounts.c.user_id, accounts.c.name, chips.label("chips")).where(*ours)
        async with self._database.read() as connection:
            first = (
                await connection.execute(fortunes.order_by(desc("chips"), accounts.c.id).limit(most))
            ).all()
            totals = [row.chips for row in first]
            listed = [Fortune(totals.index(total) + 1, who, name, int(total)) for who, name, total in first]
            own = (await connection.execute(fortunes.where(accounts.c.user_id == reader))).first()
            if own and all(fortune.user_id != reader for fortune in listed):
                richer = await connection.execute(select(func.count()).where(*ours, chips > own.chips))
                listed.append(Fortune(richer.scalar_one() + 1, reader, own.name, int(own.chips)))
        return listed

    async def movements(self, guild_id: int, most: int, before: int | None = None) -> list[Movement]:
        """Returns a server's movements, the latest first. `before` is a movement's id."""
        earlier = [ledger.c.id < before] if before else []
        async with self._database.read() as connection:
            return await _latest(connection, most, ledger.c.guild_id == guild_id, *earlier)

    async def forget(self, user_id: int) -> None:
        """Closes a person's accounts in every server.

        A moderator's reason may say who it was about, so that goes too.
        """
        theirs = select(accounts.c.guild_id, accounts.c.id).where(accounts.c.user_id == user_id)
        async with self._database.read() as connection:
            opened = (await connection.execute(theirs)).all()
        for guild_id, account_id in opened:
            async with self._books(guild_id) as (connection, books):
                await books.close(user_id)
                about_them = select(ledger.c.order_id).where(
                    ledger.c.account_id == account_id, ledger.c.occasion == Occasion.MODERATOR
                )
                await connection.execute(update(orders).where(orders.c.id.in_(about_them)).values(reason=""))
        async with self._database.write() as connection:
            by_them = update(orders).where(orders.c.moderator_id == user_id)
            await connection.execute(by_them.values(moderator_id=None, moderator=""))

    async def drop_old_marks(self) -> None:
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(delete(closed_accounts).where(closed_accounts.c.until <= self._now()))

    @asynccontextmanager
    async def _books(self, guild_id: int) -> AsyncIterator[tuple[AsyncConnection, Ledger]]:
        async with self._database.write() as connection:
            yield connection, Ledger(self._database, connection, guild_id, self._now())


async def _is_new(connection: AsyncConnection, guild_id: int, order: Order) -> bool:
    """Keeps an order, unless it has been carried out already."""
    if await connection.scalar(select(orders.c.id).where(orders.c.id == order.id)):
        return False
    await connection.execute(insert(orders), {"guild_id": guild_id, **order._asdict()})
    return True


async def _latest(connection: AsyncConnection, most: int, *chosen: ColumnElement[bool]) -> list[Movement]:
    query = (
        select(ledger, accounts.c.user_id, accounts.c.name, orders.c.moderator, orders.c.reason)
        .select_from(ledger.join(accounts).outerjoin(orders))
        .where(*chosen)
        .order_by(ledger.c.id.desc())
        .limit(most)
    )
    return [
        Movement(
            row.id,
            row.at,
            row.account_id,
            row.user_id,
            row.name,
            MovementKind(row.kind),
            row.chips,
            Venue(row.game_id, row.tournament_id),
            Occasion(row.occasion) if row.occasion else None,
            row.moderator or "",
            row.reason or "",
        )
        for row in await connection.execute(query)
    ]

"""Moves chips, as no other code does. It works inside its caller's transaction, and commits or fails with it.

An account's row is locked before its balance is read, which keeps two processes from spending the same chips.
Several are locked in the order of their owners' ids, so that no two transactions wait on each other.
"""

from collections import Counter
from dataclasses import replace
from hashlib import blake2s

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.common.storage.database import Database
from bot.common.storage.schema import accounts, chips_in_play, closed_accounts, ledger
from bot.table.rules.bankroll.accounts import (
    DAY,
    STARTING_BALANCE,
    Account,
    CannotAfford,
    MovementKind,
    Occasion,
    Venue,
)
from bot.table.rules.bankroll.positions import Position, Positions, movements
from engine.table.names import unnumbered

_NOBODY = 0  # The account of chips in play whose owner has been forgotten.
_NOWHERE = Venue()
_MARK_BYTES = 8
_ACCOUNT = accounts.c.id, accounts.c.balance, accounts.c.start_due, accounts.c.next_top_up


class Ledger:
    """Keeps one server's accounts during one transaction."""

    def __init__(self, database: Database, connection: AsyncConnection, guild_id: int, now: float) -> None:
        self._database, self._connection, self._guild_id, self._now = database, connection, guild_id, now

    async def account_of(self, user_id: int, name: str) -> Account:
        """Locks and returns a person's account, opening it if need be."""
        account = await self._locked(user_id, name=name) or await self._opened(user_id, name)
        if account.start_due is None or account.start_due > self._now:
            return account
        await self._change(account, start_due=None)
        return await self.grant(replace(account, start_due=None), STARTING_BALANCE, Occasion.START)

    async def everyone(self) -> list[Account]:
        """Locks and returns every account."""
        ours = accounts.c.guild_id == self._guild_id, accounts.c.user_id.is_not(None)
        query = select(*_ACCOUNT).where(*ours).order_by(accounts.c.user_id).with_for_update()
        return [Account(*row) for row in await self._connection.execute(query)]

    async def in_play(self, account: Account | None = None) -> int:
        """Returns one account's chips on tables and in prize pools, or else the server's."""
        held = chips_in_play.c
        whose = held.account_id == account.id if account else held.guild_id == self._guild_id
        return int(await self._connection.scalar(select(func.sum(held.chips)).where(whose)) or 0)

    async def grant(
        self, account: Account, chips: int, occasion: Occasion, order_id: int | None = None
    ) -> Account:
        return await self._add(account, MovementKind.GRANT, chips, occasion=occasion, order_id=order_id)

    async def top_up(self, account: Account, chips: int, until: float) -> None:
        await self._change(account, next_top_up=until)
        await self.grant(account, chips, Occasion.TOP_UP)

    async def start_afresh(self, account: Account, order_id: int) -> None:
        if account.start_due is not None:
            await self._change(account, start_due=None)
        await self.grant(account, STARTING_BALANCE - account.balance, Occasion.AFRESH, order_id)

    async def settle(self, venue: Venue, before: Positions, after: Positions) -> None:
        """Records the difference between two sets of positions. Raises `CannotAfford`."""
        if before == after or await self._was_refunded(venue, before):
            return
        for user_id in sorted(before.keys() | after.keys()):
            position = after.get(user_id, Position())
            for kind, chips in movements(before.get(user_id, Position()), position):
                if chips < 0:
                    await self._add(
                        await self.account_of(user_id, unnumbered(position.name)), kind, chips, venue
                    )
                else:
                    await self._pay(user_id, kind, chips, venue)
        await self._note_in_play(venue, after)

    async def refund_all(self, venue: Venue) -> bool:
        """Refunds a game that cannot be read, and returns whether it held any chips."""
        owners = chips_in_play.outerjoin(accounts, accounts.c.id == chips_in_play.c.account_id)
        query = select(accounts.c.user_id, chips_in_play.c.chips).select_from(owners).where(*_at(venue))
        held = (await self._connection.execute(query.order_by(accounts.c.user_id))).all()
        for user_id, chips in held:
            await self._pay(user_id, MovementKind.REFUND, chips, venue)
        await self._note_in_play(venue, {})
        return bool(held)

    async def close(self, user_id: int) -> None:
        """Takes back the balance, and leaves the account's rows with no owner."""
        if account := await self._locked(user_id):
            await self.grant(account, -account.balance, Occasion.FORGOTTEN)
            await self._change(account, user_id=None, name="", start_due=None)
            waits = {"until": self._now + DAY, "next_top_up": account.next_top_up}
            row = {"mark": self._mark(user_id), **waits}
            await self._connection.execute(self._database.upsert(closed_accounts, row, update=waits))

    async def _was_refunded(self, venue: Venue, before: Positions) -> bool:
        """Returns whether a game has been refunded already.

        A save that could not be read may be readable later. Its game then plays on for nothing.
        """
        held = any(position.in_play for position in before.values())
        return held and not await self._connection.scalar(select(exists().where(*_at(venue))))

    async def _pay(self, user_id: int | None, kind: MovementKind, chips: int, venue: Venue) -> None:
        """Pays a person.

        What is due to someone who has been forgotten leaves the books, as their balance did.
        """
        if user_id is not None and (account := await self._locked(user_id)):
            await self._add(account, kind, chips, venue)
            return
        new = insert(accounts).values(guild_id=self._guild_id, name="", balance=0, next_top_up=0)
        ownerless = Account(*(await self._connection.execute(new.returning(*_ACCOUNT))).one())
        await self.grant(await self._add(ownerless, kind, chips, venue), -chips, Occasion.FORGOTTEN)

    async def _add(
        self, account: Account, kind: MovementKind, chips: int, venue: Venue = _NOWHERE, **details: object
    ) -> Account:
        if account.balance + chips < 0:
            raise CannotAfford(-chips, account.balance)
        if chips:
            await self._change(account, balance=accounts.c.balance + chips)
            whose = {"guild_id": self._guild_id, "account_id": account.id}
            row = {**whose, "at": self._now, "kind": kind, "chips": chips, **venue._asdict(), **details}
            await self._connection.execute(insert(ledger), row)
        return replace(account, balance=account.balance + chips)

    async def _change(self, account: Account, **values: object) -> None:
        await self._connection.execute(update(accounts).where(accounts.c.id == account.id).values(values))

    async def _locked(self, user_id: int, name: str | None = None) -> Account | None:
        theirs = update(accounts).where(accounts.c.guild_id == self._guild_id, accounts.c.user_id == user_id)
        touch = theirs.values(name=name or accounts.c.name).returning(*_ACCOUNT)
        row = (await self._connection.execute(touch)).first()
        return Account(*row) if row else None

    async def _opened(self, user_id: int, name: str) -> Account:
        """Opens an account.

        Someone who has just been forgotten waits for what they would otherwise get twice.
        """
        closed = closed_accounts.c
        waits = select(closed.until, closed.next_top_up).where(closed.mark == self._mark(user_id))
        start_due, next_top_up = (await self._connection.execute(waits)).first() or (0, 0)
        owner = {"guild_id": self._guild_id, "user_id": user_id}
        row = {**owner, "name": name, "balance": 0, "start_due": start_due, "next_top_up": next_top_up}
        new = self._database.upsert(accounts, row, update={"name": name}, unique=owner)
        return Account(*(await self._connection.execute(new.returning(*_ACCOUNT))).one())

    async def _note_in_play(self, venue: Venue, positions: Positions) -> None:
        playing = {who: position.in_play for who, position in positions.items() if position.in_play}
        theirs = accounts.c.guild_id == self._guild_id, accounts.c.user_id.in_(playing)
        found = await self._connection.execute(select(accounts.c.user_id, accounts.c.id).where(*theirs))
        account_ids = {row.user_id: row.id for row in found}
        held: Counter[int] = Counter()
        for who, chips in playing.items():
            held[account_ids.get(who, _NOBODY)] += chips
        await self._connection.execute(delete(chips_in_play).where(*_at(venue)))
        if held:
            where = {"guild_id": self._guild_id, **venue._asdict()}
            rows = [{**where, "account_id": account_id, "chips": chips} for account_id, chips in held.items()]
            await self._connection.execute(insert(chips_in_play), rows)

    def _mark(self, user_id: int) -> str:
        return blake2s(f"{self._guild_id}:{user_id}".encode(), digest_size=_MARK_BYTES).hexdigest()


def _at(venue: Venue) -> list[ColumnElement[bool]]:
    return [chips_in_play.c[column] == value for column, value in venue._asdict().items()]

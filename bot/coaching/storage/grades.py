"""Stores what the coach has made of people's finished hands: running counts, and each verdict."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple

from sqlalchemy import ColumnElement, Insert, Table, bindparam, func, insert, select, update

from bot.coaching.rules.grades import Marks, Statistics, Tally
from bot.coaching.rules.progress import HandResult
from bot.coaching.storage.verdicts import pack_verdicts, unpack_verdicts
from bot.common.storage.commits import Statement, Write
from bot.common.storage.database import Database
from bot.common.storage.errors import Conflict
from bot.common.storage.schema import COUNT_COLUMNS, entries, games, hands, slips, verdicts
from bot.table.rules.choices import Slip
from engine.coach.review import Fault, Verdict

# The columns of `entries`, in the order of `Tally`.
_COUNTS = [entries.c[name] for name in COUNT_COLUMNS]
_SUMS = [func.coalesce(func.sum(column), 0) for column in _COUNTS]

_UNGRADED = update(hands).where(
    hands.c.game_id == bindparam("game"), hands.c.number == bindparam("hand"), ~hands.c.graded
)
_MORE = [f"more_{name}" for name in COUNT_COLUMNS]
_COUNT = (
    update(entries)
    .where(entries.c.game_id == bindparam("game"), entries.c.user_id == bindparam("user"))
    .values({column: column + bindparam(more) for column, more in zip(_COUNTS, _MORE, strict=True)})
)


def _unless_forgotten(table: Table, *others: str) -> Insert:
    """Adds a row of a person's hand. There is no entry for someone who has been forgotten since."""
    given = {
        name: bindparam(name, type_=table.c[name].type) for name in ("game_id", "user_id", "hand", *others)
    }
    entered = entries.c.game_id == given["game_id"], entries.c.user_id == given["user_id"]
    return insert(table).from_select(list(given), select(*given.values()).where(*entered))


_NEW_VERDICTS = _unless_forgotten(verdicts, "model", "by_step", *HandResult._fields)
_NEW_SLIP = _unless_forgotten(slips, "step", "fault", "cost")


class Grades:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def ungraded(self, game_id: int | None = None) -> list[tuple[int, int, int]]:
        """Returns the server, game and number of each hand that is waiting."""
        query = select(games.c.guild_id, hands.c.game_id, hands.c.number).join(games).where(~hands.c.graded)
        async with self._database.read() as connection:
            rows = await connection.execute(query.where(hands.c.game_id == game_id) if game_id else query)
        return sorted((guild, game, number) for guild, game, number in rows)

    async def add(self, game_id: int, number: int, everyone: Sequence[Marks], model: str) -> None:
        """Stores a hand's grades. A hand counts once, whoever else has graded it."""
        along: list[Statement] = []
        for marks in everyone:
            more = dict(zip(_MORE, astuple(marks.tally), strict=True))
            whose = {"game_id": game_id, "user_id": marks.user_id, "hand": number}
            judged = {"model": model, "by_step": pack_verdicts(marks.verdicts)}
            along.append((_COUNT, more | {"game": game_id, "user": marks.user_id}))
            along.append((_NEW_VERDICTS, whose | judged | marks.outcome._asdict()))
            along += [
                (_NEW_SLIP, whose | {"step": step, "fault": verdict.fault, "cost": verdict.cost})
                for step, verdict in marks.verdicts.items()
                if verdict.fault
            ]
        graded = Write(_UNGRADED, {"game": game_id, "hand": number, "graded": True}, along=along)
        with suppress(Conflict):
            await self._database.commit(graded, low_priority=True)

    async def in_hand(self, game_id: int, user_id: int, number: int) -> Mapping[int, Verdict | Slip]:
        """Returns a person's verdicts in a hand, by step.

        Of a hand that the first release graded, only what was marked down is known.
        """

        def theirs(table: Table) -> tuple[ColumnElement[bool], ...]:
            return table.c.game_id == game_id, table.c.user_id == user_id, table.c.hand == number

        async with self._database.read() as connection:
            if packed := await connection.scalar(select(verdicts.c.by_step).where(*theirs(verdicts))):
                return unpack_verdicts(packed)
            rows = await connection.execute(
                select(slips.c.step, slips.c.fault, slips.c.cost).where(*theirs(slips))
            )
        return {step: Slip(number, step, Fault(fault), cost) for step, fault, cost in rows}

    async def in_games(
        self, game_ids: Collection[int], user_id: int, costliest: int
    ) -> tuple[Tally, list[tuple[int, Slip]]]:
        """Returns a person's tally over some games, and their costliest slips, each with its game's id."""
        counts = select(*_SUMS).where(entries.c.game_id.in_(game_ids), entries.c.user_id == user_id)
        theirs = select(slips.c.game_id, slips.c.hand, slips.c.step, slips.c.fault, slips.c.cost).where(
            slips.c.game_id.in_(game_ids), slips.c.user_id == user_id
        )
        async with self._database.read() as connection:
            tally = Tally(*(await connection.execute(counts)).one())
            worst = await connection.execute(theirs.order_by(slips.c.cost.desc()).limit(costliest))
        return tally, [
            (game, Slip(hand, step, Fault(fault), cost)) for game, hand, step, fault, cost in worst
        ]

    async def statistics(self, user_id: int, *, latest: int, without: Collection[int] = ()) -> Statistics:
        """Adds up a person's play in every server, leaving out the games in `without`."""
        theirs = entries.c.user_id == user_id, entries.c.game_id.not_in(without)
        recent = select(*_COUNTS).where(*theirs, entries.c.decisions > 0).order_by(entries.c.game_id.desc())
        faults = (
            select(slips.c.fault, func.count())
            .where(slips.c.user_id == user_id, slips.c.game_id.not_in(without))
            .group_by(slips.c.fault)
            .order_by(func.count().desc(), slips.c.fault)
        )
        async with self._database.read() as connection:
            return Statistics(
                Tally(*(await connection.execute(select(*_SUMS).where(*theirs))).one()),
                [Tally(*row) for row in await connection.execute(recent.limit(latest))],
                [(Fault(fault), times) for fault, times in await connection.execute(faults)],
            )

    async def outcomes(self, user_id: int, *, latest: int, without: Collection[int] = ()) -> list[HandResult]:
        """Returns a person's latest hands in every server, oldest first."""
        their_games = select(entries.c.game_id).where(
            entries.c.user_id == user_id, entries.c.game_id.not_in(without)
        )
        newest_first = (
            select(*(verdicts.c[name] for name in HandResult._fields))
            .where(verdicts.c.game_id.in_(their_games), verdicts.c.user_id == user_id)
            .order_by(verdicts.c.game_id.desc(), verdicts.c.hand.desc())
        )
        async with self._database.read() as connection:
            rows = (await connection.execute(newest_first.limit(latest))).all()
        return [HandResult(*row) for row in reversed(rows)]

"""Stores the hands that people have brought from elsewhere, for as long as their buttons may need them."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel
from sqlalchemy import delete, func, select

from bot.common.storage.database import Database
from bot.common.storage.schema import imported_hands
from bot.table.rules.imported import ImportedHand
from bot.table.storage.saves import damage_refused
from bot.table.storage.saves.form import Numbers, SavedHand
from bot.table.storage.saves.hands import restore_hand, save_hand
from engine.rules.views import PrizeList
from engine.strategy.reads import Read, Trait
from engine.table.table import Absence

MOST_KEPT, DAYS_KEPT = 200, 30  # For each person.
_DAY = 24 * 60 * 60


class _SavedImport(BaseModel):
    """Holds an imported hand as it is saved. Its names are part of the format."""

    hand: SavedHand
    seat: int
    cards: Numbers
    reads: list[dict[Trait, Numbers]]
    decimals: int = 0
    prizes: tuple[tuple[float, ...], Numbers] | None = None  # The amounts, and the other stacks.
    timed_out: dict[int, bool] = {}  # For each step that was not chosen.


def dump_imported(imported: ImportedHand) -> str:
    return _SavedImport(
        hand=save_hand(imported.hand, tuple(range(len(imported.reads)))),
        seat=imported.seat,
        cards=imported.cards,
        reads=[read.beliefs for read in imported.reads],
        decimals=imported.decimals,
        prizes=(imported.prizes.amounts, imported.prizes.other_stacks) if imported.prizes else None,
        timed_out={step: absence is Absence.TIMED_OUT for step, absence in imported.unchosen.items()},
    ).model_dump_json(exclude_defaults=True)


def load_imported(text: str) -> ImportedHand:
    with damage_refused():
        saved = _SavedImport.model_validate_json(text)
        reads = tuple(map(Read, saved.reads))
        prizes = PrizeList(*saved.prizes) if saved.prizes else None
        unchosen = {
            step: Absence.TIMED_OUT if late else Absence.AWAY for step, late in saved.timed_out.items()
        }
        hand = restore_hand(saved.hand)
        return ImportedHand(hand, saved.seat, saved.cards, reads, saved.decimals, prizes, unchosen)


class ImportedHands:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def add(self, user_id: int, hands: Sequence[ImportedHand]) -> list[int]:
        """Stores a person's hands, and returns their numbers. Their oldest make way."""
        saved, theirs = list(map(dump_imported, hands)), imported_hands.c.user_id == user_id
        async with self._database.write() as connection:
            last = await connection.scalar(select(func.max(imported_hands.c.number)).where(theirs)) or 0
            rows = [
                {"user_id": user_id, "number": number, "added_at": self._now(), "saved": text}
                for number, text in enumerate(saved, last + 1)
            ]
            if rows:
                await connection.execute(imported_hands.insert(), rows)
            too_many = imported_hands.c.number <= last + len(rows) - MOST_KEPT
            await connection.execute(delete(imported_hands).where(theirs, too_many))
        return list(range(last + 1, last + 1 + len(rows)))

    async def get(self, user_id: int, number: int) -> ImportedHand | None:
        """Returns one of a person's hands, or None if it is no longer kept."""
        saved = select(imported_hands.c.saved).filter_by(user_id=user_id, number=number)
        async with self._database.read() as connection:
            text = await connection.scalar(saved)
        return None if text is None else load_imported(text)

    async def drop_old(self) -> None:
        old = imported_hands.c.added_at <= self._now() - DAYS_KEPT * _DAY
        async with self._database.write(low_priority=True) as connection:
            await connection.execute(delete(imported_hands).where(old))

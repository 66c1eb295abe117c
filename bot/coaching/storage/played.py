"""Reads a person's latest graded hands, for their leak report."""

from collections.abc import AsyncIterator, Collection, Sequence

from sqlalchemy import select, tuple_

from bot.coaching.storage.verdicts import unpack_verdicts
from bot.common.storage.database import Database
from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.common.storage.schema import entries, hands, verdicts
from bot.table.rules.imported import ImportedHand, copied_from
from bot.table.storage import saves
from engine.leaks.findings import Findings, findings_from

Packed = tuple[bytes, bytes]  # A hand's record, and one person's verdicts in it.

_HANDS_AT_ONCE = 50


class PlayedHands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, user_id: int, most: int, without: Collection[int]) -> AsyncIterator[list[Packed]]:
        """Yields a person's hands in every server a few at a time, leaving out the games in `without`."""
        their_games = select(entries.c.game_id).where(
            entries.c.user_id == user_id, entries.c.game_id.not_in(without)
        )
        same_hand = (hands.c.game_id == verdicts.c.game_id) & (hands.c.number == verdicts.c.hand)
        batch = newest_first = (
            select(verdicts.c.game_id, verdicts.c.hand, hands.c.record, verdicts.c.by_step)
            .join(hands, same_hand)
            .where(verdicts.c.game_id.in_(their_games), verdicts.c.user_id == user_id)
            .order_by(verdicts.c.game_id.desc(), verdicts.c.hand.desc())
        )
        for left in range(most, 0, -_HANDS_AT_ONCE):
            async with self._database.read() as connection:
                rows = (await connection.execute(batch.limit(min(left, _HANDS_AT_ONCE)))).all()
            if not rows:
                return
            yield [(row.record, row.by_step) for row in rows]
            batch = newest_first.where(tuple_(verdicts.c.game_id, verdicts.c.hand) < tuple(rows[-1][:2]))


def findings_among(packed: Sequence[Packed], user_id: int) -> Findings[ImportedHand]:
    """Adds up stored hands by their stored verdicts, and leaves out any that is damaged."""
    findings: Findings[ImportedHand] = Findings()
    for record, by_step in packed:
        if own := _own_part(record, user_id):
            findings += findings_from(own.view, own.reads, unpack_verdicts(by_step), own)
    return findings


def _own_part(record: bytes, user_id: int) -> ImportedHand | None:
    try:
        return copied_from(saves.unpack(record).session, user_id)
    except NewerSave:
        raise
    except UnreadableSave:
        return None

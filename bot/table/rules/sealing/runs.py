"""Holds all that is public of a run of sealed decks. Its seed is in the `Session`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from engine.sealing.decks import RUN, run_of
from engine.table.seats import PlayerId


@dataclass(frozen=True, slots=True)
class Cut:
    first_hand: int
    hash: bytes
    # Both are None once that person has been forgotten.
    words: str | None
    by: PlayerId | None


class Resealed(StrEnum):
    """Says why a run has taken the place of one that had decks left. The values are stored."""

    RESTORED = "restored"
    HAND_VOID = "hand void"  # Restored, in the middle of its first hand.
    TABLE_MISSING = "table missing"  # So a restore could not be ruled out.


@dataclass(frozen=True, slots=True)
class SealedRun:
    fingerprint: bytes
    first_hand: int  # In the middle of a run, if it was resealed or its game began unsealed.
    posted: bool = False
    cuts: tuple[Cut, ...] = ()  # Only those made after it was posted, which the dealer could not seal around.
    resealed: Resealed | None = None
    cut_short_at: int | None = None  # Its last hand, if another has taken its place.

    @property
    def last_sealed(self) -> int:
        """Returns the last hand that it has a deck for."""
        return (run_of(self.first_hand) + 1) * RUN

    @property
    def last_hand(self) -> int:
        return self.cut_short_at or self.last_sealed

    def covers(self, hand: int) -> bool:
        return self.first_hand <= hand <= self.last_hand

    def cuts_for(self, hand: int) -> list[Cut]:
        return [cut for cut in self.cuts if cut.first_hand <= hand]

    def without(self, person_id: PlayerId) -> Self:
        cuts = (replace(cut, words=None, by=None) if cut.by == person_id else cut for cut in self.cuts)
        return replace(self, cuts=tuple(cuts))

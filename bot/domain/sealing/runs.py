"""All that is public of a run of sealed decks. Its seed is in the `Session`."""

from dataclasses import dataclass, replace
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


@dataclass(frozen=True, slots=True)
class SealedRun:
    fingerprint: bytes
    first_hand: int  # In the middle of a run, for a game that began before decks were sealed.
    posted: bool = False
    cuts: tuple[Cut, ...] = ()  # Only those made after it was posted, which the dealer could not seal around.

    @property
    def number(self) -> int:
        return run_of(self.first_hand)

    @property
    def last_hand(self) -> int:
        return (self.number + 1) * RUN

    def covers(self, hand: int) -> bool:
        return self.first_hand <= hand <= self.last_hand

    def cuts_for(self, hand: int) -> list[Cut]:
        return [cut for cut in self.cuts if cut.first_hand <= hand]

    def without(self, person_id: PlayerId) -> Self:
        cuts = (replace(cut, words=None, by=None) if cut.by == person_id else cut for cut in self.cuts)
        return replace(self, cuts=tuple(cuts))

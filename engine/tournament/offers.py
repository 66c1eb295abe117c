"""Defines the offer of a deal, and what a tournament remembers of its offers. `deals` has the moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.table.seats import PlayerId
from engine.tournament.pool import Chips, rekeyed


class Basis(StrEnum):
    """Says how a deal's figures were reached. The values are stored."""

    ICM = "icm"
    CHIPS = "chips"
    TYPED = "typed"


class Outcome(StrEnum):
    """Says how an offer was closed. The values are stored."""

    AGREED = "agreed"
    DECLINED = "declined"
    TIMED_OUT = "timed out"
    OVERTAKEN = "overtaken"  # The players or the prizes changed, or the tournament was ended.


@dataclass(frozen=True, slots=True)
class Offer:
    basis: Basis
    by: PlayerId
    amounts: Chips = field(default_factory=dict)  # Unless they are typed, there are none until it is open.
    open: bool = False  # For answers. Until then it waits for the hands in play.
    agreed: frozenset[PlayerId] = frozenset()


@dataclass(frozen=True, slots=True)
class Talks:
    number: int = 0  # Of the latest offer. An answer names it, so that it counts for no other figures.
    offer: Offer | None = None
    outcome: Outcome | None = None  # Of the latest offer, once it is closed.
    # The level in which each player last made an offer, and how many they made in it.
    made: Mapping[PlayerId, tuple[int, int]] = field(default_factory=dict)

    @property
    def open_offer(self) -> Offer | None:
        return self.offer if self.offer and self.offer.open else None

    @property
    def stage(self) -> tuple[int, bool, Outcome | None]:
        """Returns a key that changes when an offer is made, opened or closed."""
        return self.number, self.open_offer is not None, self.outcome

    def closed(self, outcome: Outcome) -> Self:
        return replace(self, offer=None, outcome=outcome) if self.offer else self

    def renamed(self, player_id: PlayerId, alias: PlayerId) -> Self:
        def swapped(who: PlayerId) -> PlayerId:
            return alias if who == player_id else who

        if offer := self.offer:
            amounts, agreed = rekeyed(offer.amounts, player_id, alias), frozenset(map(swapped, offer.agreed))
            offer = replace(offer, by=swapped(offer.by), amounts=amounts, agreed=agreed)
        return replace(self, offer=offer, made=rekeyed(self.made, player_id, alias))

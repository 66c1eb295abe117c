"""Defines a prize pool, and what it pays for a stack that is not played to its finish.

Such a stack is paid its value by the Independent Chip Model, so nobody gains by ending a tournament early.
Nobody may gain by a removal either, and yet taking a stack out of play shifts what the others are worth. So
the open prizes shrink until no stack is worth more than it was, and any that is now worth less is paid the
difference. With a single prize there is no difference.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, zip_longest
from math import floor
from typing import TypeVar

from engine.odds.icm import place_chances, prize_shares
from engine.table.seats import PlayerId
from engine.tournament import prizes

T = TypeVar("T")
Chips = Mapping[PlayerId, int]
_NOISE = 1e-8  # Of the model's arithmetic, as a part of the amount.


@dataclass(frozen=True, slots=True)
class Payouts:
    """Records what has been paid other than by place. It is kept, since the stacks that it went by move."""

    cashed_out: Chips = field(default_factory=dict)  # For their stacks. They have no further claim.
    # Everyone who was still in at a removal, with what it took from their stack's value, which may be 0.
    compensated: Chips = field(default_factory=dict)
    prizes_left: tuple[int, ...] = ()  # For the others, from the best place down.
    bounties: Chips = field(default_factory=dict)  # All that each player has won in bounties.
    heads: Chips = field(default_factory=dict)  # The bounty on each player, where a removal has changed it.

    def paid_to(self, player_id: PlayerId) -> int:
        return sum(paid.get(player_id, 0) for paid in (self.cashed_out, self.compensated, self.bounties))

    def renamed(self, player_id: PlayerId, alias: PlayerId) -> "Payouts":
        cashed_out, compensated, bounties, heads = (
            rekeyed(chips, player_id, alias)
            for chips in (self.cashed_out, self.compensated, self.bounties, self.heads)
        )
        return Payouts(cashed_out, compensated, self.prizes_left, bounties, heads)


@dataclass(frozen=True, slots=True)
class Pool:
    paid_in: Chips  # By those who cannot have it refunded.
    entries: int
    paid_places: int
    payouts: Payouts
    open_bounties: int = 0  # These were paid in too, and are no part of the prizes.

    @property
    def claimants(self) -> list[PlayerId]:
        """Returns the players whose prize will go by their place."""
        return [who for who in self.paid_in if who not in self.payouts.cashed_out]

    @property
    def chips(self) -> int:
        unpaid = sum(chips - self.payouts.paid_to(who) for who, chips in self.paid_in.items())
        return unpaid - self.open_bounties

    @property
    def prizes(self) -> list[int]:
        """Returns one prize for each claimant.

        Whatever was paid in after the last payout is shared in the usual way.
        """
        left, claimants = self.payouts.prizes_left, len(self.claimants)
        usual = prizes.by_place(self.chips - sum(left), claimants, self.entries, self.paid_places)
        return [old + new for old, new in zip_longest(left, usual, fillvalue=0)]

    def winnings(self, places: Mapping[PlayerId, int]) -> dict[PlayerId, int]:
        """Returns all that each player gets, once everyone has a place."""
        won = prizes.awarded(self.prizes, {who: places[who] for who in self.claimants})
        return {who: won.get(who, 0) + self.payouts.paid_to(who) for who in self.paid_in}

    def after_ending(self, stacks: Chips) -> Payouts:
        """Shares the prizes that are still open among those still in."""
        open_prizes, _decided = self._split_at(len(stacks))
        leaders = sorted(stacks, key=lambda who: -stacks[who])
        values = apportion(sum(open_prizes), prize_shares([stacks[who] for who in leaders], open_prizes))
        return self.after_deal(dict(zip(leaders, values, strict=True)))

    def after_deal(self, amounts: Chips) -> Payouts:
        """Pays everyone still in these amounts. The places already decided keep their prizes."""
        _open_prizes, decided = self._split_at(len(amounts))
        cashed_out = {**self.payouts.cashed_out, **amounts}
        return replace(self.payouts, cashed_out=cashed_out, prizes_left=tuple(decided))

    def after_removing(self, player_id: PlayerId, stacks: Chips) -> Payouts:
        """Pays a removed player the value of their stack.

        `stacks` are of everyone still in, that player included.
        """
        open_prizes, decided = self._split_at(len(stacks))
        others = [who for who in stacks if who != player_id]
        rest = [stacks[who] for who in others]
        own_value, *were_worth = prize_shares([stacks[player_id], *rest], open_prizes)

        expected = _prizes_without(stacks[player_id], rest, open_prizes)
        worth = zip(were_worth, prize_shares(rest, expected), strict=True)
        scale = min((was / now for was, now in worth if now), default=1)
        smaller = [floor(prize * scale * (1 + _NOISE)) for prize in expected]
        losses = [max(0, was - now) for was, now in zip(were_worth, prize_shares(rest, smaller), strict=True)]

        paid, *differences = apportion(sum(open_prizes) - sum(smaller), [own_value, *losses])
        compensated = dict(self.payouts.compensated)
        for who, chips in zip(others, differences, strict=True):
            compensated[who] = compensated.get(who, 0) + chips
        cashed_out, left = {**self.payouts.cashed_out, player_id: paid}, (*smaller, *decided)
        return replace(self.payouts, cashed_out=cashed_out, compensated=compensated, prizes_left=left)

    def _split_at(self, still_in: int) -> tuple[list[int], list[int]]:
        by_place = self.prizes
        return by_place[:still_in], by_place[still_in:]


def rekeyed(by_player: Mapping[PlayerId, T], player_id: PlayerId, alias: PlayerId) -> dict[PlayerId, T]:
    return {alias if who == player_id else who: value for who, value in by_player.items()}


def apportion(chips: int, weights: Iterable[float]) -> list[int]:
    """Divides whole chips in proportion.

    Odd ones go to the largest fractions, and among equals to the earliest.
    """
    parts = list(weights)
    total = sum(parts)
    exact = [chips * part / total if total else 0 for part in parts]
    whole = [floor(share) for share in exact]
    by_fraction = sorted(range(len(parts)), key=lambda index: round(whole[index] - exact[index], 5))
    for index in by_fraction[: chips - sum(whole)]:
        whole[index] += 1
    return whole


def _prizes_without(stack: int, others: Sequence[int], open_prizes: Sequence[int]) -> list[float]:
    """Returns what the first of the others could expect had that stack played on, and the second,
    and so on.
    """
    paid = min(len(others), sum(prize > 0 for prize in open_prizes))
    ahead = accumulate(place_chances(stack, others, paid))
    expected = [(1 - chance) * open_prizes[n] + chance * open_prizes[n + 1] for n, chance in enumerate(ahead)]
    return expected + [0] * (len(others) - paid)

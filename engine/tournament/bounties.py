"""Works out who gets the bounties: those that are won, and those on stacks that are not played out.

A bounty is won with chips, so a stack's part of all that are still open is its part of the chips. That is
what an early end or a removal pays. If each player kept their own, a short stack would gain by either.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from engine.table.seats import PlayerId
from engine.table.table import TableHand
from engine.tournament.pool import Chips, Payouts, apportion


class Knockout(NamedTuple):
    """Records where a player lost their last chip, and the bounty that was on them."""

    table: int
    hand: int
    bounty: int


def takers(played: TableHand, loser: PlayerId, bounty: int) -> dict[PlayerId, int]:
    """Shares a bounty among the winners of the last pot that the loser was in.

    Like a pot's, an odd chip goes to the first of them on the left of the button.
    """
    seat = played.seat_of(loser)
    contested = [award for award in played.hand.awards or () if seat in award.pot.seats]
    winners = [played.dealt[each] for award in contested[-1:] for each in award.winners if each != seat]
    shares = zip(winners, apportion(bounty, [1] * len(winners)), strict=True)
    return {who: chips for who, chips in shares if chips}


def after_winning(payouts: Payouts, *won: Chips) -> Payouts:
    total = sum(map(Counter, won), Counter(payouts.bounties))
    return replace(payouts, bounties=dict(total))


def after_cashing_out(payouts: Payouts, heads: Chips, stacks: Chips) -> Payouts:
    """Adds to each stack that has just been paid its value, its part of the open bounties.

    The rest is spread over those who play on, so that none of them is worth more or less than before.
    """
    if not heads:
        return payouts
    going = sorted((who for who in stacks if who in payouts.cashed_out), key=lambda who: -stacks[who])
    staying = [who for who in stacks if who not in going]
    weights = [*(stacks[who] for who in going), sum(stacks[who] for who in staying)]
    *parts, rest = apportion(sum(heads.values()), weights)
    paid = {who: payouts.cashed_out[who] + part for who, part in zip(going, parts, strict=True)}
    spread = zip(staying, apportion(rest, (heads[who] or 1 for who in staying)), strict=True)
    return replace(
        payouts, cashed_out={**payouts.cashed_out, **paid}, heads={**payouts.heads, **dict(spread)}
    )

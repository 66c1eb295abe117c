"""Values that can be counted against ranges, as no betting follows. They are closer than learned ones."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.random import default_rng

from engine.odds.equity import Effort, Showdowns, pot_shares, showdowns
from engine.odds.ranges import Range, without
from engine.rules.hand import act
from engine.rules.pots import cut_pots
from engine.rules.state import CALL, FOLD, Action, Hand
from engine.rules.views import SeatView
from engine.strategy.holdings import rank_among_all
from engine.strategy.reads import Read
from engine.strategy.tracking import likely_hands, staying

_ALWAYS_CALL = 0.08  # The share of a range, from its best hands down.
_WHEN_CALLED = Effort(error=0.01, most_deals=2500, exact_up_to=1100)


def winnings(hand: Hand, seat: int, against: Sequence[int], deals: Showdowns) -> float:
    """What a seat takes on average if no more is bet, pot by pot. `deals` has a row for each of `against`."""
    won = 0.0
    for pot in cut_pots(hand):
        rows = [row for row, rival in enumerate(against) if rival in pot.seats]
        if seat not in pot.seats:
            continue
        if len(rows) in (0, len(against)):
            won += pot.chips * (deals.equity.share if rows else 1)
        else:
            won += pot.chips * float(np.average(pot_shares(deals.edges[rows]), weights=deals.weights))
    return won


def all_in_value(view: SeatView, reads: Sequence[Read], wager: Action) -> tuple[float, float]:
    """The chips that it gains, and their error. Once one rival has called, the rest are taken to fold."""
    ranges = likely_hands(view.hand, reads, view.rivals)
    hand, uncalled = act(view.hand, view.seat, wager), 1.0
    endings: list[tuple[float, Hand, dict[int, Range]]] = []
    while (rival := hand.actor) is not None:
        weights = without(ranges[rival], view.cards + hand.board)
        calls = weights * staying(hand, reads[rival], weights)
        if hand.board:  # The strategy can lay down a good hand to a huge bet. People seldom do.
            ranks = rank_among_all(hand.board)
            best = ranks >= np.quantile(ranks, 1 - _ALWAYS_CALL, weights=weights, method="inverted_cdf")
            calls = np.where(best, weights, calls)
        called, chance = act(hand, rival, CALL), float(calls.sum() / weights.sum())
        while called.actor is not None:
            called = act(called, called.actor, FOLD)
        endings.append((uncalled * chance, called, ranges | {rival: calls}))
        hand, uncalled = act(hand, rival, FOLD), uncalled * (1 - chance)

    chips, errors = 0.0, []
    for chance, ending, holdings in [*endings, (uncalled, hand, ranges)]:
        won = float(ending.pot)
        if against := [seat for seat in ending.live if seat != view.seat]:
            theirs = [holdings[seat] for seat in against]
            deals = showdowns(view.cards, ending.board, theirs, _WHEN_CALLED, default_rng(0))
            won = winnings(ending, view.seat, against, deals)
            errors.append(chance * deals.equity.error * ending.pot)
        chips += chance * (won + ending.seats[view.seat].stack - view.hand.seats[view.seat].stack)
    return chips, math.hypot(*errors)

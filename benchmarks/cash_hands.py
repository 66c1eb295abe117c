"""Single hands at 100 big blinds, and their results with an error, for the benchmarks of the strategy."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from numpy.random import Generator, default_rng

from engine.odds.equity import Effort, equity
from engine.odds.ranges import exactly
from engine.rules import hand as hands
from engine.rules.dealer import Deal, dealer_step
from engine.rules.settings import House
from engine.rules.state import Hand, Setup, Stakes, Structure
from engine.strategy.player import Player
from engine.strategy.reads import Read

BIG_BLIND = 100
STACK = 100 * BIG_BLIND

_STAKES = Stakes(Structure.NO_LIMIT, BIG_BLIND // 2, BIG_BLIND, BIG_BLIND, BIG_BLIND)
_RUN_OUTS = Effort(error=0.01, most_deals=2000, exact_up_to=1000)


def new_hand(seats: int) -> Hand:
    small, big = (1, 0) if seats == 2 else (0, 1)
    return hands.start(Setup(_STAKES, (STACK,) * seats, small, big, (0,) * seats, matched_antes=False))


def play_betting(players: Sequence[Player], reads: Sequence[Read], deal: Deal, rng: Generator) -> Hand:
    """As far as the last bet, with any board that an all-in leaves still to come."""
    hand = new_hand(len(players))
    while not hand.betting_over:
        if (seat := hand.actor) is None:
            hand = dealer_step(hand, deal, House.SIMPLE)
        else:
            hand = hands.act(hand, seat, players[seat].decide(deal.view(hand, seat), reads, rng))
    return hand


def expected_gain(hand: Hand, deal: Deal, seat: int) -> float:
    """Heads-up, in big blinds, over every way that the board could run out."""
    share: float = seat in hand.live
    if len(hand.live) == 2:
        share = equity(
            deal.holes[seat], hand.board, [exactly(deal.holes[1 - seat])], _RUN_OUTS, default_rng(0)
        ).share
    return (share * hand.pot - hand.seats[seat].paid) / BIG_BLIND


def per_hundred(gains: Sequence[float]) -> str:
    """With one standard error."""
    error = stdev(gains) / math.sqrt(len(gains))
    return f"{100 * fmean(gains):+.1f} ± {100 * error:.1f} big blinds in 100 hands"

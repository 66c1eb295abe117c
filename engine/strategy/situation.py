"""Describes the public facts that the strategy decides on, gathered from a hand."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.rules.betting import legal_actions
from engine.rules.state import CHOICES, WAGERS, Hand, Kind, Structure

Singles = NDArray[np.float32]

DEEPEST = 250  # In big blinds. Deeper stacks are played as if they were this deep.
# What is counted of each seat's play in each round. A wager's size is added as `wager_weight`.
WAGERED, WEIGHT, CALLED, CHECKED = COUNTED = range(4)


class Situation(NamedTuple):
    """Describes the actor's position. Amounts are chips, and a seat's reach is its bet plus its stack.

    The chief rival is the last opponent to have bet or raised. Failing that it is the big blind, or else the
    opponent who acts last. A straddle is taken for the big blind, which halves the stacks.
    """

    street: int
    limit: bool
    pot_limit: bool
    big_blind: float
    least_bet: int
    forced: int  # The blinds and antes.
    pot: int  # Without the chips that the actor could not match.
    paid: int
    bet: int
    to_match: int
    to_call: int
    least: int  # The least and most that the actor may wager to; 0 when they may not.
    most: int
    reach: int
    longest_reach: int  # Among the rivals.
    shortest_reach: int
    chief_reach: int
    seats: int
    rivals: int
    waiting: int  # Rivals who still have a turn in this round,
    later: int  # who have chips and act after the actor once the flop is out,
    all_in: int  # and who are all in.
    place: int  # Seats to the big blind: 0 for the big blind, 1 for the small, 2 for the button.
    chief_place: int
    chief_later: bool
    wagers: int  # In this round.
    limpers: int
    leads: bool  # Whether the actor made the hand's last wager.
    leader_waiting: bool  # Whether a rival made it in the round before, and has yet to act in this one.
    invested: bool  # Whether the actor has chosen to put in chips: before the flop, or else since it came.


class Story(NamedTuple):
    """Records how the betting has gone."""

    counts: Singles  # By seat, street and `COUNTED`.
    bettors: list[tuple[int, int]]  # The street and seat of each wager.
    forced: int


def wager_weight(added: float, pot: float) -> float:
    """Weighs a wager by a logarithm, so that a huge all-in does not drown out everything else."""
    return math.log1p(min(max(added, 0) / max(pot, 1), 100))


def story_of(hand: Hand) -> Story:
    counts = np.zeros((len(hand.seats), 4, len(COUNTED)), np.float32)
    bettors: list[tuple[int, int]] = []
    stacks, bets = list(hand.setup.stacks), [0] * len(hand.seats)
    live = set(range(len(hand.seats)))
    pot, forced, to_match = 0, 0, hand.setup.opening_bet
    for kind, street, seat, chips, to, *_ in hand.log:
        if kind is Kind.BOARD:
            bets, to_match = [0] * len(bets), 0
            continue
        if kind in WAGERS:
            callable_to = min(to, max(bets[rival] + stacks[rival] for rival in live - {seat}))
            counts[seat, street, WAGERED] += 1
            counts[seat, street, WEIGHT] += wager_weight(callable_to - to_match, pot + to_match - bets[seat])
            bettors.append((street, seat))
            to_match = to
        elif kind is Kind.FOLD:
            live.remove(seat)
        elif kind in CHOICES:
            counts[seat, street, CALLED if kind is Kind.CALL else CHECKED] += 1
        elif kind is Kind.RETURN:
            chips = -chips
        else:
            forced += chips
        stacks[seat], bets[seat], pot = stacks[seat] - chips, to, pot + chips
    return Story(counts, bettors, forced)


def chief_rival(hand: Hand, story: Story) -> int:
    rivals = [seat for seat in hand.live if seat != hand.actor]
    candidates = [*rivals, hand.setup.last_blind_seat, *(seat for _, seat in story.bettors)]
    return next(seat for seat in reversed(candidates) if seat in rivals)


def waiting_rivals(hand: Hand) -> list[int]:
    """Returns the other seats that still have a turn in this round, unless the bet rises."""
    to_match = hand.round.to_match
    return [
        index
        for index, seat in enumerate(hand.seats)
        if index != hand.actor
        and not seat.folded
        and seat.stack
        and (seat.acted_at is None or seat.bet < to_match)
    ]


def situation_of(hand: Hand, story: Story) -> Situation:
    legal, stakes, seats = legal_actions(hand), hand.setup.stakes, hand.seats
    assert hand.actor is not None
    actor, own = hand.actor, seats[hand.actor]
    rivals = [seat for seat in hand.live if seat != actor]
    chief, waiting = chief_rival(hand, story), waiting_rivals(hand)

    ceiling = _ceiling(hand, actor, rivals)
    reaches = [seat.bet + min(seat.stack, ceiling - seat.paid) for seat in seats]
    matchable = min(own.paid + own.stack, ceiling)
    led_on, leader = story.bettors[-1] if story.bettors else (-2, -1)
    since = story.counts[actor, 1:] if hand.board else story.counts[actor]
    return Situation(
        street=int(hand.street),
        limit=stakes.structure is Structure.LIMIT,
        pot_limit=stakes.structure is Structure.POT_LIMIT,
        big_blind=ceiling / DEEPEST,
        least_bet=stakes.least_bet(hand.street),
        forced=story.forced,
        pot=max(1, hand.dead + sum(min(seat.paid, matchable) for seat in seats)),
        paid=own.paid,
        bet=own.bet,
        to_match=hand.round.to_match,
        to_call=legal.to_call,
        least=legal.least,
        most=min(legal.most, max(legal.least, reaches[actor])),
        reach=reaches[actor],
        longest_reach=max(reaches[rival] for rival in rivals),
        shortest_reach=min(reaches[rival] for rival in rivals),
        chief_reach=reaches[chief],
        seats=len(seats),
        rivals=len(rivals),
        waiting=len(waiting),
        later=sum(rival > actor and seats[rival].stack > 0 for rival in rivals),
        all_in=sum(seats[rival].all_in for rival in rivals),
        place=(hand.setup.last_blind_seat - actor) % len(seats),
        chief_place=(hand.setup.last_blind_seat - chief) % len(seats),
        chief_later=chief > actor,
        wagers=sum(street == hand.street for street, _ in story.bettors),
        limpers=0 if story.bettors or hand.board else int(story.counts[:, 0, CALLED].sum()),
        leads=leader == actor,
        leader_waiting=led_on == hand.street - 1 and leader in waiting,
        invested=bool(since[:, (WAGERED, CALLED)].any()),
    )


def _ceiling(hand: Hand, actor: int, rivals: list[int]) -> int:
    """Returns the most that a seat is taken to have brought.

    It rises only once the bets themselves are that deep.
    """
    brought = [seat.paid + seat.stack for seat in hand.seats]
    at_stake = min(brought[actor], max(brought[rival] for rival in rivals))
    highest = max(seat.paid for seat in hand.seats)
    big_blind = hand.setup.opening_bet or hand.setup.stakes.early_bet
    return max(DEEPEST * big_blind, min(at_stake, highest * 5 // 2))

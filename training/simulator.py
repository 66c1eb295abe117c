"""The rules of one hand, compiled. It follows `engine.rules`, and the tests hold it to that.

A `HAND` is the betting, and is copied to try each action. It knows no cards.
"""

import numpy as np

from engine.rules.settings import MAX_SEATS
from engine.strategy.situation import CALLED, CHECKED, COUNTED, WAGERED, WEIGHT, Situation, wager_weight
from training.compiled import Record, compiled

NO_LIMIT, POT_LIMIT, LIMIT = range(3)
RIVER = 3
NOBODY = NOT_YET = -1
MAX_BETS = 4

_EACH_SEAT = (MAX_SEATS,)
HAND = np.dtype(
    [
        # Settled before the deal.
        *((name, np.int64) for name in ("seats", "structure", "small_blind", "big_blind")),
        *((name, np.int64) for name in ("early_bet", "late_bet", "opening_bet", "last_blind_seat")),
        # As in the engine's `Hand`, `Round` and `Seat`.
        *((name, np.int64) for name in ("street", "actor", "dead", "pot")),
        *((name, np.int64) for name in ("to_match", "full_raise", "bets", "counted")),
        *((name, np.int64, _EACH_SEAT) for name in ("stack", "bet", "paid", "acted_at")),
        ("folded", np.uint8, _EACH_SEAT),
        # The story so far.
        *((name, np.int64) for name in ("forced", "unposted", "wagers", "all_wagers", "leader", "led_on")),
        ("last_wager", np.int8, _EACH_SEAT),  # Counted from 1; 0 for a seat that has made none.
        ("counts", np.float32, (MAX_SEATS, 4, len(COUNTED))),
    ],
    align=True,
)


@compiled
def start(hand: Record, small: int, big: int, straddle: int, equal_ante: int, big_blind_ante: int) -> None:
    """Post the antes, and the blinds of these three seats, once the stakes and stacks are filled in."""
    hand.last_blind_seat = big if straddle == NOBODY else straddle
    hand.opening_bet = hand.big_blind * (1 if straddle == NOBODY else 2)
    hand.street = hand.pot = hand.wagers = hand.all_wagers = 0
    hand.leader, hand.led_on = NOBODY, -2
    hand.unposted = hand.small_blind + hand.big_blind
    for seat in range(hand.seats):
        hand.paid[seat] = hand.last_wager[seat] = 0
        hand.folded[seat], hand.acted_at[seat] = False, NOT_YET
        hand.counts[seat] = 0
        _pay(hand, seat, equal_ante)
        hand.bet[seat] = 0
        _pay(hand, seat, hand.big_blind if seat == big else hand.small_blind * (seat == small))
        hand.unposted -= hand.bet[seat]
        _pay(hand, seat, hand.opening_bet * (seat == straddle))
    hand.dead = min(big_blind_ante, hand.stack[big])
    hand.stack[big] -= hand.dead
    hand.forced = hand.pot = hand.pot + hand.dead
    hand.to_match = hand.counted = hand.opening_bet
    hand.full_raise = max(hand.opening_bet, hand.early_bet)
    hand.bets = int(hand.big_blind > 0) + int(straddle != NOBODY)
    _pass_the_turn(hand, hand.last_blind_seat)


@compiled
def legal(hand: Record) -> tuple[int, int, int]:
    """The chips to call, and the least and most to wager to: 0 when that is not open."""
    actor, to_match = hand.actor, hand.to_match
    bet, stack = hand.bet[actor], hand.stack[actor]
    answerable = contested = False
    highest_all_in = 0
    for seat in range(hand.seats):
        if seat != actor and not hand.folded[seat]:
            if hand.stack[seat]:
                answerable = True
                contested |= hand.bet[seat] + hand.stack[seat] > to_match
            else:
                highest_all_in = max(highest_all_in, hand.bet[seat])
    if not answerable:
        return min(highest_all_in - bet, stack), 0, 0
    to_call = min(to_match - bet, stack)
    if bet + stack <= to_match or not contested or not _raising_open(hand):
        return to_call, 0, 0

    least, most = to_match + hand.full_raise, bet + stack
    if hand.structure == LIMIT:
        least = most = hand.counted + _least_bet(hand)
    elif hand.structure == POT_LIMIT:
        most = max(least, 2 * to_match - bet + hand.pot + (0 if hand.street else hand.unposted))
    return to_call, min(least, bet + stack), min(most, bet + stack)


@compiled
def act(hand: Record, folds: bool, to: int) -> None:
    """Fold, wager to a total, or with neither check or call. The next street follows by itself."""
    actor = hand.actor
    counts = hand.counts[actor, hand.street]
    if folds:
        hand.folded[actor] = True
    elif to:
        added = min(to, _longest_reach(hand)) - hand.to_match
        counts[WAGERED] += 1
        counts[WEIGHT] += wager_weight(added, hand.pot + hand.to_match - hand.bet[actor])
        hand.wagers += 1
        hand.all_wagers += 1
        hand.last_wager[actor] = min(hand.all_wagers, 127)
        hand.leader, hand.led_on = actor, hand.street
        hand.full_raise = max(hand.full_raise, to - hand.to_match)
        if 2 * (to - hand.counted) >= _least_bet(hand):
            hand.bets, hand.counted = hand.bets + 1, to
        hand.to_match = to
        _pay(hand, actor, to - hand.bet[actor])
    else:
        to_call = legal(hand)[0]
        counts[CALLED if to_call else CHECKED] += 1
        _pay(hand, actor, to_call)
    hand.acted_at[actor] = hand.to_match
    _pass_the_turn(hand, actor)


@compiled
def winnings(hand: Record, seat: int, ranks: Record) -> float:
    """What a seat takes from the pots of a finished hand. The greater of `ranks` wins."""
    if hand.folded[seat]:
        return 0.0
    won, cut, taken = 0.0, -1, 0
    while cut < hand.paid[seat]:
        level, highest = hand.paid[seat], 0
        for other in range(hand.seats):
            if not hand.folded[other]:
                highest = max(highest, hand.paid[other])
                if cut < hand.paid[other] < level:
                    level = hand.paid[other]
        chips, winners, beaten = hand.dead, 0, False
        for other in range(hand.seats):
            chips += min(hand.paid[other], level) if level < highest else hand.paid[other]
            if not hand.folded[other] and hand.paid[other] >= level:
                winners += ranks[other] == ranks[seat]
                beaten |= ranks[other] > ranks[seat]
        won += 0 if beaten else (chips - taken) / winners
        cut, taken = level, chips
    return won


@compiled
def chief_rival(hand: Record) -> int:
    chief, best = NOBODY, -1
    for seat in range(hand.seats):
        claim = 2 * hand.last_wager[seat] + (seat == hand.last_blind_seat)
        if seat != hand.actor and not hand.folded[seat] and claim >= best:
            chief, best = seat, claim
    return chief


@compiled
def situation(hand: Record) -> Situation:
    """The same as the engine's `situation_of`."""
    actor, chief = hand.actor, chief_rival(hand)
    to_call, least, most = legal(hand)
    pot, shortest = hand.dead, 1 << 30
    rivals = waiting = later = all_in = limpers = 0
    for seat in range(hand.seats):
        pot += min(hand.paid[seat], hand.paid[actor] + hand.stack[actor])
        limpers += int(hand.counts[seat, 0, CALLED])
        if seat != actor and not hand.folded[seat]:
            rivals += 1
            shortest = min(shortest, hand.bet[seat] + hand.stack[seat])
            waiting += _has_a_turn(hand, seat)
            later += seat > actor and hand.stack[seat] > 0
            all_in += hand.stack[seat] == 0
    invested = False
    for street in range(min(hand.street, 1), hand.street + 1):
        invested |= hand.counts[actor, street, WAGERED] + hand.counts[actor, street, CALLED] > 0
    return Situation(
        hand.street,
        hand.structure == LIMIT,
        hand.structure == POT_LIMIT,
        float(hand.opening_bet or hand.early_bet),
        _least_bet(hand),
        hand.forced,
        pot,
        hand.paid[actor],
        hand.bet[actor],
        hand.to_match,
        to_call,
        least,
        most,
        hand.bet[actor] + hand.stack[actor],
        _longest_reach(hand),
        shortest,
        hand.bet[chief] + hand.stack[chief],
        hand.seats,
        rivals,
        waiting,
        later,
        all_in,
        (hand.last_blind_seat - actor) % hand.seats,
        (hand.last_blind_seat - chief) % hand.seats,
        chief > actor,
        hand.wagers,
        0 if hand.all_wagers or hand.street else limpers,
        hand.leader == actor,
        hand.led_on == hand.street - 1 and hand.leader != actor and _has_a_turn(hand, hand.leader),
        invested,
    )


@compiled
def _pay(hand: Record, seat: int, due: int) -> None:
    chips = min(due, hand.stack[seat])
    hand.stack[seat] -= chips
    hand.bet[seat] += chips
    hand.paid[seat] += chips
    hand.pot += chips


@compiled
def _least_bet(hand: Record) -> int:
    least: int = hand.early_bet if hand.street < 2 else hand.late_bet
    return least


@compiled
def _longest_reach(hand: Record) -> int:
    longest = 0
    for seat in range(hand.seats):
        if seat != hand.actor and not hand.folded[seat]:
            longest = max(longest, hand.bet[seat] + hand.stack[seat])
    return longest


@compiled
def _raising_open(hand: Record) -> bool:
    if hand.structure == LIMIT and hand.bets >= MAX_BETS:
        return False
    if hand.acted_at[hand.actor] == NOT_YET:
        return True
    grown = hand.to_match - hand.acted_at[hand.actor]
    return bool(2 * grown >= _least_bet(hand) if hand.structure == LIMIT else grown >= hand.full_raise)


@compiled
def _has_a_turn(hand: Record, seat: int) -> bool:
    unsettled = hand.acted_at[seat] == NOT_YET or hand.bet[seat] < hand.to_match
    return bool(not hand.folded[seat] and hand.stack[seat] > 0 and unsettled)


@compiled
def _next_actor(hand: Record, after: int) -> int:
    able = able_bet = highest_bet = 0
    for seat in range(hand.seats):
        if not hand.folded[seat]:
            highest_bet = max(highest_bet, hand.bet[seat])
            if hand.stack[seat]:
                able, able_bet = able + 1, hand.bet[seat]
    if able == 1 and able_bet >= highest_bet:
        return NOBODY
    for step in range(1, hand.seats + 1):
        following: int = (after + step) % hand.seats
        if _has_a_turn(hand, following):
            return following
    return NOBODY


@compiled
def _pass_the_turn(hand: Record, after: int) -> None:
    """When the betting is over nobody is to act, and `street` stays at the last round that had any."""
    hand.actor = _next_actor(hand, after)
    if hand.actor != NOBODY:
        return
    _return_unmatched(hand)
    able = 0
    for seat in range(hand.seats):
        hand.bet[seat], hand.acted_at[seat] = 0, NOT_YET
        able += not hand.folded[seat] and hand.stack[seat] > 0
    if able > 1 and hand.street < RIVER:
        hand.street += 1
        hand.to_match = hand.bets = hand.counted = hand.wagers = 0
        hand.full_raise = _least_bet(hand)
        hand.actor = _next_actor(hand, -1)


@compiled
def _return_unmatched(hand: Record) -> None:
    top = second = 0
    for seat in range(1, hand.seats):
        second = max(second, min(hand.paid[seat], hand.paid[top]))
        if hand.paid[seat] > hand.paid[top]:
            top = seat
    _pay(hand, top, second - hand.paid[top])

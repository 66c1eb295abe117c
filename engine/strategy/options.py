"""The few actions that are worth weighing in a spot."""

from engine.rules.betting import pot_sized
from engine.rules.state import FOLD, Action, Hand, Kind, Street, Structure
from engine.strategy.norms import SHORT, bettors, effective_stack, size_in_pots
from engine.strategy.starting_hands import top_share
from engine.strategy.values import Appraisal

_COMMITTED = 0.4  # A raise before the flop of more than this share of the stack may as well be all of it.


def is_short(hand: Hand) -> bool:
    assert hand.actor is not None
    stakes = hand.setup.stakes
    return (
        stakes.structure is not Structure.LIMIT
        and effective_stack(hand, hand.actor) <= SHORT * stakes.big_blind
    )


def options(spot: Appraisal, size: float) -> list[Action]:
    """Mildest first. `size` is the usual bet after the flop, in pots.

    Values are estimates, and the highest is often the one that is most wrong. So plays that sound
    players avoid are left out, whatever they seem to be worth.
    """
    hand, legal = spot.hand, spot.legal
    mild = [FOLD, legal.check_or_call] if legal.to_call else [legal.check_or_call]
    if legal.wager is None:
        return mild
    if hand.board:
        wagers = _after_the_flop(spot, size)
    elif bettors(hand, Street.PREFLOP):
        wagers = [to for to in _before_the_flop(hand, legal.most) if _worth_a_reraise(spot, to)]
    else:
        wagers = _before_the_flop(hand, legal.most)
        if is_short(hand) or (_first_in(hand) and spot.wild < 0.5):
            mild = [legal.check_or_fold]
    return mild + sorted({legal.nearest_wager(to) for to in wagers})


def _first_in(hand: Hand) -> bool:
    return hand.actor != hand.setup.small_blind_seat and all(
        event.kind is not Kind.CALL for event in hand.log
    )


def _worth_a_reraise(spot: Appraisal, to: int) -> bool:
    """The best fifth for ten big blinds, the best twenty-fifth for fifty."""
    stake = min(spot.legal.nearest_wager(to).to, effective_stack(spot.hand, spot.view.seat))
    return top_share(spot.view.cards) <= 2 * spot.hand.setup.stakes.big_blind / stake + spot.wild / 2


def _before_the_flop(hand: Hand, most: int) -> list[int]:
    assert hand.actor is not None
    big_blind, stack = hand.setup.stakes.big_blind, effective_stack(hand, hand.actor)
    if bettors(hand, Street.PREFLOP):
        to = pot_sized(hand, 0.9 if stack > 30 * big_blind else 0.7)
    else:
        limpers = sum(event.kind is Kind.CALL for event in hand.log)
        to = round(big_blind * (limpers + (2.5 if stack > 25 * big_blind else 2)))
    if is_short(hand) or to > _COMMITTED * stack:
        return [most]
    return [_rounded(hand, to), *[most] * (size_in_pots(hand, hand.actor, most) <= 4)]


def _after_the_flop(spot: Appraisal, size: float) -> list[int]:
    hand, seat, share = spot.hand, spot.view.seat, spot.equity.share
    if spot.legal.to_call and share < 1.3 * spot.even_share and spot.outs < 8:
        return []  # A raise needs a strong hand or a strong draw.
    pots = [size, 1] if share > 0.85 and not spot.legal.to_call else [size]
    sizes = [
        to for pot in pots if (to := _rounded(hand, pot_sized(hand, pot))) < 0.7 * effective_stack(hand, seat)
    ]
    return [*sizes, *[spot.legal.most] * (not sizes or size_in_pots(hand, seat, spot.legal.most) <= 1.6)]


def _rounded(hand: Hand, to: int) -> int:
    """To an amount that a person might say."""
    step = 5 if hand.setup.stakes.big_blind >= 20 else 1
    while step * 200 <= to:
        step *= 10
    return round(to / step) * step

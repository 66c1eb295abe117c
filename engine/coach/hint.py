"""Advice for the player to act: what sound play does most often, leaving out its bluffs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from engine.cards import Cards
from engine.odds.equity import Effort, equity
from engine.odds.ranges import ANY_HAND
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView
from engine.strategy.appraisal import FULL_EFFORT, QUICK_EFFORT, Appraisal, Option, appraise
from engine.strategy.evidence import TRAITS
from engine.strategy.menu import SMALL, STAYS, is_open_limp
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read, Trait, leanings_of
from engine.strategy.situation import Singles

# A wager is a bluff below an even share of the chances. With something to call before the flop, these parts
# of an even share will do, because hands run close then and a raise is how a playable one is played.
_HONEST_OPEN, _HONEST_RERAISE = 0.8, 0.9
_NOTICEABLE = 0.4  # A smaller leaning is the luck of a few hands, and the Hint does not act on it.
BORDERLINE = 0.04  # In pots. Nearer to nothing than this, a call's value is no guide, and the policy decides.
WELL_AHEAD = 0.7
_EAGERNESS = 3
_OFTEN = 0.3  # Sound play takes a runner-up at least this often.


class Tell(NamedTuple):
    """The read that changed the advice."""

    seat: int
    trait: Trait
    often: bool  # Whether they do it more than sound play, or else less.
    otherwise: Action  # The advice among strangers.


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    against: tuple[int, ...]
    chance: float
    price: float
    # The share of the pot that a call wins back, later bets counted: less than `chance` for a hand that
    # will be pushed out, and more for one that will be paid.
    returns: float
    seat_plays: float | None  # At a first turn: the share of all hands that sound play pays or raises with.
    runner_up: Action | None  # Another kind of play that is about as good, bluffs aside.
    tell: Tell | None


@dataclass(frozen=True, slots=True)
class Study:
    """The Hint, with what it rests on."""

    hint: Hint
    best: Option
    as_read: Appraisal
    among_strangers: Appraisal
    with_every_read: Appraisal  # Its frequencies follow even the reads that are too faint for the Hint.


def hint(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Hint:
    return study(view, reads, effort).hint


def study(view: SeatView, reads: Sequence[Read], effort: Effort = FULL_EFFORT) -> Study:
    leanings = leanings_of(reads)
    clear = [(s, t) for s in view.rivals for t in range(len(TRAITS)) if abs(leanings[s, t]) >= _NOTICEABLE]
    plain = appraise(view, [Read()] * len(reads), effort)
    spot = appraise(view, reads, effort) if clear else plain
    best, otherwise, tell = advised(spot), advised(plain), None
    if best.action != otherwise.action:
        if _is_ruled_out(spot, otherwise.action, best):
            tell = _tell(view, reads, clear, best.action, otherwise.action)
        elif best.action.kind is otherwise.action.kind:
            best = next(option for option in spot.options if option.action == otherwise.action)
        else:  # It is a close thing either way, and not worth the read's risk of being wrong.
            spot, best = plain, otherwise
    advice = Hint(
        best.action,
        spot.against,
        spot.chance,
        spot.price,
        max(0, spot.spot.to_call + spot.stay.chips) / (spot.spot.pot + spot.spot.to_call),
        _seat_plays(view, spot),
        _runner_up(spot, best),
        tell,
    )
    if spot is not plain:
        return Study(advice, best, spot, plain, spot)
    frequencies = decision_in(view.hand).outlook(view.cards, reads).frequencies
    return Study(advice, best, plain, plain, plain.with_frequencies(frequencies.tolist()))


def is_bluff(spot: Appraisal, action: Action) -> bool:
    honest = (
        1 if spot.spot.street or not spot.price else _HONEST_RERAISE if spot.spot.wagers else _HONEST_OPEN
    )
    if action.kind not in WAGERS:
        return False
    even = 1 / (len(spot.against) + 1)
    if spot.chance < max(spot.price, honest * even):
        return True
    # Ten high may be ahead of a range that is thought to be hopeless, but nobody would call that a value bet.
    board = spot.view.hand.board
    return bool(board) and _against_any_cards(spot.view.cards, board, len(spot.against)) < even


@lru_cache(maxsize=16)
def _against_any_cards(cards: Cards, board: Cards, rivals: int) -> float:
    return equity(cards, board, [ANY_HAND] * rivals, QUICK_EFFORT, default_rng(0)).share


def advised(spot: Appraisal) -> Option:
    mild = [option for option in spot.options if option.action.kind not in WAGERS]
    if is_open_limp(spot.spot):
        mild.remove(spot.stay)
    plain = spot.final or abs(spot.stay.chips) > BORDERLINE * (spot.spot.pot + spot.spot.to_call)
    best = max(mild, key=lambda option: option.chips if plain else option.frequency)
    if not spot.wagers:
        return best
    wager = max(spot.wagers, key=lambda option: option.frequency)
    # A player who never bluffs has less to gain by hiding strong hands, so the Hint leans to betting them.
    strong = spot.chance >= WELL_AHEAD
    if strong and not spot.spot.street and spot.spot.wagers < 2:
        return wager
    likelier = (_EAGERNESS if strong else 1) * spot.frequency(wager.action.kind) > max(
        option.frequency for option in mild
    )
    return wager if likelier and not is_bluff(spot, wager.action) else best


def _is_ruled_out(spot: Appraisal, action: Action, best: Option) -> bool:
    """Whether the reads leave little to be said for an action."""
    option = next(option for option in spot.options if option.action == action)
    if action.kind is best.action.kind:
        return option.frequency < best.frequency / 4
    if action.kind is Kind.FOLD and spot.chance < spot.price:
        return False  # A read must show in the counted chance before it turns a fold into a call.
    if is_bluff(spot, action):
        return True
    if action.kind not in WAGERS and best.action.kind not in WAGERS and not _is_near(spot, option, best):
        return True
    return spot.frequency(action.kind) < _OFTEN / 2


def _is_near(spot: Appraisal, one: Option, other: Option) -> bool:
    return abs(one.chips - other.chips) <= BORDERLINE * (spot.spot.pot + spot.spot.to_call)


def _runner_up(spot: Appraisal, best: Option) -> Action | None:
    others = [
        option
        for option in spot.options
        if option.action.kind is not best.action.kind
        and spot.frequency(option.action.kind) >= _OFTEN
        and option.frequency >= _OFTEN / 3
        and _is_near(spot, option, best)
        and not is_bluff(spot, option.action)
        and not spot.beats_nothing
    ]
    return max(others, key=lambda option: option.frequency).action if others else None


def _seat_plays(view: SeatView, spot: Appraisal) -> float | None:
    if view.hand.board or spot.spot.invested:
        return None
    frequencies = decision_in(view.hand).for_every_holding().frequencies
    return float(frequencies[:, STAYS if spot.price else SMALL :].sum(axis=1).mean())


def _tell(
    view: SeatView, reads: Sequence[Read], clear: list[tuple[int, int]], action: Action, otherwise: Action
) -> Tell:
    """Of the clear leanings, the one that alone does most to favour the new advice."""
    leanings = leanings_of(reads)
    alone = np.zeros((len(clear), *leanings.shape), np.float32)
    for row, place in zip(alone, clear, strict=True):
        row[place] = leanings[place]
    decision = decision_in(view.hand)
    frequencies = decision.outlooks(view.cards, list(alone)).frequencies + 1e-9

    def how_often(wanted: Action) -> Singles:
        actions = {choice: decision.action(choice) for choice in decision.offered}
        by_size = action.kind is otherwise.kind
        alike = [
            n for n, each in actions.items() if (each == wanted if by_size else each.kind is wanted.kind)
        ]
        together: Singles = frequencies[:, alike].sum(axis=1)
        return together

    seat, trait = clear[int(np.argmax(how_often(action) / how_often(otherwise)))]
    return Tell(seat, TRAITS[trait], bool(leanings[seat, trait] > 0), otherwise)

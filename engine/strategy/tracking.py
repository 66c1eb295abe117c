"""Follows each player through the betting, from public facts alone.

By Bayes' rule, an action multiplies the weight of each holding by how often the strategy takes that
action with it. A read then widens or narrows that, and no holding is ever ruled out.
"""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from engine.cards import Cards
from engine.odds.ranges import ANY_HAND, Floats, Range, share_ahead, without
from engine.rules.hand import decisions
from engine.rules.state import WAGERS, Action, Hand, Kind, Street
from engine.strategy.evidence import NO_TRAIT, TRAITS, believable, evidence, is_huge, is_shove, traits_at
from engine.strategy.holdings import distinct_holdings, rank_among_all
from engine.strategy.huge_wagers import strangers_rate, wagering
from engine.strategy.menu import FOLDS, MENU, SMALL, STAYS, at_stake, is_tiny, size_in_pots, wager_to
from engine.strategy.network import log_chances
from engine.strategy.policy import Decision, decision_in, sharpened
from engine.strategy.reads import Read, Trait
from engine.strategy.situation import Singles
from engine.strategy.starting_hands import TOP_SHARE
from engine.strategy.strays import (
    BLIND_CALLS,
    HUGE_WITH_THE_BEST,
    LEAST_FOR_A_CHECK,
    LEAST_FOR_A_WAGER,
    LIMPS,
    PLAYABLE_HOLDINGS,
    STRAY_DOUBT,
    STRAYS,
)

_ANY_CARDS = 0.02  # The share of a range that an action leaves as it was.
_STILL_MILD = 0.3  # Of sound play's checks and calls, the share that even the boldest are taken to make.
_FULL_TRUST = 2.0  # In log-odds: a read this far from a stranger's overrules the strategy's own range.
_EDGE = 2.5  # How sharply the hands that a read allows give way to those that it does not.
# A wager after the flop is taken to be a strong hand or a bluff this much of the time, and half of the rest
# when the strategy makes one this seldom.
_POLAR, _SELDOM = 0.3, 0.15
_NARROWEST = 0.15  # Of a range: the least that such a wager comes from.
_SHARPER = 1.6  # Facing a bet with cards to come, the strategy mixes in more poor actions than people do.
_LOOSER = 0.65  # The logarithm of how much more a looser range has of its worst hand, beside its best.
_WAGERING = (np.arange(MENU) >= SMALL).astype(np.float64)


def likely_hands(hand: Hand, reads: Sequence[Read], seats: Collection[int]) -> dict[int, Range]:
    """Returns a range for each of these seats, which must still be in the hand."""
    ranges = dict.fromkeys(seats, ANY_HAND)
    for before, action in decisions(hand):
        if (seat := before.actor) in ranges and seat is not None:
            weights = without(ranges[seat], before.board)
            weights /= weights.sum()
            fit = _likelihood(before, action, reads[seat], weights)
            weights *= fit + _ANY_CARDS * (weights @ fit)
            ranges[seat] = weights / weights.max()
    return ranges


def loosened(weights: Range, board: Cards) -> Floats:
    """Returns factors that loosen a range.

    Multiplying a range by this gives a looser one that could as well be true, and dividing a tighter.
    """
    return np.exp(_LOOSER * share_ahead(rank_among_all(board), weights))


def learn(reads: Sequence[Read], hand: Hand) -> list[Read]:
    """Returns each seat's read after a finished hand."""
    learned = list(reads)
    for before, action in decisions(hand):
        decision = decision_in(before)
        for trait, usual, did in evidence(
            decision.spot, decision.usual(), action.kind is Kind.FOLD, action.to
        ):
            if trait != NO_TRAIT:
                learned[decision.seat] = learned[decision.seat].after(TRAITS[trait], usual, did=did)
    return learned


def habits_at(before: Hand) -> tuple[Decision, Floats, Singles]:
    """Returns, for each holding, how often a stranger takes each action, and what the hand is worth
    to them.
    """
    (decision, habits, worth), (_, kinds) = _distinct_habits(before), distinct_holdings(before.board)
    habits, spot = habits.take(kinds, axis=0), decision.spot
    if spot.to_call and not spot.street and not spot.wagers:
        limps = LIMPS * (TOP_SHARE < PLAYABLE_HOLDINGS)
        habits *= (1 - limps)[:, None]
        habits[:, STAYS] += limps
    return decision, habits, worth.take(kinds)


@lru_cache(maxsize=256)  # A hand's earlier decisions are gone over again at each later one.
def _distinct_habits(before: Hand) -> tuple[Decision, Floats, Singles]:
    decision = decision_in(before)
    (frequencies, values), spot = decision.for_distinct_holdings(), decision.spot
    if spot.to_call and 0 < spot.street < Street.RIVER:
        frequencies = sharpened(frequencies, _SHARPER)
    strays = np.exp(log_chances(values / np.float32(STRAY_DOUBT * spot.pot), decision.ordinary))
    habits = (1 - STRAYS) * frequencies.astype(np.float64) + (STRAYS - BLIND_CALLS) * strays
    habits[:, STAYS] += BLIND_CALLS
    return decision, habits + 1e-9, (frequencies * values).sum(axis=1)


def staying(hand: Hand, read: Read, weights: Range) -> Floats:
    """Returns how often the player to act, whose range this is, would not fold each holding."""
    return _staying(*habits_at(hand), read, weights / weights.sum())


def _staying(decision: Decision, habits: Floats, worth: Singles, read: Read, weights: Range) -> Floats:
    trait, stays = traits_at(decision.spot)[0], 1 - habits[:, FOLDS]
    return stays if trait == NO_TRAIT else _as_read(read, TRAITS[trait], stays, worth, weights)


def _likelihood(before: Hand, action: Action, read: Read, weights: Range) -> Floats:
    decision, habits, worth = habits_at(before)
    trait, wagers = traits_at(decision.spot)[1], habits @ _WAGERING
    theirs = wagers if trait == NO_TRAIT else _as_read(read, TRAITS[trait], wagers, worth, weights)
    if action.kind not in WAGERS:
        stays = _staying(decision, habits, worth, read, weights)
        mild: Floats = stays * habits[:, STAYS] / (1 - habits[:, FOLDS])
        return np.maximum(stays - theirs, _STILL_MILD * mild)
    size = size_in_pots(decision.spot, action.to)
    if is_huge(decision.spot, action.to):
        huge = wagering(before.board, weights, size, strangers_rate(size, decision.spot.wagers))
        return _as_read(read, Trait.SHOVES, HUGE_WITH_THE_BEST * huge, worth, weights)
    if is_tiny(decision.spot, action.to):
        least: Floats = LEAST_FOR_A_WAGER * theirs + LEAST_FOR_A_CHECK * habits[:, STAYS]
        return least
    at_this_size = habits @ _nearness(decision, action.to)
    # Someone who keeps going all in does not stop when the stacks make that an ordinary size.
    habit = action.to >= at_stake(decision.spot) and read.extreme(Trait.SHOVES) > 1 / 2
    if habit or is_shove(decision.spot, action.to):
        return _as_read(read, Trait.SHOVES, at_this_size, worth, weights)
    # People size their bets more loosely than the strategy does, so the size says only half as much.
    usual_share = weights @ at_this_size / (weights @ wagers)
    sizing: Floats = np.minimum(at_this_size / wagers / usual_share, 4) + 1
    if not before.board:
        return theirs * sizing
    # The strategy bets more middling hands than people do, and says little of a wager that it seldom makes.
    usual = theirs * sizing
    polar = wagering(before.board, weights, size, max(float(weights @ theirs), _NARROWEST))
    share = _POLAR + (1 - _POLAR) * _SELDOM / (_SELDOM + weights @ wagers)
    blend: Floats = (1 - share) * usual / (weights @ usual) + share * polar / (weights @ polar)
    return blend


def _nearness(decision: Decision, to: int) -> Floats:
    """Returns a wager as a blend of the two on the menu that it lies between."""
    spot, wagers = decision.spot, [n for n in decision.offered if n >= SMALL and decision.ordinary[n]]
    sizes = [math.log1p(size_in_pots(spot, wager_to(spot, choice))) for choice in wagers]
    blend = np.zeros(len(decision.units))
    blend[wagers] = [np.interp(math.log1p(size_in_pots(spot, to)), sizes, one) for one in np.eye(len(wagers))]
    return blend


def _as_read(read: Read, trait: Trait, chances: Floats, worth: Singles, weights: Range) -> Floats:
    """Adjusts each holding's chance of an action to a read.

    Someone who does a thing more or less often than is sound is taken to do it with their best hands.
    """
    if trait not in read.beliefs:
        return chances
    usual = believable(float(weights @ chances))
    rate = read.rate(trait, usual)
    trust = min(1, abs(_log_odds(rate) - _log_odds(Read().rate(trait, usual))) / _FULL_TRUST) ** 2
    better = share_ahead(worth, weights).clip(1e-4, 0.9)
    within: Floats = 1 / (1 + (better / (1 - better) * (1 - rate) / rate) ** _EDGE)
    if rate < usual:
        within *= chances
    return (1 - trust) * chances + trust * within


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))

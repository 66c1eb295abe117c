"""Works out which of the appraised options the Hint advises. It never bluffs, and keeps to ordinary sizes."""

from functools import lru_cache

from numpy.random import default_rng

from engine.appraisal.appraisal import QUICK_EFFORT, Appraisal, Option, contenders
from engine.appraisal.values import Source
from engine.cards import Cards, suit_of
from engine.coach.draws import has_strong_draw
from engine.odds.equity import equity
from engine.odds.ranges import ANY_HAND
from engine.rules.state import WAGERS, Action, Street
from engine.strategy.menu import LARGE, MEDIUM, PUSH_OR_FOLD, SMALL, at_stake
from engine.strategy.starting_hands import top_share

WELL_AHEAD, _FAR_AHEAD = 0.7, 0.8
_EASIER_AGAINST_SEVERAL = 0.22  # A hand is that far ahead of several with this much less.
PREMIUM, _BEST_PREMIUM = 0.05, 0.03  # Of starting hands, from the best down.
# A wager is a bluff below an even share of the chances. With something to call before the flop, these parts
# of an even share will do, because hands run close then and a raise is how a playable one is played.
_HONEST_OPEN, _HONEST_RERAISE = 0.8, 0.9
_AGAINST_SEVERAL = 0.1  # After the flop a hand needs this much more against several, unless it is drawing.
# With no betting to follow, it must also have this chance against the hands that call: all in, on the river.
_CALLED_ALL_IN, _CALLED_ON_THE_RIVER = 0.4, 0.45
# A player who never bluffs has less to gain by hiding strong hands, so the Hint leans to betting them.
_EAGERNESS = 3
_THIN = 0.04  # In pots. The solver's values that differ by less are too close to go by.
_SURE = 0.85  # The strategy is in no doubt when it takes one kind of action this often.


def is_bluff(appraisal: Appraisal, action: Action) -> bool:
    if action.kind not in WAGERS or appraisal.facts.cannot_lose:
        return action.kind in WAGERS and appraisal.facts.at_best_ties
    spot, view, even = appraisal.spot, appraisal.view, 1 / (len(appraisal.against) + 1)
    if not spot.street:
        if not spot.to_call:
            return appraisal.chance < even
        if at_stake(spot) <= PUSH_OR_FOLD * spot.big_blind:  # The all-in is then the only way to play.
            return appraisal.chance < _HONEST_OPEN * even
        if spot.rivals > 1 and top_share(view.cards) > 1 / 2 and len(set(map(suit_of, view.cards))) > 1:
            return True  # However loose the table is, junk is junk.
        needed = even * (_HONEST_RERAISE if spot.wagers else _HONEST_OPEN)
        return appraisal.chance < max(appraisal.price, needed)
    crowded = spot.rivals > 1 and not has_strong_draw(view.cards, view.hand.board)
    if appraisal.chance < max(appraisal.price, even + _AGAINST_SEVERAL * crowded):
        return True
    # Ten high may be ahead of a range that is thought to be hopeless, but nobody would call that a value bet.
    if _against_any_cards(view.cards, view.hand.board, spot.rivals) < even:
        return True
    if spot.street == Street.RIVER:
        return appraisal.count.chance_when_called(action) < _CALLED_ON_THE_RIVER
    return action.to >= at_stake(spot) and appraisal.count.chance_when_called(action) < _CALLED_ALL_IN


def advisable(appraisal: Appraisal) -> list[Option]:
    """Returns the options that the Hint may advise, and that none of the others clearly beats."""
    spot, options = appraisal.spot, _honest(appraisal)
    first_in = spot.to_call > 0 and not (spot.street or spot.wagers or spot.limpers)
    raises = sum(option.frequency for option in options if option.action.kind in WAGERS)
    premium = not spot.street and spot.wagers < 2 and top_share(appraisal.view.cards) <= _BEST_PREMIUM
    if raises and (premium or (first_in and raises > appraisal.stay.frequency)):
        # The value of playing such a hand slowly is partly that of a surprise.
        options = [option for option in options if option is not appraisal.stay]
    return contenders(options)


def advised(appraisal: Appraisal) -> Option:
    spot, options = appraisal.spot, advisable(appraisal)
    wagers = [option for option in options if option.action.kind in WAGERS]
    if not wagers:
        return _fold_or_stay(appraisal, options)
    wager = _best_size(appraisal, wagers)
    if wager.value.source is Source.SOLVED and not spot.waiting and not appraisal.facts.cannot_lose:
        quiet = _fold_or_stay(appraisal, _honest(appraisal))
        return wager if wager.value.chips - quiet.value.chips > _thin(appraisal) else quiet
    if len(wagers) == len(options) or _is_eager(appraisal):
        return wager
    usual = max(option.frequency for option in appraisal.options if option.action.kind not in WAGERS)
    eagerness = _EAGERNESS if _lead(appraisal) >= (_FAR_AHEAD if spot.to_call else WELL_AHEAD) else 1
    likelier = eagerness * appraisal.frequency(wager.action.kind) > usual
    return wager if likelier else _fold_or_stay(appraisal, options)


def is_in_doubt(appraisal: Appraisal) -> bool:
    """Returns whether the answer without the solver could well be wrong."""
    honest, call = _honest(appraisal), appraisal.stay
    if appraisal.price and call.open and not appraisal.facts.cannot_lose:
        is_close = abs(call.value.chips) < call.value.error
        if is_close or call.value.chips * call.learned.chips < 0:
            return True
    kind = advised(appraisal).action.kind
    same = sum(option.frequency for option in honest if option.action.kind is kind)
    return same < _SURE * sum(option.frequency for option in honest)


@lru_cache(maxsize=16)
def _against_any_cards(cards: Cards, board: Cards, rivals: int) -> float:
    return equity(cards, board, [ANY_HAND] * rivals, QUICK_EFFORT, default_rng(0)).share


def _honest(appraisal: Appraisal) -> list[Option]:
    return [each for each in appraisal.options if each.open and not is_bluff(appraisal, each.action)]


def _lead(appraisal: Appraisal) -> float:
    """Returns the chance that would be as good against one rival."""
    return appraisal.chance + _EASIER_AGAINST_SEVERAL * (len(appraisal.against) > 1)


def _is_eager(appraisal: Appraisal) -> bool:
    """Returns whether the hand is too good to play slowly, however often the strategy does."""
    spot = appraisal.spot
    if spot.street:
        return (
            _lead(appraisal) >= _FAR_AHEAD and spot.waiting > 0 and not (spot.to_call or spot.leader_waiting)
        )
    return spot.wagers < 2 and appraisal.chance >= WELL_AHEAD


def _best_size(appraisal: Appraisal, wagers: list[Option]) -> Option:
    """Chooses the size to advise.

    The strategy keeps to one size with many hands to hide them, which a beginner has no need of.
    """
    spot = appraisal.spot
    if spot.street and appraisal.chance < _FAR_AHEAD:  # More than the pot is for the best hands.
        wagers = [option for option in wagers if option.choice != LARGE] or wagers
    if wagers[0].value.source is Source.SOLVED or (spot.street and _lead(appraisal) >= _FAR_AHEAD):
        enough = max(option.value.chips for option in wagers) - _thin(appraisal) / 2
        good = (option for option in wagers if option.value.chips >= enough)
        return min(good, key=lambda option: abs(option.choice - MEDIUM))
    return max(wagers, key=lambda option: (not spot.limpers or option.choice > SMALL, option.frequency))


def _fold_or_stay(appraisal: Appraisal, options: list[Option]) -> Option:
    """Chooses between folding and staying in.

    Where both stand, a count decides between them, and otherwise the strategy does.
    """
    *fold, stay = contenders(option for option in options if option.action.kind not in WAGERS)
    if not fold:
        return stay
    match stay.value.source:
        case Source.LEARNED:
            stays = stay.frequency > fold[0].frequency
        case Source.SOLVED if abs(stay.value.chips) < _thin(appraisal):
            stays = stay.learned.chips > 0  # The solver leaves many hands to break even.
        case _:
            stays = stay.value.chips > 0
    return stay if stays else fold[0]


def _thin(appraisal: Appraisal) -> float:
    """Returns the gap within which two values are too close to go by.

    In limit it goes by the bet, since the pot can be far larger than anything that a decision changes.
    """
    spot = appraisal.spot
    pot = spot.pot + spot.to_call
    return _THIN * (min(pot, 2 * spot.least_bet) if spot.limit else pot)

"""Works out what one decision shows of a player's traits.

Training compiles these functions with Numba, so they keep to plain arithmetic.
"""

from engine.strategy.menu import FOLDS, MENU, SMALL, at_stake, is_ordinary, size_in_pots, wager_to
from engine.strategy.reads import Trait
from engine.strategy.situation import Singles, Situation

TRAITS = tuple(Trait)
ENTERS, DEFENDS, OPENS, RERAISES, CALLS, STICKS, BETS, RAISES, SHOVES, CALLS_SHOVES = range(len(TRAITS))
NO_TRAIT = -1

# In pots. Before the flop the pot is small, so ordinary raises are large.
SHOVE_BEFORE_THE_FLOP, SHOVE_AFTER_THE_FLOP = 5.0, 1.6
RAREST, COMMONEST = 0.015, 0.96  # So that no one decision proves anything.

Evidence = tuple[int, float, bool]  # A trait, how often sound play shows it here, and whether they did.


def shove_size(spot: Situation) -> float:
    return SHOVE_AFTER_THE_FLOP if spot.street else SHOVE_BEFORE_THE_FLOP


def is_shove(spot: Situation, to: int) -> bool:
    return size_in_pots(spot, to) > shove_size(spot)


def faces_a_shove(spot: Situation) -> bool:
    return spot.wagers > 0 and spot.to_call > shove_size(spot) * (spot.pot - spot.to_call)


def is_huge(spot: Situation, to: int) -> bool:
    """Returns whether it is a shove or an all-in that short stacks do not excuse. The strategy makes none."""
    return (is_shove(spot, to) or to >= at_stake(spot)) and not is_ordinary(spot, to)


def traits_at(spot: Situation) -> tuple[int, int]:
    """Returns the traits that staying in and wagering would show here."""
    if spot.street:
        stays, wagers = STICKS if spot.invested else CALLS, RAISES if spot.wagers else BETS
    else:
        stays, wagers = DEFENDS if spot.invested else ENTERS, RERAISES if spot.wagers else OPENS
    stays = CALLS_SHOVES if faces_a_shove(spot) else stays
    return stays if spot.to_call else NO_TRAIT, wagers if spot.most else NO_TRAIT


def evidence(spot: Situation, usual: Singles, folded: bool, to: int) -> tuple[Evidence, Evidence, Evidence]:
    """Returns the evidence of staying in, of wagering and of shoving.

    `usual` is how often sound play takes each action here.

    Ordinary and huge sizes say nothing of each other, whether they are bet or called.
    """
    stays, wagers = traits_at(spot)
    shoved = is_shove(spot, to)
    wagering = shoving = 0.0
    for choice in range(SMALL, MENU):
        wagering += usual[choice]
        shoving += usual[choice] if is_shove(spot, wager_to(spot, choice)) else 0.0
    return (
        (stays, believable(1 - usual[FOLDS]), not folded),
        (NO_TRAIT if shoved else wagers, believable(wagering), to > 0),
        (SHOVES if is_shove(spot, spot.most) else NO_TRAIT, believable(shoving), shoved),
    )


def believable(rate: float) -> float:
    return min(max(float(rate), RAREST), COMMONEST)

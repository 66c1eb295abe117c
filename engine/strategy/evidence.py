"""What one decision shows of a player's traits.

Training compiles these functions with Numba, so they keep to plain arithmetic.
"""

from engine.strategy.menu import FOLDS, MENU, SMALL, size_in_pots, wager_to
from engine.strategy.reads import Trait
from engine.strategy.situation import Singles, Situation

TRAITS = tuple(Trait)
ENTERS, DEFENDS, OPENS, RERAISES, CALLS, STICKS, BETS, RAISES, SHOVES = range(len(TRAITS))
NO_TRAIT = -1

# In pots. Before the flop the pot is small, so ordinary raises are large.
SHOVE_BEFORE_THE_FLOP, SHOVE_AFTER_THE_FLOP = 5.0, 1.6
_WILD = 5.0
RAREST, COMMONEST = 0.015, 0.96  # So that no one decision proves anything.

Evidence = tuple[int, float, bool]  # A trait, how often sound play shows it here, and whether they did.


def is_shove(spot: Situation, to: int) -> bool:
    return size_in_pots(spot, to) > (SHOVE_AFTER_THE_FLOP if spot.street else SHOVE_BEFORE_THE_FLOP)


def is_wild(spot: Situation, to: int) -> bool:
    """Such a wager stands or falls by a handful of calls, which no estimate can vouch for."""
    return size_in_pots(spot, to) > _WILD


def traits_at(spot: Situation) -> tuple[int, int]:
    """The traits that staying in and wagering would show here."""
    if spot.street:
        stays, wagers = STICKS if spot.invested else CALLS, RAISES if spot.wagers else BETS
    else:
        stays, wagers = DEFENDS if spot.invested else ENTERS, RERAISES if spot.wagers else OPENS
    return stays if spot.to_call else NO_TRAIT, wagers if spot.most else NO_TRAIT


def evidence(spot: Situation, usual: Singles, folded: bool, to: int) -> tuple[Evidence, Evidence, Evidence]:
    """Of staying in, of wagering and of shoving. `usual` is how often sound play takes each action here."""
    stays, wagers = traits_at(spot)
    wagering = shoving = 0.0
    for choice in range(SMALL, MENU):
        wagering += usual[choice]
        shoving += usual[choice] if is_shove(spot, wager_to(spot, choice)) else 0.0
    return (
        (stays, believable(1 - usual[FOLDS]), not folded),
        (wagers, believable(wagering), to > 0),
        (SHOVES if is_shove(spot, spot.most) else NO_TRAIT, believable(shoving), is_shove(spot, to)),
    )


def believable(rate: float) -> float:
    return min(max(float(rate), RAREST), COMMONEST)

"""Defines the six actions that the strategy chooses among.

Training compiles these functions with Numba, so they keep to plain arithmetic.
"""

from engine.strategy.situation import Situation

FOLDS, STAYS, SMALL, MEDIUM, LARGE, MOST = range(6)
MENU = 6
# In big blinds: the stacks that only push or fold, and the deepest that may push whatever the pot.
PUSH_OR_FOLD, SHORT = 10, 15
# In pots after calling: the bounds of an ordinary bet and all-in, and a normal raise before the flop.
SMALLEST_BET, LARGEST_BET, LARGEST_ALL_IN, NORMAL_RAISE = 0.2, 1.5, 2.0, 0.75

# In pots after calling. Before the flop the first two are the table's Half pot and Pot buttons.
SIZES_BEFORE_THE_FLOP = (1 / 2, 1.0, 3 / 2)
SIZES_AFTER_THE_FLOP = (1 / 3, 2 / 3, 5 / 4)
# A wager of more than this share of what is at stake may as well be all of it.
COMMITS_BEFORE_THE_FLOP, COMMITS_AFTER_THE_FLOP = 0.4, 0.65


def at_stake(spot: Situation) -> int:
    """Returns the most that the actor could have in this round and be called."""
    return min(spot.reach, spot.longest_reach)


def wager_to(spot: Situation, choice: int) -> int:
    """Returns the total of one of the menu's wagers, or 0 when it is not on offer."""
    if choice == MOST or not spot.most:
        return spot.most
    sizes = SIZES_AFTER_THE_FLOP if spot.street else SIZES_BEFORE_THE_FLOP
    to = spot.to_match + int(sizes[choice - SMALL] * (spot.pot + spot.to_call))
    if choice == SMALL:
        to = max(to, spot.least)
    elif to < 1.15 * spot.least:
        return 0  # The small one is much the same.
    commits = COMMITS_AFTER_THE_FLOP if spot.street else COMMITS_BEFORE_THE_FLOP
    return to if to < min(0.9 * spot.most, commits * at_stake(spot)) else 0


def stake(spot: Situation, to: int) -> int:
    """Returns the chips that a wager puts in, so far as they can be called."""
    return max(spot.to_call, min(to, at_stake(spot)) - spot.bet)


def size_in_pots(spot: Situation, to: int) -> float:
    """Returns what a wager adds, so far as it can be called, over the pot after calling."""
    return (stake(spot, to) - spot.to_call) / (spot.pot + spot.to_call)


def value_unit(spot: Situation, choice: int) -> float:
    """Returns the chips in which the network counts an action's value; 0 when the action is not on offer."""
    if choice == FOLDS:
        return spot.pot if spot.to_call else 0.0
    if choice == STAYS:
        return spot.pot + spot.to_call / 2
    to = wager_to(spot, choice)
    return spot.pot + stake(spot, to) / 2 if to else 0.0


def is_open_limp(spot: Situation) -> bool:
    """Returns whether a call would be first into the pot, from outside the blinds."""
    first_in = spot.street == 0 and spot.wagers + spot.limpers == 0
    return first_in and spot.place > 1 and spot.to_call > 0 and spot.most > 0


def is_ordinary(spot: Situation, to: int) -> bool:
    """Returns whether a wager is of a size that could be made at any table. The least wager always is."""
    size, everything = size_in_pots(spot, to), at_stake(spot)
    if to <= spot.least or size <= LARGEST_BET:
        return True
    if spot.street:
        least_commits = spot.least >= COMMITS_AFTER_THE_FLOP * everything
        return to >= everything and (size <= LARGEST_ALL_IN or least_commits)
    normal_raise = spot.to_match + NORMAL_RAISE * (spot.pot + spot.to_call)
    return everything <= max(SHORT * spot.big_blind, 3 * normal_raise)


def is_tiny(spot: Situation, to: int) -> bool:
    """Returns whether a wager is far too small for the pot, where a larger one could have been made."""
    return size_in_pots(spot, to) < SMALLEST_BET and 2 * to - spot.to_match <= min(spot.most, at_stake(spot))


def is_allowed(spot: Situation, choice: int) -> bool:
    """Returns whether the strategy may make this choice.

    The strategy keeps to ordinary sizes, limps first in only from the small blind, and pushes when short.

    That costs it little and is simpler to learn from. The other plays are still valued, for the coach.
    """
    short = spot.street == 0 and 0 < at_stake(spot) <= min(spot.most, PUSH_OR_FOLD * spot.big_blind)
    if choice == STAYS:
        first_in = spot.wagers + spot.limpers == 0 and spot.to_call > 0
        return not (is_open_limp(spot) or (short and first_in))
    if choice == MOST:
        return spot.most > 0 and is_ordinary(spot, spot.most)
    return value_unit(spot, choice) > 0 and not (short and choice >= SMALL)

"""Works out how a player's habits and level bend the strategy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.odds.ranges import Floats
from engine.players import gambles
from engine.rules.settings import Difficulty
from engine.strategy.menu import MENU, SMALL, STAYS
from engine.strategy.network import Flags
from engine.strategy.policy import Decision, Outlook, sharpened
from engine.strategy.reads import Read
from engine.strategy.situation import Singles


class Habits(NamedTuple):
    """Holds a player's habits.

    Each is the share of the pot that a player will give up in order to do this, or if negative not to.
    """

    calls: float = 0
    raises: float = 0
    bluffs: float = 0


class Level(NamedTuple):
    indulgence: float  # How far a character gives in to their own habits.
    habits: Habits  # Those that all share.
    disciplined: bool  # Whether they keep to the strategy's conventions, and are wary of reckless players.
    caution: float = 0  # The extra chance of winning that they want before risking a deep stack with anyone.
    balanced: bool = False  # Whether they plan the turn and river for their whole range.
    counts_prizes: bool = False


LEVELS = {
    Difficulty.EASY: Level(0.5, Habits(calls=0.16, raises=-0.12, bluffs=-0.35), disciplined=False),
    Difficulty.NORMAL: Level(1, Habits(), disciplined=True, caution=0.13),
    Difficulty.HARD: Level(0, Habits(), disciplined=True, balanced=True, counts_prizes=True),
}
_TASTE = 6  # Where sound play mixes its actions, a habit of one pot would tip them by this in log-odds.
_RARE = 0.15  # An action this much rarer than the likeliest is the model's noise.
_CONVICTION = 0.012  # In pots: the least that an action costs for each unit of log-odds against it.
_DECISIVE = 3
_UNCHANGED = np.eye(MENU)


def in_character(
    habits: Habits, level: Level, decision: Decision, outlook: Outlook, weak: Flags, reads: Sequence[Read]
) -> Floats:
    """Returns how often they take each action, in a row for each holding of the outlook.

    They pick a sound action, and then give in to a habit if that costs little enough.
    """
    own = _by_action(habits, decision, weak)
    own[weak, SMALL:] -= gambles.futility(decision, reads[decision.chief])
    sound = _without_noise(np.exp(_TASTE * own) * outlook.frequencies.astype(np.float64))
    pull = level.indulgence * own + _by_action(level.habits, decision, weak)
    if level.disciplined:
        pull -= gambles.risks(decision, reads, level.caution) / decision.spot.pot
    if not pull.any():
        return sound

    def gains(worth: Floats | Singles) -> Floats:
        """Returns the gain from one action to another, by holding."""
        return np.subtract(worth[:, None, :], worth[:, :, None], dtype=np.float64)

    # A change costs what the values say, or what the strategy's reluctance implies, whichever is more.
    reluctance = _CONVICTION * gains(np.log(outlook.frequencies + 1e-4))
    temptation = gains(pull) + np.minimum(gains(outlook.values) / decision.spot.pot, reluctance.clip(max=0))
    # Only a player with no discipline is tempted to limp, or to raise small when short.
    temptation[:, :, ~decision.allowed if level.disciplined else ~decision.ordinary] = -np.inf
    taken = (temptation + 1e-9 * _UNCHANGED).argmax(axis=2)
    mixed: Floats = (sound[:, :, None] * _UNCHANGED[taken]).sum(axis=1)
    return mixed


def decisive(outlook: Outlook) -> Outlook:
    """Sharpens a mix towards its likeliest action.

    Mixing hides a hand, at a small cost. Against someone who plays by habit, that is not worth paying.

    This is for after the flop. Before it, a mix is only the edge of a range, and this would narrow the range.
    """
    return outlook._replace(frequencies=sharpened(outlook.frequencies, _DECISIVE))


def _by_action(habits: Habits, decision: Decision, weak: Flags) -> Floats:
    pull = np.zeros((len(weak), MENU))
    pull[:, STAYS] = habits.calls if decision.spot.to_call else 0
    pull[:, SMALL:] = np.where(weak, habits.bluffs, habits.raises)[:, None]
    return pull


def _without_noise(frequencies: Floats) -> Floats:
    """Drops the actions that are too rare to matter.

    Wagers are first weighed together, so that wagering does not seem rare for having several sizes.
    """

    def common(weights: Floats) -> Floats:
        kept = weights * (weights >= _RARE * weights.max(axis=1, keepdims=True))
        shares: Floats = kept / (kept.sum(axis=1, keepdims=True) + 1e-30)
        return shares

    mild, wagers = frequencies[:, :SMALL], frequencies[:, SMALL:]
    kinds = common(np.hstack([mild, wagers.sum(axis=1, keepdims=True)]))
    return np.hstack([kinds[:, :SMALL], kinds[:, SMALL:] * common(wagers)])

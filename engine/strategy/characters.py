"""The computer players. They share one strategy, and a character is the way in which each departs from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.odds.ranges import Floats, holding_index
from engine.rules.settings import Difficulty
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy import gambles
from engine.strategy.holdings import weak_holdings
from engine.strategy.menu import FOLDS, MENU, MOST, SHORT, SMALL, STAYS, at_stake, is_open_limp
from engine.strategy.network import Flags
from engine.strategy.policy import Decision, Outlook, decision_in
from engine.strategy.reads import Read, leanings_of
from engine.strategy.situation import Singles


class Habits(NamedTuple):
    """Each is the share of the pot that a player will give up in order to do this, or if negative not to."""

    calls: float = 0
    raises: float = 0
    bluffs: float = 0


class _Level(NamedTuple):
    indulgence: float  # How far a character gives in to their own habits.
    habits: Habits  # Those that all share.
    caution: float  # The extra chance of winning that they want before risking a deep stack.


_LEVELS = {
    Difficulty.EASY: _Level(0.5, Habits(calls=0.16, raises=-0.12, bluffs=-0.35), caution=0),
    Difficulty.NORMAL: _Level(1, Habits(), caution=0.05),
    Difficulty.HARD: _Level(0, Habits(), caution=0.02),
}
_WORTH_OPENING = 0.08  # In big blinds. A hand that gains less is not worth the risk that the value is wrong.
_TASTE = 6  # Where sound play mixes its actions, a habit of one pot would tip them by this in log-odds.
_RARE = 0.15  # An action this much rarer than the likeliest is the model's noise.
_CONVICTION = (
    0.012  # In pots: the least that an action is taken to cost for each unit of log-odds against it.
)
_UNCHANGED = np.eye(MENU)


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    style: str
    habits: Habits
    difficulty: Difficulty = Difficulty.NORMAL

    def at(self, difficulty: Difficulty) -> "Character":
        return replace(self, difficulty=difficulty)

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        decision = decision_in(view.hand)
        if _LEVELS[self.difficulty].caution and gambles.faces_a_known_shover(decision, reads):
            return decision.action(STAYS if gambles.is_worth_the_gamble(view, reads) else FOLDS)
        outlook = decision.outlooks(view.cards, [leanings_of(reads)])
        weak = weak_holdings(view.hand.board)[[holding_index(view.cards)]]
        totals = self.mix(decision, outlook, weak, reads)[0].cumsum()
        return decision.action(int(totals.searchsorted(rng.random() * totals[-1], side="right")))

    def mix(self, decision: Decision, outlook: Outlook, weak: Flags, reads: Sequence[Read]) -> Floats:
        """How often they take each action, in a row for each holding of the outlook.

        They pick a sound action, and then give in to a habit if that costs little enough.
        """
        own = _by_action(self.habits, decision, weak)
        sound = _without_noise(np.exp(_TASTE * own) * outlook.frequencies.astype(np.float64))
        level = _LEVELS[self.difficulty]
        if level.caution and _pushes_or_folds(decision):
            sound[np.arange(len(sound)), np.where(outlook.values[:, MOST] > 0, MOST, FOLDS)] += sound[
                :, STAYS
            ]
            sound[:, STAYS] = 0
            return sound
        if is_open_limp(decision.spot):  # So this is a choice between opening and folding.
            worth = outlook.values[:, decision.offered[SMALL:]].max(axis=1)
            sound[worth < _WORTH_OPENING * decision.spot.big_blind] = _UNCHANGED[FOLDS]
        pull = level.indulgence * own + _by_action(level.habits, decision, weak)
        if level.caution:
            pull -= gambles.risks(decision, reads, level.caution) / decision.spot.pot

        if not pull.any():
            return sound

        def gains(worth: Floats | Singles) -> Floats:
            """By holding, from one action to another."""
            return np.subtract(worth[:, None, :], worth[:, :, None], dtype=np.float64)

        # A change costs what the values say, or what the strategy's reluctance implies, whichever is more.
        reluctance = _CONVICTION * gains(np.log(outlook.frequencies + 1e-4))
        temptation = gains(pull) + np.minimum(
            gains(outlook.values) / decision.spot.pot, reluctance.clip(max=0)
        )
        # Only a player with no caution is tempted to limp, or to raise small when short.
        temptation[:, :, ~decision.allowed if level.caution else decision.units == 0] = -np.inf
        taken = (temptation + 1e-9 * _UNCHANGED).argmax(axis=2)
        mixed: Floats = (sound[:, :, None] * _UNCHANGED[taken]).sum(axis=1)
        return mixed


def _pushes_or_folds(decision: Decision) -> bool:
    """First in with a short stack they do as the guide teaches, though the small blind could also limp."""
    spot = decision.spot
    first_in = not spot.street and not spot.wagers + spot.limpers and spot.to_call > 0
    return first_in and 0 < at_stake(spot) <= min(spot.most, SHORT * spot.big_blind)


def _by_action(habits: Habits, decision: Decision, weak: Flags) -> Floats:
    pull = np.zeros((len(weak), MENU))
    pull[:, STAYS] = habits.calls if decision.spot.to_call else 0
    pull[:, SMALL:] = np.where(weak, habits.bluffs, habits.raises)[:, None]
    return pull


def _without_noise(frequencies: Floats) -> Floats:
    """Wagers are first weighed together, so that wagering does not seem rare for having several sizes."""

    def common(weights: Floats) -> Floats:
        kept = weights * (weights >= _RARE * weights.max(axis=1, keepdims=True))
        shares: Floats = kept / (kept.sum(axis=1, keepdims=True) + 1e-30)
        return shares

    mild, wagers = frequencies[:, :SMALL], frequencies[:, SMALL:]
    kinds = common(np.hstack([mild, wagers.sum(axis=1, keepdims=True)]))
    return np.hstack([kinds[:, :SMALL], kinds[:, SMALL:] * common(wagers)])


# In the order that they sit down. Saved games know them by name.
CHARACTERS = {
    character.name: character
    for character in (
        Character("Mabel", "careful", Habits(calls=-0.06, raises=-0.04, bluffs=-0.12)),
        Character("Otto", "steady", Habits(calls=0.03, raises=0, bluffs=-0.02)),
        Character("June", "bold", Habits(calls=0.04, raises=0.09, bluffs=0.12)),
        Character("Felix", "curious", Habits(calls=0.1, raises=-0.03, bluffs=-0.03)),
        Character("Nadia", "sharp", Habits(calls=-0.04, raises=0.03, bluffs=0.02)),
        Character("Gus", "stubborn", Habits(calls=0.1, raises=0.04, bluffs=-0.08)),
        Character("Priya", "patient", Habits(calls=-0.07, raises=-0.06, bluffs=-0.05)),
        Character("Walt", "pushy", Habits(calls=-0.02, raises=0.1, bluffs=0.08)),
        Character("Cleo", "sly", Habits(calls=0.02, raises=-0.08, bluffs=0.06)),
    )
}
CAST = tuple(CHARACTERS)

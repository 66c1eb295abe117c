"""The computer players. They share one strategy, and a character is the way in which each departs from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.odds.ranges import Floats, holding_index
from engine.rules.settings import Difficulty
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.holdings import weak_holdings
from engine.strategy.menu import MENU, SMALL, STAYS, stake, wager_to
from engine.strategy.network import Flags
from engine.strategy.policy import Decision, Outlook, decision_in
from engine.strategy.reads import Read, Trait, leanings_of
from engine.strategy.situation import Singles


class Habits(NamedTuple):
    """Each is the share of the pot that a player will give up in order to do this, or if negative not to."""

    calls: float = 0
    raises: float = 0
    bluffs: float = 0


# At each difficulty, how much of their own habits a character gives in to, and the habits that all share.
_INDULGENCE = {Difficulty.EASY: 1.0, Difficulty.NORMAL: 1.0, Difficulty.HARD: 0.0}
_SHARED = {
    Difficulty.EASY: Habits(calls=0.3, raises=-0.15, bluffs=-0.35),
    Difficulty.NORMAL: Habits(),
    Difficulty.HARD: Habits(),
}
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
        pull = _INDULGENCE[self.difficulty] * own + _by_action(_SHARED[self.difficulty], decision, weak)
        if self.difficulty is not Difficulty.EASY:
            pull -= _gambles(decision, reads) / decision.spot.pot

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
        temptation[:, :, decision.units == 0] = -np.inf
        taken = (temptation + 1e-9 * _UNCHANGED).argmax(axis=2)
        mixed: Floats = (sound[:, :, None] * _UNCHANGED[taken]).sum(axis=1)
        return mixed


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


def _gambles(decision: Decision, reads: Sequence[Read]) -> Floats:
    """The chips that are worth giving up to avoid each action's risk.

    Someone who throws chips away will do it again, so there is no need to take a thin edge against them now.
    """
    spot = decision.spot
    reckless = max(reads[decision.chief].extreme(trait) for trait in (Trait.SHOVES, Trait.OPENS, Trait.BETS))
    risks = np.zeros(MENU)
    for choice in decision.offered if reckless > 0.3 else ():
        chips = stake(spot, wager_to(spot, choice) if choice >= SMALL else 0) if choice >= STAYS else 0
        if chips > 0.25 * (spot.reach - spot.bet):
            # The extra chance to ask for: more when deeper, and with more players left in the game.
            extra = -0.02 + 0.03 * math.log(chips / spot.big_blind) + 0.01 * min(2, spot.seats - 2)
            risks[choice] = reckless * max(0, extra) * 2 * chips
    return risks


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

"""Defines the computer players.

They share one strategy, and a character is the way in which each departs from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from numpy.random import Generator

from engine.appraisal.appraisal import QUICK_EFFORT, appraise
from engine.odds.ranges import Floats, holding_index
from engine.players import gambles
from engine.players.habits import LEVELS, Habits, decisive, in_character
from engine.players.plans import can_be_balanced, need_for_balance, plan
from engine.players.sound_play import sound_play, within_the_facts
from engine.rules.settings import Difficulty
from engine.rules.state import Action, Hand
from engine.rules.views import SeatView
from engine.strategy.holdings import weak_holdings
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    style: str
    habits: Habits
    difficulty: Difficulty = Difficulty.NORMAL

    def at(self, difficulty: Difficulty) -> "Character":
        return replace(self, difficulty=difficulty)

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        decision, level, holding = decision_in(view.hand), LEVELS[self.difficulty], holding_index(view.cards)
        view = view if level.counts_prizes else replace(view, prizes=None)
        appraisal = appraise(view, reads, QUICK_EFFORT, river_bets=False)
        if level.disciplined and gambles.faces_a_known_shover(decision, reads):
            return decision.action(STAYS if gambles.is_worth_the_gamble(appraisal) else FOLDS)
        leans = level.balanced and rng.random() >= need_for_balance(reads[decision.chief])
        if level.balanced and not leans and not view.prizes and can_be_balanced(view.hand):
            mix = self.mix(view.hand)[holding]
        else:
            outlook = sound_play(appraisal)
            outlook = decisive(outlook) if leans and view.hand.board else outlook
            weak = weak_holdings(view.hand.board)[[holding]]
            mix = in_character(self.habits, level, decision, outlook, weak, reads)[0]
        totals = within_the_facts(mix, appraisal).cumsum()
        return decision.action(int(totals.searchsorted(rng.random() * totals[-1], side="right")))

    def mix(self, hand: Hand) -> Floats:
        """Returns how often they take each action among strangers, in a row for each of the 1,326
        holdings.
        """
        return plan(self.habits, LEVELS[self.difficulty], hand)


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

"""Turns an appraisal into how often a computer player takes each action, before their habits bend it."""

import numpy as np

from engine.appraisal.appraisal import Appraisal, contenders, is_countable
from engine.appraisal.values import Source
from engine.odds.ranges import Floats
from engine.rules.views import SeatView
from engine.strategy.menu import FOLDS, MENU, STAYS
from engine.strategy.policy import Outlook, decision_in

_UNTHINKABLE = -1e9  # The value of an action that is not an option.


def needs_calculation(view: SeatView) -> bool:
    """Returns whether a decision may take far longer than a look at the strategy."""
    decision = decision_in(view.hand)
    return any(
        is_countable(view, decision.action(choice), river_bets=False)
        for choice in decision.offered
        if decision.allowed[choice]
    )


def sound_play(appraisal: Appraisal) -> Outlook:
    """Returns one row of the strategy's frequencies, in which the best action takes over any that is
    rejected.
    """
    frequencies, values = np.zeros((1, MENU), np.float32), np.full((1, MENU), _UNTHINKABLE, np.float32)
    options = [option for option in appraisal.options if option.open]
    calculated = any(
        option.value.source is not Source.LEARNED for option in options if option.choice != FOLDS
    )
    kept = contenders(options) if calculated else options
    best = max(kept, key=lambda option: (option.choice <= STAYS, option.value.chips))
    for option in appraisal.options:
        values[0, option.choice] = option.value.chips
        frequencies[0, (option if option in kept else best).choice] += option.frequency
    frequencies[0, best.choice] += 1e-6
    return Outlook(frequencies / frequencies.sum(), values)


def within_the_facts(mix: Floats, appraisal: Appraisal) -> Floats:
    """Corrects a mix by what is certain.

    No habit and no plan makes a player fold a hand that cannot lose, or call with one that cannot win.
    """
    ruled_out = [option.choice for option in appraisal.options if appraisal.facts.rule_out(option.action)]
    mix = mix.copy()
    if freed := mix[ruled_out].sum():
        mix[ruled_out] = 0
        mix += freed * sound_play(appraisal).frequencies[0]
    return mix

"""Words the Practice game, wherever it is offered."""

from bot.common.words.language import N_

LABEL = N_("Practice game")
FOR_A_FIRST_TIMER = N_(
    "New to poker? **Practice game** deals you in at once, with easy opponents, "
    "free rebuys and a hint every turn."
)
AFTER_AN_EARLY_EXIT = N_(
    "Out early? Nobody is knocked out of a **Practice game**: it has easy opponents, "
    "free rebuys and a hint every turn."
)

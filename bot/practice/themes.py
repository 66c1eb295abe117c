"""Lists the names of the puzzles' themes."""

from bot.common.words.language import N_
from engine.puzzles.puzzle import Theme

THEME_NAMES = {
    Theme.STARTING_HANDS: N_("Starting hands by position"),
    Theme.FACING_A_RAISE: N_("Facing a raise"),
    Theme.PUSH_OR_FOLD: N_("Push or fold"),
    Theme.DRAWS: N_("Pot odds and draws"),
    Theme.VALUE_BETTING: N_("Value betting"),
    Theme.RIVER_CALLS: N_("Calling on the river"),
    Theme.BLUFFING: N_("Bluffing"),
}

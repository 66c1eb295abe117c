"""The buttons that lead from a review, or from the statistics, to `/practice`."""

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.domain.grades import Statistics
from bot.words.language import _
from engine.puzzles.puzzle import theme_number
from engine.puzzles.themes import REMEDIES


def after_review(game_id: int, hand: int = 0, *, marked_down: bool) -> Button:
    if marked_down:
        return Button(_("My mistakes"), Press(Verb.MISTAKES, turn=game_id, number=hand))
    return _puzzles()


def after_statistics(statistics: Statistics) -> list[Button]:
    if not statistics.faults:
        return [_puzzles(), Button(_("Lessons"), Press(Verb.LESSONS))]
    mistakes = Button(_("My mistakes"), Press(Verb.MISTAKES))
    if not (theme := REMEDIES.get(statistics.faults[0][0])):
        return [mistakes]
    return [mistakes, Button(_("Puzzles on this"), Press(Verb.PUZZLE, number=theme_number(theme)))]


def _puzzles() -> Button:
    return Button(_("Puzzles"), Press(Verb.PUZZLE))

"""Declares the buttons that lead from one kind of practice to another."""

from bot.discord_io.outgoing.buttons import Press


class PosePuzzle(Press, custom_id="0:0:{anew}:{theme}", verbs={"puzzle": True, "puzzle-on": False}):
    """Sets a puzzle, in a new message or in place."""

    anew: bool
    theme: int = 0  # Its `theme_number`.


class DealMistake(
    Press, custom_id="0:{game_id}:{anew}:{hand}", verbs={"mistakes": True, "mistakes-on": False}
):
    """Deals a person's mistake again, in a new message or in place, from the named game or hand first."""

    anew: bool
    game_id: int = 0
    hand: int = 0


class DealLeak(Press, custom_id="0:{hand}:{anew}:{steps}", verbs={"leak": True, "leak-on": False}):
    """Deals the first of some `LeakSpots` again, in a new message or in place."""

    anew: bool
    hand: int
    steps: int


class ListLessons(Press, custom_id="0:0:lessons:0"):
    """Lists the lessons, in a new message."""


class NextLesson(Press, custom_id="0:0:next-lesson:0"):
    """Opens the first lesson that a person has not finished."""


class OpenDaily(Press, custom_id="0:0:daily:0"):
    """Opens today's puzzle."""


class ShowDailyPost(Press, custom_id="0:0:daily-post:0"):
    """Shows an organiser where the daily puzzle is posted."""

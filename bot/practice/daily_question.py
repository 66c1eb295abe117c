"""Builds the daily puzzle's question, which is asked in private and may be posted in a channel."""

from datetime import date, timedelta
from functools import partial

from bot.common.days import day_at
from bot.common.words.language import _, day_and_month
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.posts import Post
from bot.practice.questions import puzzle_question
from engine.puzzles.puzzle import Puzzle

_DAY_ZERO = date(1970, 1, 1)


class AnswerDaily(Press, custom_id="0:{day}:solve-daily:{answer}"):
    """Answers the daily puzzle."""

    day: int
    answer: int


def day_number(moment: float, zone: str) -> int:
    return (day_at(moment, zone) - _DAY_ZERO).days


def date_of(day: int) -> date:
    return _DAY_ZERO + timedelta(days=day)


def daily_title(day: int) -> str:
    return _("Daily puzzle, {date}").format(date=day_and_month(date_of(day)))


def daily_question(day: int, puzzle: Puzzle, footer: str) -> Post:
    return puzzle_question(daily_title(day), puzzle, partial(AnswerDaily, day), footer)

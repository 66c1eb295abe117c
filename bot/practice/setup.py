"""Builds the handlers of `/practice`, which share a thread for judging and drawing."""

from collections.abc import Callable
from random import Random

from bot.common.background import Worker
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.practice.daily import DailyHandlers
from bot.practice.illustrator import Illustrator
from bot.practice.lessons import LessonHandlers
from bot.practice.mistakes import MistakeHandlers
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.puzzles import PuzzleHandlers
from bot.practice.storage.learners import Learners
from bot.practice.storage.mistakes import Mistakes
from bot.practice.storage.puzzles import Puzzles
from bot.practice.storage.ratings import Ratings
from bot.table.running.registry import Registry
from bot.table.storage.clubs import Clubs
from bot.table.storage.games import Games


def practice_handlers(
    database: Database,
    games: Games,
    people: People,
    registry: Registry,
    stock: PuzzleStock,
    rng: Random,
    now: Callable[[], float],
) -> tuple[object, ...]:
    thread, learners = Worker("practice"), Learners(database)
    illustrator = Illustrator(people, thread)
    return (
        PuzzleHandlers(stock, Puzzles(database), Ratings(database), illustrator, thread, rng, now),
        DailyHandlers(stock, learners, Clubs(database), illustrator, thread, now),
        MistakeHandlers(Mistakes(database), games, registry, illustrator, thread, rng, now),
        LessonHandlers(learners, illustrator, thread),
    )

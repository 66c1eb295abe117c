"""Builds the handlers of `/practice`, which share a thread for judging and drawing."""

from collections.abc import Callable
from random import Random

from bot.discord_ui.features.practice.daily import DailyHandlers
from bot.discord_ui.features.practice.illustrator import Illustrator
from bot.discord_ui.features.practice.lessons import LessonHandlers
from bot.discord_ui.features.practice.mistakes import MistakeHandlers
from bot.discord_ui.features.practice.puzzles import PuzzleHandlers
from bot.services.background import Worker
from bot.services.puzzle_stock import PuzzleStock
from bot.services.registry import Registry
from bot.storage.database import Database
from bot.storage.games import Games
from bot.storage.practice.learners import Learners
from bot.storage.practice.mistakes import Mistakes
from bot.storage.practice.puzzles import Puzzles
from bot.storage.practice.ratings import Ratings
from bot.storage.settings.clubs import Clubs
from bot.storage.settings.people import People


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

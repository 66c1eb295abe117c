"""Adds `/practice` to the bot. Its handlers share a thread for judging and drawing."""

from bot.common.background import Worker
from bot.discord_io.outgoing.transport import now
from bot.practice.daily import DailyHandlers
from bot.practice.daily_post.handlers import DailyPostHandlers
from bot.practice.daily_post.poster import DailyPoster
from bot.practice.illustrator import Illustrator
from bot.practice.leaks import LeakPractice
from bot.practice.lessons import LessonHandlers
from bot.practice.links import LinksToPractice
from bot.practice.mistakes import MistakeHandlers
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.puzzles import PuzzleHandlers
from bot.practice.starting_hands.handlers import StartingHandHandlers
from bot.practice.storage.daily_posts import DailyPosts
from bot.practice.storage.learners import Learners
from bot.practice.storage.mistakes import Mistakes
from bot.practice.storage.puzzles import Puzzles
from bot.practice.storage.ratings import Ratings
from bot.table.parts import Parts


def setup(parts: Parts) -> None:
    database, rng, thread = parts.database, parts.rng, Worker("practice")
    stock, illustrator = (
        PuzzleStock(parts.background, rng, parts.spare, parts.lag),
        Illustrator(parts.people, thread),
    )
    learners, ratings = Learners(database), Ratings(database)
    parts.links.practice = LinksToPractice(ratings)
    posts = DailyPosts(database)
    poster = DailyPoster(posts, stock, parts.clubs, parts.languages, parts.transport, parts.background, now)
    parts.at_start.append(poster.restore)
    parts.before_forgetting.append(poster.forget)
    parts.router.add(
        PuzzleHandlers(stock, Puzzles(database), ratings, illustrator, thread, rng, now),
        DailyHandlers(stock, learners, poster, parts.clubs, illustrator, thread, now),
        DailyPostHandlers(posts, poster, parts.clubs),
        MistakeHandlers(Mistakes(database), parts.games, parts.registry, illustrator, thread, rng, now),
        LeakPractice(parts.imported_hands, illustrator, thread),
        LessonHandlers(learners, illustrator, thread),
        StartingHandHandlers(parts.people, parts.chart_thread),
    )

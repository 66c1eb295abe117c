"""Adds the coach, the grader, and their commands and buttons to the bot."""

from bot.coaching.coach import Coach
from bot.coaching.grading import Grader
from bot.coaching.handlers import CoachingHandlers
from bot.coaching.hands import ReviewedHands
from bot.coaching.leaks.handlers import LeakHandlers
from bot.coaching.leaks.reports import LeakReports
from bot.coaching.odds.handlers import OddsHandlers
from bot.coaching.progress import ProgressCharts
from bot.coaching.replay.handlers import ReplayHandlers
from bot.coaching.sharing.handlers import ShareHandlers
from bot.coaching.solving.handlers import SolveHandlers
from bot.coaching.storage.grades import Grades
from bot.coaching.storage.imported import ImportedVerdicts
from bot.coaching.storage.played import PlayedHands
from bot.coaching.storage.sharing import SharedHands
from bot.coaching.uploads.setup import setup as set_up_uploads
from bot.common.background import Worker
from bot.discord_io.outgoing.transport import now, steady
from bot.table.parts import Parts


def setup(parts: Parts) -> None:
    registry, people, background = parts.registry, parts.people, parts.background
    grades, thread = Grades(parts.database), Worker("advice")
    second_process = parts.second_process
    grader = Grader(parts.games, grades, background, parts.events, second_process, parts.lag)
    parts.at_start.append(grader.restore)
    coach = Coach(
        registry,
        people,
        parts.seat_messages,
        parts.notes,
        parts.dms,
        grader,
        thread,
        second_process,
        background,
    )
    coach.listen(parts.events, parts.publisher.events)
    progress = ProgressCharts(grades, parts.links, parts.chart_thread)
    imported_verdicts = ImportedVerdicts(parts.database)
    hands = ReviewedHands(grader, grades, parts.imported_hands, imported_verdicts)
    reports = LeakReports(parts.imported_hands, imported_verdicts, people, parts.links, parts.chart_thread)
    uploads = set_up_uploads(parts, hands, reports)
    parts.router.add(
        CoachingHandlers(coach, registry, grader, grades, hands, progress, parts.links, uploads),
        ReplayHandlers(hands, people, parts.avatars),
        SolveHandlers(hands, steady, parts.lag),
        LeakHandlers(reports, PlayedHands(parts.database), hands, registry, parts.links, parts.spare),
        ShareHandlers(SharedHands(parts.database, now), hands, registry, people, parts.transport),
        OddsHandlers(thread),
    )

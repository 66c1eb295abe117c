"""Adds the review of hands from elsewhere to the bot."""

from bot.coaching.hands import ReviewedHands
from bot.coaching.leaks.reports import LeakReports
from bot.coaching.storage.uploads import UploadsUnderWay
from bot.coaching.uploads.handlers import UploadHandlers
from bot.coaching.uploads.one_hand import OneHand
from bot.coaching.uploads.running import Uploads
from bot.common.background import Worker
from bot.common.worker_process import NICEST, WorkerProcess
from bot.table.parts import Parts

_IDLE_SECONDS = 60


def setup(parts: Parts, hands: ReviewedHands, reports: LeakReports) -> UploadHandlers:
    """Gives back what takes an upload, which `/holdem review` needs."""
    # Where the bot may start processes, uploads get their own, which gives way to grading too.
    apart = isinstance(parts.spare, WorkerProcess)
    worker = WorkerProcess(_IDLE_SECONDS, NICEST) if apart else Worker("uploads")
    under_way = UploadsUnderWay(parts.database)
    uploads = Uploads(
        under_way, worker, reports, parts.imported_hands, parts.dms, parts.background, parts.lag
    )
    one_hand = OneHand(parts.imported_hands, hands, parts.people, parts.links)
    handlers = UploadHandlers(uploads, one_hand, worker, parts.background, parts.rng)
    parts.router.add(handlers, one_hand)
    parts.at_start.append(uploads.restore)
    parts.before_forgetting.append(handlers.forget)
    return handlers

"""Adds the review of hands from elsewhere to the bot."""

from bot.coaching.hands import ReviewedHands
from bot.coaching.leaks.reports import LeakReports
from bot.coaching.storage.uploads import UploadsUnderWay
from bot.coaching.uploads.handlers import UploadHandlers
from bot.coaching.uploads.one_hand import OneHand
from bot.coaching.uploads.running import Uploads
from bot.table.parts import Parts


def setup(parts: Parts, hands: ReviewedHands, reports: LeakReports) -> UploadHandlers:
    """Gives back what takes an upload, which `/holdem review` needs."""
    under_way = UploadsUnderWay(parts.database)
    uploads = Uploads(
        under_way, parts.spare, reports, parts.imported_hands, parts.dms, parts.background, parts.lag
    )
    one_hand = OneHand(parts.imported_hands, hands, parts.people, parts.links)
    handlers = UploadHandlers(uploads, one_hand, parts.spare, parts.background, parts.rng)
    parts.router.add(handlers, one_hand)
    parts.at_start.append(uploads.restore)
    parts.before_forgetting.append(handlers.forget)
    return handlers

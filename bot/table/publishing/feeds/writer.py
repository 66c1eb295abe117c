"""Posts a game's pages, up to its newest state.

Each round starts at the saved cursor, shows that page, and moves on for as long as the page is finished. A
page that the game has left behind is drawn from its hand's stored record. So changes to the live page
coalesce, but every result is posted in order, after a crash too. On reaching the live page, the writer posts
any new fingerprint and reports that the turn is on show, which lets its clock run.

A page's first message is claimed in the database. If a second process has claimed it first, this one gives
way.
"""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.common.bus import Bus
from bot.common.storage.errors import UnreadableSave
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.live_message import LiveMessage
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import (
    FAILURES,
    Transport,
    steady,
)
from bot.table.buttons import More
from bot.table.publishing.events import HandOpened, HandShown
from bot.table.publishing.feeds.feed import Feed
from bot.table.publishing.painter import Painter
from bot.table.rules.pages import LOBBY_PAGE, Cursor, content_of, past_the_end
from bot.table.rules.sealing.moves import unposted
from bot.table.rules.session import PublicView
from bot.table.running.reports import DeliveryReports
from bot.table.storage.games import Games
from engine.table.table import TableHand

log = logging.getLogger(__name__)

DmPage = Callable[[PublicView, int], Awaitable[Post | None]]


class PageWriter:
    def __init__(
        self,
        games: Games,
        reports: DeliveryReports,
        transport: Transport,
        painter: Painter,
        dm_page: DmPage,
        events: Bus[PublicView],
        spacing: float,
    ) -> None:
        self._games, self._reports, self._transport, self._painter = games, reports, transport, painter
        self._dm_page, self._events, self._spacing = dm_page, events, spacing

    def live_message(self, view: PublicView) -> LiveMessage:
        return LiveMessage(self._transport, view.channel_id, view.era, may_have_posted=view.game.begun)

    async def catch_up(self, feed: Feed) -> None:
        while True:
            # Read afresh before starting a page, in case another process has just started it.
            if feed.cursor is None or feed.cursor.message_id is None:
                feed.cursor = await self._games.cursor(feed.view.id)
            if feed.live.channel_id != feed.view.channel_id:
                await self._follow(feed)
            cursor, newest = feed.cursor, feed.view
            if not (newest.has_channel or cursor.done) and newest.game.ending:
                await self.move_cursor(feed, past_the_end(newest.game))
            if cursor.done or not newest.has_channel:
                return
            view = await self._view_for(cursor.page, newest)
            if view and not await self._show_page(feed, cursor, view):
                continue
            game = newest.game
            last_page = cursor.page > game.hands_played or not game.begun
            if last_page and not game.ending:
                await self._post_fingerprints(feed, newest)
                await self._reports.shown(newest.id, game.turn)
                return
            # In a DM each page replaces the last, but for the first, which holds the fingerprint.
            same_message = feed.message_id if newest.in_dm and cursor.page != LOBBY_PAGE else None
            await self.move_cursor(feed, Cursor(cursor.page + 1, same_message, done=last_page))

    async def _post_fingerprints(self, feed: Feed, view: PublicView) -> None:
        for run in unposted(view):
            post = self._painter.screens.fingerprint(view, run)
            await self._transport.send(view.channel_id, post, once=run.fingerprint)
            if view.in_dm and feed.message_id:
                feed.live.move_down(feed.message_id)  # Or the table would stay above it.
            await self._reports.fingerprint_posted(view.id, run.fingerprint)

    async def _follow(self, feed: Feed) -> None:
        """Follows a game that has moved to another channel.

        Its new channel knows no such message, so the page is sent anew there.
        """
        left, feed.live = feed.live.channel_id, self.live_message(feed.view)
        self._reports.hidden(feed.view.id)
        if feed.message_id and left:
            with suppress(*FAILURES):
                await self._transport.delete(left, feed.message_id)

    async def _view_for(self, page: int, newest: PublicView) -> PublicView | None:
        """Returns the newest view, unless the page is of a hand that it has moved on from."""
        if page == LOBBY_PAGE or page > newest.game.hands_played or content_of(newest, page):
            return newest
        try:
            record = await self._games.hand(newest.id, page)
        except UnreadableSave:
            log.warning("Game %s, hand %s: the record cannot be read, so it is skipped", newest.id, page)
            return None
        return record.session.public if record else None

    async def move_cursor(self, feed: Feed, cursor: Cursor) -> None:
        await self._games.move_cursor(feed.view.id, cursor)
        feed.take_cursor(cursor)

    async def _show_page(self, feed: Feed, cursor: Cursor, view: PublicView) -> bool:
        """Shows one page.

        Returns False when another process has posted it meanwhile, so the cursor is out of date.
        """
        post = await (self._dm_page if view.in_dm else self._painter.page)(view, cursor.page)
        if post is None:
            return True
        resumed = cursor.message_id is not None and feed.live.showing is None
        name, mark = (view.id, feed.view.era, cursor.page), _mark_of(post)
        message_id = await feed.live.put(post, cursor.message_id, name, mark)
        posted = replace(cursor, message_id=message_id)
        if cursor.message_id is None:
            if not await self._games.claim_page(view.id, posted):
                await feed.live.give_way(message_id, mark)
                return False
            feed.take_cursor(posted)
        elif posted != cursor:
            await self.move_cursor(feed, posted)
        if post != feed.live.showing:
            feed.rounds.not_before = steady() + self._spacing
        feed.live.showing = post
        if isinstance(content_of(view, cursor.page), TableHand):
            if cursor.page > feed.opened_hand and not resumed:
                self._events.tell(view, [HandOpened(cursor.page, message_id)])
            feed.opened_hand = cursor.page
            self._events.tell(view, [HandShown(cursor.page, message_id, resumed)])
        return True


def _mark_of(post: Post) -> Press | None:
    """Returns what a hand's message can be found by, at any point in the hand. Other pages have nothing."""
    return next((b.press for row in post.rows for b in row if isinstance(b.press, More)), None)

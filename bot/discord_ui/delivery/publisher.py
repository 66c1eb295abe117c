"""Keeps each channel showing its game. Publishing may fail, and play goes on.

Changes to the live page coalesce to the newest state. Finished pages never do: the saved cursor
walks through them in order, so every result is posted, after a crash too.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import Protocol

import discord

from bot.discord_ui.delivery.events import AllPosted, Buried, HandOpened, HandShown
from bot.discord_ui.delivery.languages import Languages
from bot.discord_ui.delivery.live_message import LiveMessage
from bot.discord_ui.delivery.painter import Painter
from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.transport import (
    FAILURES,
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    Transport,
    describe,
    error_code,
    is_refusal,
    steady,
)
from bot.domain.pages import LOBBY_PAGE, Cursor, content_of, past_the_end
from bot.domain.schedule import ABANDONED
from bot.domain.sealing.moves import unposted
from bot.domain.session import PublicView
from bot.services.background import Background
from bot.services.bus import Bus
from bot.storage.errors import StorageError, UnreadableSave
from bot.storage.games import Games
from bot.words.language import speaking
from engine.table.table import TableHand

log = logging.getLogger(__name__)

EDIT_SPACING = 1.0  # Seconds, which `HOLDEM_PACE` scales.
BURIED = 10  # Other people's messages below the table, before it moves down.
DELETIONS, DELETION_SECONDS = 3, 60  # Any more is another bot at work, and reposting would only feed it.
# Seconds until the first retry, and the most that it may double to.
RETRY_AFTER_FAULT = 1, 15
RETRY_AFTER_REFUSAL = 30, 15 * 60  # Too many refusals get a bot banned.


class Outcome(Enum):
    POSTED = auto()
    FAILED = auto()  # Discord or the database did.
    REFUSED = auto()


class Reports(Protocol):
    """All that the publisher says back to whatever runs the games. See `DeliveryReports`."""

    async def shown(self, game_id: int, turn: int) -> None: ...
    async def fingerprint_posted(self, game_id: int, fingerprint: bytes) -> None: ...
    def hidden(self, game_id: int) -> None: ...
    async def refused(self, game_id: int) -> None: ...
    async def gone(self, game_id: int, channel_id: int) -> None: ...


@dataclass(slots=True)
class _Feed:
    """One game's way to its channel."""

    view: PublicView  # The newest.
    live: LiveMessage
    cursor: Cursor | None = None  # Until it has been read from storage.
    opened_hand: int = 0  # The latest that the channel has been shown.
    chat: int = 0  # Other people's messages below the live one.
    burials: int = 0
    deleted_at: list[float] = field(default_factory=list)
    deleted_meanwhile: set[int] = field(default_factory=set)  # During this round of posting.
    running: bool = False
    behind: bool = False
    not_before: float = 0
    failures: int = 0
    outcome: Outcome = Outcome.FAILED  # Of the last round of posting.
    round_ended: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def message_id(self) -> int | None:
        return self.cursor.message_id if self.cursor else None


class Publisher:
    def __init__(
        self,
        games: Games,
        reports: Reports,
        transport: Transport,
        painter: Painter,
        dm_page: Callable[[PublicView, int], Awaitable[Post | None]],
        languages: Languages,
        background: Background,
        now: Callable[[], float],
        pace: float,
    ) -> None:
        self.events: Bus[PublicView] = Bus(languages.at)
        self._games, self._reports, self._transport, self._painter = games, reports, transport, painter
        self._background, self._now, self._spacing = background, now, EDIT_SPACING * pace
        self._dm_page, self._languages = dm_page, languages
        self._feeds: dict[int, _Feed] = {}
        self._in_channel: dict[int, _Feed] = {}  # Each channel's newest game.

    def show(self, view: PublicView) -> None:
        if view.id not in self._feeds:
            self._feeds[view.id] = _Feed(view, LiveMessage(view, self._transport, steady))
        feed = self._feeds[view.id]
        if feed.view.channel_id != view.channel_id:
            self._in_channel.pop(feed.view.channel_id, None)
            feed.failures, feed.not_before = 0, 0
        feed.view = view
        if not view.game.ending:
            self._in_channel[view.channel_id] = feed
        self._wake(feed)

    def reword(self, place_id: int) -> None:
        """Show a server's or a channel's tables again, since a language has changed."""
        for game_id in self.games_in(place_id):
            self._wake(self._feeds[game_id])

    def clicked(self, game_id: int, click: discord.Interaction) -> None:
        self._painter.avatars.notice(click)
        feed = self._feeds.get(game_id)
        if feed and click.channel_id == feed.live.channel_id:
            feed.live.tokens.lend(click, feed.message_id)
        self.retry(game_id)

    def retry(self, game_id: int) -> None:
        """Something suggests that a channel which was failing may work again."""
        if (feed := self._feeds.get(game_id)) and feed.failures:
            feed.not_before = min(feed.not_before, steady() + self._spacing)
            self._wake(feed)

    async def post_now(self, game_id: int) -> Outcome:
        """For an answer that must not promise a table which never appears. A failure gets a second try."""
        feed = self._feeds.get(game_id)
        if feed is None:
            return Outcome.FAILED
        for _ in range(2):
            feed.round_ended.clear()
            feed.not_before = 0
            self._wake(feed)
            await feed.round_ended.wait()
            if feed.outcome is not Outcome.FAILED or game_id not in self._feeds:
                break
        return feed.outcome

    def live_message(self, game_id: int) -> int | None:
        return feed.message_id if (feed := self._feeds.get(game_id)) else None

    def repost(self, game_id: int) -> None:
        """Replace the live message with one at the bottom of the channel."""
        if feed := self._feeds.get(game_id):
            feed.live.move_down(feed.message_id)
            self.retry(game_id)
            self._wake(feed)

    def chatted(self, channel_id: int) -> None:
        """Somebody else has posted in a channel. A paused table stays where it is."""
        if feed := self._in_channel.get(channel_id):
            feed.chat += 1
            if feed.chat >= BURIED and not feed.view.pause and not feed.failures:
                if feed.live.unwanted != feed.message_id:
                    feed.burials += 1
                    self.events.tell(feed.view, [Buried(feed.burials)])
                self.repost(feed.view.id)

    async def deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        """The messages are gone, or their embeds are."""
        feed, now = self._in_channel.get(channel_id), steady()
        if feed and feed.running:
            feed.deleted_meanwhile.update(message_ids)  # News of it can overtake the answer to the post.
        if feed is None or feed.message_id not in message_ids or feed.message_id == feed.live.unwanted:
            return
        feed.deleted_at = [*(then for then in feed.deleted_at if then > now - DELETION_SECONDS), now]
        if len(feed.deleted_at) <= DELETIONS:
            self.repost(feed.view.id)
        else:
            await self._reports.refused(feed.view.id)

    def games_in(self, place_id: int) -> list[int]:
        """Those with something still to post in a channel or a server."""
        views = (feed.view for feed in self._feeds.values())
        return [view.id for view in views if place_id in (view.channel_id, view.guild_id)]

    async def drop(self, game_id: int) -> None:
        """Close a game whose channel is gone, and post nothing more for it. A tournament's table goes on."""
        if feed := self._feeds.get(game_id):
            await self._reports.gone(game_id, feed.live.channel_id)
            if not feed.view.game.ending and feed.view.night_id:
                return
            await self._move_cursor(feed, past_the_end(feed.view.game))
            self._background.cancel(("publish", game_id))
            self._finish(feed)

    def _finish(self, feed: _Feed) -> None:
        self._feeds.pop(feed.view.id, None)
        feed.round_ended.set()
        if self._in_channel.get(feed.view.channel_id) is feed:
            del self._in_channel[feed.view.channel_id]
        self.events.tell(feed.view, [AllPosted()])

    def _wake(self, feed: _Feed) -> None:
        feed.behind = True
        if not feed.running:
            wait = feed.not_before - steady()
            self._background.after(wait, ("publish", feed.view.id), partial(self._run, feed))

    async def _run(self, feed: _Feed) -> None:
        if feed.running or not feed.behind:
            return
        feed.running, feed.behind, feed.outcome = True, False, Outcome.FAILED
        try:
            with speaking(await self._languages.of_table(feed.view)):
                await self._catch_up(feed)
            feed.failures, feed.outcome = 0, Outcome.POSTED
            await self.deleted(feed.view.channel_id, set(feed.deleted_meanwhile))
            feed.deleted_meanwhile.clear()
        except (*FAILURES, StorageError) as error:
            await self._failed(feed, error)
        finally:
            feed.running = False
            feed.round_ended.set()
            if feed.cursor and feed.cursor.done:
                self._finish(feed)
            elif feed.behind:
                self._wake(feed)

    async def _catch_up(self, feed: _Feed) -> None:
        while True:
            # Read afresh before starting a page, in case another process has just started it.
            if feed.cursor is None or feed.cursor.message_id is None:
                feed.cursor = await self._games.cursor(feed.view.id)
            if feed.live.channel_id != feed.view.channel_id:
                await self._follow(feed)
            cursor, newest = feed.cursor, feed.view
            if not (newest.housed or cursor.done) and newest.game.ending:
                await self._move_cursor(feed, past_the_end(newest.game))
            if cursor.done or not newest.housed:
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
            await self._move_cursor(feed, Cursor(cursor.page + 1, same_message, done=last_page))

    async def _post_fingerprints(self, feed: _Feed, view: PublicView) -> None:
        for run in unposted(view):
            post = self._painter.screens.fingerprint(view, run)
            await self._transport.send(view.channel_id, post, once=run.fingerprint)
            if view.in_dm and feed.message_id:
                feed.live.move_down(feed.message_id)  # Or the table would stay above it.
            await self._reports.fingerprint_posted(view.id, run.fingerprint)

    async def _follow(self, feed: _Feed) -> None:
        """The game has moved. Its new channel knows no such message, so the page is sent anew there."""
        left, feed.live = feed.live.channel_id, LiveMessage(feed.view, self._transport, steady)
        self._reports.hidden(feed.view.id)
        if feed.message_id and left:
            with suppress(*FAILURES):
                await self._transport.delete(left, feed.message_id)

    async def _view_for(self, page: int, newest: PublicView) -> PublicView | None:
        """The newest view, unless the page is of a hand that it has moved on from."""
        if page == LOBBY_PAGE or page > newest.game.hands_played or content_of(newest, page):
            return newest
        try:
            record = await self._games.hand(newest.id, page)
        except UnreadableSave:
            log.warning("Game %s, hand %s: the record cannot be read, so it is skipped", newest.id, page)
            return None
        return record.session.public if record else None

    async def _move_cursor(self, feed: _Feed, cursor: Cursor) -> None:
        await self._games.move_cursor(feed.view.id, cursor)
        self._take_cursor(feed, cursor)

    @staticmethod
    def _take_cursor(feed: _Feed, cursor: Cursor) -> None:
        if cursor.message_id != feed.message_id:
            feed.live.start_afresh()
        feed.cursor, feed.chat = cursor, 0

    async def _show_page(self, feed: _Feed, cursor: Cursor, view: PublicView) -> bool:
        """False when another process has posted the page meanwhile, so that the cursor is out of date."""
        post = await (self._dm_page if view.in_dm else self._painter.page)(view, cursor.page)
        if post is None:
            return True
        resumed = cursor.message_id is not None and feed.live.showing is None
        message_id = await feed.live.put(post, cursor)
        posted = replace(cursor, message_id=message_id)
        if cursor.message_id is None:
            if not await self._games.claim_page(view.id, posted):
                await feed.live.give_way(post, message_id)
                return False
            self._take_cursor(feed, posted)
        elif posted != cursor:
            await self._move_cursor(feed, posted)
        if post != feed.live.showing:
            feed.not_before = steady() + self._spacing
        feed.live.showing = post
        if isinstance(content_of(view, cursor.page), TableHand):
            if cursor.page > feed.opened_hand and not resumed:
                self.events.tell(view, [HandOpened(cursor.page, message_id)])
            feed.opened_hand = cursor.page
            self.events.tell(view, [HandShown(cursor.page, message_id, resumed)])
        return True

    async def _failed(self, feed: _Feed, error: Exception) -> None:
        view, refused = feed.view, is_refusal(error)
        first, longest = RETRY_AFTER_REFUSAL if refused else RETRY_AFTER_FAULT
        wait = min(longest, first * 2**feed.failures)
        if refused and feed.live.channel_id != view.channel_id:
            wait = 0  # It has moved meanwhile.
        feed.failures, feed.behind, feed.not_before = feed.failures + 1, True, steady() + wait
        feed.outcome = Outcome.REFUSED if refused else Outcome.FAILED
        self._reports.hidden(view.id)
        where = f"Game {view.id}, hand {view.game.hand_number}"
        log.warning("%s: cannot post (%s); next try in %s s", where, describe(error), wait)
        hopeless = refused and view.game.ending and self._now() - view.moved_at > ABANDONED
        if error_code(error) == UNKNOWN_CHANNEL or hopeless:
            await self.drop(view.id)
        elif isinstance(error, discord.Forbidden) or error_code(error) == THREAD_ARCHIVED:
            await self._reports.refused(view.id)

"""Keeps each channel showing its game. If posting fails, play goes on.

Each game has a feed that holds its newest public view. A change only marks the feed as behind and schedules a
round of posting, so a move never waits for Discord. A feed runs one round at a time, with a gap between
edits, and changes that arrive meanwhile share the next round. The publisher decides when a round runs, and
`PageWriter` decides what it posts.

After a failed round the feed backs off, and the game is told that its turn cannot be seen, so nobody is timed
out. A channel that refuses the bot pauses its game, and one that is gone ends it. A table that is deleted, or
buried by chat or by the host's changes, is posted again at the bottom.
"""

import logging
from collections.abc import Callable, Collection

import discord

from bot.common.background import Background, Rounds
from bot.common.bus import Bus
from bot.common.lag import LagMonitor
from bot.common.storage.errors import StorageError
from bot.common.words.language import speaking
from bot.discord_io.outgoing.transport import (
    FAILURES,
    THREAD_ARCHIVED,
    UNKNOWN_CHANNEL,
    Transport,
    describe,
    error_code,
    is_refusal,
    steady,
)
from bot.table.publishing.events import AllPosted, Buried
from bot.table.publishing.feeds.feed import Attempt, Feed
from bot.table.publishing.feeds.writer import DmPage, PageWriter
from bot.table.publishing.languages import Languages
from bot.table.publishing.painter import Painter
from bot.table.rules.pages import past_the_end
from bot.table.rules.play.schedule import ABANDONED
from bot.table.rules.session import PublicView
from bot.table.running.reports import DeliveryReports
from bot.table.storage.games import Games

log = logging.getLogger(__name__)

READING_TIME = 8  # Seconds that an announcement, and the panel that made it, stay below the table.
# Seconds, which `HOLDEM_PACE` scales.
EDIT_SPACING = 1.0
SLACK = 5.0  # How much longer an edit may wait on a busy bot, so that computers' moves in a row share it.


class Publisher:
    def __init__(
        self,
        games: Games,
        reports: DeliveryReports,
        transport: Transport,
        painter: Painter,
        dm_page: DmPage,
        languages: Languages,
        background: Background,
        lag: LagMonitor,
        now: Callable[[], float],
        pace: float,
    ) -> None:
        self.events: Bus[PublicView] = Bus(languages.at)
        self._reports, self._avatars = reports, painter.avatars
        self._background, self._now, self._spacing = background, now, EDIT_SPACING * pace
        self._languages, self._lag, self._slack = languages, lag, SLACK * pace
        self._writer = PageWriter(games, reports, transport, painter, dm_page, self.events, self._spacing)
        self._feeds: dict[int, Feed] = {}
        self._in_channel: dict[int, Feed] = {}  # Each channel's newest game.

    def show(self, view: PublicView) -> None:
        if view.id not in self._feeds:
            rounds = Rounds(self._background, ("publish", view.id), lambda: self._run(feed))
            self._feeds[view.id] = Feed(view, self._writer.live_message(view), rounds)
        feed = self._feeds[view.id]
        if feed.view.channel_id != view.channel_id:
            self._in_channel.pop(feed.view.channel_id, None)
            feed.failures, feed.rounds.not_before = 0, 0
        can_wait = self._lag.busy and _between_computers(feed.view, view)
        feed.view = view
        if not view.game.ending:
            self._in_channel[view.channel_id] = feed
        feed.rounds.wake(self._slack if can_wait else 0)

    def reword(self, place_id: int) -> None:
        """Shows a server's or a channel's tables again, since a language has changed."""
        for game_id in self.games_in(place_id):
            self._feeds[game_id].rounds.wake()

    def clicked(self, game_id: int, click: discord.Interaction) -> None:
        self._avatars.notice(click)
        feed = self._feeds.get(game_id)
        if feed and click.channel_id == feed.live.channel_id:
            feed.live.tokens.lend(click, feed.message_id)
        self.retry(game_id)

    def retry(self, game_id: int) -> None:
        """Tries a failing channel again soon, because something suggests that it may work now."""
        if (feed := self._feeds.get(game_id)) and feed.failures:
            feed.rounds.not_before = min(feed.rounds.not_before, steady() + self._spacing)
            feed.rounds.wake()

    async def post_now(self, game_id: int) -> Attempt:
        """Posts the table at once and reports the outcome, so that no reply promises a table that never
        appears.

        A failure gets a second try.
        """
        feed = self._feeds.get(game_id)
        if feed is None:
            return Attempt.FAILED
        for _ in range(2):
            feed.round_ended.clear()
            feed.rounds.not_before = 0
            feed.rounds.wake()
            await feed.round_ended.wait()
            if feed.outcome is not Attempt.FAILED or game_id not in self._feeds:
                break
        return feed.outcome

    def live_message(self, game_id: int) -> int | None:
        return feed.message_id if (feed := self._feeds.get(game_id)) else None

    def repost(self, game_id: int) -> None:
        """Replaces the live message with one at the bottom of the channel."""
        if feed := self._feeds.get(game_id):
            feed.live.move_down(feed.message_id)
            self.retry(game_id)
            feed.rounds.wake()

    def crowded(self, game_id: int) -> None:
        """Moves a hand's table down shortly, because the bot's own messages have pushed it off a phone.

        Several in a row share one move. A paused table stays where it is, and a new hand needs no move.
        """
        feed = self._feeds.get(game_id)
        if feed is None or (pushed_up := feed.message_id) is None:
            return

        async def move_down() -> None:
            view = feed.view
            if feed.message_id == pushed_up and view.game.live_hand and not (view.pause or feed.failures):
                self.repost(game_id)

        self._background.after(READING_TIME, ("crowded", game_id), move_down)

    def chatted(self, channel_id: int) -> None:
        """Counts a message that somebody else has posted in a channel."""
        if feed := self._in_channel.get(channel_id):
            feed.chat += 1
            if feed.buried:
                if feed.live.unwanted != feed.message_id:
                    feed.burials += 1
                    self.events.tell(feed.view, [Buried(feed.burials)])
                self.repost(feed.view.id)

    async def deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        """Posts again any card whose message, or its embed, has been deleted."""
        feed = self._in_channel.get(channel_id)
        if feed and feed.rounds.running:
            feed.deleted_meanwhile.update(message_ids)  # News of it can overtake the answer to the post.
        if feed is None or feed.message_id not in message_ids or feed.message_id == feed.live.unwanted:
            return
        feed.count_deletion(steady())
        if feed.deleted_too_often:
            await self._reports.refused(feed.view.id)
        else:
            self.repost(feed.view.id)

    def games_in(self, place_id: int) -> list[int]:
        """Returns the games with something still to post in a channel or a server."""
        views = (feed.view for feed in self._feeds.values())
        return [view.id for view in views if place_id in (view.channel_id, view.guild_id)]

    async def drop(self, game_id: int) -> None:
        """Closes a game whose channel is gone, and posts nothing more for it.

        A tournament's table goes on.
        """
        if feed := self._feeds.get(game_id):
            await self._reports.gone(game_id, feed.live.channel_id)
            if not (feed.view.game.ending or feed.view.game.standalone):
                return
            await self._writer.move_cursor(feed, past_the_end(feed.view.game))
            self._finish(feed)

    def _finish(self, feed: Feed) -> None:
        self._feeds.pop(feed.view.id, None)
        feed.rounds.cancel()
        feed.round_ended.set()
        if self._in_channel.get(feed.view.channel_id) is feed:
            del self._in_channel[feed.view.channel_id]
        self.events.tell(feed.view, [AllPosted()])

    async def _run(self, feed: Feed) -> None:
        feed.outcome = Attempt.FAILED
        try:
            with speaking(await self._languages.of_table(feed.view)):
                await self._writer.catch_up(feed)
            feed.failures, feed.outcome = 0, Attempt.POSTED
            await self.deleted(feed.view.channel_id, set(feed.deleted_meanwhile))
            feed.deleted_meanwhile.clear()
        except (*FAILURES, StorageError) as error:
            await self._failed(feed, error)
        finally:
            feed.round_ended.set()
            if feed.cursor and feed.cursor.done:
                self._finish(feed)

    async def _failed(self, feed: Feed, error: Exception) -> None:
        view, refused = feed.view, is_refusal(error)
        wait = feed.back_off(steady(), refused=refused)
        self._reports.hidden(view.id)
        where = f"Game {view.id}, hand {view.game.hand_number}"
        log.warning("%s: cannot post (%s); next try in %s s", where, describe(error), wait)
        hopeless = refused and view.game.ending and self._now() - view.moved_at > ABANDONED
        if error_code(error) == UNKNOWN_CHANNEL or hopeless:
            await self.drop(view.id)
        elif isinstance(error, discord.Forbidden) or error_code(error) == THREAD_ARCHIVED:
            await self._reports.refused(view.id)


def _between_computers(before: PublicView, after: PublicView) -> bool:
    """Returns whether a computer has moved and another is to act, so that no person waits to see it."""
    actors = before.game.actor, after.game.actor
    return after.game.turn > before.game.turn and all(actor and actor.computer for actor in actors)

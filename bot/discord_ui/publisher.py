"""Keeps each channel showing its game. Publishing may fail, and play goes on.

Changes to the live page coalesce to the newest state. Finished pages never do: the saved cursor
walks through them in order, so every result is posted, after a crash too.
"""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.discord_ui.painter import Painter
from bot.discord_ui.posts import Post
from bot.discord_ui.transport import (
    FAILURES,
    THREAD_ARCHIVED,
    TOKEN_LIFE,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    Transport,
    describe,
    error_code,
)
from bot.storage.errors import StorageError, UnreadableSave
from bot.storage.records import Cursor, PublicView
from bot.tables import schedule
from bot.tables.background import Background
from bot.tables.service import Tables

log = logging.getLogger(__name__)

EDIT_SPACING = 1.0
BURIED = 10
DELETIONS = 3  # More than this in a minute is another bot at work, and reposting would only feed it.
LONGEST_RETRY = 15  # After a fault on Discord's side.
LONGEST_REFUSED_RETRY = 15 * 60  # After a refusal, too many of which get a bot banned.


@dataclass(frozen=True, slots=True)
class Shown:
    """A page that has just reached its channel."""

    view: PublicView
    page: int
    message_id: int
    resumed: bool  # Whether the message dates from before this process started.


@dataclass(slots=True)
class _Outlet:
    view: PublicView
    cursor: Cursor | None = None
    showing: Post | None = None
    unwanted: int | None = None  # The live message, when it is to be replaced by a new one.
    click: discord.Interaction | None = None
    clicked_at: float = 0
    chat: int = 0  # Other people's messages below the live one.
    deleted_at: list[float] = field(default_factory=list)
    gone: set[int] = field(default_factory=set)  # Deleted during this round of posting.
    running: bool = False
    dirty: bool = False
    not_before: float = 0
    failures: int = 0


class Publisher:
    def __init__(
        self, tables: Tables, transport: Transport, painter: Painter, background: Background
    ) -> None:
        self.on_shown: list[Callable[[Shown], None]] = []
        self.on_finished: list[Callable[[int, int], None]] = []  # With the game and its channel.
        self._painter = painter
        self._tables, self._transport, self._background = tables, transport, background
        self._outlets: dict[int, _Outlet] = {}
        self._in_channel: dict[int, _Outlet] = {}  # Each channel's newest game.

    def changed(self, view: PublicView) -> None:
        outlet = self._outlets.setdefault(view.id, _Outlet(view))
        outlet.view = view
        if not view.game.ending:
            self._in_channel[view.channel_id] = outlet
        self._wake(outlet)

    def clicked(self, game_id: int, click: discord.Interaction) -> None:
        """Borrow a click's token: edits made with it do not count against the global limit."""
        outlet = self._outlets.get(game_id)
        if outlet and outlet.cursor and click.message and click.message.id == outlet.cursor.message_id:
            outlet.click, outlet.clicked_at = click, self._tables.now()
        self.retry(game_id)

    def retry(self, game_id: int) -> None:
        """Something suggests that a channel which was failing may work again."""
        if (outlet := self._outlets.get(game_id)) and outlet.failures:
            outlet.not_before = min(outlet.not_before, self._tables.now() + EDIT_SPACING * self._tables.pace)
            self._wake(outlet)

    def live_message(self, game_id: int) -> int | None:
        outlet = self._outlets.get(game_id)
        return outlet.cursor.message_id if outlet and outlet.cursor else None

    def repost(self, game_id: int) -> None:
        """Replace the live message with one at the bottom of the channel."""
        if outlet := self._outlets.get(game_id):
            outlet.unwanted = self.live_message(game_id)
            self.retry(game_id)
            self._wake(outlet)

    def chatted(self, channel_id: int) -> None:
        """Somebody else has posted in a channel. A paused table stays where it is."""
        if outlet := self._in_channel.get(channel_id):
            outlet.chat += 1
            if outlet.chat >= BURIED and not outlet.view.pause and not outlet.failures:
                self.repost(outlet.view.id)

    async def deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        outlet, now = self._in_channel.get(channel_id), self._tables.now()
        if outlet and outlet.running:
            outlet.gone.update(message_ids)  # News of a deletion can overtake the answer to the post.
        live = outlet and self.live_message(outlet.view.id)
        if outlet is None or live not in message_ids or live == outlet.unwanted:
            return
        outlet.deleted_at = [*(then for then in outlet.deleted_at if then > now - 60), now]
        if len(outlet.deleted_at) <= DELETIONS:
            self.repost(outlet.view.id)
        else:
            await self._tables.apply(outlet.view.id, schedule.cut_off)

    def games_in(self, place_id: int) -> list[int]:
        """Those with something still to post in a channel or a server."""
        return [i for i, out in self._outlets.items() if place_id in (out.view.channel_id, out.view.guild_id)]

    def _forget(self, outlet: _Outlet) -> None:
        view = outlet.view
        self._outlets.pop(view.id, None)
        if self._in_channel.get(view.channel_id) is outlet:
            del self._in_channel[view.channel_id]
        for listener in self.on_finished:
            listener(view.id, view.channel_id)

    def _wake(self, outlet: _Outlet) -> None:
        outlet.dirty = True
        if not outlet.running:
            wait = outlet.not_before - self._tables.now()
            self._background.after(wait, ("publish", outlet.view.id), partial(self._run, outlet))

    async def _run(self, outlet: _Outlet) -> None:
        if outlet.running or not outlet.dirty:
            return
        outlet.running, outlet.dirty = True, False
        try:
            await self._catch_up(outlet)
            outlet.failures = 0
            await self.deleted(outlet.view.channel_id, set(outlet.gone))
            outlet.gone.clear()
        except (*FAILURES, StorageError) as error:
            await self._failed(outlet, error)
        finally:
            outlet.running = False
            if outlet.cursor and outlet.cursor.done:
                self._forget(outlet)
            elif outlet.dirty:
                self._wake(outlet)

    async def _catch_up(self, outlet: _Outlet) -> None:
        games, game_id = self._tables.games, outlet.view.id
        while True:
            # Read afresh before starting a page, in case another process has just started it.
            if outlet.cursor is None or outlet.cursor.message_id is None:
                outlet.cursor = await games.cursor(game_id)
            page, newest = outlet.cursor.page, outlet.view
            if outlet.cursor.done:
                return None
            view = await self._view_for(page, newest)
            post = await self._painter.page(view, page, outlet.showing) if view else None
            if view and post:
                await self._show(outlet, view, post)
            last = page > newest.game.hands_played
            if (last and not newest.game.ending) or not (newest.game.begun or newest.game.ending):
                return await self._tables.shown(game_id, newest.game.turn)
            await self._turn_page(outlet, Cursor(page + 1, None, done=last or not newest.game.begun))

    async def _view_for(self, page: int, newest: PublicView) -> PublicView | None:
        game = newest.game
        if not 0 < page <= game.hands_played or (page == game.hands_played and game.hand and game.hand.over):
            return newest
        try:
            record = await self._tables.games.hand(newest.id, page)
        except UnreadableSave:
            log.warning(
                "Game %s, hand %s: the record cannot be read, so its result is skipped", newest.id, page
            )
            return None
        return record.public if record else None

    async def _turn_page(self, outlet: _Outlet, cursor: Cursor) -> None:
        await self._tables.games.move_cursor(outlet.view.id, cursor)
        outlet.cursor, outlet.showing, outlet.click, outlet.chat = cursor, None, None, 0

    async def _show(self, outlet: _Outlet, view: PublicView, post: Post) -> None:
        cursor = outlet.cursor
        assert cursor is not None
        message_id = cursor.message_id
        resumed = message_id is not None and outlet.showing is None
        if message_id is not None and message_id == outlet.unwanted:
            # The old one goes first, so that even a crash cannot leave two.
            await self._transport.delete(view.channel_id, message_id)
            message_id = None
        if (
            message_id is not None
            and post != outlet.showing
            and not await self._edit(outlet, message_id, post)
        ):
            message_id = None
        if message_id is None:
            sent = await self._transport.send(
                view.channel_id, post, once=(view.id, cursor.page, cursor.message_id)
            )
            message_id = sent.id
            if [embed.description for embed in sent.embeds] != [post.body]:
                # Discord answered with the message of an earlier attempt.
                await self._transport.edit(view.channel_id, message_id, post)
            await self._turn_page(outlet, replace(cursor, message_id=message_id))
        if post != outlet.showing:
            outlet.not_before = self._tables.now() + EDIT_SPACING * self._tables.pace
        outlet.showing = post
        for listener in self.on_shown:
            listener(Shown(view, cursor.page, message_id, resumed))

    async def _edit(self, outlet: _Outlet, message_id: int, post: Post) -> bool:
        """False when the message has been deleted."""
        if outlet.showing and outlet.showing.picture == post.picture and not outlet.failures:
            post = replace(post, keeps_attachments=True)
        if outlet.click and self._tables.now() - outlet.clicked_at < TOKEN_LIFE:
            try:
                await outlet.click.edit_original_response(**post.to_edit())
            except FAILURES:
                outlet.click = None
            else:
                return True
        try:
            await self._transport.edit(outlet.view.channel_id, message_id, post)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def _failed(self, outlet: _Outlet, error: Exception) -> None:
        view, now = outlet.view, self._tables.now()
        refused = (
            isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429
        )
        wait = (
            min(LONGEST_REFUSED_RETRY, 30 * 2**outlet.failures)
            if refused
            else min(LONGEST_RETRY, 2**outlet.failures)
        )
        outlet.failures, outlet.dirty, outlet.not_before = min(outlet.failures + 1, 10), True, now + wait
        self._tables.hidden(view.id)
        log.warning(
            "%s: cannot post (%s); next try in %s s", self._tables.where(view.id), describe(error), wait
        )
        hopeless = refused and view.game.ending and now - view.moved_at > schedule.ABANDONED
        if error_code(error) == UNKNOWN_CHANNEL or hopeless:
            await self.drop(view.id)
        elif isinstance(error, discord.Forbidden) or error_code(error) == THREAD_ARCHIVED:
            await self._tables.apply(view.id, schedule.cut_off)

    async def drop(self, game_id: int) -> None:
        """Close a game whose channel is gone, and post nothing more for it."""
        if outlet := self._outlets.get(game_id):
            table = await self._tables.apply(game_id, schedule.abandon)
            await self._turn_page(outlet, Cursor(table.game.hands_played + 2, None, done=True))
            self._background.cancel(("publish", game_id))
            self._forget(outlet)

"""Keeps each Join card true to its game, and archives the thread once that is over.

A thread has the id of the card that it starts from, so nothing more is stored to find one.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.common.background import Background, Rounds
from bot.common.bus import Bus
from bot.common.storage.errors import StorageError, UnreadableSave
from bot.discord_io.outgoing.live_message import LiveMessage
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, is_refusal, steady
from bot.table.buttons import PlayAgain
from bot.table.features.threads.screens import card
from bot.table.publishing.events import AllPosted
from bot.table.publishing.languages import Languages
from bot.table.rules.events import NeedsShowing
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.storage.threads import OpenedThreads

log = logging.getLogger(__name__)

ARCHIVE_AFTER = 5 * 60  # Seconds. The buttons under the standings stop working then.
RETRY = 30  # Seconds.


@dataclass(slots=True)
class _Card:
    live: LiveMessage
    rounds: Rounds
    wanted: Post
    taken_up: PublicView | None = None  # The game that was there at start-up, until the card has been read.
    left_alone: bool = False


class ThreadKeeper:
    def __init__(
        self,
        registry: Registry,
        opened: OpenedThreads,
        transport: Transport,
        languages: Languages,
        background: Background,
        standings: Callable[[PublicView], Post],
    ) -> None:
        self._registry, self._opened, self._transport = registry, opened, transport
        self._background, self._standings, self._languages = background, standings, languages
        self._cards: dict[int, _Card] = {}  # By thread, until it is archived.

    def listen(self, events: Bus[Session], deliveries: Bus[PublicView]) -> None:
        events.listen(NeedsShowing, lambda session, _event: self._show(session.public))
        deliveries.listen(AllPosted, self._game_over)

    async def restore(self, ours: Callable[[int], bool]) -> None:
        """At start-up, finishes with the threads whose games ended just before."""
        for thread_id, guild_id in (await self._opened.unarchived()).items():
            if ours(guild_id):
                self._archive_after(ARCHIVE_AFTER, thread_id)

    def _show(self, view: PublicView) -> None:
        if view.parent_id is None or not view.game.standalone:  # A tournament has its own card.
            return
        post, thread_id = card(view, self._standings), view.channel_id
        if (known := self._cards.get(thread_id)) is None:
            live = LiveMessage(self._transport, view.parent_id, view.era, may_have_posted=False)
            rounds = Rounds(self._background, ("card", thread_id), partial(self._edit, thread_id))
            resumed = view.game.begun or any(run.resealed for run in view.runs)
            known = self._cards[thread_id] = _Card(live, rounds, post, taken_up=view if resumed else None)
        elif known.wanted == post:
            return
        known.wanted, known.rounds.not_before = post, 0
        known.rounds.wake()

    def _game_over(self, view: PublicView, _posted: AllPosted) -> None:
        if view.parent_id and view.has_channel:
            self._archive_after(ARCHIVE_AFTER, view.channel_id)

    def _archive_after(self, seconds: int, thread_id: int) -> None:
        self._background.after(seconds, ("archive", thread_id), partial(self._archive, thread_id))

    async def _edit(self, thread_id: int) -> None:
        known = self._cards.get(thread_id)
        if known is None or known.live.shows(post := known.wanted, thread_id):
            return
        try:
            if not await self._shows_lost_play(known, thread_id):
                await known.live.edit(post, thread_id)
        except FAILURES as error:
            log.info("Thread %s: its card was not changed (%s)", thread_id, describe(error))
            if not is_refusal(error):
                known.rounds.not_before = steady() + RETRY
                known.rounds.wake()

    async def _shows_lost_play(self, known: _Card, thread_id: int) -> bool:
        """Returns whether it has standings that a restore has taken out of the database."""
        if view := known.taken_up:
            posted = await self._transport.posted(known.live.channel_id, thread_id)
            known.taken_up = None
            known.left_alone = posted is not None and any(
                isinstance(press, PlayAgain) and press.game_id >= view.id and press.era < view.era
                for press in posted.presses
            )
        return known.left_alone

    async def _archive(self, thread_id: int) -> None:
        try:
            if not await self._archived(thread_id):
                self._archive_after(RETRY, thread_id)
        except UnreadableSave:
            log.warning("Thread %s: its game cannot be read, so Discord is left to archive it", thread_id)
        except StorageError as error:
            log.info("Thread %s: it was not archived (%s)", thread_id, error)
            self._archive_after(RETRY, thread_id)

    async def _archived(self, thread_id: int) -> bool:
        """Archives a thread, and returns whether there is nothing more to try."""
        view = (await self._registry.in_channel(thread_id)).public
        if not view.game.ending:
            return True  # They are playing again, and it is archived after that game.
        with self._languages.at(view):  # Nothing has set it, just after start-up.
            self._show(view)
        if known := self._cards.get(thread_id):
            await known.rounds.run()
            if known.rounds.behind:
                return False
        try:
            await self._transport.archive(thread_id)
        except FAILURES as error:
            log.info("Thread %s: it was not archived (%s)", thread_id, describe(error))
            if not is_refusal(error):
                return False
        self._cards.pop(thread_id, None)
        await self._opened.note_archived(thread_id)
        return True

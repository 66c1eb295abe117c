"""Keeps each server's daily post current.

One round for a server posts today's puzzle if that has not been done, or else brings its solvers up to date.
It works from what is saved, so start-up, midnight and a new solver all just ask for a round. The channel is
searched before a post, since a crash may have come between the last one and its record.
"""

import logging
from collections.abc import Callable
from functools import partial

from bot.common.background import Background, Rounds, Worker
from bot.common.days import end_of
from bot.common.storage.errors import StorageError
from bot.common.words.language import speaking
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import (
    FAILURES,
    UNKNOWN_CHANNEL,
    Transport,
    describe,
    error_code,
    is_refusal,
    or_as_text,
    steady,
)
from bot.practice.daily_post.screens import public_puzzle
from bot.practice.daily_question import date_of, day_number
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.storage.daily_posts import DailyPost, DailyPosts
from bot.table.publishing.languages import Languages
from bot.table.storage.clubs import Clubs

log = logging.getLogger(__name__)

# All in seconds.
BETWEEN_EDITS, RETRY = 5, 60
LONGEST_WAIT = 60 * 60  # So that a change of the server's time zone is noticed.


class DailyPoster:
    def __init__(
        self,
        posts: DailyPosts,
        stock: PuzzleStock,
        clubs: Clubs,
        languages: Languages,
        transport: Transport,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._posts, self._stock, self._clubs, self._languages = posts, stock, clubs, languages
        self._transport, self._background, self._now = transport, background, now
        self._thread = Worker("daily posts")  # Many servers share a midnight, and no click waits for them.
        self._rounds: dict[int, Rounds] = {}
        self._showing: dict[int, dict[int, str]] = {}  # The solvers on each server's post.

    async def restore(self, ours: Callable[[int], bool]) -> None:
        for guild_id in filter(ours, await self._posts.servers()):
            self.wake(guild_id)

    def wake(self, guild_id: int) -> None:
        if guild_id not in self._rounds:
            key = "daily post", guild_id
            self._rounds[guild_id] = Rounds(self._background, key, partial(self._round, guild_id))
        self._rounds[guild_id].wake()

    async def names_solvers(self, guild_id: int) -> bool:
        return await self._posts.get(guild_id) is not None

    async def solved(self, guild_id: int, day: int, user_id: int, name: str) -> None:
        if (post := await self._posts.get(guild_id)) and day >= post.day:
            await self._posts.add_solver(guild_id, day, user_id, name, self._now())
            self.wake(guild_id)

    async def forget(self, user_id: int) -> None:
        """Takes a person's name off today's posts. Another process's servers follow at their next round."""
        for guild_id in self._rounds.keys() & await self._posts.drop_solver(user_id):
            self.wake(guild_id)

    async def _round(self, guild_id: int) -> None:
        wait: float = RETRY
        try:
            if (post := await self._posts.get(guild_id)) is None:
                self._showing.pop(guild_id, None)
                return
            zone = (await self._clubs.get(guild_id)).zone
            today = day_number(self._now(), zone)
            await self._bring_up_to_date(guild_id, post, today)
            wait = min(end_of(date_of(today), zone) - self._now(), LONGEST_WAIT)
        except (*FAILURES, StorageError) as error:
            log.info("Server %s: the daily puzzle was not posted (%s)", guild_id, describe(error))
        self._background.after(max(wait, 1), ("next daily post", guild_id), partial(self._due, guild_id))

    async def _due(self, guild_id: int) -> None:
        self.wake(guild_id)

    async def _bring_up_to_date(self, guild_id: int, post: DailyPost, today: int) -> None:
        day = max(today, post.day)  # A move to a zone further west posts no day twice.
        solvers = await self._posts.solvers(guild_id, day)
        if day == post.day and solvers == self._showing.get(guild_id, {}):
            return
        with speaking(self._languages.of_server(guild_id)):
            screen = await self._thread.run(public_puzzle, day, await self._stock.daily(day), solvers)
        message_id = post.message_id if day == post.day else None
        try:
            if day > post.day:
                message_id = await self._send(post.channel_id, day, screen)
            elif message_id:
                await or_as_text(partial(self._transport.edit, post.channel_id, message_id), screen)
                self._rounds[guild_id].not_before = steady() + BETWEEN_EDITS
        except FAILURES as error:
            if not is_refusal(error):
                raise
            log.warning("Channel %s: the daily puzzle was refused (%s)", post.channel_id, describe(error))
            if error_code(error) == UNKNOWN_CHANNEL:
                await self._posts.stop(guild_id)
                return
            message_id = None  # So Discord is not asked again until tomorrow.
        if (posted := DailyPost(post.channel_id, day, message_id)) != post:
            await self._posts.note_posted(guild_id, posted)
        self._showing[guild_id] = solvers

    async def _send(self, channel_id: int, day: int, screen: Post) -> int:
        if copies := await self._transport.find(channel_id, screen.rows[0][0].press, since=0):
            return (await or_as_text(partial(self._transport.edit, channel_id, min(copies)), screen)).id
        return (await or_as_text(partial(self._transport.send, channel_id, once=("daily", day)), screen)).id

"""Runs uploads of many hands, and keeps each one's message current.

Each upload has one piece with the worker at a time, so several take turns, and Cancel works within a piece.
Only a click's token can change a private message, and for 15 minutes. Each later click brings a new one.
A report that comes after the last has expired goes by DM, and waits for Refresh too.

An upload is only in memory. A row says that it is under way, so that its owner hears of a crash.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.coaching.leaks.reports import LeakReports
from bot.coaching.storage.uploads import UploadsUnderWay
from bot.coaching.uploads.grading import grade_piece
from bot.coaching.uploads.reading import Reading
from bot.coaching.uploads.screens import (
    cancelled_post,
    lost_post,
    progress_post,
    with_account,
    with_reviews,
    withheld_post,
)
from bot.common.background import Background, Worker
from bot.common.errors import Declined, Denied
from bot.common.lag import LagMonitor
from bot.common.storage.errors import StorageError
from bot.common.words.language import _
from bot.common.worker_process import WorkerProcess
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import DirectMessages, is_private, whisper
from bot.discord_io.outgoing.transport import FAILURES, TOKEN_LIFE, bounded, describe, steady
from bot.table.requests.request import Request
from bot.table.rules.imported import ImportedHand
from bot.table.storage.imported import ImportedHands
from bot.table.words.refusals import BUG, explain
from engine.leaks.findings import Findings
from engine.strategy.reads import Read

log = logging.getLogger(__name__)

MOST_AT_ONCE = 8  # For everyone together.
FEW_HANDS = 5  # One row of buttons.
# All in seconds.
BETWEEN_EDITS = 3
REPORT_WAITS = 24 * 60 * 60
_LAST_EDITS = 60  # For this long before a token expires, the bar says so.
_AT_SHUTDOWN = 2
_LONGEST_PAUSE = 30  # Between pieces, while the bot is behind.


@dataclass(slots=True)
class Upload:
    ticket: int
    hands: int
    request: Request  # The latest command or click that can change its message.
    expires: float
    message: discord.Message | None = None
    graded: int = 0
    report: Post | None = None
    task: asyncio.Task[object] | None = None
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def progress(self) -> Post:
        return progress_post(self.ticket, self.graded, self.hands, last=steady() > self.expires - _LAST_EDITS)

    async def show(self, post: Post | None = None) -> bool:
        """Changes its message, to its report or progress by default. Returns whether that worked."""
        async with self.editing:
            if steady() > self.expires:
                return False
            user_id, click = self.request.user.id, self.request.interaction
            over = click.message if is_private(click.message) else self.message
            try:
                self.message = await whisper(user_id, click, post or self.report or self.progress, over=over)
            except FAILURES as error:
                log.info("An upload's message was not changed (%s)", describe(error))
                return False
            return True


class Uploads:
    def __init__(
        self,
        under_way: UploadsUnderWay,
        worker: Worker | WorkerProcess,
        reports: LeakReports,
        imported: ImportedHands,
        dms: DirectMessages,
        background: Background,
        lag: LagMonitor,
    ) -> None:
        self._under_way, self._worker, self._reports = under_way, worker, reports
        self._imported, self._dms, self._background, self._lag = imported, dms, background, lag
        self._running: dict[int, Upload] = {}  # By person,
        self._waiting: dict[int, Upload] = {}  # as are those whose reports have not been seen.

    async def restore(self, ours: Callable[[int], bool]) -> None:
        """Tells those whose uploads the last run lost, if it could not."""
        for user_id, guild_id in await self._under_way.everyone():
            if ours(guild_id):
                self._background.start("lost upload", partial(self._tell_of_loss, user_id))

    def running_for(self, user_id: int) -> Upload | None:
        return self._running.get(user_id)

    def find(self, user_id: int, ticket: int) -> Upload | None:
        theirs = (held.get(user_id) for held in (self._running, self._waiting))
        return next((upload for upload in theirs if upload and upload.ticket == ticket), None)

    def start(self, request: Request, ticket: int, reading: Reading, asked_at: float) -> None:
        if len(self._running) >= MOST_AT_ONCE:
            raise Declined(_("I am busy with other people's uploads. Try again in a few minutes."))
        upload = self._running[request.user.id] = Upload(
            ticket, reading.hands, request, asked_at + TOKEN_LIFE
        )
        self._background.start("upload", partial(self._run, upload, reading))

    async def refresh(self, upload: Upload, request: Request) -> None:
        """Moves an upload to the message that was clicked, with that click's token."""
        upload.request, upload.expires, upload.message = request, steady() + TOKEN_LIFE, None
        if upload.report:
            await request.require_coached()
        await upload.show()

    async def cancel(self, user_id: int) -> None:
        """Stops a person's upload, and waits for that, so that it stores and draws nothing afterwards."""
        if upload := self._running.pop(user_id, None):
            if upload.task:
                upload.task.cancel()
                await asyncio.wait([upload.task])
            await upload.show(cancelled_post())

    async def forget(self, user_id: int) -> None:
        await self.cancel(user_id)
        self._waiting.pop(user_id, None)

    async def _run(self, upload: Upload, reading: Reading) -> None:
        user_id, upload.task = upload.request.user.id, asyncio.current_task()
        untold = False
        try:
            if self._running.get(user_id) is upload:
                await self._under_way.add(user_id, upload.request.guild_id)
                findings = await self._grade(upload, reading)
                upload.report = await self._report(user_id, findings, reading)
                await self._deliver(upload, upload.report)
        except asyncio.CancelledError:
            if self._running.get(user_id) is upload:  # Nobody cancelled it, so the bot is stopping.
                untold = True
                with suppress(TimeoutError):
                    untold = not await bounded(upload.show(lost_post()), _AT_SHUTDOWN)
            raise
        except Exception as error:
            if (words := explain(error)) is None:
                log.exception("An upload failed")
            if not await upload.show(post := Post(words or _(BUG))):
                await self._dms.send(user_id, post)
        finally:
            if self._running.get(user_id) is upload:
                del self._running[user_id]
            if not untold and user_id not in self._running:
                await self._under_way.remove(user_id)

    async def _grade(self, upload: Upload, reading: Reading) -> Findings[ImportedHand]:
        findings: Findings[ImportedHand] = Findings()
        known: dict[int, Read] = {}
        edited = -float("inf")
        for piece in reading.pieces:
            if steady() - edited >= BETWEEN_EDITS:
                await upload.show()
                edited = steady()
            await self._lag.give_way(_LONGEST_PAUSE)
            before = {player: known[player] for player in piece.players & known.keys()}
            found, after = await self._worker.run(grade_piece, piece, before)
            findings += found
            known |= after
            upload.graded += piece.hands
        return findings

    async def _report(self, user_id: int, findings: Findings[ImportedHand], reading: Reading) -> Post:
        """Builds the report. A few hands show no habit, so each of those can be reviewed from it."""
        pieces = [piece for piece in reading.pieces if piece.hands] if reading.hands <= FEW_HANDS else []
        few = [hand for piece in pieces for hand, _players in piece.opened()]
        kept = dict(zip(await self._imported.add(user_id, few), few, strict=True))
        return with_account(with_reviews(await self._reports.post(user_id, findings), kept), reading)

    async def _deliver(self, upload: Upload, report: Post) -> None:
        user_id = upload.request.user.id
        try:
            await upload.request.require_coached()
        except (Denied, StorageError):
            self._keep(upload)
            await upload.show(withheld_post(upload.ticket))
            return
        if not await upload.show(report):
            self._keep(upload)
            await self._dms.send(user_id, report)

    def _keep(self, upload: Upload) -> None:
        async def expire() -> None:
            self._waiting.pop(user_id, None)

        user_id = upload.request.user.id
        self._waiting[user_id] = upload
        self._background.after(REPORT_WAITS, ("upload's report", user_id), expire)

    async def _tell_of_loss(self, user_id: int) -> None:
        await self._under_way.remove(user_id)
        await self._dms.send(user_id, lost_post)

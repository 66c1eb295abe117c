"""Takes hands from `/holdem review`, its form and a message's menu, and handles an upload's buttons."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import discord

from bot.coaching.uploads.inputs import GivenFile, contents_of, download, is_media, pasted
from bot.coaching.uploads.one_hand import OneHand
from bot.coaching.uploads.reading import Candidate, Reading, read_upload
from bot.coaching.uploads.running import MOST_AT_ONCE, Uploads
from bot.coaching.uploads.screens import (
    CancelUpload,
    ChooseOwner,
    HandPasted,
    RefreshUpload,
    cancelled_post,
    nothing_to_review,
    one_at_a_time,
    owner_question,
    paste_form,
    with_account,
    with_invitation,
)
from bot.common.background import Background, Worker
from bot.common.errors import Declined
from bot.common.words.language import N_, _, in_language, spoken
from bot.common.worker_process import WorkerProcess
from bot.discord_io.incoming.limits import ConcurrencyLimit
from bot.discord_io.incoming.routes import button, message_command
from bot.discord_io.outgoing.buttons import MAX_ID
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import steady
from bot.table.buttons import PasteHand
from bot.table.requests.request import Request

ANSWER_WITHIN = 10 * 60  # Seconds for which an upload waits to hear whose it is.
_SMALL = 16_000  # Bytes. So little is read at once, and waits for nobody's upload.
_GONE = N_("That upload has ended, or was lost in a restart. You can send it again with `/holdem review`.")


class _Question(NamedTuple):
    ticket: int
    files: Sequence[GivenFile]
    candidates: list[Candidate]


class UploadHandlers:
    def __init__(
        self,
        uploads: Uploads,
        one_hand: OneHand,
        worker: Worker | WorkerProcess,
        background: Background,
        rng: Random,
    ) -> None:
        self._uploads, self._one_hand, self._worker = uploads, one_hand, worker
        self._background, self._rng, self._thread = background, rng, Worker("reading")
        self._reading = ConcurrencyLimit(1, MOST_AT_ONCE)  # Apart from other work, so that no Hint waits.
        self._questions: dict[int, _Question] = {}  # By person, oldest first.

    @message_command(N_("Review this hand"))
    async def review_message(self, request: Request, message: discord.Message) -> None:
        await self.review(request, *contents_of(message))

    @button(PasteHand, opens_form=True)
    async def open_form(self, request: Request) -> None:
        await request.open_form(paste_form())

    @button(HandPasted)
    async def review_pasted(self, request: Request) -> None:
        await self.review(request, request.typed, [])

    async def review(self, request: Request, text: str, attachments: Sequence[discord.Attachment]) -> None:
        """Reviews the files, or else the text."""
        asked_at, wanted = steady(), [attachment for attachment in attachments if not is_media(attachment)]
        await request.require_coached()
        if not wanted and not text.strip():
            no_pictures = _("I cannot read a picture or a video. Send the hand as text.")
            empty = _("There is no text or file in that message.")
            await request.update(with_invitation(no_pictures if attachments else empty))
            return
        if sum(attachment.size for attachment in wanted) > _SMALL and await self._is_busy(request):
            return
        with self._reading.slot(request.user.id):
            files = await download(wanted) if wanted else [pasted(text)]
            await self._take(request, files, asked_at)

    @button(ChooseOwner)
    async def choose_owner(self, request: Request, press: ChooseOwner) -> None:
        asked_at = steady()
        await request.require_coached()
        with self._reading.slot(request.user.id):
            question = self._questions.get(request.user.id)
            if not question or question.ticket != press.ticket or press.choice >= len(question.candidates):
                await request.update(_(_GONE))
                return
            await self._drop_question(request.user.id)
            await request.update(_("Reading the hands…"))
            await self._take(request, question.files, asked_at, question.candidates[press.choice].name)

    @button(CancelUpload)
    async def cancel(self, request: Request, press: CancelUpload) -> None:
        user_id, question = request.user.id, self._questions.get(request.user.id)
        if question and question.ticket == press.ticket:
            await self._drop_question(user_id)
        elif upload := self._uploads.find(user_id, press.ticket):
            if upload.report:  # It is too late, and the report is what they would want to know of.
                await self._uploads.refresh(upload, request)
                return
            await self._uploads.cancel(user_id)
        else:
            await request.update(_(_GONE))
            return
        await request.update(cancelled_post())

    @button(RefreshUpload)
    async def refresh(self, request: Request, press: RefreshUpload) -> None:
        if upload := self._uploads.find(request.user.id, press.ticket):
            await self._uploads.refresh(upload, request)
        else:
            await request.update(_(_GONE))

    async def forget(self, user_id: int) -> None:
        await self._drop_question(user_id)
        await self._uploads.forget(user_id)

    async def _take(
        self, request: Request, files: Sequence[GivenFile], asked_at: float, owner: str = ""
    ) -> None:
        small = sum(len(data) for _name, data in files) <= _SMALL
        zipped = any(data.startswith(b"PK") for _name, data in files)
        worker = self._thread if small and not zipped else self._worker
        try:
            reading = await worker.run(in_language, spoken(), read_upload, files, owner)
            if not isinstance(reading, Reading):
                await request.update(self._ask(request.user.id, files, reading))
            elif reading.hands == 1:
                ((imported, _players),) = reading.pieces[0].opened()
                post = await self._one_hand.answer(request, imported, retold=not reading.from_a_site)
                await request.update(with_account(post, reading))
            elif not reading.hands:
                typed = "" if files[0].name else files[0].data.decode()
                await request.update(nothing_to_review(reading, typed))
            elif not await self._is_busy(request):
                self._uploads.start(request, self._rng.randint(1, MAX_ID), reading, asked_at)
        except Declined as refusal:
            await request.update(str(refusal))

    async def _is_busy(self, request: Request) -> bool:
        """Tells someone whose last upload is still running, and returns whether it is."""
        if upload := self._uploads.running_for(request.user.id):
            await request.update(one_at_a_time(upload.ticket))
        return upload is not None

    def _ask(self, user_id: int, files: Sequence[GivenFile], candidates: list[Candidate]) -> Post:
        self._questions.pop(user_id, None)
        if len(self._questions) >= MOST_AT_ONCE:  # Each holds its files.
            del self._questions[next(iter(self._questions))]
        question = self._questions[user_id] = _Question(self._rng.randint(1, MAX_ID), files, candidates)
        self._background.after(ANSWER_WITHIN, ("whose", user_id), partial(self._drop_question, user_id))
        return owner_question(question.ticket, candidates)

    async def _drop_question(self, user_id: int) -> None:
        self._questions.pop(user_id, None)

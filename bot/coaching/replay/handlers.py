"""Handles the buttons that begin a replay, and those that step through it."""

from bot.coaching.hands import ReviewedHands
from bot.coaching.replay.frames import place_of
from bot.coaching.replay.screens import ReplayFrame, frame_post
from bot.common.background import Worker
from bot.common.settings.people import People
from bot.common.words.language import _
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Replay, WorstDecision
from bot.table.publishing.avatars import Avatars
from bot.table.requests.request import Request
from bot.table.rules.scene import Viewer
from bot.table.rules.session import HandRecord


class ReplayHandlers:
    def __init__(self, hands: ReviewedHands, people: People, avatars: Avatars) -> None:
        self._hands, self._people, self._avatars = hands, people, avatars
        self._thread = Worker("replays")  # So that no table's picture waits for one.

    @button(Replay)
    async def begin(self, request: Request, press: Replay) -> None:
        """Starts a replay in a message of its own, so that the review or the file stays to hand."""
        with request.heavy_work():
            record = await self._hands.find(request, press.hand)
            await self._hands.catch_up(record)
            await request.reply(await self._frame(request, record, 0))

    @button(WorstDecision)
    async def begin_at_the_worst(self, request: Request) -> None:
        with request.heavy_work():
            if (slip := await self._hands.costliest(request)) is None:
                await request.reply(_("Nothing was marked down. Well played."))
                return
            record = await self._hands.find(request, slip.hand)
            await request.reply(await self._frame(request, record, place_of(record.played, slip.step)))

    @button(ReplayFrame)
    async def step(self, request: Request, press: ReplayFrame) -> None:
        record = await self._hands.find(request, press.hand)
        await request.update(await self._frame(request, record, press.frame))

    async def _frame(self, request: Request, record: HandRecord, place: int) -> Post:
        user_id = request.user.id
        own, reviewed = record.session.view_for(user_id), await self._hands.decisions(record, user_id)
        viewer = Viewer(user_id, own.cards if own else (), (await self._people.get(user_id)).four_colours)
        faces = self._avatars.faces(request.guild_id, record.played.dealt)
        return await self._thread.run(frame_post, record, place, viewer, reviewed, faces)

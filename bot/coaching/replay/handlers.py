"""Handles the Replay button, and those that step through it."""

from bot.coaching.grading import Grader
from bot.coaching.replay.screens import ReplayFrame, frame_post
from bot.coaching.storage.grades import Grades
from bot.common.background import Worker
from bot.common.settings.people import People
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Replay
from bot.table.publishing.avatars import Avatars
from bot.table.requests.request import Request
from bot.table.rules.choices import as_graded
from bot.table.rules.play import hosting
from bot.table.rules.scene import Viewer


class ReplayHandlers:
    def __init__(self, grader: Grader, grades: Grades, people: People, avatars: Avatars) -> None:
        self._grader, self._grades, self._people, self._avatars = grader, grades, people, avatars
        self._thread = Worker("replays")  # So that no table's picture waits for one.

    @button(Replay)
    async def begin(self, request: Request, press: Replay) -> None:
        """Starts a replay in a message of its own, so that the review or the file stays to hand."""
        with request.heavy_work():
            await self._grader.catch_up((await request.session()).id)
            await request.reply(await self._frame(request, press.hand, 0))

    @button(ReplayFrame)
    async def step(self, request: Request, press: ReplayFrame) -> None:
        await request.update(await self._frame(request, press.hand, press.frame))

    async def _frame(self, request: Request, number: int, place: int) -> Post:
        await request.require_coached()
        session, user_id = await request.session(), request.user.id
        record = await request.finished_hand(session, number)
        if own := record.session.view_for(user_id):
            hosting.require_coaching(session)  # They may have left the table, and come back to it.
        reviewed = as_graded(record.session, user_id, await self._grades.in_hand(session.id, user_id, number))
        viewer = Viewer(user_id, own.cards if own else (), (await self._people.get(user_id)).four_colours)
        faces = self._avatars.faces(session.public.guild_id, record.played.dealt)
        return await self._thread.run(frame_post, record, place, viewer, reviewed, faces)

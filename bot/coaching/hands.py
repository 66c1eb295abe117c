"""Finds the hand that a review, a replay or Solve is about, whether it was played here or imported."""

from bot.coaching.grading import Grader
from bot.coaching.rules.grades import verdicts
from bot.coaching.storage.grades import Grades
from bot.coaching.storage.imported import ImportedVerdicts
from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.words.language import _
from bot.table.requests.request import Request
from bot.table.rules.choices import Reviewed, Slip, as_graded
from bot.table.rules.imported import NO_GAME, record_of
from bot.table.rules.play import hosting
from bot.table.rules.session import HandRecord
from bot.table.storage.imported import ImportedHands


class ReviewedHands:
    def __init__(
        self, grader: Grader, grades: Grades, imported: ImportedHands, imported_verdicts: ImportedVerdicts
    ) -> None:
        self._grader, self._grades = grader, grades
        self._imported, self._imported_verdicts = imported, imported_verdicts
        self._thread = Worker("imported hands")

    async def find(self, request: Request, number: int) -> HandRecord:
        """Returns a hand of the game that the button names, or one of the user's imported hands if it
        names none. It refuses someone to whom coaching is closed.
        """
        await request.require_coached()
        user = request.user
        if request.game_id == NO_GAME:
            if imported := await self._imported.get(user.id, number):
                return record_of(imported, number, user.id, user.name)
            raise Declined(_("I no longer have that hand. Bring it again with `/holdem review`."))
        session = await request.session()
        record = await request.finished_hand(session, number)
        if record.session.view_for(user.id):
            hosting.require_coaching(session)  # They may have left the table, and come back to it.
        return record

    async def costliest(self, request: Request) -> Slip | None:
        """Returns the user's costliest decision in the game that the button names, if any was marked down."""
        await request.require_coached()
        session = await request.session()
        await self._grader.catch_up(session.id)
        tally, slips = await self._grades.in_games([session.id], request.user.id, costliest=1)
        if not tally.decisions:
            raise Declined(_("You made no decision in a finished hand of that game."))
        return next((slip for _game_id, slip in slips), None)

    async def catch_up(self, record: HandRecord) -> None:
        """Grades whatever is still waiting in that hand's game."""
        if record.session.id != NO_GAME:
            await self._grader.catch_up(record.session.id)

    async def decisions(self, record: HandRecord, user_id: int) -> dict[int, Reviewed]:
        """Returns a person's decisions by step. An imported hand is graded when it is first asked for."""
        session, number = record.session, record.played.number
        if session.id != NO_GAME:
            return as_graded(session, user_id, await self._grades.in_hand(session.id, user_id, number))
        if (judged := await self._imported_verdicts.get(user_id, number)) is None:
            judged = await self._thread.run(verdicts, session, user_id)
            await self._imported_verdicts.add(user_id, number, judged)
        return as_graded(session, user_id, judged)

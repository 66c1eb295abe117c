"""Runs the solver a round at a time in its own thread, and shows how far it has got."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.coaching.hands import ReviewedHands
from bot.coaching.solving.screens import Solve, progress_post, solution_post, waiting_post
from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.lag import LagMonitor
from bot.common.words.language import _
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.private import whisper
from bot.table.requests.request import Request
from bot.table.rules.choices import own_choices
from engine.appraisal.solving import Solving, is_solvable
from engine.coach.hint import established
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read

_LONGEST_PAUSE = 1  # Seconds between steps, while the bot is behind.
MOST_AT_ONCE = 4  # One is solved, and the rest wait. A turn takes a core and some 300 MB.
SECONDS_BETWEEN_EDITS = 2


class SolveHandlers:
    def __init__(self, hands: ReviewedHands, steady: Callable[[], float], lag: LagMonitor) -> None:
        self._hands, self._steady, self._lag, self._thread = hands, steady, lag, Worker("solve")
        self._one_at_a_time, self._asked = asyncio.Lock(), 0

    @button(Solve)
    async def solve(self, request: Request, press: Solve) -> None:
        """Solves a decision.

        The answer is a message of its own, so that the review or the replay stays to hand.
        """
        with request.heavy_work():
            record, step = await self._hands.find(request, press.hand), press.step
            made = {
                step: choice
                for step, choice in own_choices(record.session, request.user.id).items()
                if is_solvable(choice[0].hand)
            }
            if step not in made:
                raise Declined(
                    _("Solve is for your own decisions on the turn or river, against one opponent.")
                )
            if self._lag.behind:
                raise Declined(_("The tables need all of my time just now. Try again in a minute."))
            if self._asked >= MOST_AT_ONCE:
                raise Declined(_("The solver is busy with other people's hands. Try again in a minute."))
            self._asked += 1
            try:
                view, played = made[step]
                tell = partial(whisper, request.user.id, request.interaction)
                shown = await tell(waiting_post() if self._one_at_a_time.locked() else progress_post(0))
                async with self._one_at_a_time:
                    solving = await self._thread.run(_set_up, view, record.session.seat_reads, played)
                    steps, edited = solving.solver.steps(), self._steady()
                    while (done := await self._thread.run(partial(next, steps, None))) is not None:
                        await self._lag.give_way(_LONGEST_PAUSE)
                        if self._steady() - edited >= SECONDS_BETWEEN_EDITS:
                            await tell(progress_post(done), over=shown)
                            edited = self._steady()
                    post = await self._thread.run(solution_post, record, made, step, solving)
            finally:
                self._asked -= 1
            await tell(post, over=shown)


def _set_up(view: SeatView, reads: list[Read], played: Action) -> Solving:
    """Sets up the solver with the size that was really bet.

    The river has time for the table's own sizes too.
    """
    decision = decision_in(view.hand)
    sizes = [decision.action(choice) for choice in decision.offered if decision.allowed[choice]]
    return Solving(
        view, established(view, reads), [played, *sizes] if len(view.hand.board) == 5 else [played]
    )

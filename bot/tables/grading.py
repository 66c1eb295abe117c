"""Grades people's finished hands on a thread of its own, so that no table waits for it."""

import logging
from collections.abc import Callable

from bot.storage.errors import StorageError, UnreadableSave
from bot.storage.games import Games
from bot.storage.grades import Grades, Marks, Tally
from bot.storage.records import Table
from bot.tables.background import Background, Worker
from engine.coach.review import Verdict, choices, judge
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.network import shipped
from engine.strategy.style import style_in

log = logging.getLogger(__name__)


def own_choices(table: Table, user_id: int) -> dict[int, tuple[SeatView, Action]]:
    """By step, what a person has chosen in the latest hand. The clock's moves are not theirs."""
    view = table.view_for(user_id)
    made = choices(view) if view else ()
    return {step: (before, action) for step, before, action in made if step not in table.unchosen}


def verdicts(table: Table, user_id: int, since: int = 0) -> dict[int, Verdict]:
    return {
        step: judge(before, table.seat_reads, action)
        for step, (before, action) in own_choices(table, user_id).items()
        if step >= since
    }


def marks_for(record: Table) -> list[Marks]:
    everyone = []
    for player in record.game.players:
        view = record.view_for(player.id)
        if player.computer or view is None:
            continue
        judged, style = verdicts(record, player.id), style_in(view)
        if not judged and any(choices(view)):
            continue  # They were away.
        tally = Tally(
            style.hands,
            style.entered,
            style.raised,
            style.showdowns,
            style.showdowns_won,
            decisions=len(judged),
            sound=sum(verdict.fault is None for verdict in judged.values()),
        )
        everyone.append(Marks(player.id, tally, judged))
    return everyone


class Grader:
    def __init__(self, games: Games, grades: Grades, background: Background) -> None:
        self._games, self._grades, self._background = games, grades, background
        self._marker = Worker("grading")
        self._waiting: dict[tuple[int, int], None] = {}  # Game and hand, in order.
        self._running = False

    async def restore(self, ours: Callable[[int], bool]) -> None:
        """Take up the hands that the last run left ungraded."""
        for guild_id, game_id, number in await self._grades.ungraded():
            if ours(guild_id):
                self.hand_ended(game_id, number)

    def hand_ended(self, game_id: int, number: int) -> None:
        self._waiting[game_id, number] = None
        if not self._running:
            self._running = True
            self._background.start("grading", self._work_through)

    async def catch_up(self, game_id: int) -> None:
        for _, _, number in await self._grades.ungraded(game_id):
            await self._grade(game_id, number)

    async def _work_through(self) -> None:
        try:
            while self._waiting:
                await self._grade(*(key := next(iter(self._waiting))))
                self._waiting.pop(key, None)
        except StorageError as error:
            log.warning("Grading waits for the next hand to end (%s)", error)
        except Exception:
            self._waiting.pop(key)  # Or one bad hand would stop all the rest.
            raise
        finally:
            self._running = False

    async def _grade(self, game_id: int, number: int) -> None:
        try:
            record = await self._games.hand(game_id, number)
        except UnreadableSave:
            log.warning("Game %s, hand %s: the record cannot be read, so it is not graded", game_id, number)
            record = None
        everyone = await self._marker.run(marks_for, record) if record else []
        await self._grades.add(game_id, number, everyone, shipped().version)

"""Counts the tables in play in this process, and refuses those that there is no room for."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from bot.common.errors import Denial, Denied
from bot.common.lag import LagMonitor
from bot.table.rules import capacity
from bot.table.rules.capacity import Load, load_of_game
from bot.table.rules.session import Session

log = logging.getLogger(__name__)


class Capacity:
    def __init__(
        self, limit: float, games: Callable[[], Iterable[Session]], now: Callable[[], float], lag: LagMonitor
    ) -> None:
        self._limit, self._games, self._now, self._lag = limit, games, now, lag
        self._tournaments: dict[int, Load] = {}
        self._opening: list[Load] = []

    @property
    def in_play(self) -> int:
        return sum(load.weight for load in self._loads())

    @property
    def full(self) -> bool:
        """Returns whether every new table is refused, for lag or for the limit."""
        return self._lag.full or self.in_play >= self._limit

    def note_tournament(self, tournament_id: int, load: Load | None) -> None:
        if load and load.tables:
            self._tournaments[tournament_id] = load
        else:
            self._tournaments.pop(tournament_id, None)

    def require_room(self, wanted: Load) -> None:
        """Refuses something new that the bot cannot keep up with, or that is past the limit."""
        if self._lag.full:
            raise Denied(Denial.AT_CAPACITY)
        self.require_within_limit(wanted)

    def require_within_limit(self, wanted: Load) -> None:
        """Refuses only for the limit. What has been posted comes first, so lag does not stop it."""
        loads = self._loads()
        with self._logged():
            capacity.require_capacity(self._limit, loads, wanted)
            capacity.require_share(self._limit, loads, wanted)

    def require_possible(self, least: Load) -> None:
        """Refuses a tournament that could not start even on an empty bot.

        A limit of 0 is only for a shutdown.
        """
        if self._limit:
            with self._logged():
                capacity.require_share(self._limit, [], least)

    @contextmanager
    def opening(self, load: Load) -> Iterator[None]:
        """Counts tables while they are being saved, or a crowd could all take the last place."""
        self._opening.append(load)
        try:
            yield
        finally:
            self._opening.remove(load)

    def changing(self, tournament_id: int, wanted: Load, *, begun: bool) -> AbstractContextManager[None]:
        """Wrap the save of any move of a tournament.

        Its start, a late entry or a resumption may add tables.
        """
        was = self._tournaments.get(tournament_id, Load(0, None))
        if wanted.tables <= was.tables:
            return nullcontext()
        if not begun:
            self.require_within_limit(wanted)
        else:
            others = self._loads(but_tournament=tournament_id)
            with self._logged():
                if was.tables:
                    capacity.require_capacity(self._limit, others, wanted)
                capacity.require_room_to_go_on(self._limit, others, wanted)
        return self.opening(
            wanted._replace(tables=wanted.tables - was.tables, weight=wanted.weight - was.weight)
        )

    def _loads(self, but_tournament: int | None = None) -> list[Load]:
        now = self._now()
        games = [load_of_game(session, now) for session in self._games() if session.game.standalone]
        return [
            *games,
            *self._opening,
            *(load for n, load in self._tournaments.items() if n != but_tournament),
        ]

    @contextmanager
    def _logged(self) -> Iterator[None]:
        try:
            yield
        except Denied as refusal:
            log.warning("A table was refused (%s): HOLDEM_MAX_TABLES is %s", refusal.denial.name, self._limit)
            raise

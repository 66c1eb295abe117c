"""Takes games over from the last run of the bot, or from another process during a deploy."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.common.errors import Denied
from bot.common.storage.errors import UnreadableSave, WentBack
from bot.table.running.registry import Registry
from bot.table.storage.games import Games
from bot.tournaments.running.registry import TournamentRegistry
from bot.upkeep.recovery import Recovery

log = logging.getLogger(__name__)


class Handover:
    def __init__(
        self,
        registry: Registry,
        games: Games,
        ours: Callable[[int], bool],
        tournaments: TournamentRegistry | None = None,
        recovery: Recovery | None = None,
    ) -> None:
        """`ours` says whether a server belongs to this process."""
        self._registry, self._games, self._ours, self._tournaments = registry, games, ours, tournaments
        self._recovery = recovery
        self._unreadable: set[int] = set()

    async def restore(self) -> None:
        """At start-up, picks up every game that is open or has something left to post."""
        if self._recovery:
            await self._recovery.run()
        for game_id, (guild_id, _) in (await self._games.unfinished()).items():
            if self._ours(guild_id):
                with self._unless_unreadable(game_id):
                    await self._registry.runner(game_id).restart()
        if self._tournaments:
            await self._tournaments.catch_up(self._ours)

    async def sweep(self) -> None:
        """Takes up what another process has done to our servers' games."""
        if self._recovery:
            await self._recovery.check()
        if self._tournaments:
            await self._tournaments.catch_up(self._ours)
        held = {game_id: r.held.revision for game_id, r in self._registry.running.items() if r.held}
        stored = await self._games.unfinished()
        moved = {
            game_id
            for game_id, (guild_id, revision) in stored.items()
            if self._ours(guild_id) and held.get(game_id) != revision
        }
        finished = held.keys() - stored.keys()
        for game_id in (moved | finished) - self._unreadable:
            with self._unless_unreadable(game_id):
                runner = self._registry.runner(game_id)
                runner.show_again(await runner.refresh())

    @contextmanager
    def _unless_unreadable(self, game_id: int) -> Iterator[None]:
        try:
            yield
        except Denied:  # An open game is never deleted.
            raise WentBack from None
        except UnreadableSave as error:
            self._unreadable.add(game_id)
            log.warning("Game %s cannot be read (%r), and is left as it is", game_id, error)

"""Forgets a person: in the database, and in whatever this process still holds of their games."""

from collections.abc import Awaitable, Callable, Sequence

from bot.common.storage.database import Database
from bot.privacy.scrubbing import Scrubber
from bot.privacy.storage.erasure import erase
from bot.table.running.registry import Registry
from bot.table.storage.bankroll.bank import Bank
from bot.tournaments.running.registry import TournamentRegistry
from engine.table.seats import PlayerId


class Forgetting:
    def __init__(
        self,
        database: Database,
        registry: Registry,
        tournaments: TournamentRegistry,
        bank: Bank,
        scrubber: Scrubber,
        before: Sequence[Callable[[int], Awaitable[None]]],
        on_rewritten: Callable[[int], None],
        *on_forgotten: Callable[[PlayerId], None],
    ) -> None:
        """`on_rewritten` is given the id of each game that held the person's name."""
        self._database, self._registry, self._on_rewritten = database, registry, on_rewritten
        self._tournaments, self._bank, self._on_forgotten = tournaments, bank, on_forgotten
        self._scrubber, self._before = scrubber, before

    async def forget(self, user_id: PlayerId) -> bool:
        """Erases a person. Returns False while the database's log still holds what was erased."""
        for stop in self._before:
            await stop(user_id)
        for game_id in await erase(self._database, user_id):
            self._on_rewritten(game_id)
            if runner := self._registry.running.get(game_id):
                await runner.refresh()
        await self._tournaments.refresh()
        await self._bank.forget(user_id)
        for drop in self._on_forgotten:
            drop(user_id)
        return await self._scrubber.scrub()

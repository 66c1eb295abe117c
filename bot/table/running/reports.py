"""Acts on what the front end reports: whether a game's players can see it and answer."""

from collections.abc import Callable

from bot.table.rules.play import dealing
from bot.table.rules.play.schedule import Due, pending
from bot.table.rules.sealing.moves import note_posted
from bot.table.running.registry import Registry


class DeliveryReports:
    def __init__(self, registry: Registry, now: Callable[[], float]) -> None:
        self._registry, self._now = registry, now
        self._listening = False

    async def shown(self, game_id: int, turn: int) -> None:
        """Notes that the channel is showing this turn, so its clock may run."""
        runner = self._registry.running.get(game_id)
        if runner is None or runner.turn_seen == turn:
            return
        session = await runner.apply(lambda seen: dealing.make_up_time(seen, turn, self._now()))
        if self._listening:
            runner.turn_seen = turn
        if pending(session) is Due.CLOCK:
            runner.set_timer(session)

    async def fingerprint_posted(self, game_id: int, fingerprint: bytes) -> None:
        """Notes that the channel has the fingerprint, so those decks may be dealt."""
        await self._registry.apply(game_id, lambda session: note_posted(session, fingerprint))

    def hidden(self, game_id: int) -> None:
        """Notes that the players may be unable to see or answer their turn, so nobody is timed out."""
        if runner := self._registry.running.get(game_id):
            runner.turn_seen = None

    async def refused(self, game_id: int) -> None:
        """Pauses a game whose channel refuses the bot's posts. A tournament sees to its own."""
        if (session := self._registry.held(game_id)) and not session.game.standalone:
            self.hidden(game_id)
        else:
            await self._registry.apply(game_id, dealing.cut_off)

    async def gone(self, game_id: int, channel_id: int) -> None:
        """Ends a game whose channel no longer exists. A tournament's table waits for another."""
        await self._registry.apply(
            game_id,
            lambda it: dealing.abandon(it) if it.game.standalone else dealing.release_channel(it, channel_id),
        )

    def set_listening(self, listening: bool) -> None:
        """Notes whether clicks can reach this process. No clock runs out while they cannot."""
        self._listening = listening
        for runner in self._registry.running.values():
            runner.turn_seen = None
            if listening and runner.held:
                runner.show_again(runner.held.session)

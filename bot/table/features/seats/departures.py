"""Frees the seat of someone who has left the server.

Hearing of that takes a privileged intent, so the bot asks, once, about a person who keeps others waiting.
"""

import logging
from contextlib import suppress
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.storage.errors import StorageError
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe
from bot.table.rules.events import WaitBegan, WaitEnded
from bot.table.rules.play import moves
from bot.table.rules.session import Session
from bot.table.running.registry import Registry
from engine.rules.errors import Refused
from engine.table.seats import PlayerId

log = logging.getLogger(__name__)

ASK_AFTER = 30  # Seconds.


class Departures:
    def __init__(self, registry: Registry, transport: Transport, background: Background) -> None:
        self._registry, self._transport, self._background = registry, transport, background

    def listen(self, events: Bus[Session]) -> None:
        events.listen(WaitBegan, self._set_timer)
        events.listen(WaitEnded, lambda session, _event: self._background.cancel(("departure", session.id)))

    def _set_timer(self, session: Session, wait: WaitBegan) -> None:
        ask = partial(self._ask, session, wait.turn.player.id)
        self._background.after(ASK_AFTER, ("departure", session.id), ask)

    async def _ask(self, session: Session, user_id: PlayerId) -> None:
        try:
            if await self._transport.has_left(session.public.guild_id, user_id):
                with suppress(Refused):  # They may have lost their seat meanwhile.
                    await self._registry.apply(session.id, partial(moves.leave, person_id=user_id))
        except (*FAILURES, StorageError) as error:
            log.info("%s: cannot look for a player (%s)", self._registry.where(session.id), describe(error))

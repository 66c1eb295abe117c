"""One ping for a person who is keeping others waiting. It is saved, so that a restart can remove it."""

import logging
from functools import partial

from bot.discord_ui.delivery.events import HandShown
from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.transport import FAILURES, Transport, describe
from bot.domain import dealing
from bot.domain.events import PingDropped, PingOutdated, WaitEnded
from bot.domain.schedule import awaited_turn
from bot.domain.session import Ping, PublicView, Session
from bot.services.background import Background
from bot.services.bus import Bus
from bot.services.registry import Registry
from bot.storage.people import People
from bot.words.language import _
from engine.table.table import Turn

log = logging.getLogger(__name__)

PING_AFTER = 10  # Seconds from when the channel shows the turn.


class Pings:
    def __init__(
        self, registry: Registry, people: People, transport: Transport, background: Background
    ) -> None:
        self._registry, self._people, self._transport, self._background = (
            registry,
            people,
            transport,
            background,
        )

    def listen(self, events: Bus[Session], deliveries: Bus[PublicView]) -> None:
        deliveries.listen(HandShown, self._set_timer)
        events.listen(WaitEnded, lambda session, _event: self._background.cancel(("ping", session.id)))
        events.listen(PingOutdated, self._drop)
        events.listen(PingDropped, self._delete)

    def _set_timer(self, view: PublicView, _shown: HandShown) -> None:
        session, key = self._registry.held(view.id), ("ping", view.id)
        turn = awaited_turn(session) if session else None
        if turn and turn.number == view.game.turn and not self._background.waiting(key):
            self._background.after(PING_AFTER, key, partial(self._ping, view.id, turn))

    async def _ping(self, game_id: int, turn: Turn) -> None:
        session, person_id = self._registry.held(game_id), turn.player.id
        if session is None or session.ping or not (await self._people.get(person_id)).pings:
            return
        post = Post(_("<@{person}>, it is your turn.").format(person=person_id))
        try:
            sent = await self._transport.send(
                session.public.channel_id, post, once=(game_id, "ping", turn.number), ping=person_id
            )
        except FAILURES as error:
            log.info("%s: a ping was not sent (%s)", self._registry.where(game_id), describe(error))
        else:
            await self._registry.apply(game_id, partial(dealing.note_ping, ping=Ping(turn.number, sent.id)))

    def _drop(self, session: Session, outdated: PingOutdated) -> None:
        drop = partial(dealing.drop_ping, ping=outdated.ping)
        self._background.start(("unping", session.id), partial(self._registry.apply, session.id, drop))

    def _delete(self, session: Session, dropped: PingDropped) -> None:
        async def delete() -> None:
            try:
                await self._transport.delete(session.public.channel_id, dropped.ping.message_id)
            except FAILURES as error:
                log.info("%s: a ping was not removed (%s)", self._registry.where(session.id), describe(error))

        self._background.start(("unping", session.id), delete)

"""Pings a person who is keeping others waiting. The ping is saved, so that a restart can remove it."""

from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.settings.people import People
from bot.common.storage.errors import StorageError
from bot.common.words.language import _
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.table.publishing.events import HandShown
from bot.table.rules.events import PingOutdated, WaitEnded
from bot.table.rules.play import dealing
from bot.table.rules.play.schedule import awaited_turn
from bot.table.rules.session import Ping, PublicView, Session
from bot.table.running.registry import Registry
from engine.table.table import Turn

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
        self._removing: set[Ping] = set()

    def listen(self, events: Bus[Session], deliveries: Bus[PublicView]) -> None:
        deliveries.listen(HandShown, self._set_timer)
        events.listen(WaitEnded, lambda session, _event: self._background.cancel(("ping", session.id)))
        events.listen(
            PingOutdated, lambda session, outdated: self._start_removing(session.public, outdated.ping)
        )

    def _set_timer(self, view: PublicView, _shown: HandShown) -> None:
        session, key = self._registry.held(view.id), ("ping", view.id)
        turn = awaited_turn(session) if session else None
        if turn and turn.number == view.game.turn and not self._background.waiting(key):
            self._background.after(PING_AFTER, key, partial(self._ping, view, turn))

    async def _ping(self, view: PublicView, turn: Turn) -> None:
        if await self._is_wanted(view.id, turn.player.id):
            key, send = ("ping", view.id, turn.number), partial(self._send, view, turn)
            failure = f"{self._registry.where(view.id)}: a ping was not sent"
            await keep_trying(self._background, key, send, failure)

    async def _send(self, view: PublicView, turn: Turn) -> None:
        """Sends a ping.

        A post can arrive and its answer be lost. So it is repeated, even too late, to learn its id.
        """
        post = Post(_("<@{person}>, it is your turn.").format(person=turn.player.id))
        notified = turn.player.id if self._awaits(view.id, turn) else None
        once = view.id, view.era, "ping", turn.number
        sent = await self._transport.send(view.channel_id, post, once=once, ping=notified)
        ping = Ping(turn.number, sent.id)
        if self._awaits(view.id, turn):
            await self._registry.apply(view.id, partial(dealing.note_ping, ping=ping))
        else:
            self._start_removing(view, ping)

    async def _is_wanted(self, game_id: int, person_id: int) -> bool:
        session = self._registry.held(game_id)
        try:
            return session is not None and not session.ping and (await self._people.get(person_id)).pings
        except StorageError:
            return True  # Pings are on unless they are known to be off.

    def _awaits(self, game_id: int, turn: Turn) -> bool:
        session = self._registry.held(game_id)
        awaited = awaited_turn(session) if session else None
        return awaited is not None and awaited.number == turn.number

    def _start_removing(self, view: PublicView, ping: Ping) -> None:
        key, remove = ("unping", ping), partial(self._remove, view, ping)
        failure = f"{self._registry.where(view.id)}: a ping was not removed"
        self._background.after(0, key, partial(keep_trying, self._background, key, remove, failure))

    async def _remove(self, view: PublicView, ping: Ping) -> None:
        """Deletes a ping.

        The game keeps the ping until its message is gone, so each later move tries again as well.
        """
        if ping in self._removing:
            return
        self._removing.add(ping)
        try:
            await self._transport.delete(view.channel_id, ping.message_id)
            await self._registry.apply(view.id, partial(dealing.drop_ping, ping=ping))
        finally:
            self._removing.remove(ping)

"""Lets Settings change a lobby, and tells those whom a change has unseated."""

from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.words.language import _, listing
from bot.common.words.text import sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.table.buttons import cut_button
from bot.table.requests.request import Request
from bot.table.requests.settings_owners import Edit, SettingsOwner
from bot.table.rules.events import AskedToRejoin
from bot.table.rules.play.lobby_settings import change_settings
from bot.table.rules.session import Session
from bot.table.running.registry import Registry
from engine.lobby import Lobby, lobby_of
from engine.rules.settings import Settings


class Lobbies(SettingsOwner):
    def __init__(self, registry: Registry, transport: Transport, background: Background) -> None:
        self._registry, self._transport, self._background = registry, transport, background

    def listen(self, events: Bus[Session]) -> None:
        events.listen(AskedToRejoin, self._ask_to_rejoin)

    async def read(self, request: Request, owner_id: int) -> Settings:
        return (await _lobby(request, owner_id)).settings

    async def change(self, request: Request, owner_id: int, edit: Edit) -> None:
        await _lobby(request, owner_id)
        await self._registry.apply(owner_id, partial(change_settings, user=request.user, edit=edit))

    async def note(self, request: Request, owner_id: int) -> str:
        lobby = await _lobby(request, owner_id)
        paid = _("A change of the stakes refunds those who have joined, and asks them to join again.")
        return sentences(
            _("The host can change these until the first deal."),
            paid if lobby.settings.bankroll and len(lobby.people) > 1 else "",
        )

    def buttons(self, owner_id: int) -> list[Button]:
        return [cut_button(owner_id)]

    def _ask_to_rejoin(self, session: Session, event: AskedToRejoin) -> None:
        text = _(
            "{people}: the host has changed the stakes, so your seat is free again, and anything that you "
            "paid is back in your bankroll. Press **Join** in the lobby to play for the new stakes."
        ).format(people=listing([f"<@{who}>" for who in event.people]))
        once = "rejoin", session.id, session.public.moved_at, event.people
        send = partial(
            self._transport.send, session.public.channel_id, Post(text), once=once, ping=event.people
        )
        failure = f"Game {session.id}: those who were unseated were not told"
        self._background.start(once, partial(keep_trying, self._background, once, send, failure))


async def _lobby(request: Request, game_id: int) -> Lobby:
    session = await request.session(game_id)
    request.require_posted_in(session.public.era)
    return lobby_of(session.game)

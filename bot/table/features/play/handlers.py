"""Handles More, and its switch for the table as text."""

from bot.common.settings.people import People
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import More
from bot.table.features.play.more import AlwaysAsText, more
from bot.table.publishing.painter import Painter
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.running.registry import Registry
from engine.tournament.sit_and_go import tournament_in

_MORE = "more"  # A kind of note.


class PlayHandlers:
    def __init__(
        self, registry: Registry, people: People, painter: Painter, notes: Notes, links: Links
    ) -> None:
        self._registry, self._people, self._links = registry, people, links
        self._painter, self._notes = painter, notes

    @button(More)
    async def show_more(self, request: Request, press: More) -> None:
        """Shows the hand in full, in place of the last such message so that they never pile up."""
        await self._notes.send(
            request.channel_id, request.user.id, _MORE, await self._more(request, press.hand)
        )

    @button(AlwaysAsText)
    async def always_as_text(self, request: Request, press: AlwaysAsText) -> None:
        await self._people.change(request.user.id, table_as_text=press.on)
        if session := self._registry.held(press.game_id):
            self._registry.runner(session.id).show_again(session)  # Their seat message follows the table.
        await request.update(await self._more(request, press.hand))

    async def _more(self, request: Request, number: int) -> Post:
        session = await request.session()
        view, played = session.public, session.game.table.in_play
        if played is None or played.number != number:
            record = await request.finished_hand(session, number)
            view, played = record.session.public, record.played
        scene = await self._painter.scene(view, played)
        always_text = (await self._people.get(request.user.id)).table_as_text
        tournament = tournament_in(session.game) or await self._links.tournament_of(session.public)
        return more(view, scene, session.public, request.user, tournament, always_text=always_text)

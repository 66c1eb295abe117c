"""Gets each person their cards: by DM, and in a note below the table while their latest click allows.

Each person has jobs and a lock of their own, so that nobody waits for another's messages.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.discord_ui.delivery.events import AllPosted, HandOpened, HandShown
from bot.discord_ui.delivery.notes import Notes
from bot.discord_ui.delivery.painter import Painter
from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.private import DirectMessages
from bot.discord_ui.delivery.publisher import Publisher
from bot.discord_ui.features.cards.screens import cards_by_dm, dms_closed, own_cards
from bot.domain.session import PublicView, Session
from bot.services.background import Background
from bot.services.bus import Bus
from bot.services.registry import Registry
from bot.storage.errors import StorageError
from bot.storage.games import Games
from bot.storage.people import People

log = logging.getLogger(__name__)

_NOTE, _DMS_CLOSED = "cards", "DMs closed"  # Kinds of note.


class CardKeeper:
    def __init__(
        self,
        registry: Registry,
        games: Games,
        people: People,
        publisher: Publisher,
        painter: Painter,
        notes: Notes,
        dms: DirectMessages,
        background: Background,
    ) -> None:
        self._registry, self._games, self._people, self._publisher = registry, games, people, publisher
        self._painter, self._notes, self._dms, self._background = painter, notes, dms, background
        self._locks: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    def listen(self, deliveries: Bus[PublicView]) -> None:
        deliveries.listen(
            HandOpened, lambda view, opened: self._start(view, partial(self._mail, view, opened))
        )
        deliveries.listen(HandShown, self._keep_current)
        deliveries.listen(AllPosted, self._clear_away)

    async def show_afresh(self, session: Session, user_id: int) -> None:
        """Answer `My cards`. The answer is then the note that is kept current."""
        async with self._in_order(session.id, user_id):
            await self._send(session, user_id, self._publisher.live_message(session.id))

    async def reword_clicked(
        self, game_id: int, hand: int, user_id: int, edit: Callable[[Post], Awaitable[object]]
    ) -> None:
        """Bring a clicked note up to date, in turn with the changes that follow the table."""
        async with self._in_order(game_id, user_id):
            session = await self._registry.get(game_id)
            if session.game.hand_number == hand and session.game.hand:
                self._notes.doubt(session.public.channel_id, user_id, _NOTE)
                await edit(replace(own_cards(session, user_id), keeps_attachments=True))

    async def _mail(self, view: PublicView, opened: HandOpened) -> None:
        session = self._registry.held(view.id)
        if session is None or session.game.hand_number != opened.number:
            record = await self._games.hand(view.id, opened.number)
            if record is None:
                return
            session = record.session
        for user_id in session.people_dealt_in:
            self._start(view, partial(self._mail_to, user_id, session, opened))

    async def _mail_to(self, user_id: int, session: Session, opened: HandOpened) -> None:
        post = await self._illustrated(cards_by_dm(session, user_id, opened.message_id), session, user_id)
        await self._dms.send(user_id, post, once=(session.id, opened.number))
        own = await self._people.get(user_id)
        untold = own.dms and own.dms_closed_until and not own.told_dms_closed
        if untold and await self._notes.send(session.public.channel_id, user_id, _DMS_CLOSED, dms_closed()):
            await self._people.change(user_id, told_dms_closed=True)

    def _keep_current(self, view: PublicView, shown: HandShown) -> None:
        dealt_in = [player.id for player in view.game.players if not player.computer]
        for user_id in dict.fromkeys([*dealt_in, *self._notes.holders(view.channel_id, _NOTE)]):
            self._start(view, partial(self._update, view, user_id, shown))

    def _clear_away(self, view: PublicView, _posted: AllPosted) -> None:
        for user_id in self._notes.holders(view.channel_id, _NOTE):
            self._start(view, partial(self._notes.remove, view.channel_id, user_id, _NOTE))

    async def _update(self, view: PublicView, user_id: int, shown: HandShown) -> None:
        """A note stays while it is of this hand and below this message. Otherwise a new one is sent."""
        async with self._in_order(view.id, user_id):
            session, channel_id = self._registry.held(view.id), view.channel_id
            if session is None or session.game.hand_number != shown.number:
                return
            if user_id not in session.people_dealt_in:
                await self._notes.remove(channel_id, user_id, _NOTE)
            elif self._notes.reachable(channel_id, user_id):
                post, about = own_cards(session, user_id), (shown.number, shown.message_id)
                if not await self._notes.reword(channel_id, user_id, _NOTE, post, about):
                    await self._send(session, user_id, shown.message_id)

    async def _send(self, session: Session, user_id: int, table_message: int | None) -> None:
        post = await self._illustrated(own_cards(session, user_id), session, user_id)
        about = session.game.hand_number, table_message
        await self._notes.send(session.public.channel_id, user_id, _NOTE, post, about)

    async def _illustrated(self, post: Post, session: Session, user_id: int) -> Post:
        four_colours = (await self._people.get(user_id)).four_colours
        return await self._painter.with_cards(
            post, session.own_view(user_id).cards, four_colours=four_colours
        )

    def _start(self, view: PublicView, job: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await job()
            except StorageError as error:
                log.warning("%s: cards were not sent (%s)", self._registry.where(view.id), error)

        self._background.start(("cards", view.id), run)

    def _in_order(self, game_id: int, user_id: int) -> asyncio.Lock:
        return self._locks.setdefault((game_id, user_id), asyncio.Lock())

"""Keeps each hand's cards in one DM for the game.

Only someone whose seat message could not be shown gets a new one, which notifies them.
"""

import logging
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.settings.people import People
from bot.common.storage.errors import StorageError
from bot.common.words.language import _, speaking
from bot.common.words.text import dotted, hole, lines, link_back
from bot.discord_io.outgoing.kept_dms import Edition
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import DirectMessages
from bot.discord_io.outgoing.wording import own_language
from bot.table.features.seat_message.keeper import SeatMessages
from bot.table.publishing.events import HandOpened
from bot.table.publishing.painter import Painter
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.storage.games import Games

log = logging.getLogger(__name__)

_DMS_CLOSED = "DMs closed"  # A kind of note.


class CardMail:
    def __init__(
        self,
        registry: Registry,
        games: Games,
        people: People,
        seat_messages: SeatMessages,
        painter: Painter,
        notes: Notes,
        dms: DirectMessages,
        background: Background,
    ) -> None:
        self._registry, self._games, self._people = registry, games, people
        self._seat_messages, self._painter, self._notes = seat_messages, painter, notes
        self._dms, self._background = dms, background

    def listen(self, deliveries: Bus[PublicView]) -> None:
        deliveries.listen(HandOpened, self._mail_everyone)

    def _mail_everyone(self, view: PublicView, opened: HandOpened) -> None:
        for player in view.game.players:
            if not (player.computer or view.in_dm):
                self._background.start(("cards", view.id), partial(self._try, view, player.id, opened))

    async def _try(self, view: PublicView, user_id: int, opened: HandOpened) -> None:
        try:
            await self._mail(view, user_id, opened)
        except StorageError as error:
            log.warning("%s: cards were not sent (%s)", self._registry.where(view.id), error)

    async def _mail(self, view: PublicView, user_id: int, opened: HandOpened) -> None:
        session, silent = self._registry.held(view.id), True  # A hand that is over is worth no notification.
        if session and session.game.hand_number == opened.number:
            silent = await self._seat_messages.show(view.id, user_id)
        elif record := await self._games.hand(view.id, opened.number):
            session = record.session
        else:
            return
        own = await self._people.get(user_id)
        with speaking(own_language(own)):
            post = await self._painter.with_cards(
                cards_by_dm(session, user_id, opened.message_id),
                session.own_view(user_id).cards,
                four_colours=own.four_colours,
            )
        await self._dms.keep(user_id, post, Edition(view.id, view.era, opened.number), notify=not silent)
        own = await self._people.get(user_id)
        untold = own.dms and own.dms_closed_until and not own.told_dms_closed
        if untold and await self._notes.send(view.channel_id, user_id, _DMS_CLOSED, dms_closed):
            await self._people.change(user_id, told_dms_closed=True)


def cards_by_dm(session: Session, user_id: int, message_id: int) -> Post:
    public = session.public
    where = _("Hand {number} in <#{channel}>").format(
        number=public.game.hand_number, channel=public.channel_id
    )
    link = link_back(public.guild_id, public.channel_id, message_id)
    return Post(title=_("Your cards"), body=lines(dotted(hole(session.own_view(user_id).cards), where), link))


def dms_closed() -> Post:
    return Post(
        _(
            "Your DMs are closed to me, so your cards come only here, and with **My cards**. "
            "To get them by DM too, allow direct messages in this server's Privacy Settings."
        )
    )

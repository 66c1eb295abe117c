"""Keeps each night's card in its channel, and true to it."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.discord_ui.delivery.avatars import Avatars
from bot.discord_ui.delivery.events import AllPosted
from bot.discord_ui.delivery.languages import Languages
from bot.discord_ui.delivery.posts import Attachment, Post
from bot.discord_ui.delivery.transport import (
    FAILURES,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    Transport,
    describe,
    error_code,
    is_refusal,
    or_as_text,
    steady,
)
from bot.discord_ui.features.tournaments.buttons import card_mark
from bot.discord_ui.features.tournaments.calendar import Calendar
from bot.discord_ui.features.tournaments.card import card
from bot.discord_ui.features.tournaments.standings import medallists, podium_alt_text
from bot.domain.errors import Denied
from bot.domain.scores.finished import FinishedGame
from bot.domain.tournaments import moves
from bot.domain.tournaments.events import NightChanged
from bot.domain.tournaments.night import CalledOff, Night, Phase, finished_tournament
from bot.pictures.podium import draw_podium
from bot.services.background import Background, Worker
from bot.services.bus import Bus
from bot.services.tournaments.nights import Nights
from bot.storage.errors import Conflict, StorageError
from bot.words.language import speaking
from engine.rules.errors import Refused

log = logging.getLogger(__name__)

# All in seconds. Every hand at every table changes a card, and Discord throttles edits of an old message.
SPACING, SPACING_IN_PLAY = 1, 10
RETRY, RETRY_REFUSED = 15, 300
LAST_HAND_SHOWN = 3  # Before the standings go under it.


@dataclass(slots=True)
class _Card:
    night: Night
    showing: Post | None = None
    unwanted: int | None = None  # Its id, once it has been deleted or has lost its embed.
    behind: bool = False
    busy: bool = False
    shown_at: float = float("-inf")
    stage: tuple[Phase, bool] | None = None  # As last shown.


def _stage(night: Night) -> tuple[Phase, bool]:
    """Returns the stage, any change of which is shown at once.

    The flag says whether the card can link to every table.
    """
    return night.phase, night.tournament.tables.keys() <= night.channels.keys()


class CardKeeper:
    def __init__(
        self,
        nights: Nights,
        transport: Transport,
        calendar: Calendar,
        avatars: Avatars,
        languages: Languages,
        background: Background,
        pace: float,
    ) -> None:
        self.events: Bus[FinishedGame] = Bus()
        self._nights, self._transport, self._calendar = nights, transport, calendar
        self._avatars, self._languages, self._background, self._pace = avatars, languages, background, pace
        self._pictures = Worker("podiums")
        self._cards: dict[int, _Card] = {}  # By night, until its ending is posted.

    def listen(self, events: Bus[Night]) -> None:
        events.listen(NightChanged, self._changed)

    def deleted(self, message_ids: Collection[int]) -> None:
        """Posts again any card whose message, or its embed, has been deleted."""
        for known in self._cards.values():
            if known.night.card.message_id in message_ids:
                known.unwanted = known.night.card.message_id
                self._show_soon(known)

    def retry(self, place_id: int) -> None:
        """Tries the cards again after a channel or a server has gone, or its permissions have changed."""
        for known in self._cards.values():
            if place_id in (known.night.channel_id, known.night.guild_id):
                known.showing = None
                self._background.cancel(("night's card", known.night.id))
                self._show_soon(known)

    def _changed(self, night: Night, _event: NightChanged) -> None:
        if night.card.done:
            self._cards.pop(night.id, None)
            return
        known = self._cards.setdefault(night.id, _Card(night))
        was, known.night = known.night, night
        if _stage(night) != _stage(was):
            self._background.cancel(("night's card", night.id))
        self._show_soon(known)

    def _show_soon(self, known: _Card) -> None:
        known.behind, phase = True, known.night.phase
        if known.busy or self._background.waiting(("night's card", known.night.id)):
            return
        spacing = (
            SPACING_IN_PLAY if phase is Phase.PLAYING and known.stage == _stage(known.night) else SPACING
        )
        wait = known.shown_at + spacing * self._pace - steady()
        self._show_after(LAST_HAND_SHOWN * self._pace if phase is Phase.FINISHED else wait, known)

    def _show_after(self, seconds: float, known: _Card) -> None:
        self._background.after(seconds, ("night's card", known.night.id), partial(self._try_to_show, known))

    async def _try_to_show(self, known: _Card) -> None:
        if known.busy or known.night.id not in self._cards:
            return
        known.busy, known.behind = True, False
        try:
            with speaking(self._languages.of_server(known.night.guild_id)):
                await self._show(known)
        except Denied:  # Its server's data has been purged.
            self._cards.pop(known.night.id, None)
        except (*FAILURES, StorageError, Conflict) as error:
            log.info("Tournament %s: its card was not shown (%s)", known.night.id, describe(error))
            known.showing = None
            self._show_after(RETRY_REFUSED if is_refusal(error) else RETRY, known)
        finally:
            known.busy = False
        if known.behind:
            self._show_soon(known)

    async def _show(self, known: _Card) -> None:
        night = known.night
        try:
            await self._put(known, night)
        except discord.HTTPException as error:
            if not (night.tournament.ending and is_refusal(error)):
                if error.code != UNKNOWN_CHANNEL:
                    raise
                with suppress(Refused):  # One of its tables may have found out first.
                    await self._nights.apply(night.id, partial(moves.call_off, why=CalledOff.CHANNEL_GONE))
                return
            log.warning("Tournament %s: its ending cannot be posted (%s)", night.id, describe(error))
        await self._calendar.follow(night)
        if night.tournament.ending:
            night = await self._nights.apply(night.id, moves.note_card_done)
            self._cards.pop(night.id, None)
            if night.phase is Phase.FINISHED and (finished := finished_tournament(night)):
                self.events.tell(finished, [AllPosted()])

    async def _put(self, known: _Card, night: Night) -> None:
        post, message_id = await self._drawn(night), night.card.message_id
        # The standings go to the bottom, since a night's messages will have buried the card.
        replaced = message_id == known.unwanted or night.phase is Phase.FINISHED
        if message_id and not replaced and post == known.showing:
            return
        known.shown_at, known.stage = steady(), _stage(night)
        if message_id and replaced:  # The old one goes first, so that even a crash cannot leave two.
            await self._transport.delete(night.channel_id, message_id)
        if not message_id or replaced or not await self._edited(night, message_id, post):
            sent = await self._sent(night, post)
            await self._nights.apply(night.id, partial(moves.note_card, message_id=sent))
        known.showing = post

    async def _edited(self, night: Night, message_id: int, post: Post) -> bool:
        try:
            await or_as_text(partial(self._transport.edit, night.channel_id, message_id), post)
        except discord.NotFound as error:
            if error_code(error) != UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def _sent(self, night: Night, post: Post) -> int:
        for earlier in await self._transport.find(night.channel_id, card_mark(night), since=night.era):
            if await self._edited(night, earlier, post):
                return earlier
        once = "night's card", night.id, night.era, night.card.message_id
        return (await or_as_text(partial(self._transport.send, night.channel_id, once=once), post)).id

    async def _drawn(self, night: Night) -> Post:
        if night.phase is not Phase.FINISHED:
            return card(night)
        podium = medallists(night.tournament)
        faces = self._avatars.faces(night.guild_id, (each.id for each in podium))
        picture = await self._pictures.run(draw_podium, podium, faces)
        return replace(card(night), picture=Attachment("podium.png", picture, podium_alt_text(podium)))

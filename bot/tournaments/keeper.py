"""Keeps each tournament's card in its channel, and true to it."""

import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.common.background import Background, Rounds, Worker
from bot.common.bus import Bus
from bot.common.errors import Denied
from bot.common.storage.errors import Conflict, StorageError
from bot.common.words.language import speaking
from bot.discord_io.outgoing.live_message import LiveMessage
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.discord_io.outgoing.transport import (
    FAILURES,
    UNKNOWN_CHANNEL,
    Transport,
    describe,
    is_refusal,
    steady,
)
from bot.table.publishing.avatars import Avatars
from bot.table.publishing.events import AllPosted
from bot.table.publishing.languages import Languages
from bot.table.rules.scores.finished import FinishedGame
from bot.tournaments.buttons import Structure
from bot.tournaments.calendar import Calendar
from bot.tournaments.card import card
from bot.tournaments.mentions import Mentions
from bot.tournaments.podium import draw_podium
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Phase, finished_tournament
from bot.tournaments.rules.events import TournamentChanged
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.standings import medallists, podium_alt_text
from engine.rules.errors import Refused

log = logging.getLogger(__name__)

# All in seconds. Every hand at every table changes a card, and Discord throttles edits of an old message.
SPACING, SPACING_IN_PLAY = 1, 10
RETRY, RETRY_REFUSED = 15, 300
LAST_HAND_SHOWN = 3  # Before the standings go under it.


@dataclass(slots=True)
class _Card:
    tournament: ClubTournament
    live: LiveMessage
    rounds: Rounds
    shown_at: float = float("-inf")
    stage: tuple[Phase, bool] | None = None  # As last shown.


def _stage(tournament: ClubTournament) -> tuple[Phase, bool]:
    """Returns the stage, any change of which is shown at once.

    The flag says whether the card can link to every table.
    """
    return tournament.phase, tournament.state.tables.keys() <= tournament.channels.keys()


class CardKeeper:
    def __init__(
        self,
        tournaments: TournamentRegistry,
        transport: Transport,
        calendar: Calendar,
        mentions: Mentions,
        avatars: Avatars,
        languages: Languages,
        background: Background,
        pace: float,
        results: Bus[FinishedGame],
    ) -> None:
        self._results, self._mentions = results, mentions
        self._tournaments, self._transport, self._calendar = tournaments, transport, calendar
        self._avatars, self._languages, self._background, self._pace = avatars, languages, background, pace
        self._pictures = Worker("podiums")
        self._cards: dict[int, _Card] = {}  # By tournament, until its ending is posted.

    def listen(self, events: Bus[ClubTournament]) -> None:
        events.listen(TournamentChanged, self._changed)

    def deleted(self, message_ids: Collection[int]) -> None:
        """Posts again any card whose message, or its embed, has been deleted."""
        for known in self._cards.values():
            if known.tournament.card.message_id in message_ids:
                known.live.unwanted = known.tournament.card.message_id
                self._show_soon(known)

    def retry(self, place_id: int) -> None:
        """Tries the cards again after a channel or a server has gone, or its permissions have changed."""
        for known in self._cards.values():
            if place_id in (known.tournament.channel_id, known.tournament.guild_id):
                known.live.showing = None
                known.rounds.cancel()
                self._show_soon(known)

    def _changed(self, tournament: ClubTournament, _event: TournamentChanged) -> None:
        if tournament.card.done:
            self._cards.pop(tournament.id, None)
            return
        if (known := self._cards.get(tournament.id)) is None:
            live = LiveMessage(self._transport, tournament.channel_id, tournament.era, may_have_posted=True)
            job = partial(self._try_to_show, tournament.id)
            rounds = Rounds(self._background, ("tournament card", tournament.id), job)
            known = self._cards[tournament.id] = _Card(tournament, live, rounds)
        was, known.tournament = known.tournament, tournament
        if _stage(tournament) != _stage(was):
            known.rounds.cancel()
        self._show_soon(known)

    def _show_soon(self, known: _Card) -> None:
        if known.rounds.behind:
            return
        phase = known.tournament.phase
        routine = phase is Phase.PLAYING and known.stage == _stage(known.tournament)
        if phase is Phase.FINISHED:
            known.rounds.not_before = steady() + LAST_HAND_SHOWN * self._pace
        else:
            known.rounds.not_before = known.shown_at + (SPACING_IN_PLAY if routine else SPACING) * self._pace
        known.rounds.wake()

    async def _try_to_show(self, tournament_id: int) -> None:
        if (known := self._cards.get(tournament_id)) is None:
            return
        try:
            with speaking(self._languages.of_server(known.tournament.guild_id)):
                await self._show(known)
        except Denied:  # Its server's data has been purged.
            self._cards.pop(known.tournament.id, None)
        except (*FAILURES, StorageError, Conflict) as error:
            log.info("Tournament %s: its card was not shown (%s)", known.tournament.id, describe(error))
            known.live.showing = None
            known.rounds.not_before = steady() + (RETRY_REFUSED if is_refusal(error) else RETRY)
            known.rounds.wake()

    async def _show(self, known: _Card) -> None:
        tournament = known.tournament
        try:
            await self._put(known, tournament)
        except discord.HTTPException as error:
            if not (tournament.state.ending and is_refusal(error)):
                if error.code != UNKNOWN_CHANNEL:
                    raise
                with suppress(Refused):  # One of its tables may have found out first.
                    await self._tournaments.apply(
                        tournament.id, partial(moves.call_off, why=CalledOff.CHANNEL_GONE)
                    )
                return
            log.warning("Tournament %s: its ending cannot be posted (%s)", tournament.id, describe(error))
        await self._calendar.follow(tournament)
        if tournament.state.ending:
            tournament = await self._tournaments.apply(tournament.id, moves.note_card_done)
            self._cards.pop(tournament.id, None)
            if tournament.phase is Phase.FINISHED and (finished := finished_tournament(tournament)):
                self._results.tell(finished, [AllPosted()])

    async def _put(self, known: _Card, tournament: ClubTournament) -> None:
        post, message_id = await self._drawn(tournament), tournament.card.message_id
        if message_id and tournament.phase is Phase.FINISHED:
            known.live.move_down(message_id)  # A tournament's messages will have buried the card.
        known.live.ping = ping = await self._mentions.due(tournament)
        if message_id and ping:
            known.live.move_down(message_id)  # Only a new message notifies anyone.
        if known.live.shows(post, message_id):
            return
        known.shown_at, known.stage = steady(), _stage(tournament)
        name = "night's card", tournament.id, tournament.era
        shown = await known.live.put(post, message_id, name, Structure(tournament.id))
        if shown != message_id:
            noting = partial(moves.note_card, message_id=shown, mentioned=ping is not None)
            await self._tournaments.apply(tournament.id, noting)
        known.live.showing = post

    async def _drawn(self, tournament: ClubTournament) -> Post:
        if tournament.phase is not Phase.FINISHED:
            return card(tournament)
        podium = medallists(tournament.state)
        faces = self._avatars.faces(tournament.guild_id, (each.id for each in podium))
        picture = await self._pictures.run(draw_podium, podium, faces)
        return replace(card(tournament), picture=Attachment("podium.png", picture, podium_alt_text(podium)))

"""Tells the channel what its host has done, who that is, and who has cut. The table would change unseen."""

import logging

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.words.language import _, number
from bot.common.words.text import plain, sentences
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe
from bot.table.rules.events import ClockChanged, DecksCut, HostChanged, LastHandCalled, Removed, Stopped
from bot.table.rules.session import Session

log = logging.getLogger(__name__)


class Announcements:
    def __init__(self, transport: Transport, background: Background) -> None:
        self._transport, self._background = transport, background

    def listen(self, events: Bus[Session]) -> None:
        events.listen(ClockChanged, self._clock_changed)
        events.listen(DecksCut, self._decks_cut)
        events.listen(HostChanged, self._host_changed)
        events.listen(LastHandCalled, self._last_hand_called)
        events.listen(Removed, self._removed)
        events.listen(Stopped, self._stopped)

    def _clock_changed(self, session: Session, event: ClockChanged) -> None:
        if seconds := session.game.settings.clock:
            sentence = _("<@{by}> set the clock to {seconds} seconds a turn.")
        else:
            sentence = _("<@{by}> turned the clock off.")
        self._post(session, sentence.format(by=event.by, seconds=seconds))

    def _decks_cut(self, session: Session, event: DecksCut) -> None:
        if not session.public.in_dm:
            sentence = _("<@{by}> cut the decks with “{words}”, from hand {hand} on.")
            self._post(
                session, sentence.format(by=event.by, words=plain(event.words), hand=number(event.first_hand))
            )

    def _host_changed(self, session: Session, _event: HostChanged) -> None:
        if session.game.begun and not session.game.ending:  # A lobby names its host.
            self._post(session, _("<@{host}> is now the host.").format(host=session.public.host))

    def _last_hand_called(self, session: Session, event: LastHandCalled) -> None:
        if not session.game.ending and not session.public.in_dm:
            sentence = _("<@{by}> has made hand {number} the last.")
            self._post(session, sentence.format(by=event.by, number=session.game.last_hand))

    def _removed(self, session: Session, event: Removed) -> None:
        sentence = _("<@{by}> removed <@{person}> from the game.")
        seat = session.game.table.find(event.person_id)
        first = _("They play this hand to its end first.") if seat and not seat.leaving else ""
        text = sentences(sentence.format(by=event.by, person=event.person_id), first)
        self._post(session, text, ping=event.person_id)

    def _stopped(self, session: Session, event: Stopped) -> None:
        if not session.game.ending:
            sentence = _("<@{by}> is stopping the game. This hand is played out first.")
            self._post(session, sentence.format(by=event.by))
        elif session.public.stopped_by is None or not session.game.begun:  # Or the standings name them.
            self._post(session, _("<@{by}> stopped the game.").format(by=event.by))

    def _post(self, session: Session, text: str, ping: int | None = None) -> None:
        async def send() -> None:
            try:
                await self._transport.send(session.public.channel_id, Post(text), ping=ping)
            except FAILURES as error:
                log.info("Game %s: an announcement was not sent (%s)", session.id, describe(error))

        self._background.start(("announce", session.id), send)

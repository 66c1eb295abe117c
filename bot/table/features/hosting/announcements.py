"""Tells the channel what its host has done, who that is, and who has cut. The table would change unseen."""

import logging
from collections.abc import Callable

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.words.language import _, number
from bot.common.words.text import bold, plain, sentences
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe
from bot.table.features.hosting.player_card import buy_in_question
from bot.table.rules.events import (
    BlindsBegan,
    BlindsChanged,
    BombPotCalled,
    BuyInAnswered,
    BuyInAsked,
    ClockChanged,
    ComputerRemoved,
    ComputerSeated,
    DecksCut,
    HostChanged,
    LastHandCalled,
    RebuyCalledOff,
    Removed,
    StackChangeCalledOff,
    StackChanged,
    Stopped,
)
from bot.table.rules.session import Session
from bot.table.words.host_changes import blinds, blinds_to_come, stack_change
from engine.table.seats import PlayerId

log = logging.getLogger(__name__)


class Announcements:
    def __init__(self, transport: Transport, background: Background, crowded: Callable[[int], None]) -> None:
        """`crowded` is told of each game whose table an announcement has pushed up."""
        self._transport, self._background, self._crowded = transport, background, crowded

    def listen(self, events: Bus[Session]) -> None:
        events.listen(BlindsChanged, self._blinds_changed)
        events.listen(BlindsBegan, self._blinds_began)
        events.listen(BombPotCalled, self._bomb_pot_called)
        events.listen(StackChanged, self._stack_changed)
        events.listen(ComputerSeated, self._computer_seated)
        events.listen(ComputerRemoved, self._computer_removed)
        events.listen(BuyInAsked, self._buy_in_asked)
        events.listen(BuyInAnswered, self._buy_in_answered)
        events.listen(ClockChanged, self._clock_changed)
        events.listen(DecksCut, self._decks_cut)
        events.listen(HostChanged, self._host_changed)
        events.listen(LastHandCalled, self._last_hand_called)
        events.listen(RebuyCalledOff, self._rebuy_called_off)
        events.listen(StackChangeCalledOff, self._stack_change_called_off)
        events.listen(Removed, self._removed)
        events.listen(Stopped, self._stopped)

    def _blinds_changed(self, session: Session, event: BlindsChanged) -> None:
        if to_come := blinds_to_come(session.game):
            self._tell(session, sentences(_("<@{by}> changed the blinds.").format(by=event.by), to_come))
        else:
            self._tell(session, _("<@{by}> took back the change of the blinds.").format(by=event.by))

    def _blinds_began(self, session: Session, _event: BlindsBegan) -> None:
        settings = session.game.settings
        if settings.bankroll:  # They may have waited for a round.
            now = blinds(settings.small_blind, settings.big_blind)
            self._tell(session, _("The blinds are now {blinds}.").format(blinds=now))

    def _bomb_pot_called(self, session: Session, event: BombPotCalled) -> None:
        sentence = _("<@{by}> has made hand {number} a bomb pot.")
        self._tell(session, sentence.format(by=event.by, number=event.number))

    def _stack_changed(self, session: Session, event: StackChanged) -> None:
        game = session.game
        change = stack_change(game.table.player(event.player_id), event.change, waits=bool(game.live_hand))
        self._tell(session, sentences(_("<@{by}> changed a stack.").format(by=event.by), change))

    def _computer_seated(self, session: Session, event: ComputerSeated) -> None:
        sentence = _("<@{by}> seated {name}, a computer player.")
        self._tell(session, sentence.format(by=event.by, name=_name(session, event.computer_id)))

    def _computer_removed(self, session: Session, event: ComputerRemoved) -> None:
        sentence = (
            _("<@{by}> removed {name}, who leaves when this hand ends.")
            if session.game.table.find(event.computer_id)
            else _("<@{by}> removed {name}.")
        )
        self._tell(session, sentence.format(by=event.by, name=_name(session, event.computer_id)))

    def _buy_in_asked(self, session: Session, event: BuyInAsked) -> None:
        person = session.game.table.player(event.person_id)
        self._post(session, buy_in_question(session.public, person, event.chips), ping=session.public.host)

    def _buy_in_answered(self, session: Session, event: BuyInAnswered) -> None:
        sentence = (
            _("<@{by}> approved a stack of {chips} for <@{person}>.")
            if event.approved
            else _("<@{by}> declined a stack of {chips} for <@{person}>.")
        )
        text = sentence.format(by=event.by, chips=number(event.chips), person=event.person_id)
        self._post(session, text, ping=event.person_id)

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

    def _rebuy_called_off(self, session: Session, event: RebuyCalledOff) -> None:
        off = _("<@{person}>, this hand is the last, so the chips that you asked for are not added.")
        refund = _("Your bankroll has its {chips} back.").format(chips=number(event.refund))
        text = sentences(off.format(person=event.person_id), refund if event.refund else "")
        self._post(session, text, ping=event.person_id)

    def _stack_change_called_off(self, session: Session, event: StackChangeCalledOff) -> None:
        sentence = _("This hand is the last, so the change to the stack of {name} is called off.")
        self._post(session, sentence.format(name=_name(session, event.player_id)))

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

    def _tell(self, session: Session, text: str) -> None:
        if session.public.in_dm:  # There, the panel has told the only person.
            self._crowded(session.id)
        else:
            self._post(session, text)

    def _post(self, session: Session, said: Post | str, ping: int | None = None) -> None:
        post = Post(said) if isinstance(said, str) else said

        async def send() -> None:
            try:
                await self._transport.send(session.public.channel_id, post, ping=ping)
            except FAILURES as error:
                log.info("Game %s: an announcement was not sent (%s)", session.id, describe(error))
            if not post.rows:  # A question stays at the bottom, to be answered.
                self._crowded(session.id)

        self._background.start(("announce", session.id), send)


def _name(session: Session, player_id: PlayerId) -> str:
    return bold(next(player.name for player in session.game.all_players if player.id == player_id))

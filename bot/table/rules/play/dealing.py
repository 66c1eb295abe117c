"""Defines the moves that nobody asks for: the dealer's, the clock's, and those for a channel that
has failed.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.table.rules.events import (
    Acted,
    BlindsBegan,
    Change,
    HandDealt,
    RebuyCalledOff,
    SatOutByClock,
    SessionEvent,
    StackChangeCalledOff,
    advance,
)
from bot.table.rules.play import moves
from bot.table.rules.play.schedule import BANK_REFILL, Due, bank_left, pending, seconds_played, turn_length
from bot.table.rules.session import NO_CHANNEL, Pause, Ping, Session
from engine.cards import Card
from engine.cash import CashGame
from engine.game import Ending, Game
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from
from engine.rules.hand import steps_taken
from engine.strategy.tracking import learn
from engine.table.table import Absence, Turn

LAG = 5  # Seconds. A turn that reaches the channel later than this gets its whole time again.


def deal_hand(session: Session, deck: Sequence[Card], now: float) -> Change:
    """Deals the next hand.

    Reads take in the last hand only now, so that its record keeps what was known while it was played.
    """
    reads = dict(session.reads)
    if last := session.game.table.latest:
        reads.update(zip(last.dealt, learn(session.seat_reads, last.hand), strict=True))
    game = session.game.next_hand(seconds_played(session.public, now) / 60)
    deal = deal_from(deck, len(game.dealt), game.settings.house, twice=game.settings.run_it_twice)
    first_timers = session.public.first_timers.difference(session.game.dealt)
    dealt = replace(session, deal=deal, reads=reads, prizes=game.prize_list).with_public(
        first_timers=first_timers
    )
    new_blinds = [BlindsBegan()] if game.settings != session.game.settings else []
    return advance(_with_bank_refilled(dealt, game), game, *new_blinds, HandDealt(game.hand_number))


def deal_on(session: Session) -> Change:
    return advance(session, session.game.deal_on(session.deal))


def deal_promptly(session: Session) -> Change:
    """Takes the dealer's steps that need no pause: all but the board of an all-in."""
    hand = session.game.live_hand
    if hand is None or hand.actor is not None or any(seat.shown for seat in hand.seats):
        return Change(session)
    return deal_on(session).then(deal_promptly)


def deal_out(session: Session) -> Change:
    """Finishes a hand that has no betting left. Its cards are face up, so it must not be held or voided."""
    hand = session.game.live_hand
    return deal_on(session).then(deal_out) if hand and hand.betting_over else Change(session)


def play_out(session: Session) -> Change:
    """Ends the hand as though everyone were away. If it were void, its sealed deck would be dealt again."""
    if session.game.live_hand is None:
        return Change(session)
    if (turn := session.game.table.to_act) is None:
        return deal_on(session).then(play_out)
    acted = Acted(turn.player.id, steps_taken(turn.hand))
    return advance(session, session.game.act_for(Absence.AWAY, session.deal), acted).then(play_out)


def make_last(session: Session, *events: SessionEvent) -> Change:
    """Makes the hand in play the last, or else the next, and tells of any chips that will now not come."""
    before, game = session.game, session.game.announce_last_hand()
    if isinstance(before, CashGame) and game.hand_number == game.last_hand:
        events += tuple(RebuyCalledOff(who, rebuy.paid) for who, rebuy in before.rebuys.items())
        events += tuple(map(StackChangeCalledOff, before.stack_changes))
    return advance(session, game, *events)


def close(session: Session, ending: Ending) -> Change:
    """Ends the game now, unless dealing out its hand does that. A hand for bankroll chips is played first."""

    def end(dealt: Session) -> Change:
        game = dealt.game
        if game.settings.bankroll and game.live_hand:
            return make_last(dealt.with_public(pause=None, quiet_since=None))
        return Change(dealt) if game.ending else advance(dealt, game.end(ending))

    return deal_out(session).then(end)


def check_or_fold(session: Session, turn: Turn, absence: Absence = Absence.AWAY) -> Change:
    if turn.player.id in session.check_folds:
        return moves.act(session, turn, legal_actions(turn.hand).check_or_fold)
    game = session.game.act_for(absence, session.deal)
    return advance(session, game, Acted(turn.player.id, steps_taken(turn.hand)))


def run_out(session: Session, turn: Turn, now: float) -> Change:
    """Opens the time bank when a turn's time is up, or else checks or folds. Twice running, they sit out."""
    person_id = turn.player.id
    if not session.public.on_bank and (bank := bank_left(session, person_id)) >= 1:
        return Change(session.with_public(on_bank=True, due=now + bank))
    session = moves.arrived(session, person_id)
    if person_id in session.timed_out:
        change = advance(session, session.game.sit_out(person_id), SatOutByClock(person_id))
    else:
        change = Change(replace(session, timed_out=session.timed_out | {person_id}))
    return change.then(lambda late: check_or_fold(late, turn, Absence.TIMED_OUT))


def make_up_time(session: Session, turn_number: int, now: float) -> Change:
    """Gives a player back any time that ran before their turn reached the channel."""
    turn, public = session.game.table.to_act, session.public
    if turn is None or turn.number != turn_number or pending(session) is not Due.CLOCK:
        return Change(session)
    due = now + (bank_left(session, turn.player.id) if public.on_bank else turn_length(public))
    return Change(session.with_public(due=due) if due - (public.due or 0) > LAG else session)


def note_ping(session: Session, ping: Ping) -> Change:
    return Change(replace(session, ping=ping))


def drop_ping(session: Session, ping: Ping) -> Change:
    return Change(replace(session, ping=None) if session.ping == ping else session)


def fall_idle(session: Session) -> Change:
    return Change(session.with_public(pause=Pause.IDLE))


def cut_off(session: Session) -> Change:
    """Pauses a game whose channel refuses the bot's posts."""
    playing = session.game.begun and not session.game.ending and not session.public.pause
    return Change(session.with_public(pause=Pause.UNREACHABLE) if playing else session)


def give_up(session: Session) -> Change:
    """Closes a lobby or a paused table that nobody has come back to."""
    return abandon(session) if session.public.pause is Pause.UNREACHABLE else close(session, Ending.ABANDONED)


def abandon(session: Session) -> Change:
    """Closes a game that cannot be shown, so that nobody could act in its hand."""
    played = play_out(session) if session.game.settings.bankroll else Change(session)
    return played.then(lambda idle: close(idle, Ending.ABANDONED))


def release_channel(session: Session, channel_id: int) -> Change:
    """Takes a table out of a channel that is gone or of no use.

    The hand waits, and everyone gets time to find the next.
    """
    view = session.public
    if view.channel_id != channel_id or not view.has_channel or view.game.ending:
        return Change(session)
    without_channel = session.with_public(
        channel_id=NO_CHANNEL,
        parent_id=view.parent_id or channel_id,
        arriving=frozenset(person.id for person in view.game.people),
    )
    return Change(replace(without_channel, ping=None))


def _with_bank_refilled(session: Session, dealt: Game) -> Session:
    """Refills the big blind's time bank.

    The big blind comes to each player once an orbit, however many sit at the table.
    """
    if not dealt.settings.refilling_bank or dealt.hand is None or dealt.hand.setup.bomb_pot:
        return session
    who = dealt.dealt[dealt.hand.setup.big_blind_seat]
    if who not in session.bank_used:
        return session
    return replace(
        session, bank_used={**session.bank_used, who: max(0, session.bank_used[who] - BANK_REFILL)}
    )

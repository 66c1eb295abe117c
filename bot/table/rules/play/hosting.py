"""Defines the moves that belong to a game's host, or to a moderator."""

from dataclasses import replace
from math import inf
from random import Random

from bot.common.errors import Denial, Denied
from bot.common.settings.club import Dealers
from bot.table.rules.events import (
    Change,
    ClockChanged,
    CoachingTurnedOff,
    LastHandCalled,
    Removed,
    SessionEvent,
    Stopped,
    advance,
)
from bot.table.rules.play import dealing, moves
from bot.table.rules.play.moves import User, note_activity
from bot.table.rules.play.schedule import deserted
from bot.table.rules.session import Pause, PublicView, Session
from engine.game import Ending
from engine.lobby import lobby_of
from engine.rules.settings import Settings
from engine.table.seats import PlayerId


def begin(session: Session, user: User, dealers: Dealers, rng: Random) -> Change:
    """Deals the first hand. Where the host approves buy-ins, that is how they approve the lobby's."""
    if dealers is Dealers.SEATED and not session.game.settings.approve_buy_ins:
        return moves.begin(session, user, rng)
    require_host(session, user)
    return advance(note_activity(session), lobby_of(session.game).begin(rng))


def change_computers(session: Session, user: User, by: int) -> Change:
    require_host(session, user)
    return advance(note_activity(session), lobby_of(session.game).change_computers(by))


def stop(session: Session, user: User, now: float) -> Change:
    def signed(dealt: Session) -> Change:
        if dealt.game.ending:
            return Change(dealt)
        stopped_by = user.id if user.id in dealt.game.bought else None
        closed = dealing.close(dealt.with_public(stopped_by=stopped_by), Ending.STOPPED)
        return Change(closed.session, (*closed.events, Stopped(user.id)))

    require_may_stop(session, user, now)
    return dealing.deal_out(session).then(signed)


def move_to_thread(session: Session, user: User, thread_id: int) -> Change:
    require_may_move(session, user)
    moved = session.with_public(channel_id=thread_id, parent_id=session.public.channel_id)
    return Change(replace(moved, ping=None))


def pause(session: Session, user: User) -> Change:
    """Pauses the game.

    A hand for bankroll chips is played first, or the host could resume it while an opponent is away.
    """
    require_host(session, user)
    session.game.require_playing()
    if session.game.settings.bankroll and session.game.live_hand and session.public.pause is not Pause.ASKED:
        return dealing.deal_out(session.with_public(pausing=True))
    return dealing.deal_out(session.with_public(pause=Pause.ASKED))


def resume(session: Session, user: User) -> Change:
    """Resumes the game. Any player may end a pause that nobody asked for, and that brings them back too."""
    session.game.require_playing()
    if not session.public.has_host:
        raise Denied(Denial.DIRECTED)
    if session.public.pause is None and not session.public.pausing:
        raise Denied(Denial.NOT_PAUSED)
    if session.public.pause not in (None, Pause.ASKED) and session.game.table.find(user.id):
        return moves.show_up(session, user.id)
    require_host(session, user)
    return Change(session.with_public(pause=None, pausing=False, quiet_since=None))


def kick(session: Session, user: User, person_id: PlayerId) -> Change:
    require_may_kick(session, user, person_id)
    if person_id in session.barred:
        return Change(session)
    barring = replace(note_activity(session), barred=session.barred | {person_id})
    return advance(barring, session.game.remove(person_id, by=user.id), Removed(person_id, user.id))


def announce_last_hand(session: Session, user: User) -> Change:
    require_host(session, user)
    events = [LastHandCalled(user.id)] if session.game.last_hand is None else []
    return dealing.make_last(note_activity(session), *events)


def set_clock(session: Session, user: User, seconds: int) -> Change:
    """Changes the clock.

    It is never shortened in a hand for bankroll chips, or the host could fold an opponent who is thinking.
    """
    require_host(session, user)
    settings = session.game.settings
    if settings.bankroll and session.game.live_hand and 0 < seconds < (settings.clock or inf):
        raise Denied(Denial.CLOCK_IN_HAND)
    events = [ClockChanged(user.id)] if seconds != settings.clock else []
    return _change_settings(note_activity(session), replace(settings, clock=seconds), *events)


def set_coaching(session: Session, user: User, *, on: bool) -> Change:
    """Turns coaching on or off.

    Once play has begun it can only be turned off, or the host could turn it on for their own turns.
    """
    require_host(session, user)
    settings = replace(session.game.settings, coaching=on)
    if not on:
        return _change_settings(session, settings, CoachingTurnedOff())
    if session.game.begun:
        require_coaching(session)
    return _change_settings(session, settings)


def require_coaching(session: Session) -> None:
    if not session.game.settings.coaching and not session.game.ending:
        raise Denied(Denial.COACHING_OFF)


def may_host(view: PublicView, user: User) -> bool:
    """Returns whether someone has the host's powers in a game that is not over."""
    return view.has_host and not view.game.ending and (user.id == view.host or user.moderator)


def require_host(session: Session, user: User) -> None:
    session.game.require_open()
    if not _in_charge(session, user):
        raise Denied(Denial.NOT_HOST)


def require_may_stop(session: Session, user: User, now: float) -> None:
    """Refuses someone who may not stop the game. Anyone may clear away a deserted table."""
    session.game.require_open()
    if not _in_charge(session, user) and not deserted(session.public, now):
        raise Denied(Denial.NOT_DESERTED)


def require_may_kick(session: Session, user: User, person_id: PlayerId) -> None:
    require_host(session, user)
    if session.game.table.find(person_id) is None:
        raise Denied(Denial.NOT_AT_TABLE)
    if person_id == user.id:
        raise Denied(Denial.KICKING_ONESELF)


def require_may_move(session: Session, user: User) -> None:
    require_host(session, user)
    if session.public.parent_id:
        raise Denied(Denial.IN_A_THREAD, thread_id=session.public.channel_id)


def _in_charge(session: Session, user: User) -> bool:
    if not session.public.has_host:
        raise Denied(Denial.DIRECTED)
    return may_host(session.public, user)


def _change_settings(session: Session, settings: Settings, *events: SessionEvent) -> Change:
    settings.check()
    return advance(session, replace(session.game, settings=settings), *events)

"""Defines the moves that belong to a game's host, or to a moderator."""

from dataclasses import replace
from random import Random

from bot.domain.club import Dealers
from bot.domain.errors import Denial, Denied
from bot.domain.events import (
    Change,
    ClockChanged,
    CoachingTurnedOff,
    LastHandCalled,
    Removed,
    SessionEvent,
    Stopped,
    advance,
)
from bot.domain.play import dealing, moves
from bot.domain.play.moves import Asker, woken
from bot.domain.play.schedule import deserted
from bot.domain.session import Pause, Session
from engine.game import Ending
from engine.lobby import lobby_of
from engine.rules.settings import Settings
from engine.table.seats import PlayerId


def begin(session: Session, asker: Asker, dealers: Dealers, rng: Random) -> Change:
    if dealers is Dealers.SEATED:
        return moves.begin(session, asker, rng)
    require_host(session, asker)
    return advance(woken(session), lobby_of(session.game).begin(rng))


def change_computers(session: Session, asker: Asker, by: int) -> Change:
    require_host(session, asker)
    return advance(woken(session), lobby_of(session.game).change_computers(by))


def stop(session: Session, asker: Asker, now: float) -> Change:
    def signed(dealt: Session) -> Change:
        if dealt.game.ending:
            return Change(dealt)
        stopped_by = asker.id if asker.id in dealt.game.bought else None
        closed = dealing.close(dealt.with_public(stopped_by=stopped_by), Ending.STOPPED)
        return Change(closed.session, (*closed.events, Stopped(asker.id)))

    require_may_stop(session, asker, now)
    return dealing.deal_out(session).then(signed)


def move_to_thread(session: Session, asker: Asker, thread_id: int) -> Change:
    require_may_move(session, asker)
    moved = session.with_public(channel_id=thread_id, parent_id=session.public.channel_id)
    return Change(replace(moved, ping=None))


def pause(session: Session, asker: Asker) -> Change:
    """Pauses the game.

    A hand for bankroll chips is played first, or the host could resume it while an opponent is away.
    """
    require_host(session, asker)
    session.game.require_playing()
    if session.game.settings.bankroll and session.game.live_hand and session.public.pause is not Pause.ASKED:
        return dealing.deal_out(session.with_public(pausing=True))
    return dealing.deal_out(session.with_public(pause=Pause.ASKED))


def resume(session: Session, asker: Asker) -> Change:
    """Resumes the game. Any player may end a pause that nobody asked for, and that brings them back too."""
    session.game.require_playing()
    if session.public.night_id:
        raise Denied(Denial.DIRECTED)
    if session.public.pause is None and not session.public.pausing:
        raise Denied(Denial.NOT_PAUSED)
    if session.public.pause not in (None, Pause.ASKED) and session.game.table.find(asker.id):
        return moves.show_up(session, asker.id)
    require_host(session, asker)
    return Change(session.with_public(pause=None, pausing=False, quiet_since=None))


def kick(session: Session, asker: Asker, person_id: PlayerId) -> Change:
    require_may_kick(session, asker, person_id)
    if person_id in session.barred:
        return Change(session)
    barring = replace(woken(session), barred=session.barred | {person_id})
    return advance(barring, session.game.remove(person_id, by=asker.id), Removed(person_id, asker.id))


def announce_last_hand(session: Session, asker: Asker) -> Change:
    require_host(session, asker)
    events = [LastHandCalled(asker.id)] if session.game.last_hand is None else []
    return advance(woken(session), session.game.announce_last_hand(), *events)


def set_clock(session: Session, asker: Asker, seconds: int) -> Change:
    require_host(session, asker)
    events = [ClockChanged(asker.id)] if seconds != session.game.settings.clock else []
    return _change_settings(woken(session), replace(session.game.settings, clock=seconds), *events)


def set_coaching(session: Session, asker: Asker, *, on: bool) -> Change:
    """Turns coaching on or off.

    Once play has begun it can only be turned off, or the host could turn it on for their own turns.
    """
    require_host(session, asker)
    settings = replace(session.game.settings, coaching=on)
    if not on:
        return _change_settings(session, settings, CoachingTurnedOff())
    if session.game.begun:
        require_coaching(session)
    return _change_settings(session, settings)


def require_coaching(session: Session) -> None:
    if not session.game.settings.coaching and not session.game.ending:
        raise Denied(Denial.COACHING_OFF)


def require_host(session: Session, asker: Asker) -> None:
    session.game.require_open()
    if not _in_charge(session, asker):
        raise Denied(Denial.NOT_HOST)


def require_may_stop(session: Session, asker: Asker, now: float) -> None:
    """Refuses someone who may not stop the game. Anyone may clear away a deserted table."""
    session.game.require_open()
    if not _in_charge(session, asker) and not deserted(session.public, now):
        raise Denied(Denial.NOT_DESERTED)


def require_may_kick(session: Session, asker: Asker, person_id: PlayerId) -> None:
    require_host(session, asker)
    if session.game.table.find(person_id) is None:
        raise Denied(Denial.NOT_AT_TABLE)
    if person_id == asker.id:
        raise Denied(Denial.KICKING_ONESELF)


def require_may_move(session: Session, asker: Asker) -> None:
    require_host(session, asker)
    if session.public.parent_id:
        raise Denied(Denial.IN_A_THREAD, thread_id=session.public.channel_id)


def _in_charge(session: Session, asker: Asker) -> bool:
    if session.public.night_id:
        raise Denied(Denial.DIRECTED)
    return asker.id == session.public.host or asker.moderator


def _change_settings(session: Session, settings: Settings, *events: SessionEvent) -> Change:
    settings.check()
    return advance(session, replace(session.game, settings=settings), *events)

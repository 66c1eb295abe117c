"""The moves that belong to a game's host, or to a moderator."""

from dataclasses import replace

from bot.domain import moves
from bot.domain.errors import Denial, Denied
from bot.domain.events import Change, CoachingTurnedOff, SessionEvent, advance
from bot.domain.moves import Asker
from bot.domain.session import Pause, Session
from engine.game import Ending
from engine.lobby import lobby_of
from engine.rules.settings import Settings
from engine.table.seats import PlayerId


def change_computers(session: Session, asker: Asker, by: int) -> Change:
    require_host(session, asker)
    return advance(session, lobby_of(session.game).change_computers(by))


def stop(session: Session, asker: Asker) -> Change:
    require_host(session, asker)
    return advance(session, session.game.end(Ending.STOPPED))


def pause(session: Session, asker: Asker) -> Change:
    require_host(session, asker)
    session.game.require_playing()
    return Change(session.with_public(pause=Pause.ASKED))


def resume(session: Session, asker: Asker) -> Change:
    """Any player may end a pause that nobody asked for, and that brings them back too."""
    session.game.require_playing()
    if session.public.pause is None:
        raise Denied(Denial.NOT_PAUSED)
    if session.public.pause is not Pause.ASKED and session.game.table.find(asker.id):
        return moves.come_back(session, asker.id)
    require_host(session, asker)
    return Change(session.with_public(pause=None))


def kick(session: Session, asker: Asker, person_id: PlayerId) -> Change:
    require_host(session, asker)
    if session.game.table.find(person_id) is None:
        raise Denied(Denial.NOT_AT_TABLE)
    return moves.leave(replace(session, barred=session.barred | {person_id}), person_id)


def announce_last_hand(session: Session, asker: Asker) -> Change:
    require_host(session, asker)
    return advance(session, session.game.announce_last_hand())


def set_clock(session: Session, asker: Asker, seconds: int) -> Change:
    require_host(session, asker)
    return _change_settings(session, replace(session.game.settings, clock=seconds))


def set_coaching(session: Session, asker: Asker, *, on: bool) -> Change:
    """Once play has begun it can only be turned off, or the host could turn it on for their own turns."""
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
    if asker.id != session.public.host and not asker.moderator:
        raise Denied(Denial.NOT_HOST)


def _change_settings(session: Session, settings: Settings, *events: SessionEvent) -> Change:
    settings.check()
    return advance(session, replace(session.game, settings=settings), *events)

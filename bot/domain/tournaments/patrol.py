"""Keeps a night from waiting for ever: for a stuck table, a re-entry, or anyone at all."""

from dataclasses import replace

from bot.domain.play.schedule import ABANDONED, Due, pending
from bot.domain.session import Session
from bot.domain.tournaments import moves
from bot.domain.tournaments.events import NightChange, PauseRanOut, PauseRunningOut
from bot.domain.tournaments.floor import Floor
from bot.domain.tournaments.night import CalledOff, Night
from engine.game import Ending
from engine.tournament.table import hold_of
from engine.tournament.tournament import Hold

# All in seconds.
ROUNDS = 30  # Between looks.
STUCK = 120  # Past the time when a table should have moved.
RE_ENTRY_WAIT = 120  # When play can go on only if someone enters again.
WARNING = 24 * 60 * 60  # Before a pause runs out.
LONGEST_PAUSE = 14 * WARNING
_IDLE_ROUNDS = 60 * 60

_WAITING_FOR_A_TABLE = {Hold.HAND_FOR_HAND, Hold.FINAL_TABLE, Hold.SHORT, Hold.BREAK, Hold.FINISHING}


def next_look(night: Night, now: float) -> float:
    """Returns the seconds until the next check."""
    return min(_IDLE_ROUNDS, max(ROUNDS, _pause_due(night) - now)) if night.idle else ROUNDS


def give_up_waiting(night: Night, now: float) -> NightChange:
    if night.idle:
        return _end_long_pause(night, now)
    tournament, waited = night.tournament, now - night.played_at
    if tournament.standstill is Hold.RE_ENTRY and waited >= RE_ENTRY_WAIT:
        return NightChange(replace(night, tournament=tournament.end(Ending.PLAYED_OUT)))
    if waited >= ABANDONED and not tournament.ending:
        return moves.call_off(night, CalledOff.DESERTED)
    return NightChange(night)


def is_stuck(session: Session, now: float, watched_since: float) -> bool:
    """Returns whether a table is long overdue. Before `watched_since`, the bot was down or could not hear."""
    should_move = pending(session) is not Due.HELD or not (session.public.housed or session.public.pause)
    return should_move and now - max(session.public.due or now, watched_since) >= STUCK


def holds_the_rest(floor: Floor, number: int) -> bool:
    others = (session for other, session in floor.sessions.items() if other != number)
    return any(hold_of(session.game) in _WAITING_FOR_A_TABLE for session in others)


def pass_over(night: Night, number: int) -> NightChange:
    still_open = number in night.tournament.tables and not night.tournament.ending
    return NightChange(replace(night, tournament=night.tournament.pass_over(number)) if still_open else night)


def _pause_due(night: Night) -> float:
    return night.pause_ends or night.played_at + LONGEST_PAUSE - WARNING


def _end_long_pause(night: Night, now: float) -> NightChange:
    """Warns of a long pause, and then ends the tournament.

    A warning that is late, because the bot was down, still gives its whole day.
    """
    if now < _pause_due(night):
        return NightChange(night)
    if night.pause_ends is None:
        return NightChange(replace(night, pause_ends=now + WARNING), (PauseRunningOut(),))
    return NightChange(replace(night, tournament=night.tournament.finish()), (PauseRanOut(),))

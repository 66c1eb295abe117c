"""Keeps a tournament from waiting for ever: for a stuck table, a re-entry, a deal, or anyone at all."""

from dataclasses import replace

from bot.table.rules.play.schedule import ABANDONED, Due, pending
from bot.table.rules.session import Session
from bot.tournaments.rules import moves
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament
from bot.tournaments.rules.coordination import TournamentWithTables
from bot.tournaments.rules.events import PauseRanOut, PauseRunningOut, TournamentChange
from bot.tournaments.rules.tables import game_at
from engine.game import Ending
from engine.tournament import deals
from engine.tournament.tournament import Hold

# All in seconds.
CHECK_INTERVAL = 30  # Between looks.
STUCK = 120  # Past the time when a table should have moved.
RE_ENTRY_WAIT = 120  # When play can go on only if someone enters again.
WARNING = 24 * 60 * 60  # Before a pause runs out.
LONGEST_PAUSE = 14 * WARNING
_IDLE_CHECK_INTERVAL = 60 * 60

_WAITING_FOR_A_TABLE = {
    Hold.HAND_FOR_HAND,
    Hold.FINAL_TABLE,
    Hold.SHORT,
    Hold.BREAK,
    Hold.FINISHING,
    Hold.DEAL,
}


def next_look(tournament: ClubTournament, now: float) -> float:
    """Returns the seconds until the next check."""
    return (
        min(_IDLE_CHECK_INTERVAL, max(CHECK_INTERVAL, _pause_due(tournament) - now))
        if tournament.idle
        else CHECK_INTERVAL
    )


def give_up_waiting(tournament: ClubTournament, now: float) -> TournamentChange:
    if tournament.idle:
        return _end_long_pause(tournament, now)
    state, waited = tournament.state, now - tournament.played_at
    if state.standstill is Hold.RE_ENTRY and waited >= RE_ENTRY_WAIT:
        return TournamentChange(replace(tournament, state=state.end(Ending.PLAYED_OUT)))
    if state.standstill is Hold.DEAL and waited >= deals.ANSWER_SECONDS:
        return TournamentChange(replace(tournament, state=deals.time_out(state)))
    if waited >= ABANDONED and not state.ending:
        return moves.call_off(tournament, CalledOff.DESERTED)
    return TournamentChange(tournament)


def is_stuck(session: Session, now: float, watched_since: float) -> bool:
    """Returns whether a table is long overdue. Before `watched_since`, the bot was down or could not hear."""
    should_move = pending(session) is not Due.HELD or not (session.public.has_channel or session.public.pause)
    return should_move and now - max(session.public.due or now, watched_since) >= STUCK


def holds_the_rest(current: TournamentWithTables, number: int) -> bool:
    others = (session for other, session in current.sessions.items() if other != number)
    return any(game_at(session.public).hold in _WAITING_FOR_A_TABLE for session in others)


def pass_over(tournament: ClubTournament, number: int) -> TournamentChange:
    still_open = number in tournament.state.tables and not tournament.state.ending
    return TournamentChange(
        replace(tournament, state=tournament.state.pass_over(number)) if still_open else tournament
    )


def _pause_due(tournament: ClubTournament) -> float:
    return tournament.pause_ends or tournament.played_at + LONGEST_PAUSE - WARNING


def _end_long_pause(tournament: ClubTournament, now: float) -> TournamentChange:
    """Warns of a long pause, and then ends the tournament.

    A warning that is late, because the bot was down, still gives its whole day.
    """
    if now < _pause_due(tournament):
        return TournamentChange(tournament)
    if tournament.pause_ends is None:
        return TournamentChange(replace(tournament, pause_ends=now + WARNING), (PauseRunningOut(),))
    return TournamentChange(replace(tournament, state=tournament.state.finish()), (PauseRanOut(),))

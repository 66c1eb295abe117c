"""Applies a move to a tournament and its tables together, so that they always agree.

Most moves at a table concern only that table. One that starts or ends a hand, or changes a seat or the
channel, is reported to the engine's `Tournament`, which may then give out places, move players, or open and
close tables. Each table's session then takes on the new seats and blinds, and the differences become events
such as `Moved` and `KnockedOut`. A move of the tournament itself takes the same path.

Nothing here does I/O. The result is a `CombinedChange`, which the runner saves in one transaction.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from bot.table.rules.events import Change, Move
from bot.table.rules.play import dealing, deals, schedule
from bot.table.rules.session import Session
from bot.tournaments.rules import tables
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.rules.events import (
    AddOnOpened,
    KnockedOut,
    Moved,
    TournamentChange,
    TournamentEnded,
    TournamentEvent,
    TournamentMove,
)
from engine.table.seats import PlayerId
from engine.table.table import Table
from engine.tournament.progress import proceed
from engine.tournament.tournament import Tournament


@dataclass(frozen=True, slots=True)
class TournamentWithTables:
    tournament: ClubTournament  # Its tables may be behind the sessions', by part of a hand.
    sessions: Mapping[int, Session] = field(default_factory=dict)  # At the open tables, by number.


@dataclass(frozen=True, slots=True)
class CombinedChange:
    """Holds the changes to a tournament and its tables that must be saved in one transaction."""

    of_tournament: TournamentChange | None = None  # None for a move that concerns only its own table.
    tables: Mapping[int, Change] = field(default_factory=dict)  # A new table's session has the id 0.


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    pace: float
    rng: Random


def play(current: TournamentWithTables, number: int, move: Move, moment: Moment) -> CombinedChange:
    """Applies a move at one table, and whatever follows from it for the tournament."""
    before = current.sessions[number]
    change = move(before).then(dealing.deal_promptly)
    if change.session is before:
        return CombinedChange()
    if (game := change.session.game).hand_number != before.game.hand_number:
        prizes = current.tournament.state.prize_list(game.dealt)
        change = replace(change, session=replace(change.session, prizes=prizes))
    change = schedule.settle(before, change, moment.now, moment.pace)
    after = change.session
    same_channel = after.public.channel_id == before.public.channel_id
    if same_channel and _standing(after.game.table) == _standing(before.game.table):
        return CombinedChange(tables={number: change})
    tournament = _at(current, moment.now)
    reported = replace(tournament, state=tournament.state.report(number, after.game.table))
    return _carried_out(current, TournamentChange(reported), {number: change}, moment)


def direct(current: TournamentWithTables, move: TournamentMove, moment: Moment) -> CombinedChange:
    """Applies a move to the tournament itself. One that does nothing still lets time pass.

    A tournament that is given up, and must have a result, has its hands played out here.
    """
    tournament = _at(current, moment.now)
    change = move(tournament)
    if (
        change.tournament is tournament
        and not change.events
        and tournament.state.clock == current.tournament.state.clock
    ):
        return CombinedChange()
    if not change.tournament.called_off or change.tournament.state.ending:
        return _carried_out(current, change, {}, moment)
    played = {number: dealing.play_out(session) for number, session in current.sessions.items()}
    state = change.tournament.state
    for number, own in played.items():
        state = state.report(number, own.session.game.table)
    return _carried_out(
        current, replace(change, tournament=replace(change.tournament, state=state)), played, moment
    )


def _standing(table: Table) -> tuple[object, ...]:
    """Returns all that a tournament needs to know of a table."""
    return table.players, table.hands_played, table.in_play is None


def _at(current: TournamentWithTables, now: float) -> ClubTournament:
    tournament = current.tournament
    state = tournament.state
    if current.sessions:
        state = replace(state, tables={n: each.game.table for n, each in current.sessions.items()})
    return replace(tournament, state=state.after(max(0, now - tournament.moved_at)), moved_at=now)


def _carried_out(
    current: TournamentWithTables, change: TournamentChange, made: Mapping[int, Change], moment: Moment
) -> CombinedChange:
    """Lets the tournament proceed, and brings each table into line with it.

    `made` is what has been done at the tables already.
    """
    before = current.tournament
    tournament = replace(change.tournament, state=proceed(change.tournament.state, moment.rng))
    if _progress(tournament) != _progress(before):
        tournament = replace(tournament, played_at=moment.now, pause_ends=None)
    sessions = {**current.sessions, **{number: own.session for number, own in made.items()}}
    changes, channels = dict(made), dict(tournament.channels)
    news = deals.news(before.state.talks, tournament.state)
    for number, session in (tables.opened(tournament, sessions) | sessions).items():
        followed = tables.follow(session, tournament, sessions)
        if followed.session != session or not session.id or news:
            settled = schedule.settle(session, followed, moment.now, moment.pace)
            earlier = made[number].events if number in made else ()
            changes[number] = Change(settled.session, earlier + settled.events + news)
        if session.public.has_channel:
            channels[number] = session.public.channel_id
        elif not session.id:
            channels.pop(number, None)  # Of an earlier table of that number.
    tournament = replace(tournament, channels=channels)
    events = (*change.events, *_seating_events(before.state, tournament, sessions))
    if tournament.state.add_on_open and not before.state.add_on_open:
        events = (*events, AddOnOpened())
    if tournament.state.ending and not before.state.ending:
        tournament, events = replace(tournament, barred_marks=frozenset()), (*events, TournamentEnded())
    return CombinedChange(replace(change, tournament=tournament, events=events), changes)


def _progress(tournament: ClubTournament) -> tuple[object, ...]:
    state = tournament.state
    return (
        state.begun,
        state.hands_played,
        state.paused,
        tournament.idle,
        len(state.former),
        state.talks.stage,
    )


def _seating_events(
    before: Tournament, tournament: ClubTournament, sessions: Mapping[int, Session]
) -> Iterator[TournamentEvent]:
    after = tournament.state
    for number, table in before.tables.items():
        for player in table.players:
            stayed = number in after.tables and after.tables[number].find(player.id)
            if not stayed and not player.computer and player.id not in after.former:
                yield Moved(player.id, tournament.channels.get(number))
    for who in (
        sorted(_told_out(after) - _told_out(before)) if tournament.phase is not Phase.CALLED_OFF else ()
    ):
        last_dealt = (each for each in sessions.values() if who in each.game.dealt)
        latest = max(last_dealt, key=lambda session: session.public.moved_at, default=None)
        yield KnockedOut(who, (latest and latest.public.channel_id) or None)


def _told_out(tournament: Tournament) -> set[PlayerId]:
    unsettled = tournament.round.out if tournament.round else {}
    beaten = (out.player for out in tournament.former.values() if not out.left and not out.player.stack)
    return {player.id for player in beaten if not player.computer and player.id not in unsettled}

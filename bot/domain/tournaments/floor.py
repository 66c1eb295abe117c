"""Applies a move to a tournament and its tables together, so that they always agree.

Most moves at a table concern only that table. One that starts or ends a hand, or changes a seat or the
channel, is reported to the engine's `Tournament`, which may then give out places, move players, or open and
close tables. Each table's session then takes on the new seats and blinds, and the differences become events
such as `Moved` and `KnockedOut`. A move of the tournament itself takes the same path.

Nothing here does I/O. The result is a `FloorChange`, which the runner saves in one transaction.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from bot.domain.events import Change, Move
from bot.domain.play import dealing, schedule
from bot.domain.session import Session
from bot.domain.tournaments import tables
from bot.domain.tournaments.events import (
    AddOnOpened,
    KnockedOut,
    Moved,
    NightChange,
    NightEnded,
    NightEvent,
    NightMove,
)
from bot.domain.tournaments.night import Night, Phase
from engine.table.seats import PlayerId
from engine.table.table import Table
from engine.tournament.progress import proceed
from engine.tournament.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Floor:
    night: Night  # Its tournament's tables may be behind those of the sessions, by part of a hand.
    sessions: Mapping[int, Session] = field(default_factory=dict)  # At the open tables, by number.


@dataclass(frozen=True, slots=True)
class FloorChange:
    """Holds the changes to a tournament and its tables that must be saved in one transaction."""

    night: NightChange | None = None  # None for a move that concerns only its own table.
    tables: Mapping[int, Change] = field(default_factory=dict)  # A new table's session has the id 0.


@dataclass(frozen=True, slots=True)
class Moment:
    now: float
    pace: float
    rng: Random


def play(floor: Floor, number: int, move: Move, moment: Moment) -> FloorChange:
    """Applies a move at one table, and whatever follows from it for the tournament."""
    before = floor.sessions[number]
    change = move(before).then(dealing.deal_promptly)
    if change.session is before:
        return FloorChange()
    if (game := change.session.game).hand_number != before.game.hand_number:
        prizes = floor.night.tournament.prize_list(game.dealt)
        change = replace(change, session=replace(change.session, prizes=prizes))
    change = schedule.settle(before, change, moment.now, moment.pace)
    after = change.session
    same_channel = after.public.channel_id == before.public.channel_id
    if same_channel and _standing(after.game.table) == _standing(before.game.table):
        return FloorChange(tables={number: change})
    night = _at(floor, moment.now)
    reported = replace(night, tournament=night.tournament.report(number, after.game.table))
    return _carried_out(floor, NightChange(reported), {number: change}, moment)


def direct(floor: Floor, move: NightMove, moment: Moment) -> FloorChange:
    """Applies a move to the tournament itself. One that does nothing still lets time pass.

    A night that is given up, and must have a result, has its hands played out here.
    """
    night = _at(floor, moment.now)
    change = move(night)
    if change.night is night and not change.events and night.tournament.clock == floor.night.tournament.clock:
        return FloorChange()
    if not change.night.called_off or change.night.tournament.ending:
        return _carried_out(floor, change, {}, moment)
    played = {number: dealing.play_out(session) for number, session in floor.sessions.items()}
    tournament = change.night.tournament
    for number, own in played.items():
        tournament = tournament.report(number, own.session.game.table)
    return _carried_out(
        floor, replace(change, night=replace(change.night, tournament=tournament)), played, moment
    )


def _standing(table: Table) -> tuple[object, ...]:
    """Returns all that a tournament needs to know of a table."""
    return table.occupants, table.hands_played, table.in_play is None


def _at(floor: Floor, now: float) -> Night:
    night = floor.night
    tournament = night.tournament
    if floor.sessions:
        tournament = replace(tournament, tables={n: each.game.table for n, each in floor.sessions.items()})
    return replace(night, tournament=tournament.after(max(0, now - night.moved_at)), moved_at=now)


def _carried_out(
    floor: Floor, change: NightChange, made: Mapping[int, Change], moment: Moment
) -> FloorChange:
    """Lets the tournament proceed, and brings each table into line with it.

    `made` is what has been done at the tables already.
    """
    before = floor.night
    night = replace(change.night, tournament=proceed(change.night.tournament, moment.rng))
    if _progress(night) != _progress(before):
        night = replace(night, played_at=moment.now, pause_ends=None)
    sessions = {**floor.sessions, **{number: own.session for number, own in made.items()}}
    changes, channels = dict(made), dict(night.channels)
    for number, session in (tables.opened(night, sessions) | sessions).items():
        followed = tables.follow(session, night, sessions)
        if followed.session != session or not session.id:
            settled = schedule.settle(session, followed, moment.now, moment.pace)
            earlier = made[number].events if number in made else ()
            changes[number] = Change(settled.session, earlier + settled.events)
        if session.public.housed:
            channels[number] = session.public.channel_id
        elif not session.id:
            channels.pop(number, None)  # Of an earlier table of that number.
    night = replace(night, channels=channels)
    events = (*change.events, *_seating_events(before.tournament, night, sessions))
    if night.tournament.add_on_open and not before.tournament.add_on_open:
        events = (*events, AddOnOpened())
    if night.tournament.ending and not before.tournament.ending:
        night, events = replace(night, barred_marks=frozenset()), (*events, NightEnded())
    return FloorChange(NightChange(night, events), changes)


def _progress(night: Night) -> tuple[object, ...]:
    tournament = night.tournament
    return tournament.begun, tournament.hands_played, tournament.paused, night.idle, len(tournament.former)


def _seating_events(
    before: Tournament, night: Night, sessions: Mapping[int, Session]
) -> Iterator[NightEvent]:
    after = night.tournament
    for number, table in before.tables.items():
        for player in table.occupants:
            stayed = number in after.tables and after.tables[number].find(player.id)
            if not stayed and not player.computer and player.id not in after.former:
                yield Moved(player.id, night.channels.get(number))
    for who in sorted(_told_out(after) - _told_out(before)) if night.phase is not Phase.CALLED_OFF else ():
        last_dealt = (each for each in sessions.values() if who in each.game.dealt)
        latest = max(last_dealt, key=lambda session: session.public.moved_at, default=None)
        yield KnockedOut(who, (latest and latest.public.channel_id) or None)


def _told_out(tournament: Tournament) -> set[PlayerId]:
    unsettled = tournament.round.out if tournament.round else {}
    beaten = (out.occupant for out in tournament.former.values() if not out.left and not out.occupant.stack)
    return {player.id for player in beaten if not player.computer and player.id not in unsettled}

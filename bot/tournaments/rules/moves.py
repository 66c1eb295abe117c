"""Defines what players and directors can ask of a tournament. Who may direct is for the front end to say."""

from dataclasses import replace
from random import Random

from bot.common.errors import Denial, Denied
from bot.table.rules.forgetting import mark_of
from bot.table.rules.play.moves import User
from bot.tournaments.rules import sign_ups
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Plan
from bot.tournaments.rules.events import (
    Cancelled,
    FinishCalled,
    LeftOut,
    Paused,
    PlayerRemoved,
    Resumed,
    Started,
    TournamentChange,
    TournamentEvent,
)
from engine.game import Ending
from engine.players.regulars import WHOLE_CAST
from engine.rules.errors import Reason, Refused
from engine.table.seats import PlayerId
from engine.tournament import entries
from engine.tournament.tournament import Tournament


def announce(guild_id: int, channel_id: int, director: PlayerId | None, plan: Plan) -> ClubTournament:
    """Creates a tournament, whose id is 0 until it is stored."""
    plan.format.check()
    return ClubTournament(0, guild_id, channel_id, director, plan, Tournament(plan.format), plan.starts_at)


def register(tournament: ClubTournament, user: User, rng: Random) -> TournamentChange:
    """Enters a player: before the start, late, or again after going out."""
    if mark_of(tournament.id, user.id) in tournament.barred_marks:
        raise Denied(Denial.BARRED_FROM_TOURNAMENT)
    if not tournament.state.begun:
        return sign_ups.add(tournament, user)
    return _advance(tournament, entries.enter(tournament.state, user.id, user.name, rng))


def withdraw(tournament: ClubTournament, person_id: PlayerId) -> TournamentChange:
    return sign_ups.drop(tournament, person_id)


def add_on(tournament: ClubTournament, person_id: PlayerId) -> TournamentChange:
    return _advance(tournament, entries.add_on(tournament.state, person_id))


def start(tournament: ClubTournament, by: PlayerId | None, rng: Random) -> TournamentChange:
    state = entries.begin(sign_ups.at_the_start(tournament), WHOLE_CAST, rng)
    left_out = tuple(who for who in tournament.signed_up if who not in state.bought)
    started = replace(tournament, signed_up={}, unconfirmed=frozenset())
    return _advance(started, state, Started(by), *([LeftOut(left_out)] if left_out else []))


def pause(tournament: ClubTournament, by: PlayerId) -> TournamentChange:
    return _advance(tournament, tournament.state.pause(), Paused(by))


def resume(tournament: ClubTournament, by: PlayerId) -> TournamentChange:
    return _advance(tournament, tournament.state.resume(), Resumed(by))


def finish(tournament: ClubTournament, by: PlayerId) -> TournamentChange:
    """Ends it early, with places by chips."""
    return _advance(tournament, tournament.state.finish(), FinishCalled(by))


def cancel(tournament: ClubTournament, by: PlayerId, *, for_good: bool = True) -> TournamentChange:
    """Unless it is `for_good`, a tournament that repeats is still held next time."""
    require_cancellable(tournament)
    tournament = replace(
        tournament, plan=replace(tournament.plan, repeat="") if for_good else tournament.plan
    )
    if must_have_result(tournament.state):
        return finish(tournament, by)
    cancelled = replace(tournament, called_off=CalledOff.CANCELLED)
    return _advance(cancelled, tournament.state.end(Ending.STOPPED), Cancelled(by))


def require_cancellable(tournament: ClubTournament) -> None:
    """Refuses once a cash game has its table, which is for its host to stop."""
    tournament.state.require_open()
    if tournament.table:
        raise Refused(Reason.ALREADY_STARTED)


def call_off(tournament: ClubTournament, why: CalledOff) -> TournamentChange:
    """Calls a tournament off. If it must have a result, `coordination` plays its hands out."""
    plan = replace(tournament.plan, repeat="") if why is CalledOff.CHANNEL_GONE else tournament.plan
    was = tournament.state
    state = was.finish() if must_have_result(was) else was.end(Ending.ABANDONED)
    return _advance(replace(tournament, plan=plan, called_off=why), state)


def must_have_result(tournament: Tournament) -> bool:
    """Returns whether calling it off would undo somebody's losses, so that it can only be ended early."""
    return tournament.hands_played > 0 or (tournament.format.buy_in > 0 and not tournament.between_hands)


def remove(tournament: ClubTournament, person_id: PlayerId, by: PlayerId) -> TournamentChange:
    """Removes a player. They go when their hand ends, and cannot enter again."""
    barred = replace(tournament, barred_marks=tournament.barred_marks | {mark_of(tournament.id, person_id)})
    state = tournament.state
    gone = _advance(barred, state.remove(person_id)) if state.begun else sign_ups.drop(barred, person_id)
    return replace(gone, events=(PlayerRemoved(person_id, by), *gone.events))


def note_card(
    tournament: ClubTournament, message_id: int | None, *, mentioned: bool = False
) -> TournamentChange:
    card = replace(tournament.card, message_id=message_id, mentioned=mentioned or tournament.card.mentioned)
    return TournamentChange(replace(tournament, card=card))


def note_event(tournament: ClubTournament, event_id: int | None, shows: Plan) -> TournamentChange:
    card = replace(tournament.card, event_id=event_id, event_outdated=shows != tournament.plan)
    return TournamentChange(replace(tournament, card=card))


def note_card_done(tournament: ClubTournament) -> TournamentChange:
    return TournamentChange(
        replace(tournament, card=replace(tournament.card, done=tournament.state.ending is not None))
    )


def _advance(tournament: ClubTournament, state: Tournament, *events: TournamentEvent) -> TournamentChange:
    return TournamentChange(replace(tournament, state=state), events)

"""Defines what entrants and directors can ask of a night. Who may direct is for the front end to say."""

from dataclasses import replace
from random import Random

from bot.domain.errors import Denial, Denied
from bot.domain.forgetting import mark_of
from bot.domain.play.moves import Asker
from bot.domain.tournaments.events import (
    Cancelled,
    EntrantRemoved,
    FinishCalled,
    NightChange,
    NightEvent,
    Paused,
    Resumed,
    Started,
)
from bot.domain.tournaments.night import CalledOff, Night, Plan
from engine.game import Ending
from engine.players.characters import CAST
from engine.table.seats import PlayerId
from engine.tournament import entries
from engine.tournament.tournament import Tournament


def announce(guild_id: int, channel_id: int, director: PlayerId | None, plan: Plan) -> Night:
    """Creates a tournament, whose id is 0 until it is stored."""
    plan.format.check()
    return Night(0, guild_id, channel_id, director, plan, Tournament(plan.format), plan.starts_at)


def register(night: Night, asker: Asker, rng: Random) -> NightChange:
    """Enters a player: before the start, late, or again after going out."""
    if mark_of(night.id, asker.id) in night.barred_marks:
        raise Denied(Denial.BARRED_FROM_TOURNAMENT)
    return _advance(night, entries.enter(night.tournament, asker.id, asker.name, rng))


def withdraw(night: Night, person_id: PlayerId) -> NightChange:
    return _advance(night, entries.withdraw(night.tournament, person_id))


def add_on(night: Night, person_id: PlayerId) -> NightChange:
    return _advance(night, entries.add_on(night.tournament, person_id))


def start(night: Night, by: PlayerId | None, rng: Random) -> NightChange:
    return _advance(night, entries.begin(night.tournament, CAST, rng), Started(by))


def pause(night: Night, by: PlayerId) -> NightChange:
    return _advance(night, night.tournament.pause(), Paused(by))


def resume(night: Night, by: PlayerId) -> NightChange:
    return _advance(night, night.tournament.resume(), Resumed(by))


def finish(night: Night, by: PlayerId) -> NightChange:
    """Ends it early, with places by chips."""
    return _advance(night, night.tournament.finish(), FinishCalled(by))


def cancel(night: Night, by: PlayerId, *, for_good: bool = True) -> NightChange:
    """Unless it is `for_good`, a night that repeats is still held next time."""
    night = replace(night, plan=replace(night.plan, repeat="") if for_good else night.plan)
    if must_have_result(night.tournament):
        return finish(night, by)
    cancelled = replace(night, called_off=CalledOff.CANCELLED)
    return _advance(cancelled, night.tournament.end(Ending.STOPPED), Cancelled(by))


def call_off(night: Night, why: CalledOff) -> NightChange:
    """Calls a tournament off. If it must have a result, `floor` plays its hands out."""
    plan = replace(night.plan, repeat="") if why is CalledOff.CHANNEL_GONE else night.plan
    was = night.tournament
    tournament = was.finish() if must_have_result(was) else was.end(Ending.ABANDONED)
    return _advance(replace(night, plan=plan, called_off=why), tournament)


def must_have_result(tournament: Tournament) -> bool:
    """Returns whether calling it off would undo somebody's losses, so that it can only be ended early."""
    return tournament.hands_played > 0 or (tournament.format.buy_in > 0 and not tournament.between_hands)


def remove(night: Night, person_id: PlayerId, by: PlayerId) -> NightChange:
    """Removes a player. They go when their hand ends, and cannot enter again."""
    before = night.tournament
    after = before.remove(person_id) if before.begun else entries.withdraw(before, person_id)
    barred = replace(night, barred_marks=night.barred_marks | {mark_of(night.id, person_id)})
    return _advance(barred, after, EntrantRemoved(person_id, by))


def note_card(night: Night, message_id: int | None) -> NightChange:
    return NightChange(replace(night, card=replace(night.card, message_id=message_id)))


def note_event(night: Night, event_id: int | None) -> NightChange:
    return NightChange(replace(night, card=replace(night.card, event_id=event_id)))


def note_card_done(night: Night) -> NightChange:
    return NightChange(replace(night, card=replace(night.card, done=night.tournament.ending is not None)))


def _advance(night: Night, tournament: Tournament, *events: NightEvent) -> NightChange:
    return NightChange(replace(night, tournament=tournament), events)

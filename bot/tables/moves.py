"""What people can ask of a table. Each gives the next table or raises, and does no I/O."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bot.storage.records import Pause, PublicView, Table
from bot.tables.errors import Denied, Why
from engine.rules import game as rules
from engine.rules import seating
from engine.rules.errors import Reason, Refused
from engine.rules.game import Ending
from engine.rules.hand import show
from engine.rules.settings import Settings
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.characters import CAST


@dataclass(frozen=True, slots=True)
class Asker:
    id: int
    name: str
    moderator: bool = False


def with_public(table: Table, **changes: Any) -> Table:
    return replace(table, public=replace(table.public, **changes))


def open_table(guild_id: int, channel_id: int, host: Asker, settings: Settings) -> Table:
    lobby = seating.open_lobby(settings, host.id, host.name, CAST)
    return Table(PublicView(0, guild_id, channel_id, host.id, lobby))


def join(table: Table, asker: Asker, rng: Random) -> Table:
    if asker.id in table.barred:
        raise Denied(Why.BARRED)
    return _woken(with_public(table, game=seating.join(table.game, asker.id, asker.name, CAST, rng)))


def leave(table: Table, person_id: int) -> Table:
    game = table.game
    if person_id == table.public.host and not game.ending and person_id not in [p.id for p in game.people]:
        # Knocked out, so the role is all there is to leave.
        return with_public(table, host=game.people[0].id)
    return _woken(with_public(table, game=seating.leave(game, person_id, CAST)))


def change_computers(table: Table, asker: Asker, by: int) -> Table:
    require_host(table, asker)
    return with_public(table, game=seating.change_computers(table.game, by, CAST))


def rebuy(table: Table, person_id: int) -> Table:
    return set_away(with_public(table, game=seating.rebuy(table.game, person_id)), person_id, away=False)


def begin(table: Table, asker: Asker, rng: Random) -> Table:
    """Anyone seated may deal, so that a host who has wandered off holds nobody up."""
    seating.seated_person(table.game, asker.id)
    return with_public(table, game=seating.begin(table.game, rng))


def check_turn(table: Table, person_id: int, turn: int) -> SeatView:
    """The person's view, provided that it is their turn, and the very turn that their button was for."""
    seating.seated_person(table.game, person_id)
    actor, view = table.game.actor, table.view_for(person_id)
    if turn != table.game.turn:
        raise Denied(Why.STALE)
    if actor is None or view is None or actor.id != person_id:
        raise Refused(Reason.OUT_OF_TURN)
    if table.public.pause is Pause.ASKED:
        raise Denied(Why.PAUSED)
    return view


def play(table: Table, person_id: int, turn: int, action: Action) -> Table:
    check_turn(table, person_id, turn)
    table = set_away(replace(table, check_folds=table.check_folds - {person_id}), person_id, away=False)
    return with_public(table, game=rules.act(table.game, person_id, action))


def set_away(table: Table, person_id: int, *, away: bool) -> Table:
    table = with_public(table, game=seating.set_away(table.game, person_id, away))
    return table if away else _woken(replace(table, timed_out=table.timed_out - {person_id}))


def may_still_act(view: SeatView) -> bool:
    seat = view.hand.seats[view.seat]
    return not (view.hand.betting_over or seat.folded or seat.all_in)


def set_check_fold(table: Table, person_id: int, hand_number: int, *, wanted: bool) -> Table:
    """Choose ahead to check if it is free, or else fold, on one's next turn in this hand."""
    seating.seated_person(table.game, person_id)
    view = table.view_for(person_id)
    if hand_number != table.game.hand_number:
        raise Denied(Why.STALE)
    if view is None or not may_still_act(view):
        raise Denied(Why.NOT_IN_HAND)
    chosen = table.check_folds | {person_id} if wanted else table.check_folds - {person_id}
    return set_away(replace(table, check_folds=chosen), person_id, away=False)


def show_cards(record: Table, person_id: int) -> Table:
    """Turn up the cards that won an uncalled pot, in the record of a finished hand."""
    view = record.view_for(person_id)
    if view is None or view.hand.live != [view.seat]:
        raise Denied(Why.NOTHING_TO_SHOW)
    return with_public(record, game=replace(record.game, hand=show(view.hand, view.seat, view.cards)))


def stop(table: Table, asker: Asker) -> Table:
    require_host(table, asker)
    return with_public(table, game=rules.end(table.game, Ending.STOPPED))


def pause(table: Table, asker: Asker) -> Table:
    require_host(table, asker)
    rules.require_playing(table.game)
    return with_public(table, pause=Pause.ASKED)


def resume(table: Table, asker: Asker) -> Table:
    """Any player may end a pause that nobody asked for, and that brings them back too."""
    rules.require_playing(table.game)
    if table.public.pause is None:
        raise Denied(Why.NOT_PAUSED)
    if table.public.pause is not Pause.ASKED and any(asker.id == person.id for person in table.game.people):
        return set_away(table, asker.id, away=False)
    require_host(table, asker)
    return with_public(table, pause=None)


def kick(table: Table, asker: Asker, person_id: int) -> Table:
    require_host(table, asker)
    if all(person_id != person.id for person in table.game.people):
        raise Denied(Why.NOT_AT_TABLE)
    return replace(leave(table, person_id), barred=table.barred | {person_id})


def announce_last_hand(table: Table, asker: Asker) -> Table:
    """The hand in play, or else the next."""
    require_host(table, asker)
    rules.require_playing(table.game)
    return with_public(table, game=replace(table.game, last_hand=table.game.hands_played + 1))


def change_settings(table: Table, asker: Asker, **changes: Any) -> Table:
    require_host(table, asker)
    settings = replace(table.game.settings, **changes)
    settings.check()
    return with_public(table, game=replace(table.game, settings=settings))


def set_coaching(table: Table, asker: Asker, *, on: bool) -> Table:
    """Once play has begun it can only be turned off, or the host could turn it on for their own turns."""
    require_host(table, asker)
    if on and table.game.begun:
        require_coaching(table)
    return change_settings(table, asker, coaching=on)


def require_coaching(table: Table) -> None:
    if not table.game.settings.coaching and not table.game.ending:
        raise Denied(Why.COACHING_OFF)


def require_host(table: Table, asker: Asker) -> None:
    rules.require_open(table.game)
    if asker.id != table.public.host and not asker.moderator:
        raise Denied(Why.NOT_HOST)


def _woken(table: Table) -> Table:
    """A sign of life ends any pause that nobody asked for."""
    return table if table.public.pause is Pause.ASKED else with_public(table, pause=None)

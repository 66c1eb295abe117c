"""Defines the ways into a tournament, and the only ways that chips come into it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from engine.rules.errors import Reason, Refused
from engine.table.names import distinct
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.table.table import CHAIRS, Table
from engine.tournament import places, seating
from engine.tournament.tournament import Tournament


def enter(tournament: Tournament, person_id: PlayerId, name: str, rng: Random) -> Tournament:
    """Registers, enters late or enters again, whichever applies."""
    tournament.require_open()
    if person_id in tournament.registered or tournament.table_of(person_id) is not None:
        raise Refused(Reason.ALREADY_ENTERED)
    if not tournament.entry_open:
        raise Refused(Reason.LATE_ENTRY_CLOSED)
    if out := tournament.former.get(person_id):
        if not tournament.may_re_enter(person_id):
            raise Refused(Reason.NO_RE_ENTRY)
        times = {**tournament.re_entries, person_id: tournament.re_entries.get(person_id, 0) + 1}
        heads = {who: chips for who, chips in tournament.payouts.heads.items() if who != person_id}
        payouts = replace(tournament.payouts, heads=heads)  # The new entry has paid for a whole bounty.
        tournament, name = replace(tournament, re_entries=times, payouts=payouts), out.player.name
    elif len(tournament.bought or tournament.registered) >= tournament.format.most_entrants:
        raise Refused(Reason.FIELD_FULL)
    else:
        name = distinct(name, [*tournament.registered.values(), *(e.name for e in tournament.all_players)])
    if not tournament.begun:
        return replace(tournament, registered={**tournament.registered, person_id: name})
    number, chair = seating.seat_for_new_player(tournament.tables, tournament.settings.seats, rng)
    return seat_late(tournament, person_id, name, number, chair)


def seat_late(
    tournament: Tournament, person_id: PlayerId, name: str, number: int, chair: Chair
) -> Tournament:
    """Seats a late entry with a full stack."""
    chips, first_time = tournament.settings.chips, person_id not in tournament.bought
    player = SeatedPlayer(person_id, name, computer=False, stack=chips, chair=chair)
    tables = {**tournament.tables, number: tournament.tables.get(number, Table()).seat(player)}
    return replace(
        tournament,
        tables=tables,
        had_many_tables=tournament.had_many_tables or len(tables) > 1,
        bought={**tournament.bought, person_id: tournament.bought.get(person_id, 0) + chips},
        former=places.after_entry(tournament.former, person_id),
        newcomers=(*tournament.newcomers, person_id) if first_time else tournament.newcomers,
    )


def withdraw(tournament: Tournament, person_id: PlayerId) -> Tournament:
    _require_registering(tournament)
    if person_id not in tournament.registered:
        raise Refused(Reason.NOT_ENTERED)
    others = {who: name for who, name in tournament.registered.items() if who != person_id}
    return replace(tournament, registered=others)


def has_enough(tournament: Tournament) -> bool:
    """Returns whether enough players have registered. Computers never play alone."""
    return bool(tournament.registered) and tournament.players >= tournament.format.least_entrants


def begin(tournament: Tournament, cast: Sequence[str], rng: Random) -> Tournament:
    """Makes up the field with computer players, named from `cast`, and draws for seats."""
    _require_registering(tournament)
    if not has_enough(tournament):
        raise Refused(Reason.TOO_FEW_ENTRANTS)
    names, chips = dict(tournament.registered), tournament.settings.chips
    for number, name in zip(range(1, tournament.players - len(names) + 1), cycle(cast)):
        names[PlayerId(-number)] = distinct(name, names.values())
    players = [SeatedPlayer(who, name, who < 0, chips, CHAIRS[0]) for who, name in names.items()]
    tables = seating.draw(players, tournament.settings.seats, rng)
    return replace(
        tournament,
        tables=tables,
        had_many_tables=len(tables) > 1,
        registered={},
        bought=dict.fromkeys(names, chips),
        newcomers=tuple(names),
    )


def add_on(tournament: Tournament, player_id: PlayerId) -> Tournament:
    tournament.require_playing()
    if (number := tournament.table_of(player_id)) is None:
        raise Refused(Reason.NOT_ENTERED)
    if player_id in tournament.added_on:
        raise Refused(Reason.ADDED_ON_ALREADY)
    if not tournament.add_on_open:
        raise Refused(Reason.NO_ADD_ON_NOW)
    table, chips = tournament.tables[number], tournament.format.add_on
    player = table.player(player_id)
    return replace(
        tournament,
        tables={**tournament.tables, number: table.updated([replace(player, stack=player.stack + chips)])},
        bought={**tournament.bought, player_id: tournament.bought[player_id] + chips},
        added_on=tournament.added_on | {player_id},
    )


def _require_registering(tournament: Tournament) -> None:
    tournament.require_open()
    if tournament.begun:
        raise Refused(Reason.ALREADY_STARTED)

"""Keeps the list of who wants to play, before a tournament starts or while a cash game has no seat for them.

The list keeps its order. The first on it have the places, and the rest are waiting. Someone is registered,
and so has paid any tournament's buy-in, once they have a place and have agreed to its price. So nothing
leaves a bankroll but by its owner's own press, and every refund follows from the list.
"""

from dataclasses import replace

from bot.table.rules.play.moves import User
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import MovedDown, MovedUp, TournamentChange
from engine.rules.errors import Reason, Refused
from engine.table.names import distinct
from engine.table.seats import PlayerId
from engine.tournament import entries
from engine.tournament.tournament import Tournament

MOST_WAITING = 50


def add(tournament: ClubTournament, user: User) -> TournamentChange:
    """Signs someone up, or takes their word that they are still in."""
    _require_open(tournament)
    signed_up = dict(tournament.signed_up)
    if user.id in signed_up and user.id not in tournament.unconfirmed:
        raise Refused(Reason.ALREADY_ENTERED)
    if user.id not in signed_up:
        if len(tournament.waiting) >= MOST_WAITING:
            raise Refused(Reason.FIELD_FULL)
        signed_up[user.id] = distinct(user.name, signed_up.values())
    agreed = replace(tournament, signed_up=signed_up, unconfirmed=tournament.unconfirmed - {user.id})
    return settled(tournament, agreed)


def drop(tournament: ClubTournament, person_id: PlayerId) -> TournamentChange:
    _require_open(tournament)
    if person_id not in tournament.signed_up:
        raise Refused(Reason.NOT_ENTERED)
    return settled(tournament, without(tournament, {person_id}))


def without(tournament: ClubTournament, people: set[PlayerId]) -> ClubTournament:
    signed_up = {who: name for who, name in tournament.signed_up.items() if who not in people}
    return replace(tournament, signed_up=signed_up, unconfirmed=tournament.unconfirmed - people)


def settled(before: ClubTournament, after: ClubTournament) -> TournamentChange:
    """Brings the registrations into line with the list, and says who has gained or lost a place."""
    if after.plan.format.buy_in:  # Those who are waiting pay only when a place comes free, and they take it.
        after = replace(after, unconfirmed=after.unconfirmed.union(after.waiting))
    registered = {who: after.signed_up[who] for who in after.with_places if who not in after.unconfirmed}
    had, have = set(before.with_places), set(after.with_places)
    up = tuple(who for who in before.waiting if who in have)
    down = tuple(who for who in after.waiting if who in had)
    return TournamentChange(
        replace(after, state=replace(after.state, registered=registered)),
        (*([MovedUp(up)] if up else []), *([MovedDown(down)] if down else [])),
    )


def confirmed(tournament: ClubTournament) -> dict[PlayerId, str]:
    """Returns those who may be given a seat without being asked again, in their order."""
    return {who: name for who, name in tournament.signed_up.items() if who not in tournament.unconfirmed}


def at_the_start(tournament: ClubTournament) -> Tournament:
    """Returns the field that would start now. A place that was never confirmed goes to the next in line."""
    return replace(
        tournament.state, registered=dict(list(confirmed(tournament).items())[: tournament.plan.places])
    )


def has_enough(tournament: ClubTournament) -> bool:
    if tournament.plan.cash:
        return fills_a_table(tournament, len(confirmed(tournament)))
    return entries.has_enough(at_the_start(tournament))


def fills_a_table(tournament: ClubTournament, people: int) -> bool:
    """Returns whether so many people are enough for a cash game. Computer players count."""
    cash = tournament.plan.cash
    return people > 0 and max(people, cash.computers + 1 if cash else 0) >= tournament.plan.fewest


def _require_open(tournament: ClubTournament) -> None:
    tournament.state.require_open()
    if tournament.state.begun:
        raise Refused(Reason.ALREADY_STARTED)

"""Opens a scheduled cash game's table, and calls its waiting list to the seats that come free.

The table is an ordinary game, with a host. It opens as a lobby, so nobody who is late pays a blind until
someone who is there has pressed Deal.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.table.rules.play import moves as seats
from bot.table.rules.play.moves import User
from bot.table.rules.session import PublicView, Session
from bot.tournaments.rules import sign_ups
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.rules.events import LeftOut, SeatFree, TableOpened, TournamentChange
from engine.game import Ending, Game
from engine.rules.settings import Settings
from engine.table.seats import PlayerId

TIME_TO_SIT = 3 * 60  # Seconds. Whoever has not come by then is taken off the list, and the next is called.


class Overtaken(Exception):
    """The plan or the list changed while the table was being made ready."""


def lobby_for(tournament: ClubTournament, settings: Settings, people: Sequence[User], rng: Random) -> Session:
    """Seats these people. Whoever scheduled the game hosts it if they play, and otherwise the first does."""
    host, *others = sorted(people, key=lambda person: person.id != tournament.director)
    session = seats.open_lobby(tournament.guild_id, tournament.channel_id, host, settings)
    game = session.game
    for person in others:
        game = game.join(person.id, person.name, rng)
    return session.with_public(game=game, first_timers=frozenset(p.id for p in people if p.first_timer))


def open_table(
    tournament: ClubTournament, seen: ClubTournament, lobby: Session, cannot_afford: Sequence[PlayerId]
) -> TournamentChange:
    """Opens a lobby that was made ready from `seen`. Those who found no seat go on waiting."""
    seated = tuple(person.id for person in lobby.game.people)
    still_in = sign_ups.confirmed(tournament).keys() >= set(seated)
    if tournament.phase is not Phase.REGISTERING or tournament.plan != seen.plan or not still_in:
        raise Overtaken
    unconfirmed = tuple(who for who in tournament.signed_up if who in tournament.unconfirmed)
    opened = sign_ups.without(tournament, {*seated, *cannot_afford, *unconfirmed})
    return TournamentChange(
        replace(opened, state=replace(opened.state, registered={})),
        (TableOpened(seated, tuple(cannot_afford)), *([LeftOut(unconfirmed)] if unconfirmed else [])),
        lobby,
    )


def follow(tournament: ClubTournament, view: PublicView, now: float) -> TournamentChange:
    """Takes in how its table stands: where it is, who has sat down, and whether it has closed."""
    game, table = view.game, tournament.table
    if table is None or tournament.state.ending:
        return TournamentChange(tournament)
    if game.ending:
        return close(tournament)
    after = sign_ups.without(tournament, {person.id for person in game.people} | game.removed)
    free = game.settings.seats - len(game.people) if game.joinable else 0
    if free and now >= table.next_call:
        after = sign_ups.without(after, set(after.unconfirmed))
    offered = after.waiting[:free]  # Someone whose seat another has taken goes on waiting, first in line.
    called = tuple(who for who in offered if who not in after.unconfirmed)
    table = replace(
        table, channel_id=view.channel_id, next_call=now + TIME_TO_SIT if called else table.next_call
    )
    after = replace(after, unconfirmed=frozenset(offered), table=table)
    return TournamentChange(
        tournament if after == tournament else after, (SeatFree(called),) if called else ()
    )


def close(tournament: ClubTournament) -> TournamentChange:
    if tournament.state.ending:
        return TournamentChange(tournament)
    closed = sign_ups.without(tournament, set(tournament.signed_up))
    return TournamentChange(replace(closed, state=closed.state.end(Ending.STOPPED)))


def must_wait(tournament: ClubTournament, game: Game, person_id: PlayerId) -> bool:
    """Returns whether someone who asks for a seat on the card must wait, for want of one or of their turn."""
    if not game.entry_open or person_id in game.removed or game.table.find(person_id):
        return False
    ahead = (
        tournament.waiting.index(person_id) if person_id in tournament.signed_up else len(tournament.waiting)
    )
    return game.settings.seats - len(game.people) <= ahead

"""Takes a person out of a tournament, and puts a stranger in their place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeVar

from bot.common.errors import Denial, Denied
from bot.table.rules.forgetting import ANONYMOUS, mark_of
from bot.tournaments.rules.club_tournament import ClubTournament
from engine.table.seats import PlayerId

T = TypeVar("T")


def people_in(tournament: ClubTournament) -> set[PlayerId]:
    """Returns everyone whose id the tournament holds, and any strangers."""
    named = (*tournament.signed_up, *tournament.state.bought, tournament.director or PlayerId(0))
    return {who for who in named if who > 0}


def require_gone(tournament: ClubTournament, user_id: PlayerId) -> None:
    state = tournament.state
    if user_id in tournament.signed_up and not state.ending:
        raise Denied(Denial.STILL_ENTERED, channel_id=tournament.channel_id)
    if user_id in state.bought and user_id not in state.former:
        raise Denied(Denial.STILL_PLAYING, channel_id=tournament.channel_of(user_id) or tournament.channel_id)


def anonymous(tournament: ClubTournament, user_id: PlayerId) -> ClubTournament:
    was, taken = tournament.state, people_in(tournament)
    alias = PlayerId(next(n for n in count(1) if n not in taken))  # No Discord id is this small.

    def swapped(players: Iterable[PlayerId]) -> list[PlayerId]:
        return [alias if who == user_id else who for who in players]

    def rekeyed(by_player: Mapping[PlayerId, T]) -> dict[PlayerId, T]:
        return dict(zip(swapped(by_player), by_player.values(), strict=True))

    def unnamed(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
        return {who: ANONYMOUS if who == alias else name for who, name in rekeyed(names).items()}

    former = rekeyed(was.former)
    if out := former.get(alias):
        former[alias] = replace(out, player=replace(out.player, id=alias, name=ANONYMOUS))
    state = replace(
        was,
        registered=unnamed(was.registered),
        former=former,
        bought=rekeyed(was.bought),
        removed=frozenset(swapped(was.removed)),
        re_entries=rekeyed(was.re_entries),
        added_on=frozenset(swapped(was.added_on)),
        newcomers=tuple(swapped(was.newcomers)),
        payouts=was.payouts.renamed(user_id, alias),
        talks=was.talks.renamed(user_id, alias),
        knockouts=rekeyed(was.knockouts),
        round=was.round and replace(was.round, out=rekeyed(was.round.out)),
    )
    marks = {mark_of(tournament.id, user_id)} if user_id in was.bought and not was.ending else set()
    director = None if tournament.director == user_id else tournament.director
    return replace(
        tournament,
        state=state,
        director=director,
        barred_marks=tournament.barred_marks | marks,
        signed_up=unnamed(tournament.signed_up),
        unconfirmed=frozenset(swapped(tournament.unconfirmed)),
    )

"""Takes a person out of a night, and puts a stranger in their place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeVar

from bot.domain.errors import Denial, Denied
from bot.domain.forgetting import ANONYMOUS, mark_of
from bot.domain.tournaments.night import Night
from engine.table.seats import PlayerId

T = TypeVar("T")


def people_in(night: Night) -> set[PlayerId]:
    """Returns everyone whose id the tournament holds, and any strangers."""
    named = (*night.tournament.registered, *night.tournament.bought, night.director or PlayerId(0))
    return {who for who in named if who > 0}


def require_gone(night: Night, user_id: PlayerId) -> None:
    tournament = night.tournament
    if user_id in tournament.registered and not tournament.ending:
        raise Denied(Denial.STILL_ENTERED, channel_id=night.channel_id)
    if user_id in tournament.bought and user_id not in tournament.former:
        raise Denied(Denial.STILL_PLAYING, channel_id=night.channel_of(user_id) or night.channel_id)


def anonymous(night: Night, user_id: PlayerId) -> Night:
    was, taken = night.tournament, people_in(night)
    alias = PlayerId(next(n for n in count(1) if n not in taken))  # No Discord id is this small.

    def swapped(players: Iterable[PlayerId]) -> list[PlayerId]:
        return [alias if who == user_id else who for who in players]

    def rekeyed(by_player: Mapping[PlayerId, T]) -> dict[PlayerId, T]:
        return dict(zip(swapped(by_player), by_player.values(), strict=True))

    registered, former = rekeyed(was.registered), rekeyed(was.former)
    if alias in registered:
        registered[alias] = ANONYMOUS
    if out := former.get(alias):
        former[alias] = replace(out, occupant=replace(out.occupant, id=alias, name=ANONYMOUS))
    tournament = replace(
        was,
        registered=registered,
        former=former,
        bought=rekeyed(was.bought),
        removed=frozenset(swapped(was.removed)),
        re_entries=rekeyed(was.re_entries),
        added_on=frozenset(swapped(was.added_on)),
        newcomers=tuple(swapped(was.newcomers)),
        payouts=was.payouts.renamed(user_id, alias),
        round=was.round and replace(was.round, out=rekeyed(was.round.out)),
    )
    marks = {mark_of(night.id, user_id)} if user_id in was.bought and not was.ending else set()
    director = None if night.director == user_id else night.director
    return replace(night, tournament=tournament, director=director, barred_marks=night.barred_marks | marks)

"""The leaderboard's policy: which games count, on which ladder, and who comes first."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.cash import CashGame
from engine.game import Ending, Game
from engine.rules.settings import Difficulty, Mode
from engine.table.seats import PlayerId


class Ladder(NamedTuple):
    """One of a leaderboard's lists."""

    mode: Mode
    solo_against: Difficulty | None = None  # None for games among friends.


WINNING_PLACE = 1
FRIENDS_LADDERS = tuple(Ladder(mode) for mode in Mode)
SOLO_LADDERS = tuple(Ladder(mode, difficulty) for mode in Mode for difficulty in reversed(Difficulty))


class Result(NamedTuple):
    """One person's result in one game."""

    user_id: PlayerId
    place: int | None = None  # In a tournament.
    net_big_blinds: float | None = None  # In a cash game.


@dataclass(frozen=True, slots=True)
class Standing:
    """One person's results on one ladder, added up."""

    user_id: int
    name: str
    games: int
    wins: int
    average_place: float
    net_big_blinds: float


def ladder_of(game: Game) -> Ladder:
    return Ladder(game.settings.mode, game.settings.difficulty if game.solo else None)


def results_of(game: Game) -> list[Result]:
    """Each person's, from a game that has ended. There are none if it does not count."""
    people = [entrant for entrant in game.entrants if not entrant.computer]
    if not game.hands_played:
        return []
    if isinstance(game, CashGame):
        return [Result(person.id, net_big_blinds=person.net / game.settings.big_blind) for person in people]
    if game.ending not in (Ending.PLAYED_OUT, Ending.LAST_HAND):
        return []
    field = game.entrants if game.solo else people  # Among friends, the computers take no places.
    places = [entrant.place or 0 for entrant in field]
    return [Result(p.id, place=1 + sum(other < (p.place or 0) for other in places)) for p in people]


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    """By wins, then average place, then big blinds won."""
    return sorted(standings, key=lambda s: (-s.wins, s.average_place, -s.net_big_blinds, s.user_id))

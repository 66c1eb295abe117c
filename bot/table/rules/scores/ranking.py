"""Defines the leaderboard's policy: which games count, on which ladder, and who comes first."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.game import Ending, Game
from engine.rules.settings import Difficulty, Mode
from engine.table.seats import PlayerId
from engine.tournament.tournament import Tournament


class Ladder(NamedTuple):
    """Identifies one of a leaderboard's lists."""

    mode: Mode
    solo_against: Difficulty | None = None  # None for games among friends.


WINNING_PLACE = 1
FRIENDS_LADDERS = tuple(Ladder(mode) for mode in Mode)
SOLO_LADDERS = tuple(Ladder(mode, difficulty) for mode in Mode for difficulty in reversed(Difficulty))


class Result(NamedTuple):
    """Records one person's result in one game."""

    user_id: PlayerId
    place: int | None = None  # In a tournament.
    net_big_blinds: float | None = None  # In a cash game.


@dataclass(frozen=True, slots=True)
class Standing:
    """Adds up one person's results on one ladder."""

    user_id: int
    name: str
    games: int
    wins: int
    average_place: float
    net_big_blinds: float


def ladder_of(game: Game | Tournament) -> Ladder:
    return Ladder(game.settings.mode, game.settings.difficulty if game.solo else None)


def results_of(game: Game | Tournament) -> list[Result]:
    """Returns what counts of a game that has ended."""
    forfeited = forfeits(game)
    return [result for result in _outcomes(game) if result.user_id not in forfeited]


def forfeits(game: Game | Tournament) -> list[PlayerId]:
    """Returns who came out ahead after removing an opponent. Their losses count, but not this."""
    ahead = (r for r in _outcomes(game) if r.place == WINNING_PLACE or (r.net_big_blinds or 0) > 0)
    return [result.user_id for result in ahead if result.user_id in game.removers]


def _outcomes(game: Game | Tournament) -> list[Result]:
    """Returns the result of each person who played. There are none if the game does not count."""
    people = [player for player in game.contestants if not player.computer]
    if not game.hands_played or game.stacks_changed:
        return []
    if isinstance(game, Game) and not game.settings.mode.gives_places:
        return [Result(person.id, net_big_blinds=game.big_blinds_won(person)) for person in people]
    if game.ending not in (Ending.PLAYED_OUT, Ending.LAST_HAND):
        return []
    field = game.contestants if game.solo else people  # Among friends, the computers take no places.
    places = [player.place or 0 for player in field]
    return [Result(p.id, place=1 + sum(other < (p.place or 0) for other in places)) for p in people]


def ranked(standings: Iterable[Standing]) -> list[Standing]:
    """Sorts standings by wins, then average place, then big blinds won."""
    return sorted(standings, key=lambda standing: (_record(standing), standing.user_id))


def ranks(in_order: Iterable[Standing]) -> list[int]:
    """Numbers the standings. Equal records share a rank: 1, 1, 3."""
    first_with: dict[tuple[float, ...], int] = {}
    return [first_with.setdefault(_record(standing), rank) for rank, standing in enumerate(in_order, 1)]


def _record(standing: Standing) -> tuple[float, ...]:
    """Returns the key to sort by, where lower is better.

    It is as exact as the leaderboard shows it, so that what looks equal is.
    """
    return -standing.wins, round(standing.average_place, 1), -round(standing.net_big_blinds, 1)

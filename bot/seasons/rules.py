"""Defines a season's policy: which games count, what a place is worth, and who leads."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from bot.table.rules.scores.ranking import results_of
from engine.game import Game
from engine.table.seats import PlayerId
from engine.tournament.tournament import Tournament

FEWEST_PEOPLE = 4


@dataclass(frozen=True, slots=True)
class Season:
    id: int
    guild_id: int
    channel_id: int  # Where its champion is announced.
    name: str
    starts_at: float
    ends_at: float | None = None  # Without one, it runs until it is ended.
    only_tournaments: bool = False  # Those of `/tournament`.
    best: int | None = None  # How many of each person's results count, if not all.
    era: int = 0  # When it was made. Earlier buttons are not for it.

    def over(self, now: float) -> bool:
        return self.ends_at is not None and self.ends_at <= now


class Placings(NamedTuple):
    """Says how one game counts."""

    people: int
    places: Mapping[PlayerId, int]
    stacks_changed: bool = False


class LeftOut(Enum):
    """Says why a game that ended during a season is no part of it."""

    NOT_A_TOURNAMENT = auto()
    TOO_FEW_PEOPLE = auto()
    STACK_CHANGED = auto()
    NO_RESULT = auto()


class SeasonResult(NamedTuple):
    game_id: int
    ended_at: float
    user_id: int
    name: str
    place: int
    people: int

    @property
    def points(self) -> float:
        return 10 * sqrt(self.people / self.place)


@dataclass(frozen=True, slots=True)
class SeasonStanding:
    rank: int
    points: float
    results: Sequence[SeasonResult]  # In the order played.
    counted: Sequence[SeasonResult]

    @property
    def user_id(self) -> int:
        return self.results[-1].user_id

    @property
    def name(self) -> str:
        return self.results[-1].name


def placings_in(game: Game | Tournament) -> Placings:
    """Places those whom the leaderboard counts in a game that has ended. A cash game is placed by results."""
    people = [player for player in game.contestants if not player.computer]
    order = {p.id: (p.place or 0) if game.settings.mode.gives_places else -p.net for p in people}
    places = {
        r.user_id: 1 + sum(other < order[r.user_id] for other in order.values()) for r in results_of(game)
    }
    return Placings(len(people), places, game.stacks_changed)


def why_left_out(season: Season, placings: Placings, *, tournament: bool) -> LeftOut | None:
    """Returns why a game is no part of a season, or None if it counts.

    `tournament` says whether it is one of `/tournament`.
    """
    if season.only_tournaments and not tournament:
        return LeftOut.NOT_A_TOURNAMENT
    if placings.people < FEWEST_PEOPLE:
        return LeftOut.TOO_FEW_PEOPLE
    if placings.stacks_changed:
        return LeftOut.STACK_CHANGED
    return None if placings.places else LeftOut.NO_RESULT


def standings(season: Season, in_order: Iterable[SeasonResult]) -> list[SeasonStanding]:
    """Ranks a season's players. Totals that are equal to one decimal, as they are shown, share a rank."""
    by_person = defaultdict(list)
    for result in in_order:
        by_person[result.user_id].append(result)
    totals = {who: _total(season, results) for who, results in by_person.items()}
    first_with: dict[float, int] = {}
    return [
        SeasonStanding(
            first_with.setdefault(totals[who], row),
            totals[who],
            by_person[who],
            _best(season, by_person[who]),
        )
        for row, who in enumerate(sorted(totals, key=lambda who: -totals[who]), 1)
    ]


def games_of(table: Iterable[SeasonStanding]) -> list[int]:
    """Returns the ids of a season's games, in the order that they ended."""
    ended = {result.game_id: result.ended_at for standing in table for result in standing.results}
    return sorted(ended, key=lambda game_id: (ended[game_id], game_id))


def race(season: Season, standing: SeasonStanding, game_ids: Sequence[int]) -> list[float]:
    """Returns a person's total before the first of these games, and after each."""
    played = {result.game_id: count for count, result in enumerate(standing.results, 1)}
    totals = [0.0]
    for game_id in game_ids:
        totals.append(
            _total(season, standing.results[: played[game_id]]) if game_id in played else totals[-1]
        )
    return totals


def _best(season: Season, results: Sequence[SeasonResult]) -> list[SeasonResult]:
    return sorted(results, key=lambda result: -result.points)[: season.best]


def _total(season: Season, results: Sequence[SeasonResult]) -> float:
    return round(sum(result.points for result in _best(season, results)), 1)

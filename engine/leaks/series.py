"""Follows players through a series of recorded hands, so that a file gives one report wherever it is read.

Every finished hand shows how its players bet, whether or not the file's owner was dealt in.
"""

from collections.abc import Iterable, Iterator, MutableMapping
from typing import NamedTuple

from engine.history.replay import Replay, Status
from engine.rules.state import Hand
from engine.strategy.reads import Read
from engine.strategy.tracking import learn

Players = tuple[int, ...]  # By seat. Empty for a hand whose players cannot be met again.


class Listed(NamedTuple):
    result: Replay
    players: Players
    repeated: bool  # Whether the same hand came earlier.


def listed(results: Iterable[Replay]) -> Iterator[Listed]:
    """Gives each player a number.

    A name stands for one player throughout a site's own files, and otherwise within one file.
    """
    numbers: dict[tuple[str, str], int] = {}
    seen: set[int] = set()
    for result in results:
        origin, place = result.origin, _place(result)
        keys = [] if place is None else [(place, name) for name in result.names]
        identity = hash((origin.site, origin.number, origin.time, result.holes, result.hand))
        repeated = bool(origin.number) and identity in seen
        seen.add(identity)
        yield Listed(result, tuple(numbers.setdefault(key, len(numbers)) for key in keys), repeated)


def is_cut_short(result: Replay) -> bool:
    """Returns whether a site's hand stops before anyone is paid, so that it cannot be checked."""
    return result.status is Status.UNFINISHED and bool(result.origin.site)


def read_and_learn(known: MutableMapping[int, Read], players: Players, hand: Hand) -> list[Read]:
    """Returns each seat's read as the hand began, and adds what a finished hand shows to `known`."""
    reads = [known.get(player, Read()) for player in players]
    if players and hand.over:
        known.update(zip(players, learn(reads, hand), strict=True))
    return reads or [Read()] * len(hand.seats)


def _place(result: Replay) -> str | None:
    """Returns the site or the file within which this hand's names hold, if there is one."""
    if "players" not in result.fields or len(set(result.names)) < len(result.names):
        return None
    if "_owner" in result.fields:
        return result.origin.site
    file, bracket, _ = result.label.rpartition(" [")
    return file + bracket if bracket and result.label.endswith("]") else None

"""Works out where the button and the blinds go."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.rules.settings import MAX_SEATS, House
from engine.table.seats import Chair


@dataclass(frozen=True, slots=True)
class Markers:
    """Holds the chairs of the button and blinds. Under `cardroom` rules the first two may be empty."""

    button: Chair
    small_blind: Chair
    big_blind: Chair


def clockwise(chairs: Collection[Chair], after: Chair) -> list[Chair]:
    """Returns the chairs in order from the left of `after`, which comes last if it is one of them."""
    return sorted(chairs, key=lambda chair: _chairs_between(after, chair))


def move_markers(
    last: Markers | None, playing: Collection[Chair], waiting: Collection[Chair], house: House
) -> Markers:
    """Returns the next hand's markers. A chair that is `waiting` plays only if it gets the big blind."""
    everyone = [*playing, *waiting]
    if last is None or house is House.SIMPLE:
        button = clockwise(playing, last.button)[0] if last else min(playing)
        small = clockwise(playing, button)[0]
        big = clockwise(everyone, small)[0]
        return Markers(button, button, small) if big == button else Markers(button, small, big)

    big = clockwise(everyone, last.big_blind)[0]
    others = [chair for chair in playing if chair != big]
    if len(others) == 1:
        return Markers(others[0], others[0], big)
    small = last.big_blind
    behind = [chair for chair in clockwise(others, small) if chair != small][-1]
    # The button follows the small blind, even to an empty chair, unless somebody has sat down between.
    dead = _chairs_between(behind, last.small_blind) < _chairs_between(behind, small)
    return Markers(last.small_blind if dead else behind, small, big)


def big_blind_reaches(chair: Chair, last: Markers, now: Markers) -> bool:
    """Returns whether the big blind has just moved to a chair, or past it."""
    passed = _chairs_between(last.big_blind, chair) <= _chairs_between(last.big_blind, now.big_blind)
    return passed and now.big_blind != last.big_blind


def missed_blind(chair: Chair, last: Markers, now: Markers) -> bool:
    """Returns whether a blind has just reached or passed a chair that was not dealt in."""
    return chair == last.big_blind or big_blind_reaches(chair, last, now)


def _chairs_between(start: Chair, end: Chair) -> int:
    return (end - start - 1) % MAX_SEATS

"""Finds the seat that a position's name stands for. Seats count from the left of the button."""

from engine.history.from_memory.story import Story
from engine.history.problems import Flawed, Problem
from engine.rules.positions import LATE_POSITIONS

MOST_SEATS = 10
_USUAL_SIZES = (6, 9, MOST_SEATS)


def seat_of(name: str, players: int) -> int | None:
    """Returns the seat, or None if a table of this size has none of that name."""
    if players == 2:
        return {"BB": 0, "SB": 1, "BTN": 1}.get(name)
    if name in ("SB", "BB"):
        return ("SB", "BB").index(name)
    if name == "MP":
        name = "HJ" if players <= 6 else "LJ"
    late = dict(zip(LATE_POSITIONS, range(players - len(LATE_POSITIONS), players), strict=True))
    seat = late[name] if name in late else 2 + int(name[4:] or 0)
    return seat if 2 <= seat < players else None


def table_size(story: Story) -> int:
    """Returns the size that was told, or else the smallest usual one with a seat for each name."""
    names = dict.fromkeys(story.named_seats)
    if (players := story.players) is None:
        numbered = any("+" in name for name in names)
        sizes = _USUAL_SIZES[1:] if numbered else _USUAL_SIZES
        return next((n for n in sizes if len({seat_of(name, n) for name in names}) == len(names)), sizes[-1])
    if not 2 <= players <= MOST_SEATS:
        raise Flawed(Problem.TABLE_SIZE, most=MOST_SEATS)
    for name in names:
        if seat_of(name, players) is None:
            raise Flawed(Problem.NO_SUCH_SEAT, seat=name, count=players)
    return players

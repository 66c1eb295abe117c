"""Works out when a decision that was marked down is dealt again."""

from typing import NamedTuple

from bot.practice.rules.daily import DAY

_GAPS = DAY, 3 * DAY, 7 * DAY


class Mistake(NamedTuple):
    game_id: int
    hand: int
    step: int


class Focus(NamedTuple):
    """Names the game and hand whose mistakes come first, for someone who has come from their review."""

    game_id: int = 0
    hand: int = 0


class Backlog(NamedTuple):
    first: Mistake | None  # The costliest that is due.
    due: int
    next_at: float | None  # When the next of the others comes back.


def next_gap(returns: int, *, solved: bool) -> float | None:
    """Returns the seconds until a mistake is dealt again, or None once it is learned.

    One that has been missed comes back after every gap, and then weekly until it is solved.
    """
    if solved and not 0 < returns < len(_GAPS):
        return None
    return _GAPS[min(returns, len(_GAPS) - 1)]

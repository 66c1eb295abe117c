"""Works out when the blinds rise, and to what. Levels count from 0."""

from fractions import Fraction
from functools import lru_cache

from engine.rules.blinds import stakes_for
from engine.rules.settings import Settings
from engine.rules.state import Stakes

# Each level in tenths of the first. After these the pattern repeats, ten times larger.
_GROWTH = (15, 25, 40, 60, 100)
_ROUND_NUMBERS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100)


def level_for(settings: Settings, hands_played: int, minutes_played: float) -> int:
    """Returns the level of the next hand."""
    if settings.minutes_per_level:
        return int(minutes_played // settings.minutes_per_level)
    return hands_played // settings.hands_per_level


@lru_cache(maxsize=512)
def stakes_at(settings: Settings, level: int) -> Stakes:
    small, big = settings.small_blind, settings.big_blind
    for passed in range(level):
        cycles, step = divmod(passed, len(_GROWTH))
        growth = Fraction(_GROWTH[step] * 10**cycles, 10)
        small = max(small + 1, _round_number(settings.small_blind * growth))
        if settings.big_blind == 2 * settings.small_blind:
            big = 2 * small
        else:
            big = max(big + 1, small, _round_number(settings.big_blind * growth))
    return stakes_for(settings, small, big)


def _round_number(exact: Fraction) -> int:
    scale: int = 10 ** (len(str(int(exact))) - 1)
    return min((n * scale // 10 for n in _ROUND_NUMBERS), key=lambda n: (abs(n - exact), -n))

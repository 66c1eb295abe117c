"""The blinds and antes at each level."""

from fractions import Fraction
from functools import lru_cache

from engine.rules.settings import Ante, Mode, Settings
from engine.rules.state import Stakes, Structure

# Each level in tenths of the first. After these the pattern repeats, ten times larger.
_GROWTH = (15, 25, 40, 60, 100)
_ROUND_NUMBERS = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100)


def level_for(settings: Settings, hands_played: int, minutes_played: float) -> int:
    """The level of the next hand, counted from 0."""
    if settings.mode is Mode.CASH:
        return 0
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
    doubled = settings.doubled_late_bets or settings.structure is Structure.LIMIT
    return Stakes(settings.structure, small, big, big, 2 * big if doubled else big)


def ante_for(ante: Ante, big_blind: int) -> int:
    return {Ante.NONE: 0, Ante.EQUAL: -(-big_blind // 10), Ante.BIG_BLIND: big_blind}[ante]


def _round_number(exact: Fraction) -> int:
    scale: int = 10 ** (len(str(int(exact))) - 1)
    return min((n * scale // 10 for n in _ROUND_NUMBERS), key=lambda n: (abs(n - exact), -n))

"""An older copy of the database gives out its ids and turns again. Eras tell the two uses apart.

An era is the Unix time at which a process started, so it does not go back with the database. A game,
a tournament or a season keeps the era in which it was made or restored, and a button carries the era in which
it was posted. So a button of an earlier era than the thing that it names was meant for something else.
"""

_current = 0


def current_era() -> int:
    return _current


def begin_era(now: float) -> None:
    """Starts a new era. It is later than every era that this process has seen, whatever the clock says."""
    catch_up_with(max(int(now), _current + 1))


def catch_up_with(era: int) -> None:
    """Moves on to a later era.

    A process that started later may have made a game for which this one must post buttons.
    """
    global _current
    _current = max(_current, era)

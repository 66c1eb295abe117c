"""What can happen to a night. Listeners hear of it once it is saved."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.domain.tournaments.night import Night
from engine.table.seats import PlayerId


@dataclass(frozen=True, slots=True)
class NightChanged:
    """Its card may be behind. This is told before the other events of every change, and at start-up."""


@dataclass(frozen=True, slots=True)
class ReminderDue:
    late: bool  # Whether the start has been put back, because the bot was down.


@dataclass(frozen=True, slots=True)
class StartPutBack:
    """There is no room for its tables. This is told once, however often it is put back."""


@dataclass(frozen=True, slots=True)
class Started:
    by: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class Paused:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class Resumed:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class Cancelled:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class FinishCalled:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class PauseRunningOut:
    """It will be ended at `Night.pause_ends`."""


@dataclass(frozen=True, slots=True)
class PauseRanOut:
    pass


@dataclass(frozen=True, slots=True)
class EntrantRemoved:
    person_id: PlayerId
    by: PlayerId


@dataclass(frozen=True, slots=True)
class AddOnOpened:
    pass


@dataclass(frozen=True, slots=True)
class KnockedOut:
    """Hand for hand, this waits for the round to end, so that their place is settled."""

    person_id: PlayerId
    channel_id: int | None  # Of their last table.


@dataclass(frozen=True, slots=True)
class Moved:
    """To another table."""

    person_id: PlayerId
    from_channel_id: int | None


@dataclass(frozen=True, slots=True)
class NightEnded:
    """It has finished, or been called off."""


NightEvent = (
    NightChanged
    | ReminderDue
    | StartPutBack
    | Started
    | Paused
    | Resumed
    | Cancelled
    | FinishCalled
    | PauseRunningOut
    | PauseRanOut
    | EntrantRemoved
    | AddOnOpened
    | KnockedOut
    | Moved
    | NightEnded
)


@dataclass(frozen=True, slots=True)
class NightChange:
    night: Night
    events: tuple[NightEvent, ...] = ()


NightMove = Callable[[Night], NightChange]

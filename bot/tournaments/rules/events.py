"""Defines what can happen to a tournament. Listeners hear of it once it is saved."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.tournaments.rules.club_tournament import ClubTournament
from engine.table.seats import PlayerId


@dataclass(frozen=True, slots=True)
class TournamentChanged:
    """The tournament's card may be out of date.

    This is told before the other events of every change, and at start-up.
    """


@dataclass(frozen=True, slots=True)
class ReminderDue:
    late: bool  # Whether the start has been put back, because the bot was down.


@dataclass(frozen=True, slots=True)
class StartPutBack:
    """The start is delayed, as there is no room for the tables.

    This is told once, however often it is put back.
    """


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
    """A paused tournament will be ended at `ClubTournament.pause_ends`."""


@dataclass(frozen=True, slots=True)
class PauseRanOut:
    pass


@dataclass(frozen=True, slots=True)
class PlayerRemoved:
    person_id: PlayerId
    by: PlayerId


@dataclass(frozen=True, slots=True)
class AddOnOpened:
    pass


@dataclass(frozen=True, slots=True)
class KnockedOut:
    """A player is out of the tournament.

    Hand for hand, this waits for the round to end, so that their place is settled.
    """

    person_id: PlayerId
    channel_id: int | None  # Of their last table.


@dataclass(frozen=True, slots=True)
class Moved:
    """A player has been moved to another table."""

    person_id: PlayerId
    from_channel_id: int | None


@dataclass(frozen=True, slots=True)
class TournamentEnded:
    """The tournament has finished, or been called off."""


TournamentEvent = (
    TournamentChanged
    | ReminderDue
    | StartPutBack
    | Started
    | Paused
    | Resumed
    | Cancelled
    | FinishCalled
    | PauseRunningOut
    | PauseRanOut
    | PlayerRemoved
    | AddOnOpened
    | KnockedOut
    | Moved
    | TournamentEnded
)


@dataclass(frozen=True, slots=True)
class TournamentChange:
    tournament: ClubTournament
    events: tuple[TournamentEvent, ...] = ()


TournamentMove = Callable[[ClubTournament], TournamentChange]

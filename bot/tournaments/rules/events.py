"""Defines what can happen to a tournament. Listeners hear of it once it is saved."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.table.rules.session import Session
from bot.tournaments.rules.club_tournament import ClubTournament, Plan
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

    channel_busy: bool = False  # Or else the bot is full.


@dataclass(frozen=True, slots=True)
class Edited:
    by: PlayerId
    was: Plan
    every_week: bool


@dataclass(frozen=True, slots=True)
class MovedUp:
    """These people have come off the waiting list, and have places."""

    people: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class MovedDown:
    """These people had places, and are on the waiting list now that there are fewer."""

    people: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class LeftOut:
    """It has started without these people, who were waiting or had not agreed to the buy-in."""

    people: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class TableOpened:
    """A cash game's table is open. The first of those `seated` is its host."""

    seated: tuple[PlayerId, ...]
    cannot_afford: tuple[PlayerId, ...] = ()


@dataclass(frozen=True, slots=True)
class SeatFree:
    """These people are called from the waiting list to a cash game's table."""

    people: tuple[PlayerId, ...]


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
    | Edited
    | MovedUp
    | MovedDown
    | LeftOut
    | TableOpened
    | SeatFree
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
    lobby: Session | None = None  # A cash game's new table, which is saved with it.


TournamentMove = Callable[[ClubTournament], TournamentChange]

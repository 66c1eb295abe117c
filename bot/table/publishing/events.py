"""Defines what the publisher tells its listeners, each with the public view that it concerns."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class HandShown:
    """The channel has a hand's latest state, which may be its result."""

    number: int
    message_id: int
    resumed: bool  # Whether the message dates from before this process started.


@dataclass(frozen=True, slots=True)
class HandOpened:
    """The channel has been shown a hand for the first time."""

    number: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Buried:
    """Chat has pushed the table out of sight, so it is being posted again."""

    times: int  # In this game, since this process started.


@dataclass(frozen=True, slots=True)
class AllPosted:
    """The game is over, and nothing more will be posted for it."""

"""Defines what can go wrong in storage. No message here holds a card or a password."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto


class StorageError(Exception):
    """The database could not be reached, read or written. Unless it is `Unconfirmed`, nothing was changed."""


class Outcome(Enum):
    """Says how a commit turned out."""

    SAVED = auto()
    NOT_SAVED = auto()
    PENDING = auto()  # The server is out of reach, or has yet to finish with it.
    UNKNOWABLE = auto()  # The server has crashed since, and keeps no sure record.


class Unconfirmed(StorageError):
    """A commit was sent and not answered, so it may or may not be saved. `outcome` asks the server again."""

    def __init__(self, outcome: Callable[[], Awaitable[Outcome]]) -> None:
        super().__init__("the server did not confirm a commit, which may have been saved")
        self.outcome = outcome


class NewerDatabase(StorageError):
    """The database was last migrated by a later release."""


class WentBack(StorageError):
    """An older copy of the database has been put back under the running bot."""

    def __init__(self) -> None:
        super().__init__("an older copy was put back while the bot was running. Start the bot again")


class UnreadableSave(Exception):
    """One saved game is damaged."""


class NewerSave(UnreadableSave):
    """One saved game was written by a later release."""


class Conflict(Exception):
    """Another process changed the row first, or the channel already has an open game."""

"""What can go wrong in storage. No message here holds a card or a password."""


class StorageError(Exception):
    """The database could not be reached, read or written. Nothing was changed."""


class NewerDatabase(StorageError):
    """The database was last migrated by a later release."""


class UnreadableSave(Exception):
    """One saved game is damaged."""


class NewerSave(UnreadableSave):
    """One saved game was written by a later release."""


class Conflict(Exception):
    """Another process changed the row first, or the channel already has an open game."""

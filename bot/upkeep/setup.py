"""Builds the check for a restored database, which the app runs before any game."""

from bot.table.parts import Parts
from bot.tournaments.storage.store import StoredTournaments
from bot.upkeep.channels import ChannelReader
from bot.upkeep.recovery import Recovery
from bot.upkeep.storage.marks import RestoreMarks


def setup(parts: Parts) -> Recovery:
    marks, channels = RestoreMarks(parts.database), ChannelReader(parts.transport)
    stored = StoredTournaments(parts.database, parts.games)
    return Recovery(parts.context, stored, marks, channels.progress, parts.owns)

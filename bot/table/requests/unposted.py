"""Tells whoever asked for a table why it did not appear."""

from bot.common.words.language import N_
from bot.table.publishing.feeds.feed import Attempt

NOT_POSTED = {
    Attempt.REFUSED: N_(
        "Discord does not let me post here. In a private thread, mention me to add me. In a voice chat, "
        "ask a moderator to allow me **Connect**. Anywhere else, ask one to check my permissions."
    ),
    Attempt.FAILED: N_("I could not post the table just now. Try again in a minute."),
}

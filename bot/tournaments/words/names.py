"""Reads the names that directors give to tournaments and set-ups."""

import unicodedata

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import one_line

LONGEST_TITLE = 60  # In characters. Made inert, it still fits an embed's title.


def read_name(typed: str) -> str:
    if not name_key(typed):
        raise Declined(_("That name has nothing in it that can be seen. Choose another."))
    return one_line(typed)[:LONGEST_TITLE]


def name_key(name: str) -> str:
    """Returns a key that ignores case, spacing, and what a phone's keyboard does to a name."""
    letters = unicodedata.normalize("NFKC", one_line(name)).casefold().replace("’", "'")
    return " ".join("".join(each for each in letters if unicodedata.category(each) != "Cf").split())

"""Provides Discord's markup: names made inert, cards, lines and live times."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from bot.common.words.language import _
from engine.cards import Card, high_first, label
from engine.table.names import look_of

LONGEST_NAME = 32  # Discord's own limit.

_BREAK = "\u200b"
_MARKDOWN = re.compile(r"([\\*_~|`\[\]<>]|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.)")
_LIST_NUMBER = re.compile(r"^(\d+\.) ")
_LIVE = re.compile(r"[@<:]|\.(?=\w\w)")
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def tidy(name: str) -> str:
    """Returns a display name as it is stored."""
    return one_line(name)[:LONGEST_NAME] or _("Player")


def one_line(text: str) -> str:
    """Returns someone's own text on one line, and unable to reverse the text around it."""
    visible = (
        " " if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
        if unicodedata.bidirectional(letter) not in _DIRECTION_MARKS
    )
    return " ".join("".join(visible).split())


def plain(text: str) -> str:
    """Escapes someone's own text, so that it holds no markdown, mention, emoji code or link."""
    inert = _LIVE.sub(rf"\g<0>{_BREAK}", _MARKDOWN.sub(r"\\\1", text))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{inert}\u2069"  # Or the numbers beside it would change sides.
    return inert


def bold(name: str) -> str:
    return f"**{plain(name)}**"


def bold_names(people: Mapping[int, str]) -> dict[int, str]:
    """Returns each name in bold, by id. Namesakes get a mention too, which opens their profile."""
    named = Counter(map(look_of, people.values()))
    return {
        who: bold(name) if named[look_of(name)] == 1 else f"{bold(name)} (<@{who}>)"
        for who, name in people.items()
    }


def cards(shown: Iterable[Card]) -> str:
    """Writes cards in inline code, because the spade and club emoji nearly vanish on the dark theme."""
    return " ".join(f"`{label(card)}`" for card in shown)


def hole(two: Iterable[Card]) -> str:
    """Writes someone's hole cards, the higher first."""
    return cards(high_first(two))


def dotted(*facts: str) -> str:
    """Joins separate facts on one line. Like the three below, it leaves out the empty ones."""
    line = " · ".join(filter(None, facts))
    # A German place, "2. ", would begin a list, which Discord numbers afresh whatever the ties.
    return _LIST_NUMBER.sub("\\1\u00a0", line)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def relative(moment: float) -> str:
    """Writes a timestamp that Discord counts down by itself, with no edits."""
    return f"<t:{round(moment)}:R>"


def date_and_time(moment: float) -> str:
    """Writes a timestamp that Discord shows in each reader's own time zone."""
    return f"<t:{round(moment)}:F>"


def time_of_day(moment: float) -> str:
    return f"<t:{round(moment)}:t>"


def link_back(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    path = "/".join(str(part) for part in (guild_id, channel_id, message_id) if part is not None)
    return _("[Back to the table]({address})").format(address=f"https://discord.com/channels/{path}")

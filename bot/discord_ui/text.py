"""Small pieces of wording that every screen shares."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from engine.cards import Card, label

_BREAK = "\u200b"
_MARKDOWN = re.compile(r"([\\*_~|`\[\]<>]|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.)")
_LIVE = re.compile(r"[@<:]|\.(?=\w\w)")
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def tidy(name: str) -> str:
    """A display name as it is stored: on one line, and unable to reverse the text around it."""
    visible = (
        " " if unicodedata.category(letter) == "Cc" else letter
        for letter in name
        if unicodedata.bidirectional(letter) not in _DIRECTION_MARKS
    )
    return " ".join("".join(visible).split())[:32] or "Player"


def plain(text: str) -> str:
    """Someone's own text, made inert: no markdown, mention, emoji code or link."""
    inert = _LIVE.sub(rf"\g<0>{_BREAK}", _MARKDOWN.sub(r"\\\1", text))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return f"\u2068{inert}\u2069"  # Or the numbers beside it would change sides.
    return inert


def bold(name: str) -> str:
    return f"**{plain(name)}**"


def cards(shown: Iterable[Card]) -> str:
    """In inline code, because the spade and club emoji nearly vanish on the dark theme."""
    return " ".join(f"`{label(card)}`" for card in shown)


def hole(two: Iterable[Card]) -> str:
    """Someone's own cards, the higher first wherever they are shown."""
    return cards(sorted(two, reverse=True))


def signed(number: float, decimals: int = 0) -> str:
    if not round(number, decimals):
        return "0"
    return f"{number:+,.{decimals}f}".replace("-", "−").removesuffix(".0")


def ordinal(place: int) -> str:
    suffix = "th" if 10 <= place % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def listing(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def relative(moment: float) -> str:
    """Discord counts this down by itself, with no edits."""
    return f"<t:{round(moment)}:R>"

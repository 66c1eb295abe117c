"""Cuts people's names down to what the font can draw and the picture can hold."""

import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache

from anyascii import anyascii
from fontTools.ttLib import TTFont
from PIL import features

from bot.common.drawing.lettering import fits, font_file
from bot.common.words.language import _

LONGEST = 40
_LETTERS_TO_KNOW_BY = 3
_BLANKS = "\u2800\ufffc\ufffd"  # The font has these, but they look like nothing or like an error.


def drawable(name: str, *, right_to_left: bool) -> str:
    """Returns what can be drawn of a name, or nothing if too little is left to know it by."""
    # NFKC turns fancy letters into plain ones, and joins each letter to its own accents.
    name, kept = unicodedata.normalize("NFKC", name), ""
    for letter in name:
        kind = unicodedata.category(letter)
        if letter.isspace():
            kept += " "
        elif ord(letter) not in _glyphs() or kind[0] == "C" or letter in _BLANKS:
            continue
        elif kind[0] == "M":
            # Scripts such as Lao need a mark on a letter. The all-purpose ones left over are decoration.
            if kept[-1:].isalpha() and not unicodedata.name(letter).startswith(("COMBINING", "VARIATION")):
                kept += letter
        elif right_to_left or unicodedata.bidirectional(letter) not in ("R", "AL"):
            kept += letter
    enough = min(_LETTERS_TO_KNOW_BY, sum(map(str.isalpha, name)) / 2)
    return " ".join(kept.split())[:LONGEST] if sum(map(str.isalpha, kept)) >= enough else ""


@lru_cache(maxsize=1024)
def legible(name: str, *, right_to_left: bool) -> str:
    """Returns a name as it is written where the font allows, and otherwise spelt in Latin letters.

    An emoji is named.
    """
    if kept := drawable(name, right_to_left=right_to_left):
        return kept
    visible = "".join(letter for letter in name if letter not in _BLANKS)
    spelt = " ".join(anyascii(visible).replace(":", " ").replace("_", " ").split())
    return drawable(spelt[:1].upper() + spelt[1:], right_to_left=False)


def name_tags(names: Mapping[int, str], size: int, room: int) -> dict[int, str]:
    """Returns a different tag for each numbered name.

    The number steps in where the name cannot do the job.
    """
    right_to_left = bool(features.check_feature("raqm"))  # Without it, such names come out backwards.
    unnamed = _("Player {number}")
    whole = {
        n: legible(name, right_to_left=right_to_left) or unnamed.format(number=n) for n, name in names.items()
    }
    tags = {number: shorten(name, "", size, room) for number, name in whole.items()}
    # A numbered tag may be somebody else's real name, so look again until all differ.
    while alike := [number for number, tag in tags.items() if list(tags.values()).count(tag) > 1]:
        tags |= {number: shorten(whole[number], f" #{number}", size, room) for number in alike}
    return tags


@lru_cache(maxsize=2048)
def shorten(name: str, ending: str, size: int, room: int) -> str:
    if fits(name + ending, size, room):
        return name + ending
    least, most = 1, len(name) - 1
    while least < most:
        middle = (least + most + 1) // 2
        least, most = (middle, most) if fits(f"{name[:middle]}…{ending}", size, room) else (least, middle - 1)
    return f"{name[:least].rstrip()}…{ending}"


@cache
def _glyphs() -> frozenset[int]:
    with TTFont(font_file(), lazy=True) as face:
        return frozenset(face.getBestCmap())

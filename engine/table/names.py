"""Tells namesakes apart: the second Sam in a game is `Sam (2)`."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

_JOINT = "\N{NO-BREAK SPACE}"  # Names arrive with plain spaces only, so a number can be taken off again.


def distinct(name: str, taken: Iterable[str]) -> str:
    """Returns the name itself, unless it reads like one that is taken."""
    looks = set(map(look_of, taken))
    numbered = (f"{unnumbered(name)}{_JOINT}({number})" for number in count(2))
    return next(choice for choice in chain([name], numbered) if look_of(choice) not in looks)


def unnumbered(name: str) -> str:
    return name.partition(_JOINT)[0]


def look_of(name: str) -> str:
    """Returns a key that is the same for names that differ only in case, fancy letters or invisible
    characters.
    """
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")

"""Reads a list of blinds, as people type or paste it."""

import re
import unicodedata
from itertools import pairwise

from bot.common.errors import Declined
from bot.common.words.language import _, number
from bot.common.words.typed.amounts import AmountError, parse_amount

LONGEST_LIST, MOST_LEVELS = 1000, 50  # In characters, and in levels.

_LABEL = re.compile(r"\b(?:level|lvl|l) ?\d+\b ?[:.)=-]?|(?<![^\s,;])\d+[.):]\s")
_BETWEEN_LEVELS = re.compile(r"(?:[\s,;|>→•·–—-]|then|and)+")
_EDGES = " ,;.|`\"'[]()"


def read_blinds(typed: str) -> tuple[tuple[int, int], ...]:
    """Reads the small and big blind of each level in `25/50, 50/100`, `25-50 50-100` or `1k/2k; 2k/4k`."""
    if len(typed) > LONGEST_LIST:
        raise Declined(
            _("A list of blinds may have at most {most} characters.").format(most=number(LONGEST_LIST))
        )
    letters = unicodedata.normalize("NFKC", typed).lower()
    text = _LABEL.sub(" ; ", "".join(each for each in letters if unicodedata.category(each) != "Cf"))
    first, *rest = re.split(r"[/\\]" if re.search(r"[/\\]", text) else r"[:–—-](?!>)", text)
    if not rest:
        raise Declined(
            _("Write the blinds as `turbo`, `regular` or `slow`, or as a list like `25/50, 50/100, 100/200`.")
        )
    if len(rest) > MOST_LEVELS:
        raise Declined(_("A list of blinds may have at most {most} levels.").format(most=MOST_LEVELS))
    amounts = [_amount(first, 1)]
    for level, piece in enumerate(rest[:-1], 1):
        amounts += _big_and_next_small(piece, level, amounts[-1])
    amounts.append(_amount(rest[-1], len(rest)))
    levels = tuple(zip(amounts[::2], amounts[1::2], strict=True))
    _require_rising(levels)
    return levels


def _big_and_next_small(piece: str, level: int, small: int) -> tuple[int, int]:
    """Splits a big blind from the next small blind.

    Commas and spaces part thousands as well as levels, so each is tried as the place to cut.
    """
    piece = piece.strip()
    cuts = {
        (big, following)
        for gap in _BETWEEN_LEVELS.finditer(piece)
        if (big := _chips(piece[: gap.start()])) is not None
        and (following := _chips(piece[gap.end() :])) is not None
    }
    if not cuts and _chips(piece) is not None:
        three = _(
            "Level {level} has three numbers. Write small/big, and choose antes with the `ante` option."
        )
        raise Declined(three.format(level=level))
    if len(cuts) > 1:
        cuts = {cut for cut in cuts if min(cut) >= small}
    if len(cuts) != 1:
        unclear = _("I cannot tell where level {level} ends. Write the levels like `25/50; 50/100; 1k/2k`.")
        raise Declined(unclear.format(level=level))
    return cuts.pop()


def _amount(piece: str, level: int) -> int:
    if (chips := _chips(piece)) is None:
        wrong = _(
            "Level {level} is not two whole amounts of chips. Write each level as small/big, like `25/50`."
        )
        raise Declined(wrong.format(level=level))
    return chips


def _chips(piece: str) -> int | None:
    piece = piece.strip(_EDGES)
    if re.fullmatch(r"\d+,\d{1,2}|0\d.*", piece):  # Two levels run together, or the tail of a thousand.
        return None
    try:
        return parse_amount(piece)
    except AmountError:
        return None


def _require_rising(levels: tuple[tuple[int, int], ...]) -> None:
    for level, (small, big) in enumerate(levels, 1):
        if not 1 <= small <= big:
            upside_down = _(
                "In level {level}, the small blind must be at least 1 and no more than the big one."
            )
            raise Declined(upside_down.format(level=level))
    for level, (earlier, later) in enumerate(pairwise(levels), 2):
        if later[1] < earlier[1]:
            falls = _("Level {level} has a big blind of {later}, after {earlier}. Blinds cannot go down.")
            raise Declined(falls.format(level=level, later=number(later[1]), earlier=number(earlier[1])))

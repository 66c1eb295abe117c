"""Reads a PHH file as one section of TOML for each hand.

Each is parsed alone, so a broken one spoils no other.
"""

import re
import tomllib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import chain, islice
from typing import Any

from engine.history.mistakes import other_format, why_not_toml
from engine.history.problems import Diagnosis, Problem

# `tomllib` takes a few hundred bytes for each table, and the square of a dotted key's length.
LONGEST_HAND = 250_000  # In characters.
MOST_DOTS = 16

# `*+` and `++` never give back what they have matched, which keeps a search linear on any text.
# A number that lacks its closing bracket still marks where the hand before it ends.
_HEADER = re.compile(
    r"""^[ \t]*+\[[ \t]*+(?:(\d++)[ \t]*+\]?|([\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\])[ \t]*+(?:#.*+)?$""",
    re.MULTILINE,
)
_HAND_FIELD = re.compile(r"^[ \t]*+(?:variant|actions|starting_stacks)[ \t]*+=", re.MULTILINE)
_VARIANT = re.compile(r"""^[ \t]*+variant[ \t]*+=[ \t]*+['"]\w++['"][ \t\r]*+(?:#.*+)?$""", re.MULTILINE)
_DOT_AND_NAME = r"""\.[ \t]*+(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"{_DOT_AND_NAME}(?:{_DOT_AND_NAME}){{{MOST_DOTS}}}")
_MOST_JOINED = 8  # A bound keeps the time linear when every section is cut short.


@dataclass(frozen=True, slots=True)
class Section:
    name: str  # Empty for the only hand of a `.phh` file.
    end: int  # Its place in the text.
    fields: dict[str, Any] = field(default_factory=dict, repr=False)
    flaw: Diagnosis | None = None
    cut_short: bool = False  # Whether it ends inside a string or a list.
    line: int = 1  # Its first, in the text.
    action_lines: tuple[int, ...] = field(default=(), repr=False)  # For each action that a site wrote.
    paid_line: int = 0  # The first in which a site pays a pot.


def read_sections(text: str) -> Iterator[Section]:
    """Splits a file into hands. The content, not the file's name, says whether there is one hand or many."""
    later_starts = chain(_hand_starts(text), [(len(text), "")])
    starts, line = deque([(0, ""), *islice(later_starts, _MOST_JOINED)]), 0
    while len(starts) > 1:
        start, name = starts.popleft()
        section = _parse(name, text, start, starts[0][0], line)
        if section.cut_short:
            # What looked like the next header may be a line of a long string.
            joined = (_parse(name, text, start, end, line) for end, _ in islice(starts, 1, None))
            section = next((longer for longer in joined if not longer.flaw), section)
        while starts[0][0] < section.end:
            starts.popleft()
        starts.extend(islice(later_starts, _MOST_JOINED + 1 - len(starts)))
        section = replace(section, line=line + 1)
        line += text.count("\n", start, section.end)
        alone = section.fields and section.end == len(text)
        if name or section.flaw or alone or _HAND_FIELD.search(text, start, section.end):
            yield section


def is_phh(text: str) -> bool:
    """Returns whether a text is surely PHH, whatever its notes may quote."""
    return "variant" in text and bool(_VARIANT.search(text))


def count_sections(text: str) -> int:
    return sum(1 for _ in _hand_starts(text)) or int(bool(text.strip()))


def _hand_starts(text: str) -> Iterator[tuple[int, str]]:
    header = _HEADER.search(text)
    while header:
        following = _HEADER.search(text, header.end())
        # A section with a word for its name may only be somebody's notes on the hand above it.
        if header[1] or _HAND_FIELD.search(text, header.end(), following.start() if following else len(text)):
            yield header.start(), header[1] or header[2]
        header = following


def _parse(name: str, text: str, start: int, end: int, lines_before: int) -> Section:
    if end - start > LONGEST_HAND:
        opening = text[start : start + LONGEST_HAND]
        return Section(name, end, flaw=other_format(opening) or Diagnosis(Problem.HAND_TOO_LONG))
    written = text[start:end]
    if deep := _DEEP_KEY.search(written):
        line = lines_before + written.count("\n", 0, deep.start()) + 1
        return Section(name, end, flaw=Diagnosis(Problem.KEY_TOO_DEEP, {"line": line}))
    try:
        fields = tomllib.loads(written, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        flaw = why_not_toml(written, error, lines_before)
        return Section(name, end, flaw=flaw, cut_short=str(error).endswith("(at end of document)"))
    except (ValueError, ArithmeticError):
        return Section(name, end, flaw=Diagnosis(Problem.NUMBER_TOO_LONG))
    except RecursionError:
        return Section(name, end, flaw=Diagnosis(Problem.NESTED_TOO_DEEPLY))
    return Section(name, end, next(iter(fields.values())) if name else fields)

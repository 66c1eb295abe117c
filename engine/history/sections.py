"""A PHH file as one section of TOML for each hand. Each is parsed alone, so a broken one spoils no other."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from engine.history.problems import Diagnosis, Problem

# A number that lacks its closing bracket still marks where the hand before it ends.
_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?:(\d+)[ \t]*\]?|([\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\])[ \t]*(?:#.*)?$""", re.MULTILINE
)
_HAND_FIELD = re.compile(r"^[ \t]*(?:variant|actions|starting_stacks)[ \t]*=", re.MULTILINE)
_LINE_NUMBER = re.compile(r"(?<=\(at line )\d+")
_MOST_JOINED = 8  # A bound keeps the time linear when every section is cut short.


@dataclass(frozen=True, slots=True)
class Section:
    name: str  # Empty for the only hand of a `.phh` file.
    end: int  # Its place in the text.
    fields: dict[str, Any] = field(default_factory=dict, repr=False)
    flaw: Diagnosis | None = None

    @property
    def cut_short(self) -> bool:
        return self.flaw is not None and "end of document" in self.flaw.details.get("cause", "")


def read_sections(text: str) -> Iterator[Section]:
    """The content, not the file's name, says whether there is one hand or many."""
    starts = [(0, ""), *_hand_starts(text), (len(text), "")]
    index, line = 0, 0
    while index < len(starts) - 1:
        start, name = starts[index]
        section = _parse(name, text, start, starts[index + 1][0], line)
        index += 1
        if section.cut_short:
            # What looked like the next header may be a line of a long string.
            for later in range(index + 1, min(index + _MOST_JOINED, len(starts))):
                joined = _parse(name, text, start, starts[later][0], line)
                if not joined.flaw:
                    section, index = joined, later
                    break
        line += text.count("\n", start, section.end)
        alone = section.fields and section.end == len(text)
        if name or section.flaw or alone or _HAND_FIELD.search(text, start, section.end):
            yield section


def _hand_starts(text: str) -> Iterator[tuple[int, str]]:
    header = _HEADER.search(text)
    while header:
        following = _HEADER.search(text, header.end())
        # A section with a word for its name may only be somebody's notes on the hand above it.
        if header[1] or _HAND_FIELD.search(text, header.end(), following.start() if following else len(text)):
            yield header.start(), header[1] or header[2]
        header = following


def _parse(name: str, text: str, start: int, end: int, lines_before: int) -> Section:
    try:
        fields = tomllib.loads(text[start:end], parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        cause = _LINE_NUMBER.sub(lambda line: str(int(line[0]) + lines_before), str(error))
        flaw = Diagnosis(Problem.BROKEN_TOML, {"cause": cause})
    except (ValueError, ArithmeticError):
        flaw = Diagnosis(Problem.NUMBER_TOO_LONG)
    except RecursionError:
        flaw = Diagnosis(Problem.NESTED_TOO_DEEPLY)
    else:
        return Section(name, end, next(iter(fields.values())) if name else fields)
    return Section(name, end, flaw=flaw)

"""A PHH file as one TOML table for each hand. Each is parsed alone, so a broken one spoils no other."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

# A number that lacks its closing bracket still marks where the hand before it ends.
_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*(?:(\d+)[ \t]*\]?|([\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\])[ \t]*(?:#.*)?$""", re.MULTILINE
)
_HAND_FIELD = re.compile(r"^[ \t]*(?:variant|actions|starting_stacks)[ \t]*=", re.MULTILINE)
_LINE_NUMBER = re.compile(r"(?<=\(at line )\d+")
_MOST_JOINED = 8  # A bound keeps the time linear when every table is cut short.


@dataclass(frozen=True, slots=True)
class Table:
    name: str  # Empty for the only hand of a `.phh` file.
    end: int  # Its place in the text.
    fields: dict[str, Any] = field(default_factory=dict, repr=False)
    error: str = ""


def read_tables(text: str) -> Iterator[Table]:
    """The content, not the file's name, says whether there is one hand or many."""
    starts = [(0, ""), *_hand_starts(text), (len(text), "")]
    index, line = 0, 0
    while index < len(starts) - 1:
        start, name = starts[index]
        table = _parse(name, text, start, starts[index + 1][0], line)
        index += 1
        if "end of document" in table.error:
            # What looked like the next header may be a line of a long string.
            for later in range(index + 1, min(index + _MOST_JOINED, len(starts))):
                joined = _parse(name, text, start, starts[later][0], line)
                if not joined.error:
                    table, index = joined, later
                    break
        line += text.count("\n", start, table.end)
        alone = table.fields and table.end == len(text)
        if name or table.error or alone or _HAND_FIELD.search(text, start, table.end):
            yield table


def _hand_starts(text: str) -> Iterator[tuple[int, str]]:
    header = _HEADER.search(text)
    while header:
        following = _HEADER.search(text, header.end())
        # A table with a word for its name may only be somebody's notes on the hand above it.
        if header[1] or _HAND_FIELD.search(text, header.end(), following.start() if following else len(text)):
            yield header.start(), header[1] or header[2]
        header = following


def _parse(name: str, text: str, start: int, end: int, lines_before: int) -> Table:
    try:
        fields = tomllib.loads(text[start:end], parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        cause = _LINE_NUMBER.sub(lambda line: str(int(line[0]) + lines_before), str(error))
    except (ValueError, ArithmeticError):
        cause = "a number is too long"
    except RecursionError:
        cause = "brackets are nested too deeply"
    else:
        return Table(name, end, next(iter(fields.values())) if name else fields)
    return Table(name, end, error=f"this is not PHH, as its TOML is broken: {cause}")

"""Writes rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO
from unicodedata import normalize
from zoneinfo import ZoneInfo

from bot.discord_io.outgoing.posts import Attachment

Cell = str | float | None
_STARTS_A_FORMULA = "=", "+", "-", "@"


def spreadsheet(name: str, rows: Iterable[Iterable[Cell]]) -> Attachment:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return Attachment(f"{name}.csv", text.getvalue().encode("utf-8-sig"))  # Or Excel guesses the encoding.


def time_cell(moment: float, zone: str) -> str:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M:%S")


def person_cell(user_id: int | None) -> str:
    """Writes a person as a mention, because a spreadsheet would round a bare id to 15 digits."""
    return f"<@{user_id}>" if user_id else ""


def _inert(cell: Cell) -> Cell:
    """Keeps a cell from being read as a formula.

    Where the comma is the decimal mark, Excel begins a new cell at each semicolon, even inside quotes.
    """
    return ";".join(map(_as_text, cell.split(";"))) if isinstance(cell, str) else cell


def _as_text(text: str) -> str:
    is_formula = normalize("NFKC", text).lstrip().lstrip('"').startswith(_STARTS_A_FORMULA)
    return f"'{text}" if is_formula else text

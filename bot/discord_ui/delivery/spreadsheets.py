"""Rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
from collections.abc import Iterable
from datetime import datetime
from io import StringIO
from unicodedata import normalize
from zoneinfo import ZoneInfo

from bot.discord_ui.delivery.posts import Attachment

Cell = str | float | None
_STARTS_A_FORMULA = "=", "+", "-", "@"


def spreadsheet(name: str, rows: Iterable[Iterable[Cell]]) -> Attachment:
    text = StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return Attachment(f"{name}.csv", text.getvalue().encode("utf-8-sig"))  # Or Excel guesses the encoding.


def time_cell(moment: float, zone: str) -> str:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M:%S")


def person_cell(user_id: int | None) -> str:
    """As a mention, because a spreadsheet would round a bare id to 15 digits."""
    return f"<@{user_id}>" if user_id else ""


def _inert(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and normalize("NFKC", cell).lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{cell}" if is_formula else cell

"""The saved form of a table: JSON with a format number.

To change the format, raise `FORMAT`, add a step to `_UPGRADES`, and freeze new saves in the tests.
A finished hand is kept as the table that it left behind, so it upgrades the same way.
"""

import json
import zlib
from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter

from bot.storage.errors import NewerSave, UnreadableSave
from bot.storage.records import Table

FORMAT = 2

# The step at key N turns a table of format N into one of format N + 1.
_UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {
    1: dict,  # Format 2 added the computers' level, which is normal when absent.
}
_TABLE = TypeAdapter(Table)


def dump(table: Table) -> str:
    return f'{{"format":{FORMAT},"table":{_TABLE.dump_json(table).decode()}}}'


def load(text: str | bytes) -> Table:
    try:
        saved = json.loads(text)
        if saved["format"] > FORMAT:
            raise NewerSave
        fields = saved["table"]
        for step in range(saved["format"], FORMAT):
            fields = _UPGRADES[step](fields)
        table = _TABLE.validate_python(fields)
        _check_seats(table)
        return table
    except (ValueError, KeyError, TypeError) as error:
        # The cause is dropped because it may quote the cards.
        raise UnreadableSave(type(error).__name__) from None


def _check_seats(table: Table) -> None:
    """Damage can leave every field with the right type."""
    game, hand = table.game, table.game.hand
    seats = len(game.players)
    if hand and (len(hand.seats) != seats or hand.actor not in (None, *range(seats))):
        raise ValueError


def pack(table: Table) -> bytes:
    """For finished hands, which are many: a fifth of the size."""
    return zlib.compress(dump(table).encode())


def unpack(packed: bytes) -> Table:
    try:
        return load(zlib.decompress(packed))
    except zlib.error:
        raise UnreadableSave("damaged") from None

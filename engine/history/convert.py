"""Writes a replayed hand as PHH, whatever it was read from."""

import re

import tomli_w

from engine.history.replay import Replay

_UNUSUAL = re.compile(r"[^\n -~]")


def as_phh_table(result: Replay, place: int) -> str:
    """Writes one table of a `.phhs` file, with the stacks that the hand ends with if they are known."""
    fields = dict(result.fields)
    stacks = [result.unit.amount(chips) for chips in result.stacks or () if chips is not None]
    if len(stacks) == len(result.names):
        fields.setdefault("finishing_stacks", stacks if result.unit.places else list(map(int, stacks)))
    return _UNUSUAL.sub(_escaped, tomli_w.dumps({str(place): fields}))


def _escaped(found: re.Match[str]) -> str:
    """Escapes what a terminal would obey, or a reader would drop. Such a character is always in a string."""
    return found[0] if found[0].isprintable() else f"\\U{ord(found[0]):08x}"

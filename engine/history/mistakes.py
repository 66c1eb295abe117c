"""Says why a text is not TOML: it is another format, or a chat or an editor has changed it."""

import re
import unicodedata
from tomllib import TOMLDecodeError

from engine.history.problems import Diagnosis, Problem

_OPENING = 4096  # Another format shows itself within this many characters.
_OTHER_FORMATS = {
    Problem.SITE_TEXT: r"^(?:Seat \d+: |\*\*\* HOLE CARDS)",
    Problem.JSON: r'\A\s*+\[?\s*+\{\s*+"',
}
_FENCE = re.compile(r"^[ \t]*+(?:```|~~~)|```$", re.MULTILINE)
_PLACE = re.compile(r"\(at line (\d+), column (\d+)\)$")


def other_format(text: str) -> Diagnosis | None:
    for problem, sign in _OTHER_FORMATS.items():
        if re.search(sign, text[:_OPENING], re.MULTILINE):
            return Diagnosis(problem)
    return None


def why_not_toml(text: str, error: TOMLDecodeError, lines_before: int) -> Diagnosis:
    """Explains why text is not TOML. `lines_before` counts the lines of the file above this text."""
    if diagnosis := other_format(text):
        return diagnosis
    if fence := _FENCE.search(text):
        return Diagnosis(Problem.CODE_FENCE, {"line": lines_before + text.count("\n", 0, fence.start()) + 1})
    place = _PLACE.search(str(error))
    if place is None:
        return Diagnosis(Problem.BROKEN_TOML, {"cause": str(error)})
    line, column = int(place[1]), int(place[2])
    character = text.split("\n", line)[line - 1][column - 1 : column]
    details = {"line": lines_before + line, "column": column}
    if character and (problem := _odd_character(character)):
        return Diagnosis(problem, details | {"code": f"U+{ord(character):04X}"})
    cause = _PLACE.sub(f"(at line {lines_before + line}, column {column})", str(error))
    return Diagnosis(Problem.BROKEN_TOML, {"cause": cause})


def _odd_character(character: str) -> Problem | None:
    if character in "\u00a0\u2007\u202f":
        return Problem.NO_BREAK_SPACE
    if character in "‘’‚“”„":
        return Problem.CURLY_QUOTE
    if not character.isascii() and unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf"):
        return Problem.INVISIBLE_CHARACTER
    return None

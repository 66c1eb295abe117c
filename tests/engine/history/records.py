"""Helpers that write a PHH hand in a line or two."""

from pathlib import Path

from engine.history.reading import hands_in
from engine.history.replay import replay

FIXTURES = Path(__file__).parents[2] / "fixtures" / "hands"

DEALT = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh"
UNSEEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
BOARD = "d db 2c7d9h, d db Js, d db 3s"
SHOVE = "p3 f, p1 cbr 1000, p2 cc"
CHECKED_DOWN = "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db Js, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc"


def phh(*actions, **changes):
    """Three players with 1,000 each at 10/20. Changes are TOML text, or None to leave a field out."""
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [10, 20, 0],
        "min_bet": 20,
        "starting_stacks": [1000, 1000, 1000],
        "actions": [action for told in actions for action in told.split(", ")],
        **changes,
    }
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def replay_all(text, owner=""):
    return [replay(section, section.name) for section in hands_in(text, owner)]


def replayed(*actions, **changes):
    [result] = replay_all(phh(*actions, **changes))
    return result

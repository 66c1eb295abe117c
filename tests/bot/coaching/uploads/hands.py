"""Hands from elsewhere, as their owners would bring them."""

from bot.table.rules.imported import imported_from
from engine.history.replay import replay
from engine.history.sections import read_sections

# Hero is on the button, and calls the river with king high.
PHH = """
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.05, 0.10, 0]
min_bet = 0.10
starting_stacks = [10, 10, 12.35]
players = ["Smallfry", "@everyone **Villain**", "Hero"]
actions = [
  "d dh p1 ????", "d dh p2 ????", "d dh p3 KhQd",
  "p3 cbr 0.25", "p1 f", "p2 cc",
  "d db 9s7h2d", "p2 cc", "p3 cc",
  "d db 4c", "p2 cc", "p3 cc",
  "d db 2s", "p2 cbr 1.55", "p3 cc", "p2 sm 9h9d", "p3 sm",
]
"""
UNFINISHED = PHH.replace(' "p3 cc", "p2 sm 9h9d", "p3 sm",', "")


def imported(text=PHH, seat=2):
    (section,) = read_sections(text)
    return imported_from(replay(section), seat)

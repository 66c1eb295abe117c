"""Hands from elsewhere, as their owners would bring them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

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
STARS = """\
PokerStars Hand #2001:  Hold'em No Limit ($0.05/$0.10 USD) - 2026/01/01 20:00:00 ET
Table 'Vega' 6-max Seat #3 is the button
Seat 1: Smallfry ($10 in chips)
Seat 2: Villain ($10 in chips)
Seat 3: Hero ($12.35 in chips)
Smallfry: posts small blind $0.05
Villain: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Hero [Kh Qd]
Hero: raises $0.15 to $0.25
Smallfry: folds
Villain: calls $0.15
*** FLOP *** [9s 7h 2d]
Villain: checks
Hero: checks
*** TURN *** [9s 7h 2d] [4c]
Villain: checks
Hero: checks
*** RIVER *** [9s 7h 2d 4c] [2s]
Villain: bets $1.55
Hero: calls $1.55
*** SHOW DOWN ***
Villain: shows [9h 9d] (a full house, Nines full of Deuces)
Hero: mucks hand
Villain collected $3.65 from pot
*** SUMMARY ***
Total pot $3.65 | Rake $0
Board [9s 7h 2d 4c 2s]
"""
FROM_MEMORY = (
    "6max 100bb, I have AhKd on the button. CO raises 2.5, I 3bet 8, CO calls. Flop Ks 7h 2d, he checks"
)


def imported(text=PHH, seat=2):
    (section,) = read_sections(text)
    return imported_from(replay(section), seat)


def session(count, first=1):
    """Hands in which Hero limps with seven-deuce, and folds to a raise."""
    opening = PHH.partition("actions")[0]
    actions = '["d dh p1 ????", "d dh p2 ????", "d dh p3 7h2c", "p3 cc", "p1 f", "p2 cbr 0.5", "p3 f"]'
    numbers = range(first, first + count)
    return "".join(f"[{number}]{opening}hand = {number}\nactions = {actions}\n\n" for number in numbers)


def file(text, name="hands.txt"):
    return name, text.encode()


def zipped(**texts):
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(f"{name}.txt", text)
    return "hands.zip", data.getvalue()

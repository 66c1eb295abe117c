"""Describes the text that PokerStars, GGPoker and Winamax write. One reader serves all three."""

import re
from dataclasses import dataclass

# An amount, with any currency's sign before or after it.
MONEY = r"(?:Rs\. ?|[^\s\d(.,-]{0,4})(\d++(?:[,.]\d++)*+)(?: ?[^\x00-\x7f]{1,3}|\$)?"


@dataclass(frozen=True, slots=True)
class Dialect:
    site: str  # Empty if the heading names it.
    heading: re.Pattern[str]  # It gives the hand's `number`, and the `game` with its stakes and time.
    seat: re.Pattern[str]  # It gives the chair, the name, the stack, and what follows.
    ante_in_stakes: bool = False  # Whether three stakes are the ante and the blinds, in that order.
    rounds_payouts: bool = False  # Whether a tournament has half chips, and its pots are written whole.
    miscounts_posts: bool = False  # Whether it writes too small a call for a player who posted both blinds.


_IN_CHIPS = re.compile(rf"Seat (\d{{1,2}}): +(.+) \({MONEY} in chips[^()]*+\)(.*)")

WINAMAX = Dialect(
    "Winamax",
    re.compile(r"Winamax Poker - .* - HandId: #(?P<number>[\d-]{1,60}) - (?P<game>.+)"),
    re.compile(rf"Seat (\d{{1,2}}): +(.+) \({MONEY}(?:, [^()]*+)?\)(.*)"),
    ante_in_stakes=True,
    rounds_payouts=True,
    miscounts_posts=True,
)
GGPOKER = Dialect(
    "GGPoker", re.compile(r"Poker Hand #(?P<number>[\w-]{1,40}): (?P<game>.*(?:/|Hold).*)"), _IN_CHIPS
)
# Several other sites, and most converters, write PokerStars' text under their own name.
POKERSTARS = Dialect(
    "",
    re.compile(
        r"(?P<site>[a-z][\w. ]{1,30}?) ?(?:Zoom |Rush |Home |Home Game )?(?:Hand|Game)"
        r" #(?P<number>\d{1,40}): (?P<game>.*(?:/|Hold).*)",
        re.IGNORECASE,
    ),
    _IN_CHIPS,
)
DIALECTS = (WINAMAX, GGPOKER, POKERSTARS)

# Words that every heading has, which are quick to search for.
HEADING_SIGN = re.compile(r"#(?:(?<=(?:Hand|Game|HAND|GAME)\s#)|(?<=HandId:\s#))")
# When files are joined, one's heading may follow the other's last line.
JOINED_HEADING = re.compile(r"Seat \d.*?(?=PokerStars |Poker Hand #|Winamax Poker - )")

HOLDEM = re.compile(r"hold['’]?em \(?(no.limit|pot.limit|(?:fixed.)?limit)", re.IGNORECASE)
OTHER_GAME = re.compile(
    r"omaha|\bPLO|\bNLO|stud|razz|draw|lowball|badugi|courchevel|fusion|short ?deck"
    r"|(?:6\+|split|swap|tempest|deep water) hold",
    re.IGNORECASE,
)
STAKES = re.compile(rf"\((?:ante \d+, )?{MONEY}/{MONEY}(?:/{MONEY})?(?: - {MONEY} Cap)?")
TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]{1,3}(\d\d?):(\d\d)(?::(\d\d))?")
BUTTON = re.compile(r"Seat #?(\d{1,9}) is the button$")
ANY_SEAT = re.compile(r"Seat \d+: ")
AWAY = re.compile(r"sitting out|out of hand")

STREET = re.compile(r"\*\*\* ?(?:(FIRST|SECOND|THIRD) )?(FLOP|TURN|RIVER) ?\*\*\*(.*)")
RUNS = {None: 0, "FIRST": 0, "SECOND": 1, "THIRD": 2}
CARD = re.compile(r"(?<!\w)(?:10|[2-9TJQKA])[cdhs](?!\w)", re.IGNORECASE)
DEALT = re.compile(r"Dealt to +(.+?)(?: \[([^\[\]]*)\])?")
UNCALLED = re.compile(rf"Uncalled bet \({MONEY}\) returned to +(.+)")
HOUSE_CHIPS = re.compile(rf"(?:(?:Cash Drop|Hold-up|Escape) to Pot ?: total|STP added:) {MONEY}")

# What may follow a player's name, by its first word.
_ALL_IN = r"(?:,? and is all.in| and has reached the \S+ cap| \(disconnect\))*+"
AMOUNT = re.compile(rf"{MONEY}{_ALL_IN}")
RAISE = re.compile(rf"(?:{MONEY} )?to {MONEY}{_ALL_IN}")
POST = re.compile(
    rf"(?:the |a )?(ante|small blind|big blind|small & big blinds?|missed blind|dead blind|straddle)"
    rf" \(?{MONEY}\)?{_ALL_IN}( out of position)?{_ALL_IN}"
)
COLLECTED = re.compile(rf"\(?{MONEY}\)? from .*pot.*")
BOUNTY = re.compile(rf"{MONEY} for the 7-2 bounty to (.+)")  # As this program writes it.
# These are settled outside the pot. Each has its sign for the player.
CASH_OUTS = {
    "cashed": (re.compile(rf"out the hand for {MONEY}.*"), 1),
    "Receives": (re.compile(rf"Cashout \({MONEY}\)"), 1),
    "Pays": (re.compile(rf"Cashout Risk \({MONEY}\)"), -1),
}

SUMMARY_CARDS = re.compile(r"(showed|mucked) \[([^\[\]]*)\]")
SUMMARY_WON = re.compile(rf"(?:won|collected) \(?{MONEY}")
FEES = re.compile(rf"\| (?:Rake|Jackpot|Bingo|Fortune|Tax):? {MONEY}")
NOT_AWARDED = "pot not awarded"

# Sites save these beside their hands: a tournament's results, and a Poker Now ledger.
RESULTS = re.compile(
    r'\s*+(?:Winamax Poker - Tournament summary|(?:PokerStars )?Tournament #\d++,|"?player_nickname"?,)'
)

"""Reads a Poker Now log.

It is CSV, newest row first. An amount is the player's total for the round. It gives "Your hand", and never
says whose that is.
"""

import csv
import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.history.amounts import Amount
from engine.history.origin import in_time, time_fields
from engine.history.phh import MOST_PLAYERS
from engine.history.problems import Diagnosis, Flawed, Problem
from engine.history.sections import Section
from engine.history.sites.as_phh import as_phh
from engine.history.sites.record import Player, Record, money

SITE = "Poker Now"
LONGEST_ROW = 2000

_COLUMN = '"?(?:entry|at|order)'
_SIGN = re.compile(
    rf"""^[`\ufeff]*+(?:{_COLUMN}"?([,;\t]){_COLUMN}\b|"?-- (?:starting|ending) hand #)""", re.MULTILINE
)
_START_ROW = re.compile(r'(?:^|[,;\t])"?-- starting hand #', re.MULTILINE)
_START = re.compile(r'-- starting hand #(\d{1,9})([^"]*)(?:"(.*)"\))?')
_OTHER_GAME = re.compile(r"omaha|pineapple|short deck|stud|draw", re.IGNORECASE)
_STACKS = ("Player stacks: ", "Players stacks: ")
_STACK = re.compile(r'(?:#(\d{1,2}) )?"(.+?)" \(([\d.,]+)\)(?: \| |$)')
_ID = re.compile(r"(.*) [@#] (\S+)")
_CARD = re.compile(r"(10|[2-9TJQKA])([♣♦♥♠])")
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))
_STREET = re.compile(r"(flop|turn|river)( \(second (?:run|board)\))?:[^\[]*+(.*)", re.IGNORECASE)
_BIG_BLIND = re.compile(r"The game's big blind was changed from \S+ to ([\d.,]+)")
_MOVE = re.compile(
    r"(calls|bets|raises|posts an? [a-z ]+?) (?:to |of |with )?([\d.,]+)(?: and (?:go )?all in)?"
    r"( \(bomb pot bet\))?(?: and (?:go )?all in)?"
)
_COLLECTED = re.compile(r"(?:collected ([\d.,]+) from pot|(?:gained|wins) ([\d.,]+)).*?(?:\(hand: (.*))?")
_POSTED_BIG_BLIND = re.compile(r'" posts a big blind of ([\d.]+)$')
_BOUNTY = re.compile(r'paid ([\d.,]+) for the 7-2 bounty to "(.*)"')
_PAID = re.compile(r'paid ([\d.,]+) (?:for the [^"]*|each )to (".*")[^"]*')
_OWN_CARDS = "Your hand is "


class _Row(NamedTuple):
    line: int
    entry: str


@dataclass(slots=True)
class _Hand:
    start: _Row
    time: dt.datetime | None
    rows: list[_Row] = field(default_factory=list)  # Up to the next hand, as cards are shown after the end.
    seated: list[tuple[str, str, str]] = field(default_factory=list)  # The chair, the player and the stack.
    own: list[str] = field(default_factory=list)

    def said(self, entry: str) -> tuple[str, str]:
        """Splits a row into the player who is its subject, if one is, and the rest."""
        for _, who, _ in self.seated:
            if entry.startswith(who, 1) and entry.startswith('" ', len(who) + 1):
                return who, entry[len(who) + 3 :]
        return "", entry


def is_log(text: str) -> bool:
    return bool(_SIGN.search(text[: 2 * LONGEST_ROW]))


def count_log(text: str) -> int:
    return sum(1 for _ in _START_ROW.finditer(text))


def read_log(text: str, owner: str = "") -> Iterator[Section]:
    """Yields the hands, oldest first. `owner` is heeded if the cards leave it open who that is."""
    hands = _hands(text)
    owners, _ = _owners(hands, owner)
    big_blind = _first_big_blind(hands)
    for hand in hands:
        reader = _Reader(hand, owners, big_blind)
        yield reader.section(len(text))
        big_blind = reader.next_big_blind or reader.record.big_blind


def possible_owners(text: str, owner: str) -> list[str]:
    owners, possible = _owners(_hands(text), owner)
    return [] if owners else sorted(_names(possible).values())


def _first_big_blind(hands: list[_Hand]) -> Amount:
    """Returns the big blind of a log that begins with bomb pots, which do not state their least bet."""
    if hands and any("(bomb pot bet)" in row.entry for row in hands[0].rows):
        for row in (row for hand in hands for row in hand.rows):
            if posted := _POSTED_BIG_BLIND.search(row.entry):
                with suppress(Flawed):  # That row's own hand reports it.
                    return money(posted[1])
    return 0


def _hands(text: str) -> list[_Hand]:
    sign = _SIGN.search(text[: 2 * LONGEST_ROW])
    delimiter = (sign and sign[1]) or ","
    rows: list[tuple[_Row, str]] = []
    columns = ["entry", "at"]
    for line, written in enumerate(text.split("\n"), 1):
        # A row at a time, so that a stray quote spoils no other.
        row = written[:LONGEST_ROW].replace("\r", "").replace("\0", "").strip(" `")
        cells = next(csv.reader([row], delimiter=delimiter), [])
        if not rows and "entry" in (heading := [cell.strip("\ufeff ") for cell in cells]):
            columns = heading
        elif cells:
            named = dict(zip(columns, cells, strict=False))
            rows.append((_Row(line, named.get("entry", "").strip()), named.get("at", "")))
    # A spreadsheet rounds the `order` column, and may have sorted the rows.
    marks = (row.entry for row, _ in rows if row.entry.startswith(("-- starting", *_STACKS)))
    if next(marks, "").startswith(_STACKS):
        rows.reverse()
    hands: list[_Hand] = []
    for each, time in rows:
        if each.entry.startswith("-- starting hand #"):
            hands.append(_Hand(each, _time(time)))
        elif hands and each.entry.startswith(_STACKS):
            hands[-1].seated = _STACK.findall(each.entry.partition(": ")[2])[: MOST_PLAYERS + 1]
        elif hands and each.entry.startswith(_OWN_CARDS):
            hands[-1].own = _cards(each.entry)
        elif hands:
            hands[-1].rows.append(each)
    return sorted(hands, key=lambda hand: in_time(hand.time)) if all(hand.time for hand in hands) else hands


def _time(text: str) -> dt.datetime | None:
    try:
        return dt.datetime.fromisoformat(text).replace(tzinfo=None, microsecond=0)
    except ValueError:
        return None


def _owners(hands: list[_Hand], owner: str) -> tuple[set[str], set[str]]:
    """Returns what the log calls its owner, if the cards or `owner` say, and everyone who could be.

    Whoever shows one of the owner's cards is the owner. Whoever shows another, or is away, is not.
    """
    proven: set[str] = set()
    possible: dict[str, str] | None = None  # By id, which outlasts a change of name.
    for hand in hands:
        if not (hand.own and hand.seated):
            continue
        here = {_id(who): who for _, who, _ in hand.seated}
        for row in hand.rows:
            if '" shows a ' in row.entry:
                who, said = hand.said(row.entry)
                if who and said.startswith("shows a ") and (shown := set(_cards(said))):
                    if shown <= set(hand.own):
                        proven.add(who)
                    else:
                        here.pop(_id(who), None)
        possible = here if possible is None else {key: who for key, who in here.items() if key in possible}
    if possible == {}:  # The owner came back under another id.
        possible = {who: who for hand in hands if hand.own for _, who, _ in hand.seated}
    left = set((possible or {}).values())
    named = {who for who in left if owner.strip().casefold() in (who.casefold(), _name(who).casefold())}
    return _same_players(hands, proven or next((one for one in (left, named) if len(one) == 1), set())), left


def _same_players(hands: list[_Hand], known: set[str]) -> set[str]:
    """Adds the same people under another name, or under another id that never sat beside them."""
    ids, names = set(map(_id, known)), set(map(_name, known))
    same: set[str] = set()
    others: set[str] = set()
    for hand in hands:
        here = {who for _, who, _ in hand.seated}
        if by_id := {who for who in here if _id(who) in ids}:
            same |= by_id
            others |= here - by_id
        else:
            same |= {who for who in here if _name(who) in names}
    return same - others


def _name(who: str) -> str:
    return found[1] if (found := _ID.fullmatch(who)) else who


def _id(who: str) -> str:
    return found[2] if (found := _ID.fullmatch(who)) else who


def _names(players: set[str]) -> dict[str, str]:
    """Leaves each id out, unless two players share a name."""
    names = {who: _name(who) for who in players}
    taken = Counter(names.values())
    return {who: name if taken[name] == 1 else who for who, name in names.items()}


def _cards(text: str) -> list[str]:
    return [rank.replace("10", "T") + _SUITS[suit] for rank, suit in _CARD.findall(text)]


class _Reader:
    def __init__(self, hand: _Hand, owners: set[str], big_blind: Amount) -> None:
        self.record = Record("PT" if "Pot Limit" in hand.start.entry.partition('"')[0] else "NT")
        self.record.big_blind, self.record.fees = big_blind, 0
        self.next_big_blind: Amount = 0
        self._hand, self._owners = hand, owners
        self._named: dict[str, Player] = {}
        self._ended = False

    def section(self, end: int) -> Section:
        hand, record, row = self._hand, self.record, self._hand.start
        start = _START.match(row.entry)
        number = start[1] if start else ""
        known: dict[str, Any] = {"venue": SITE, **({"hand": int(number)} if number else {})}
        known |= time_fields(hand.time)
        try:
            self._seat(start)
            for row in hand.rows:
                record.line = row.line
                self._take(row.entry)
            row = hand.start
            if self._ended and not record.paid_at:
                raise Flawed(Problem.NOT_PAID)
            fields, lines = as_phh(record, row.line)
            if hand.own and record.owner is None:
                fields["_your_hand"] = "".join(hand.own)
        except Flawed as error:
            flaw = Diagnosis(error.diagnosis.problem, {"line": row.line, "text": row.entry})
            return Section(number, end, known, flaw, line=hand.start.line)
        return Section(number, end, fields | known, None, False, hand.start.line, lines, record.paid_at)

    def _seat(self, start: re.Match[str] | None) -> None:
        hand, record = self._hand, self.record
        if start is None:
            raise Flawed(Problem.BAD_LINE)
        if _OTHER_GAME.search(start[2]) or len(hand.own) > 2:
            raise Flawed(Problem.OTHER_GAME)
        names = _names({who for _, who, _ in hand.seated})
        if not 2 <= len(hand.seated) == len(names) <= MOST_PLAYERS:
            raise Flawed(Problem.NO_TABLE)
        for place, (chair, who, stack) in enumerate(hand.seated, 1):
            player = self._named[who] = record.seat(names[who], int(chair or place), money(stack))
            player.dealt_in = bool(player.stack)
            if who == start[3]:
                record.button = player.chair
            if who in self._owners and hand.own:
                record.owner = player
                record.see(player, hand.own, shown=False)

    def _take(self, entry: str) -> None:
        record = self.record
        if entry.startswith('"'):
            who, said = self._hand.said(entry)
            if who:
                self._said(self._named[who], said)
        elif street := _STREET.match(entry):
            cards = _cards(street[3])
            if len(cards) != (3 if street[1].lower() == "flop" else 1):
                raise Flawed(Problem.BAD_LINE)
            record.deal(bool(street[2]), "".join(cards))
        elif entry.startswith("Uncalled bet of "):
            chips, _, who = entry.removeprefix("Uncalled bet of ").partition(" returned to ")
            if player := self._named.get(who[1:-1]):
                record.give_back(player, money(chips))
        elif entry.startswith("-- ending hand"):
            self._ended = True
        elif changed := _BIG_BLIND.match(entry):
            self.next_big_blind = money(changed[1])

    def _said(self, player: Player, said: str) -> None:
        record = self.record
        if said == "folds":
            record.fold(player)
        elif said == "checks":
            record.check(player)
        elif move := _MOVE.fullmatch(said):
            self._move(player, "posts an ante" if move[3] else move[1], money(move[2]))
        elif said.startswith("shows a "):
            record.see(player, _cards(said), shown=not self._ended)
        elif won := _COLLECTED.fullmatch(said):
            record.collect(player, money(won[1] or won[2]))
            record.see(player, _cards(won[3] or ""), shown=True)
        elif (bounty := _BOUNTY.fullmatch(said)) and bounty[2] in self._named:
            record.pay_bounty(player, self._named[bounty[2]], money(bounty[1]))
        elif paid := _PAID.fullmatch(said):
            for who in paid[2][1:-1].split('", "'):
                player.side -= money(paid[1])
                if who in self._named:
                    self._named[who].side += money(paid[1])
        elif said.startswith(("calls", "bets", "raises", "posts")):
            raise Flawed(Problem.BAD_LINE)

    def _move(self, player: Player, verb: str, chips: Amount) -> None:
        record = self.record
        if verb == "calls":
            record.call(player, chips)
        elif verb in ("bets", "raises"):
            record.wager(player, chips)
        else:
            posts = {
                "ante": record.post_ante,
                "small blind": record.post_small,
                "big blind": record.post_big,
                "straddle": record.straddle,
                "missing small blind": record.post_dead,
                "missed big blind": record.post_in,
            }
            if (post := posts.get(verb.split(" ", 2)[2])) is None:
                raise Flawed(Problem.BAD_LINE)
            if post == record.post_big and record.big is None and record.small_blind > record.big_blind:
                record.big_blind = 2 * record.small_blind  # A short big blind does not state the price.
            post(player, chips)

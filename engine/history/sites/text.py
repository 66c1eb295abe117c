"""Reads the text of PokerStars, GGPoker and Winamax, with `dialects` for its words.

A line that moves no chip and shows no card, such as chat, is passed over.
"""

import datetime as dt
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from engine.history.amounts import Amount
from engine.history.origin import in_time, time_fields
from engine.history.phh import MOST_PLAYERS
from engine.history.problems import Diagnosis, Flawed, Problem
from engine.history.sections import LONGEST_HAND, Section
from engine.history.sites import dialects as words
from engine.history.sites.as_phh import as_phh
from engine.history.sites.record import Player, Record, money

LONGEST_LINE = 500  # No site's own line is longer, and the bound keeps each match quick.

_VARIANTS = {"n": "NT", "p": "PT", "f": "FT", "l": "FT"}  # By the limit's first letter.
_MARGIN = " \t\r`>\u00a0\u200b\ufeff"  # With a chat's code fences and quotes.


class Heading(NamedTuple):
    start: int  # Its place in the text.
    dialect: words.Dialect
    found: re.Match[str]


def headings(text: str) -> Iterator[Heading]:
    end = 0
    while sign := words.HEADING_SIGN.search(text, end):
        start = text.rfind("\n", end, sign.start()) + 1
        if (end := text.find("\n", sign.end())) < 0:
            end = len(text)
        if end - start > LONGEST_LINE:
            continue
        if joined := words.JOINED_HEADING.match(text, start, end):
            start = joined.end()
        line = text[start:end].replace("\u00a0", " ").replace("–", "-").replace("—", "-").strip(_MARGIN)
        for dialect in words.DIALECTS:
            if found := dialect.heading.fullmatch(line):
                yield Heading(start, dialect, found)
                break


def read_text(text: str) -> Iterator[Section]:
    """Yields the hands, oldest first."""
    starts = [(heading.start, _time(heading.found["game"])) for heading in headings(text)]
    hands, line, counted = [], 1, 0
    for (start, time), (end, _) in zip(starts, [*starts[1:], (len(text), None)], strict=False):
        line, counted = line + text.count("\n", counted, start), start
        hands.append((start, end, line, time))
    if hands and in_time(hands[0][3]) > in_time(hands[-1][3]):
        hands.reverse()  # So that two hands of one second are in order too.
    for start, end, line, time in sorted(hands, key=lambda hand: in_time(hand[3])):
        yield _section(text[start:end], end, line, time)


def _time(game: str) -> dt.datetime | None:
    if found := words.TIME.search(game):
        year, month, day, hour, minute, second = (int(part or 0) for part in found.groups())
        try:
            return dt.datetime(year, month, day, hour, minute, second)  # noqa: DTZ001 - Many name no zone.
        except ValueError:
            pass
    return None


def _section(text: str, end: int, first_line: int, time: dt.datetime | None) -> Section:
    _, dialect, found = next(headings(text))
    number = found["number"]
    site = dialect.site or found["site"]
    site = "PokerStars" if site.lower().startswith("pokerstars") else site
    known: dict[str, Any] = {"venue": site, "hand": int(number) if number.isdecimal() else number}
    known |= time_fields(time)
    lines = text[:LONGEST_HAND].replace("\u00a0", " ").split("\n")
    reader = _Reader(dialect)
    record = reader.record
    try:
        record.line = first_line
        reader.read_game(found["game"])
        record.rounds_payouts = dialect.rounds_payouts and " - Tournament " in found[0]
        if len(text) > LONGEST_HAND:
            raise Flawed(Problem.HAND_TOO_LONG)
        reader.read(lines, first_line)
        record.line = first_line
        fields, action_lines = as_phh(record, first_line)
    except Flawed as error:
        quoted = {"line": record.line, "text": lines[record.line - first_line].strip()}
        return Section(number, end, known, Diagnosis(error.diagnosis.problem, quoted), line=first_line)
    return Section(number, end, fields | known, None, False, first_line, action_lines, record.paid_at)


@lru_cache(maxsize=256)
def _game(game: str) -> tuple[str, tuple[Amount, ...]]:
    """Returns the variant, and the three stakes and the cap, with 0 for any that is not there."""
    # A tournament's name comes first, and may hold any words.
    holdem, others = [*words.HOLDEM.finditer(game)], [*words.OTHER_GAME.finditer(game)]
    if others and (not holdem or others[-1].end() > holdem[-1].start()):
        raise Flawed(Problem.OTHER_GAME)
    if not holdem or not (stakes := words.STAKES.search(game, holdem[-1].end())):
        raise Flawed(Problem.BAD_LINE)
    return _VARIANTS[holdem[-1][1][0].lower()], tuple(money(each) if each else 0 for each in stakes.groups())


class _Reader:
    def __init__(self, dialect: words.Dialect) -> None:
        self.record = Record("NT")
        self._dialect = dialect
        self._named: dict[str, Player] = {}
        self._chairs: dict[str, Player] = {}  # By how the summary's lines begin.
        self._longest_first: tuple[str, ...] = ()
        self._dealt: list[Player] = []
        self._paid_in_play = self._plain_names = False

    def read_game(self, game: str) -> None:
        record = self.record
        record.variant, (first, second, third, record.cap) = _game(game[: game.rfind(")") + 1] or game)
        small, big = (second, third) if third and self._dialect.ante_in_stakes else (first, second)
        if record.variant == "FT":  # Its stakes are the two sizes of bet.
            record.big_blind, record.late_bet = small, big
        else:
            record.small_blind, record.big_blind = small, big

    def read(self, lines: list[str], first_line: int) -> None:
        record, take = self.record, self._seating
        for record.line, written in enumerate(lines[1:], first_line + 1):
            line = written.strip(" \t\r`")
            if not line or len(line) > LONGEST_LINE:
                continue
            if line[0] == ">" and lines[0].startswith(">"):
                line = line[1:].lstrip()
            if line == "*** SUMMARY ***":
                take, self._paid_in_play = self._summary, bool(record.paid_at)
            elif not take(line):
                self._longest_first = tuple(sorted(self._named, key=len, reverse=True))
                self._plain_names = ":" not in "".join(self._named)
                take = self._play
                take(line)
        if take == self._summary and not record.paid_at:
            record.line = first_line
            raise Flawed(Problem.NOT_PAID)
        heroes = self._dealt if len(self._dealt) == 1 else [p for p in self._dealt if p.name == "Hero"]
        record.owner = record.owner or next(iter(heroes), None)

    def _seating(self, line: str) -> bool:
        """Reads a line of the table's description. Returns False for the first that is past it."""
        record = self.record
        if seat := self._dialect.seat.fullmatch(line):
            chair, name, stack, rest = seat.groups()
            if name in self._named or len(self._named) == MOST_PLAYERS:
                raise Flawed(Problem.LINE_DISAGREES)
            player = self._named[name] = record.seat(name, int(chair), money(stack))
            self._chairs[f"Seat {chair}"] = player
            if rest:
                player.away = bool(words.AWAY.search(rest))
                record.owner = player if "[hero]" in rest else record.owner
            return True
        if not self._named and (button := words.BUTTON.search(line)):
            record.button = int(button[1])
        elif words.ANY_SEAT.match(line) and not line.startswith(tuple(self._named)):
            if "(" in line and not line.endswith("()"):  # Winamax lists an empty stack so.
                raise Flawed(Problem.BAD_LINE)
        else:
            return not self._named
        return True

    def _play(self, line: str) -> bool:
        name, _, said = line.partition(": ")
        if name in self._named and self._plain_names and self._said(self._named[name], said):
            return True
        # One name may begin with another, and any may hold the words that its own lines are made of.
        for name in self._longest_first if line.startswith(self._longest_first) else ():
            if line.startswith(name):
                gap, _, said = line[len(name) :].partition(" ")
                if gap in (":", "") and self._said(self._named[name], said):
                    return True
        record = self.record
        if line[0] == "*":
            if street := words.STREET.match(line):
                due, cards = 3 if street[2] == "FLOP" else 1, _cards(street[3])
                if len(cards) < due or not _ends_in_a_card(line):
                    raise Flawed(Problem.BAD_LINE)
                record.deal(words.RUNS[street[1]], "".join(cards[-due:]))
        elif dealt := words.DEALT.fullmatch(line):
            self._deal(dealt, line)
        elif uncalled := words.UNCALLED.fullmatch(line):
            if player := self._named.get(uncalled[2]):
                record.give_back(player, money(uncalled[1]))
        elif added := words.HOUSE_CHIPS.fullmatch(line):
            record.house_chips += money(added[1])
        elif line.startswith("Hand cancel"):
            raise Flawed(Problem.CANCELLED)
        return True

    def _deal(self, dealt: re.Match[str], line: str) -> None:
        if player := self._named.get(line.removeprefix("Dealt to ")):
            player.dealt_in = True
        elif player := self._named.get(dealt[1]):
            player.dealt_in = True
            self.record.see(player, _cards(dealt[2] or ""), shown=False)
            if player.cards:
                self._dealt.append(player)

    def _said(self, player: Player, said: str) -> bool:
        """Takes what follows a name. Returns False if it is nothing that a player does."""
        record = self.record
        verb, _, rest = said.partition(" ")
        match verb:
            case "folds":
                record.fold(player)
                if rest:
                    record.see(player, _cards(rest), shown=False)
            case "checks":
                record.check(player)
            case "calls":
                to = player.bet + _amount(rest)
                if (
                    self._dialect.miscounts_posts
                    and player.posted_in
                    and player.dead
                    and not record.boards[0]
                ):
                    to = max(to, min(record.price, player.bet + player.left))
                record.call(player, to)
            case "bets":
                record.wager(player, player.bet + _amount(rest))
            case "raises":
                record.wager(player, money(_whole(words.RAISE, rest)[2]))
            case "posts":
                self._post(player, _whole(words.POST, rest))
            case "straddle" | "straddles":
                record.straddle(player, _amount(rest))
            case "shows" | "mucks":
                record.see(player, _cards(rest.partition("]")[0]), shown=verb == "shows")
            case "collected":
                record.collect(player, money(_whole(words.COLLECTED, rest)[1]))
            case "pays" if bounty := words.BOUNTY.fullmatch(rest):
                if bounty[2] not in self._named:
                    raise Flawed(Problem.LINE_DISAGREES)
                record.pay_bounty(player, self._named[bounty[2]], money(bounty[1]))
            case _ if verb in words.CASH_OUTS:
                pattern, sign = words.CASH_OUTS[verb]
                player.side += sign * money(_whole(pattern, rest)[1])
            case _:
                return False
        return True

    def _post(self, player: Player, post: re.Match[str]) -> None:
        record, kind, chips, out_of_position = self.record, post[1], money(post[2]), post[3]
        if kind == "ante":
            record.post_ante(player, chips)
        elif kind == "straddle":
            record.straddle(player, chips)
        elif kind == "small blind" and not out_of_position:
            record.post_small(player, chips)
        elif kind == "big blind" and not out_of_position:
            record.post_big(player, chips)
        elif "big" in kind:
            record.post_in(player, chips)
        else:
            record.post_dead(player, chips)

    def _summary(self, line: str) -> bool:
        record = self.record
        if line.startswith("Total pot"):
            if (fees := words.FEES.findall(line)) or "Rake" not in line:
                record.fees = sum(map(money, fees))
        else:
            chair, _, told = line.partition(": ")
            if (player := self._chairs.get(chair)) and (told := told.lstrip()).startswith(player.name):
                self._outcome(player, told[len(player.name) :])
        return True

    def _outcome(self, player: Player, told: str) -> None:
        record = self.record
        if " folded" in told:
            player.dealt_in = True
            return
        if cards := words.SUMMARY_CARDS.search(told):
            record.see(player, _cards(cards[2]), shown=cards[1] == "showed")
        if words.NOT_AWARDED in told:  # They won the pot, and had sold it to the house.
            unpaid = sum(map(money, words.SUMMARY_WON.findall(told))) - player.collected
            record.collect(player, unpaid)
            player.side -= unpaid
        elif not self._paid_in_play and (won := words.SUMMARY_WON.findall(told)):
            record.collect(player, sum(map(money, won)))


def _whole(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if found := pattern.fullmatch(text):
        return found
    raise Flawed(Problem.BAD_LINE)


def _amount(text: str) -> Amount:
    return money(_whole(words.AMOUNT, text)[1])


def _cards(text: str) -> list[str]:
    return [
        ("T" if card[0] == "1" else card[0].upper()) + card[-1].lower() for card in words.CARD.findall(text)
    ]


def _ends_in_a_card(line: str) -> bool:
    return bool(words.CARD.search(line.rpartition("[")[2].partition("]")[0]))

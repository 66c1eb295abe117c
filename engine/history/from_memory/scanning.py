"""Reads the text from left to right, and the phrases in it that stand alone: sizes and cards."""

import re
from decimal import Decimal

from engine.cards import RANKS, SUIT_SYMBOLS, SUITS, plain_form
from engine.history.from_memory import vocabulary as words
from engine.history.from_memory.story import Measure, Size, ToldCards
from engine.history.problems import Flawed, Problem

_SUIT_SYMBOL = re.compile(r" ?(?:([♣♦♥♠♧♢♡♤])|:(c)lubs:|:(d)iamonds:|:(h)earts:|:(s)pades:)")
_AS_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2)
_FENCE = re.compile(r"```(?:\w+\n)?")
_MOST_LEADS = 8  # Words before a size. With no limit, a long run of them would be read again from each.
_WORD = re.compile(r"[^\s,;()\[\]]+")


class Scanner:
    def __init__(self, text: str) -> None:
        lines = _FENCE.sub("\n", plain_form(text)).splitlines()
        text = "\n".join(" ".join(line.split()) for line in lines)
        self.text = _SUIT_SYMBOL.sub(lambda suit: suit[suit.lastindex or 0].translate(_AS_LETTERS), text)
        self.place = 0

    @property
    def done(self) -> bool:
        self.take(words.MARKS)
        return self.place == len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Matches what comes next, past any spaces and brackets."""
        marks = words.MARKS.match(self.text, self.place)
        return pattern.match(self.text, self.place) or (marks and pattern.match(self.text, marks.end()))

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.place = found.end()
        return found

    def since(self, start: int) -> str:
        return self.text[start : self.place].strip(" \n:([")

    def word(self) -> str:
        found = self.sees(_WORD)
        return (found[0].rstrip(".:!?") or found[0]) if found else self.text[self.place : self.place + 1]

    def amount(self) -> Size | None:
        """Reads a number of chips or of big blinds."""
        if not (found := self.take(words.AMOUNT)):
            return None
        measure = Measure.CHIPS if found["money"] or found["chips"] else Measure.BARE
        return Size(number(found["number"]), Measure.BIG_BLINDS if found["blinds"] else measure, found[0])

    def size(self) -> Size | None:
        """Reads the size of a wager, with the words that lead to it. With no size, it reads nothing."""
        start, by = self.place, False
        if self.sees(words.PAIR_THEN_SIZE) or self.sees(words.POT_NOTE):
            return None
        for _ in range(_MOST_LEADS):
            if not (lead := self.take(words.LEADS_TO_SIZE)):
                break
            by |= bool(lead["by"])
        if size := self._share() or self.amount():
            return size._replace(by=by)
        self.place = start
        return None

    def _share(self) -> Size | None:
        if found := self.take(words.PERCENTAGE):
            return Size(number(found["number"]) / 100, Measure.POTS, found[0])
        if found := self.take(words.FRACTION):
            return Size(Decimal(found["above"]) / Decimal(found["below"]), Measure.POTS, found[0])
        if found := self.take(words.SHARE):
            above, below = words.SHARES.get((found["share"] or "").lower(), (1, 1))
            return Size(Decimal(above) / below, Measure.POTS, found[0])
        if found := self.take(words.TIMES):
            return Size(number(found["number"]), Measure.POTS if found["pot"] else Measure.TIMES, found[0])
        return None

    def hole_cards(self) -> ToldCards | None:
        if found := self.take(words.TWO_CARDS):
            return cards(found[0])
        if found := self.take(words.SHAPE):
            ranks = cards(found["ranks"]).ranks
            if found["suits"]:
                return ToldCards(ranks, tuple(map(SUITS.index, found["suits"].lower())), found[0])
            return ToldCards(
                ranks, (None, None), found[0], suited=bool(found["suited"]) and len(set(ranks)) > 1
            )
        if found := self.take(words.PAIR):
            return ToldCards(cards(found["rank"]).ranks * 2, (None, None), found[0])
        if found := self.take(words.NAMED_PAIR):
            rank = words.PAIR_NAMES.index(found["name"].lower().replace("deuces", "twos"))
            return ToldCards((rank, rank), (None, None), found[0])
        if found := self.take(words.RANKS_ALONE):
            return cards(found[0])._replace(suited=None)
        return None

    def street_cards(self, *, flop: bool) -> ToldCards | None:
        """Reads a flop, or one later card, whose suits may be left out."""
        blank = bool(self.take(words.BLANK))
        if not (found := self.take(words.FLOP if flop else words.ONE_CARD)):
            return None
        if found["some"]:
            raise Flawed(Problem.BOARD_SUITS_MATTER, text=found[0])
        told = cards(found["cards"])
        all_marked = all(suit for _, suit in words.CARD.findall(found["cards"]))
        return told._replace(text=found[0], blank=blank or all_marked or bool(found["blank"]))


def number(text: str) -> Decimal:
    """Reads `2.5`, `2,5`, `1,200` or `1.2k`."""
    digits = re.sub(r",(?=\d{3})", "", text.lower()).replace(",", ".")
    return Decimal(digits.removesuffix("k")) * (1000 if digits.endswith("k") else 1)


def cards(text: str) -> ToldCards:
    found = words.CARD.findall(text.lower().replace("10", "t"))
    ranks = tuple(RANKS.index(rank.upper()) for rank, _ in found)
    return ToldCards(ranks, tuple(SUITS.index(suit) if suit.strip("x") else None for _, suit in found), text)

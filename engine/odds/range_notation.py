"""Reads ranges as people type them, and as poker programs export them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import (
    ACE,
    RANKS,
    CardError,
    CardProblem,
    Cards,
    high_first,
    parse_cards,
    plain_form,
    require_distinct,
)
from engine.odds.hand_order import ORDER

LONGEST_RANGE = 50_000  # In characters. Every holding with a long weight of its own takes about 35,000.
LEAST_WEIGHT = 1e-12  # A smaller one counts as this, so that a product of several stays above zero.

_CARD = r"(?:10|[2-9TJQKA])[CDHS♣♦♥♠♧♢♡♤]"
_SHAPE = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_STARTS_WITH_CARD = re.compile(_CARD, re.IGNORECASE)
_SHAPES = re.compile(rf"{_SHAPE}(?:(\+)|-{_SHAPE})?")
_SPACE_IN_PART = re.compile(r" (?=[-+:@%])|(?<=[-:@]) ")
_TAG = re.compile(r"\[ ?(/?) ?([\d.]+) ?%? ?\]")
# A tag, or a word with any lone cards before it, so that `Ah Kd` is one hand.
_TOKEN = re.compile(rf"{_TAG.pattern}|(?:{_CARD} (?=[^ ,;]))*+[^ ,;][^ ,;\[]*", re.IGNORECASE)
_NUMBER = re.compile(r"(?:\d++\.?\d*+|\.\d+)(?:e[-+]?\d{1,3})?", re.IGNORECASE)
# It opens a range and ends at a comma, since `AKs 50%` and `50% AKs` are more likely to be weights.
_PERCENT = r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6}) ?"
_BEST = re.compile(rf"(?:top ?)?(?:{_PERCENT}%?-)?{_PERCENT}% ?(?:,|$)", re.IGNORECASE)
_HOLDINGS = 1326
_SUITED = {"S": [True], "O": [False], "": [True, False]}


@dataclass(frozen=True, slots=True)
class Shape:
    """Represents a starting hand without its suits, such as `AKs`. A pair is not suited."""

    high: int
    low: int
    suited: bool


def read_range(text: str) -> dict[Shape | Cards, float]:
    """Returns the weight of each shape and hand that is named. Where two overlap, the later one stands."""
    if len(text) > LONGEST_RANGE:
        raise CardError(CardProblem.RANGE_TOO_LONG, most=LONGEST_RANGE)
    if len(cards := cards_in(text)) == 2:
        return {_hand(cards): 1}
    weights: dict[Shape | Cards, float] = {}
    text = _SPACE_IN_PART.sub("", " ".join(plain_form(text).split())).strip("{}`'\"")
    if best := _BEST.match(text):
        weights, text = dict.fromkeys(_best(best), 1), text[best.end() :]
    for name, weight in _parts(text):
        for held in [_hand(parse_cards(name))] if _STARTS_WITH_CARD.match(name) else _shapes(name):
            weights.pop(held, None)  # So that it moves to the end.
            weights[held] = weight and max(weight, LEAST_WEIGHT)
    return weights


def cards_in(text: str) -> Cards:
    """Returns the cards in the text, or none unless it is nothing but cards."""
    try:
        return parse_cards(text)
    except CardError:
        return ()


def _hand(cards: Cards) -> Cards:
    if len(cards) != 2:
        raise CardError(CardProblem.HAND_SIZE, count=len(cards))
    require_distinct(cards)
    return high_first(cards)


def _best(written: re.Match[str]) -> Iterator[Shape]:
    """Yields the whole starting hands that come nearest to `15%` or `5-15%` of all holdings, best first."""
    start, end = sorted(float(number or 0) * _HOLDINGS / 100 for number in written.groups())
    if end > _HOLDINGS:
        raise CardError(CardProblem.NOT_A_RANGE, text=written[0].rstrip(","))
    better = 0
    for name in ORDER:
        holdings = {"s": 4, "o": 12}.get(name[-1], 6)
        if start < better + holdings / 2 <= end:
            yield from _shapes(name)
        better += holdings


def _parts(text: str) -> Iterator[tuple[str, float]]:
    """Yields each name in the list, with its own weight or else that of the tags around it."""
    opening: re.Match[str] | None = None
    tagged = 1.0
    for token in _TOKEN.finditer(text):
        closes, percentage = token.group(1, 2)
        if percentage is None:
            name, *written = re.split("([:@])", token[0], maxsplit=1)
            yield name, _weight(token[0], *written) if written else tagged
        elif not closes and opening is None:
            opening, tagged = token, _percentage(token[0], percentage)
        elif closes and opening and _percentage(token[0], percentage) == tagged:
            opening, tagged = None, 1.0
        else:
            raise CardError(CardProblem.UNPAIRED_TAG, text=(opening or token)[0])
    if opening:
        raise CardError(CardProblem.UNPAIRED_TAG, text=opening[0])


def _weight(part: str, mark: str, number: str) -> float:
    """Reads a weight. `:0.25`, `:25%` and `@25` are the same."""
    if number.endswith("%"):
        return _percentage(part, number[:-1])
    if mark == "@":
        weight = _percentage(part, number)
        if 0 < float(number) < 1:
            raise CardError(CardProblem.FRACTION_OR_PERCENTAGE, text=part)
        return weight
    if not number:
        return 1
    if not _NUMBER.fullmatch(number) or float(number) > 1:
        raise CardError(CardProblem.BAD_WEIGHT, text=part)
    return float(number)


def _percentage(part: str, number: str) -> float:
    if not _NUMBER.fullmatch(number) or float(number) > 100:
        raise CardError(CardProblem.BAD_PERCENTAGE, text=part)
    return float(number) / 100


def _shapes(name: str) -> list[Shape]:
    """Returns what `AK`, `TT+`, `KJo+`, `K9-K6s` or `65s-98s` stands for."""
    unknown = CardError(CardProblem.NOT_A_RANGE, text=name)
    match = _SHAPES.fullmatch(name.upper().replace("10", "T"))
    if match is None:
        raise unknown
    start = end = low, high = _ranks(match[1], match[2])
    suits = match[3] or match[7] or ""
    if (suits and low == high) or (match[7] and match[7] != suits):
        raise unknown
    if match[5]:
        end = _ranks(match[5], match[6])
    elif match[4]:
        if high == low + 1 != ACE:
            hand = RANKS[high] + RANKS[low] + suits.lower()
            raise CardError(CardProblem.PLUS_ON_CONNECTOR, hand=hand, top=f"AK{suits.lower()}")
        end = (ACE, ACE) if low == high else (high - 1, high)

    (low, high), (last_low, last_high) = sorted((start, end))
    if high - low == last_high - last_low:  # Both cards climb together.
        ranks = [(rank + high - low, rank) for rank in range(low, last_low + 1)]
    elif high == last_high > last_low:  # The kicker climbs alone.
        ranks = [(high, rank) for rank in range(low, last_low + 1)]
    else:
        raise unknown
    return [Shape(*each, suited) for each in ranks for suited in _SUITED[suits]]


def _ranks(one: str, other: str) -> tuple[int, int]:
    """Reads two ranks, and returns the lower first."""
    low, high = sorted((RANKS.index(one), RANKS.index(other)))
    return low, high

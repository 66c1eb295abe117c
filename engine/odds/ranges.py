"""A range is a weight on each of the 1,326 two-card holdings."""

import re
from collections.abc import Iterable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.cards import (
    DECK,
    RANKS,
    Card,
    CardError,
    CardProblem,
    Cards,
    parse_cards,
    rank_of,
    require_distinct,
    suit_of,
)
from engine.odds.evaluator import KEYS, MASKS, Ints, mask_of

Floats = NDArray[np.float64]
Range = Floats

HOLDINGS: Ints = np.array(list(combinations(DECK, 2)))  # The lower card first.
HOLDING_KEYS: Ints = KEYS[HOLDINGS].sum(axis=1)
HOLDING_MASKS: Ints = MASKS[HOLDINGS].sum(axis=1)
LOW_RANK: Ints = HOLDINGS[:, 0] >> 2
HIGH_RANK: Ints = HOLDINGS[:, 1] >> 2
SUITED: NDArray[np.bool_] = HOLDINGS[:, 0] & 3 == HOLDINGS[:, 1] & 3

ANY_HAND: Range = np.ones(len(HOLDINGS))
ANY_HAND.flags.writeable = False

_SHAPE = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_LEAST_WEIGHT = 0.01  # Sampling is too coarse for a deal that hangs on a rarer hand.
_PART = re.compile(rf"{_SHAPE}(?:(\+)|-{_SHAPE})?")
_LONE_CARD = re.compile(r"\s*(10|[2-9TJQKA])[CDHS♣♦♥♠]\ufe0f?([\s,]|$)", re.IGNORECASE)


def holding_index(cards: Cards) -> int:
    low, high = sorted(cards)
    return low * (103 - low) // 2 + high - low - 1


def exactly(cards: Cards) -> Range:
    weights = np.zeros(len(HOLDINGS))
    weights[holding_index(cards)] = 1
    return weights


def without(weights: Range, cards: Iterable[Card]) -> Range:
    """The range once these cards are known to be elsewhere."""
    remaining: Range = weights * (HOLDING_MASKS & mask_of(cards) == 0)
    return remaining


def shape_of(cards: Cards) -> str:
    """A starting hand in range notation: `QQ`, `AKs` or `72o`."""
    low, high = sorted(cards)
    name = RANKS[rank_of(high)] + RANKS[rank_of(low)]
    if rank_of(low) == rank_of(high):
        return name
    return name + ("s" if suit_of(low) == suit_of(high) else "o")


def parse_range(text: str) -> Range:
    """Read a hand (`AhKd`), `random`, or a list such as `TT+, AQs+, 55-88, A2s-A5s, KQo:0.5`."""
    if text.strip().lower() in ("random", "any"):
        return ANY_HAND
    if (hand := _as_hand(text)) is not None:
        return hand
    if _LONE_CARD.match(text):  # A hand was meant, so say what is wrong with it as one.
        raise CardError(CardProblem.HAND_SIZE, count=len(parse_cards(text)))
    weights = np.zeros(len(HOLDINGS))
    for part in re.findall(r"[^\s,;]+", text):
        name, _, weight = part.partition(":")
        if weight and not re.fullmatch(r"0|1(\.0+)?|0?\.\d+", weight):
            raise CardError(CardProblem.BAD_WEIGHT, text=part)
        if 0 < float(weight or 1) < _LEAST_WEIGHT:
            raise CardError(CardProblem.WEIGHT_TOO_SMALL, text=part, least=_LEAST_WEIGHT)
        hand = _as_hand(name)
        weights[_members(name) if hand is None else hand > 0] = float(weight or 1)
    if not weights.any():
        raise CardError(CardProblem.EMPTY_RANGE, text=text)
    return weights


def _as_hand(text: str) -> Range | None:
    try:
        cards = parse_cards(text)
    except CardError:
        return None
    if len(cards) != 2:
        return None
    require_distinct(cards)
    return exactly(cards)


def _members(name: str) -> NDArray[np.bool_]:
    unknown = CardError(CardProblem.NOT_A_RANGE, text=name)
    match = _PART.fullmatch(name.upper().replace("10", "T"))
    if match is None:
        raise unknown
    low, high = sorted(map(RANKS.index, match.group(1, 2)))
    pair, suits = low == high, match[3]
    lowest, highest = low, len(RANKS) if match[4] else low
    if match[5]:
        end_low, end_high = sorted(map(RANKS.index, match.group(5, 6)))
        if match[7] != suits or (end_low == end_high) != pair or (not pair and end_high != high):
            raise unknown
        lowest, highest = sorted((low, end_low))
    if pair and suits:
        raise unknown
    members: NDArray[np.bool_] = (lowest <= LOW_RANK) & (highest >= LOW_RANK)
    members &= HIGH_RANK == LOW_RANK if pair else (high == HIGH_RANK) & (high > LOW_RANK)
    return members & (SUITED if suits == "S" else ~SUITED) if suits else members

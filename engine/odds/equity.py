"""Works out a hand's share of the pot at a showdown against known hands and weighted ranges.

This is the one path behind the computer players, the Hint and the chances shown at an all-in.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.cards import DECK, CardError, CardProblem, Cards, require_distinct
from engine.odds.evaluator import KEYS, MASKS, Ints, Ranks, board_key, mask_of, rank_hands
from engine.odds.ranges import (
    ANY_HAND,
    HOLDING_KEYS,
    HOLDING_MASKS,
    HOLDINGS,
    Floats,
    Range,
    holding_index,
    without,
)
from engine.odds.sampling import sample

_Batch = tuple[Floats, Ints, Ranks]  # As the weights, holdings and edges of `Showdowns`.

MAX_OPPONENTS = 22  # As many as one deck can serve.
_BATCH = 8192  # Small enough for the arrays to stay in the processor's cache.
_HOPELESS = 30_000  # Ranges that gave no possible deal in this many are taken to have none.


@dataclass(frozen=True, slots=True)
class Effort:
    error: float  # Sample until the standard error is this small,
    most_deals: int  # or this many deals have been tried.
    exact_up_to: int  # With no more deals than this in all, count every one instead.


@dataclass(frozen=True, slots=True)
class Equity:
    share: float  # From 0 to 1, with ties shared.
    error: float  # The standard error; 0 when exact.
    deals: int
    exact: bool


@dataclass(frozen=True, slots=True)
class Showdowns:
    """Holds the deals behind an equity, one to a column, for asking what happens if some hands fold."""

    equity: Equity
    weights: Floats
    holdings: Ints  # A row for each opponent.
    edges: NDArray[Any]  # A row for each opponent: 1 for beating them, 0 for a tie, -1 for losing.


def showdowns(
    cards: Cards, board: Cards, opponents: Sequence[Range], effort: Effort, rng: Generator
) -> Showdowns:
    """Deals the showdowns behind an equity.

    Raises `CardError` when the cards and ranges cannot all be dealt.
    """
    spot = _spot(cards, board, opponents)
    if spot.countable(effort):
        return spot.enumerated()
    batches: list[_Batch] = []
    estimate = spot.sampled(effort, rng, batches.append)
    if len(batches) == 1:
        return Showdowns(estimate, *batches[0])
    return Showdowns(estimate, *(np.concatenate(parts, axis=-1) for parts in zip(*batches, strict=True)))


def equity(
    cards: Cards,
    board: Cards,
    opponents: Sequence[Range],
    effort: Effort,
    rng: Generator,
    *,
    dead: Cards = (),
) -> Equity:
    """Returns the equity that `showdowns` gives, without the memory that keeping the deals would take.

    `dead` is other cards that have been seen, and so cannot come. It is for opponents whose cards are known.
    """
    spot = _spot(cards, board, opponents)
    spot = replace(spot, dead=(*spot.dead, *dead))
    return spot.enumerated().equity if spot.countable(effort) else spot.sampled(effort, rng, lambda _: None)


def range_equity(
    own: Range, board: Cards, opponents: Sequence[Range], effort: Effort, rng: Generator
) -> Equity:
    """Returns the equity of a whole range.

    Each holding counts by its weight, and by how often it can be dealt.
    """
    spot = _spot_with_any_hand((), board, opponents)
    own = without(own, spot.dead)
    holdings = np.flatnonzero(own)
    if not holdings.size:
        raise CardError(CardProblem.OWN_RANGE_BLOCKED)
    if not spot.countable(effort, own_holdings=holdings.size):
        return replace(spot, own_range=own).sampled(effort, rng, lambda _: None)
    won, total, deals = 0.0, 0.0, 0
    for index in holdings:
        dealt = spot.holding(tuple(HOLDINGS[index].tolist()))
        if all(weighting.any() for weighting in dealt.ranged.values()):
            counted = dealt.enumerated()
            weight = float(own[index] * counted.weights.sum())
            won, total, deals = (
                won + weight * counted.equity.share,
                total + weight,
                deals + counted.equity.deals,
            )
    if not deals:
        raise CardError(CardProblem.RANGES_CLASH)
    return Equity(won / total, 0, deals, exact=True)


def _spot(cards: Cards, board: Cards, opponents: Sequence[Range]) -> "_Spot":
    if len(cards) != 2:
        raise CardError(CardProblem.HAND_SIZE, count=len(cards))
    return _spot_with_any_hand(cards, board, opponents)


def _spot_with_any_hand(cards: Cards, board: Cards, opponents: Sequence[Range]) -> "_Spot":
    """Checks a question and builds its spot. `cards` is empty when one's own hand is a range."""
    if len(board) not in (0, 3, 4, 5):
        raise CardError(CardProblem.BOARD_SIZE, count=len(board))
    if not 1 <= len(opponents) <= MAX_OPPONENTS:
        raise CardError(CardProblem.OPPONENT_COUNT, count=len(opponents), most=MAX_OPPONENTS)
    known = {row: int(held.argmax()) for row, held in enumerate(opponents) if np.count_nonzero(held > 0) == 1}
    dead = (*cards, *board, *HOLDINGS[list(known.values())].ravel().tolist())
    require_distinct(dead)
    free = without(ANY_HAND, dead)
    ranged = {row: weighting * free for row, weighting in enumerate(opponents) if row not in known}
    for row, weighting in ranged.items():
        if not weighting.any():
            raise CardError(CardProblem.RANGE_BLOCKED, opponent=row + 1)
    return _Spot(cards, board, dead, known, ranged)


@dataclass(frozen=True, slots=True)
class _Spot:
    cards: Cards
    board: Cards
    dead: Cards
    known: dict[int, int]  # By their place in `opponents`: the holding of each whose cards are known,
    ranged: dict[int, Range]  # and the range of each of the others.
    own_range: Range | None = None  # In place of `cards`.

    def holding(self, cards: Cards) -> "_Spot":
        """Returns the spot once one's own cards are known."""
        ranged = {row: without(weighting, cards) for row, weighting in self.ranged.items()}
        return _Spot(cards, self.board, (*self.dead, *cards), self.known, ranged)

    def countable(self, effort: Effort, own_holdings: int = 1) -> bool:
        if len(self.ranged) > 1:
            return False
        unseen = len(DECK) - len(self.board) - 2 * (1 + len(self.known))
        holdings = own_holdings * math.prod(map(np.count_nonzero, self.ranged.values()))
        return math.comb(unseen, 5 - len(self.board)) * holdings <= effort.exact_up_to

    def enumerated(self) -> Showdowns:
        """Plays every board against every holding. A column sums up one holding of the ranged opponent."""
        all_keys, all_masks = self._all_boards()
        rows = len(self.known) + len(self.ranged)
        weighting = next(iter(self.ranged.values()), None)
        columns = np.zeros(1, np.int64) if weighting is None else np.flatnonzero(weighting)
        holdings = np.array(
            [np.full_like(columns, self.known[r]) if r in self.known else columns for r in range(rows)]
        )
        taken = HOLDING_MASKS[columns] if self.ranged else columns
        shares, edges = np.zeros(len(columns)), np.zeros(holdings.shape)
        step = max(1, 8 * _BATCH // len(columns))
        for start in range(0, len(all_keys), step):
            keys, masks = all_keys[start : start + step, None], all_masks[start : start + step, None]
            possible = masks & taken == 0
            mine = self._ranks(holding_index(self.cards), keys, masks)
            theirs = [self._ranks(self.known.get(row, columns), keys, masks) for row in range(rows)]
            signs = np.sign(mine - np.array(np.broadcast_arrays(*theirs)))
            shares += (pot_shares(signs) * possible).sum(axis=0)
            edges += (signs * possible).sum(axis=1, dtype=np.int32)
        boards = math.comb(len(DECK) - len(self.dead) - 2 * len(self.ranged), 5 - len(self.board))
        weights = np.ones(1) if weighting is None else weighting[columns]
        share = float(np.average(shares / boards, weights=weights))
        return Showdowns(
            Equity(share, 0, boards * len(columns), exact=True), weights, holdings, edges / boards
        )

    def sampled(self, effort: Effort, rng: Generator, keep: Callable[[_Batch], None]) -> Equity:
        sums, deals, error, share = np.zeros(5), 0, math.inf, 0.0
        while error > effort.error and deals < effort.most_deals and (sums[0] or deals < _HOPELESS):
            # A share's variance is at most a quarter, which gives the first guess at the deals needed.
            wanted = deals * (error / effort.error) ** 2 if sums[0] else 0.25 / effort.error**2
            size = int(min(max(wanted - deals, 500), _BATCH, effort.most_deals - deals))
            weights, _, edges = batch = self._batch(size, rng)
            keep(batch)
            won = weights * pot_shares(edges)
            sums += weights.sum(), won.sum(), weights @ weights, weights @ won, won @ won
            deals += size
            if sums[0]:
                share, error = _estimate(*sums.tolist())
        if not sums[0]:
            raise CardError(CardProblem.RANGES_CLASH)
        return Equity(share, error, deals, exact=False)

    def _batch(self, size: int, rng: Generator) -> _Batch:
        own = [] if self.own_range is None else [self.own_range]
        drawn = sample([*self.ranged.values(), *own], self.dead, 5 - len(self.board), size, rng)
        keys, masks = drawn.keys + board_key(self.board), drawn.masks | mask_of(self.board)
        holdings = drawn.holdings[: len(self.ranged)]
        if self.known:
            holdings = np.empty((len(self.known) + len(self.ranged), size), np.int64)
            holdings[list(self.ranged)] = drawn.holdings[: len(self.ranged)]
            holdings[list(self.known)] = [[index] for index in self.known.values()]
        mine = self._ranks(drawn.holdings[-1] if own else holding_index(self.cards), keys, masks)
        return drawn.weights, holdings, np.sign(mine - self._ranks(holdings, keys, masks))

    def _all_boards(self) -> tuple[Ints, Ints]:
        free = [card for card in DECK if card not in self.dead]
        keys, masks = np.array([board_key(self.board)]), np.array([mask_of(self.board)])
        for taken in range(5 - len(self.board)):
            # Boards are ordered by their highest card, so those wholly below a card are a prefix.
            below = [math.comb(place, taken) for place in range(len(free))]
            keys = np.concatenate([keys[:n] + KEYS[card] for n, card in zip(below, free, strict=True)])
            masks = np.concatenate([masks[:n] | MASKS[card] for n, card in zip(below, free, strict=True)])
        return keys, masks

    @staticmethod
    def _ranks(holdings: Ints | int, keys: Ints, masks: Ints) -> Ranks:
        return rank_hands(keys + HOLDING_KEYS.take(holdings), masks | HOLDING_MASKS.take(holdings))


def pot_shares(signs: Ranks) -> Floats:
    """Returns the share of each pot, from a row of signs for each opponent."""
    shares: Floats = (signs.min(axis=0) >= 0) / (1 + (signs == 0).sum(axis=0, dtype=np.int8))
    return shares


def _estimate(
    total: float, won: float, squares: float, crossed: float, won_squares: float
) -> tuple[float, float]:
    """Returns a weighted mean and its standard error, from the sums of the weights, winnings and their
    products.
    """
    share = won / total
    variance = max(0, share**2 * squares - 2 * share * crossed + won_squares) / total**2
    # Deals that all went one way prove no certainty, so allow for one more that went the other.
    return share, math.sqrt(variance + (squares / total**2) ** 2)

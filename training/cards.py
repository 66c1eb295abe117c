"""Deals the cards of a training hand, and settles its showdown."""

import numpy as np
from numpy.random import Generator

from engine.cards import DECK
from engine.odds.evaluator import KEYS, MASKS, board_key, lookup_tables, rank_one
from engine.odds.ranges import HOLDINGS, index_of
from engine.rules.settings import MAX_SEATS
from engine.strategy.holdings import CARD_INPUTS, describe_holdings
from training.compiled import Record, compiled
from training.simulator import RIVER, winnings

RUN_OUTS = 24  # An all-in is paid by its average over this many boards, which takes out most of the luck.

BOARD = np.dtype(
    [
        ("cards", np.int64, (5,)),
        ("inputs", np.float32, (RIVER, len(HOLDINGS), CARD_INPUTS)),
        ("chosen", np.bool_),  # Whether it was picked for its cards, and not at random.
    ],
    align=True,
)
DEAL = np.dtype(
    [
        ("board", np.int64, (5,)),
        ("holes", np.int64, (MAX_SEATS, 2)),
        ("stub", np.int64, (len(DECK),)),  # The cards in nobody's hand, shuffled, come first.
        ("inputs", np.float32, (MAX_SEATS, 4, CARD_INPUTS)),  # By seat and street.
        ("chosen", np.bool_),  # As the board's.
    ],
    align=True,
)

_CARDS = len(DECK)
_NO_CARDS = board_key(())
_PREFLOP = np.ascontiguousarray(describe_holdings(()))
LOOKUP = lookup_tables()


def describe_board(board: Record, cards: tuple[int, ...]) -> None:
    """Describing a board takes as long as playing fifty hands, so many hands are dealt on each."""
    board["cards"] = cards
    for street in (1, 2, 3):
        board["inputs"][street - 1] = describe_holdings(cards[: street + 2])


@compiled
def deal_cards(deal: Record, seats: int, board: Record, rng: Generator) -> None:
    deck, left = deal.stub, _CARDS
    for card in range(_CARDS):
        deck[card] = card
    for seat in range(seats):
        for which in range(2):
            place = int(rng.random() * left)
            while _is_among(deck[place], board.cards, 5):
                place = int(rng.random() * left)
            left -= 1
            deal.holes[seat, which], deck[place] = deck[place], deck[left]
    for place in range(left - 1, 0, -1):
        other = int(rng.random() * (place + 1))
        deck[place], deck[other] = deck[other], deck[place]
    lay_out(deal, seats, board)


@compiled
def give_cards(deal: Record, seats: int, board: Record, seat: int, cards: Record) -> None:
    """Swap two cards that are not on the board into a seat's hand, from wherever they were dealt."""
    for which in range(2):
        wanted, given_up = cards[which], deal.holes[seat, which]
        for place in range(_CARDS):
            if deal.stub[place] == wanted:
                deal.stub[place] = given_up
        for other in range(seats):
            for place in range(2):
                if deal.holes[other, place] == wanted:
                    deal.holes[other, place] = given_up
        deal.holes[seat, which] = wanted
    lay_out(deal, seats, board)


@compiled
def lay_out(deal: Record, seats: int, board: Record) -> None:
    """Copy what the network is told of each seat's cards, so that the board's place can be used again."""
    deal.chosen = board.chosen
    for place in range(5):
        deal.board[place] = board.cards[place]
    for seat in range(seats):
        holding = index_of(deal.holes[seat, 0], deal.holes[seat, 1])
        for column in range(CARD_INPUTS):
            deal.inputs[seat, 0, column] = _PREFLOP[holding, column]
            for street in (1, 2, 3):
                deal.inputs[seat, street, column] = board.inputs[street - 1, holding, column]


@compiled
def payout(hand: Record, deal: Record, seat: int, lookup: Record, ranks: Record) -> float:
    """What a seat wins on average once the betting is over. `ranks` is room to work in."""
    live = 0
    for other in range(hand.seats):
        live += not hand.folded[other]
    if live == 1 or hand.folded[seat]:
        return winnings(hand, seat, ranks)
    showing = hand.street + 2 if hand.street else 0
    won, place, boards = 0.0, 0, 1 if hand.street == RIVER else RUN_OUTS
    for _ in range(boards):
        key, mask = _NO_CARDS, 0
        for dealt in range(5):
            card = deal.board[dealt]
            if dealt >= showing:
                # Going round the stub gives every card its turn, which is steadier than drawing afresh.
                card = deal.board[0] if showing else -1
                while card < 0 or _is_among(card, deal.board, showing):
                    card, place = deal.stub[place], (place + 1) % (_CARDS - 2 * hand.seats)
            key, mask = key + KEYS[card], mask | MASKS[card]
        for other in range(hand.seats):
            if not hand.folded[other]:
                one, two = deal.holes[other, 0], deal.holes[other, 1]
                ranks[other] = rank_one(key + KEYS[one] + KEYS[two], mask | MASKS[one] | MASKS[two], *lookup)
        won += winnings(hand, seat, ranks)
    return won / boards


@compiled
def _is_among(card: int, cards: Record, first: int) -> bool:
    found = False
    for place in range(first):
        found |= cards[place] == card
    return found

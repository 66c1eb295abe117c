"""Chooses the suits that a teller left out, as long as no flush or flush draw could hang on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from engine.cards import SUITS, Card, Cards, notation, suit_of
from engine.history.from_memory.story import ToldCards
from engine.history.problems import Flawed, Problem

_SUITS = range(len(SUITS))


def choose_suits(
    own: ToldCards, others: Sequence[ToldCards], streets: Sequence[ToldCards]
) -> tuple[list[Cards], list[Cards]]:
    """Returns the hole cards, the teller's first, and each street's cards."""
    taken: set[Card] = set()
    for told in (own, *others, *streets):
        for card in _known(told):
            if card in taken:
                raise Flawed(Problem.CARD_REPEATED, card=notation([card]))
            taken.add(card)
    dealt: list[Cards] = []
    for told in streets:
        board = Counter(suit_of(card) for street in dealt for card in street)
        harmless = len(dealt) == 2 and max(board.values()) == 1  # No river can make a flush.
        if None in told.suits and not (told.blank or harmless):
            raise Flawed(Problem.BOARD_SUITS_MATTER, text=told.text)
        board.update(suit_of(card) for street in streets[len(dealt) :] for card in _known(street))
        dealt.append(_street(told, board, [suit_of(card) for card in _known(own)], taken))
    return [_hole(told, dealt, taken, playing=told is own) for told in (own, *others)], dealt


def _known(told: ToldCards) -> Iterable[Card]:
    return (4 * rank + suit for rank, suit in zip(told.ranks, told.suits, strict=True) if suit is not None)


def _street(told: ToldCards, board: Counter[int], held: list[int], taken: set[Card]) -> Cards:
    cards = []
    for rank, suit in zip(told.ranks, told.suits, strict=True):
        if suit is None:
            free = [each for each in _SUITS if 4 * rank + each not in taken]
            if not free:
                raise Flawed(Problem.RANK_USED_UP, text=told.text)
            chosen = min(free, key=lambda each: (board[each], held.count(each)))
            board[chosen] += 1
        cards.append(4 * rank + (chosen if suit is None else suit))
        taken.add(cards[-1])
    return tuple(cards)


def _hole(told: ToldCards, streets: list[Cards], taken: set[Card], *, playing: bool) -> Cards:
    """Chooses a hand's suits. Draws matter to the one who is `playing`, and only flushes to the others."""
    if None not in told.suits:
        return tuple(_known(told))
    board = [suit_of(card) for street in streets for card in street]
    if playing and told.suited is None:
        raise Flawed(Problem.SUITED_OR_NOT, text=told.text, hand=told.text.upper())
    gone = taken.difference(_known(told))
    choices = [cards for cards in _ways_to_hold(told) if gone.isdisjoint(cards)]
    if not choices:
        raise Flawed(Problem.RANK_USED_UP, text=told.text)

    def flushes(cards: Cards) -> bool:
        held = list(map(suit_of, cards))
        draws = playing and any((held + board[:4]).count(suit) >= 4 for suit in held)
        return draws or any((held + board).count(suit) >= 5 for suit in held)

    if told.suits == (None, None) and any(map(flushes, choices)):
        raise Flawed(Problem.HOLE_SUITS_MATTER, text=told.text)
    cards = min(choices, key=lambda cards: sum(board.count(suit_of(card)) for card in cards))
    taken.update(cards)
    return cards


def _ways_to_hold(told: ToldCards) -> Iterable[Cards]:
    for one, other in product(*(_SUITS if suit is None else [suit] for suit in told.suits)):
        if told.suited in (None, one == other):
            yield 4 * told.ranks[0] + one, 4 * told.ranks[1] + other

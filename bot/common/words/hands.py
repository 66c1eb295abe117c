"""Lists the names of cards and of hands."""

from typing import NamedTuple

from bot.common.words.language import N_, _
from engine.cards import ACE, Card, rank_of, suit_of
from engine.rules.ranking import FIVE, Category, Strength, category_of, deciding_ranks


class _Rank(NamedTuple):
    one: str
    several: str


_RANKS = (
    # Translators: a card's rank, as are all down to "aces". They fill {rank} and {ranks} in other messages,
    # which must suit every rank's gender, so avoid articles and adjectives there.
    _Rank(N_("two"), N_("twos")),
    _Rank(N_("three"), N_("threes")),
    _Rank(N_("four"), N_("fours")),
    _Rank(N_("five"), N_("fives")),
    _Rank(N_("six"), N_("sixes")),
    _Rank(N_("seven"), N_("sevens")),
    _Rank(N_("eight"), N_("eights")),
    _Rank(N_("nine"), N_("nines")),
    _Rank(N_("ten"), N_("tens")),
    _Rank(N_("jack"), N_("jacks")),
    _Rank(N_("queen"), N_("queens")),
    _Rank(N_("king"), N_("kings")),
    _Rank(N_("ace"), N_("aces")),
)
_CARDS = (N_("{rank} of clubs"), N_("{rank} of diamonds"), N_("{rank} of hearts"), N_("{rank} of spades"))
_CATEGORIES = {
    Category.HIGH_CARD: N_("High card"),
    Category.PAIR: N_("Pair"),
    Category.TWO_PAIR: N_("Two pair"),
    Category.THREE_OF_A_KIND: N_("Three of a kind"),
    Category.STRAIGHT: N_("Straight"),
    Category.FLUSH: N_("Flush"),
    Category.FULL_HOUSE: N_("Full house"),
    Category.FOUR_OF_A_KIND: N_("Four of a kind"),
    Category.STRAIGHT_FLUSH: N_("Straight flush"),
}
_HANDS = {
    Category.HIGH_CARD: N_("High card, {rank}"),
    Category.PAIR: N_("Pair of {ranks}"),
    Category.TWO_PAIR: N_("Two pair, {ranks} and {second_ranks}"),
    Category.THREE_OF_A_KIND: N_("Three of a kind, {ranks}"),
    # Translators: a hand's name shares one line of a phone with two cards, and is drawn on the table.
    Category.STRAIGHT: N_("Straight, {rank} high"),
    Category.FLUSH: N_("Flush, {rank} high"),
    Category.FULL_HOUSE: N_("Full house, {ranks} and {second_ranks}"),
    Category.FOUR_OF_A_KIND: N_("Four of a kind, {ranks}"),
    Category.STRAIGHT_FLUSH: N_("Straight flush, {rank} high"),
}
_HANDS_WITH_OWN_NAMES = {
    (Category.STRAIGHT, FIVE): N_("Straight, ace low"),
    (Category.STRAIGHT_FLUSH, FIVE): N_("Straight flush, ace low"),
    (Category.STRAIGHT_FLUSH, ACE): N_("Royal flush"),
}


def rank_name(rank: int) -> str:
    return _(_RANKS[rank].one)


def card_name(card: Card) -> str:
    """Names a card, as in `ace of spades`."""
    return _(_CARDS[suit_of(card)]).format(rank=rank_name(rank_of(card)))


def category_name(category: Category) -> str:
    return _(_CATEGORIES[category])


def hand_name(value: Strength) -> str:
    """Names a hand, as in `Two pair, kings and nines`."""
    category, top = category_of(value), deciding_ranks(value)[0]
    return with_ranks(_(_HANDS_WITH_OWN_NAMES.get((category, top), _HANDS[category])), value)


def with_ranks(phrase: str, value: Strength) -> str:
    """Fills in a hand's `{rank}`, `{ranks}` and `{second_ranks}`."""
    first, second = (_RANKS[rank] for rank in deciding_ranks(value)[:2])
    return phrase.format(rank=_(first.one), ranks=_(first.several), second_ranks=_(second.several))

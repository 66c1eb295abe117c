"""Says why a pot went where it did, in one sentence."""

from collections.abc import Sequence

from bot.common.words.hands import hand_name, rank_name, with_ranks
from bot.common.words.language import N_, _, mid_sentence
from engine.cards import RANKS, rank_label
from engine.rules.ranking import Category, category_of, deciding_ranks
from engine.rules.showdown import BetterHand, BetterKicker, OthersFolded, OthersMucked, Split, how_won
from engine.rules.state import Award, Hand

# What two hands have in common when a kicker decides. Straights and full houses have no kickers.
_SHARED = {
    # Translators: this and the next seven fill {held}, in "Both have {held}".
    Category.HIGH_CARD: N_("{rank} high"),
    Category.PAIR: N_("{ranks}"),
    Category.TWO_PAIR: N_("{ranks} and {second_ranks}"),
    Category.THREE_OF_A_KIND: N_("three {ranks}"),
    Category.FLUSH: N_("a {rank}-high flush"),
    Category.FOUR_OF_A_KIND: N_("four {ranks}"),
}
_FLUSHES_WITH_AN = {RANKS.index("8"): N_("an eight-high flush"), RANKS.index("A"): N_("an ace-high flush")}


def reason(hand: Hand, award: Award, names: Sequence[str]) -> str:
    match win := how_won(hand, award):
        case OthersFolded(other_pots_contested=True):
            return _("Everyone else in this pot folded.")
        case OthersFolded():
            return _("Everyone else folded.")
        case OthersMucked(shown=int(shown)):
            return _("{hand}, and every rival mucked.").format(hand=hand_name(shown))
        case OthersMucked():
            return _("Every rival mucked.")
        case BetterHand():
            return _better_hand(win, names[win.loser])
        case BetterKicker():
            return _better_kicker(win, names[win.winner])
        case Split():
            return _split(win)


def _better_hand(win: BetterHand, loser: str) -> str:
    name = hand_name(win.winning)
    # A name with a comma in it needs another to close it.
    sentence = (
        # Translators: {hand} and {beaten} are hands' names. The first form is for a name with a comma in it.
        _("{hand}, beats {loser}'s {beaten}.") if "," in name else _("{hand} beats {loser}'s {beaten}.")
    )
    return sentence.format(hand=name, loser=loser, beaten=mid_sentence(hand_name(win.beaten)))


def _better_kicker(win: BetterKicker, winner: str) -> str:
    category = category_of(win.winning)
    shared = _SHARED[category]
    if category is Category.FLUSH:
        shared = _FLUSHES_WITH_AN.get(deciding_ranks(win.winning)[0], shared)
        both = _("Both have {held}; {winner}'s {rank} wins.")
        several = _("Several have {held}; {winner}'s {rank} wins.")
    else:
        both = _("Both have {held}; {winner}'s {rank} kicker wins.")
        several = _("Several have {held}; {winner}'s {rank} kicker wins.")
    held = with_ranks(_(shared), win.winning)
    if win.matched:
        held = _("{held}, then {kickers}").format(held=held, kickers=_ranks(win.matched))
    return (both if win.rivals == 1 else several).format(held=held, winner=winner, rank=rank_name(win.kicker))


def _split(split: Split) -> str:
    if split.idle_rank is None:
        both = _("Split: both play {five}, and suits do not count.")
        more = _("Split: all {ways} play {five}, and suits do not count.")
    else:
        # Translators: {five} is like "A A K 9 7", and {rank} is like "queen".
        both = _("Split: both play {five}, and the {rank} does not count.")
        more = _("Split: all {ways} play {five}, and the {rank} does not count.")
    idle = "" if split.idle_rank is None else rank_name(split.idle_rank)
    return (both if split.ways == 2 else more).format(five=_ranks(split.ranks), ways=split.ways, rank=idle)


def _ranks(ranks: Sequence[int]) -> str:
    return " ".join(map(rank_label, ranks))

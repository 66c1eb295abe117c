"""Names a hand as players do, with what beats it, and what a rival's range is made of."""

from bot.common.words.hands import hand_name, rank_name
from bot.common.words.language import N_, _, capitalised, percent
from engine.cards import high_first, rank_of, suit_of
from engine.coach.made_hands import Made, made_hand, threats_to
from engine.coach.makeup import Group, Makeup
from engine.rules.ranking import Category, best_hand, category_of, strength
from engine.rules.views import SeatView

MADE = {
    Made.NO_PAIR: N_("No pair"),
    Made.ACE_HIGH: N_("Ace high"),
    Made.TWO_OVERCARDS: N_("Two overcards"),
    Made.BOARDS_PAIR: N_("Only the board's pair"),
    Made.BOARDS_TWO_PAIR: N_("Only the board's two pair"),
    Made.BOARDS_TRIPS: N_("Only the board's three of a kind"),
    Made.BOARDS_QUADS: N_("The board's four of a kind, with your kicker"),
    Made.COUNTERFEITED: N_("A pocket pair that the board's two pair has outranked"),
    Made.THE_BOARD: N_("You play the board"),
    Made.LOW_POCKET_PAIR: N_("A pocket pair below every board card"),
    Made.POCKET_PAIR: N_("A pocket pair below the top card"),
    Made.BOTTOM_PAIR: N_("Bottom pair"),
    Made.MIDDLE_PAIR: N_("A middle pair"),
    Made.SECOND_PAIR: N_("Second pair"),
    Made.TOP_PAIR_WEAK_KICKER: N_("Top pair with a weak kicker"),
    Made.TOP_PAIR_GOOD_KICKER: N_("Top pair with a good kicker"),
    Made.TOP_PAIR_TOP_KICKER: N_("Top pair with the top kicker"),
    Made.OVERPAIR: N_("An overpair"),
    Made.TWO_PAIR: N_("Two pair"),
    Made.TOP_TWO_PAIR: N_("Top two pair"),
    Made.TRIPS: N_("Trips"),
    Made.SET: N_("A set"),
    Made.STRAIGHT: N_("A straight, but not the highest"),
    Made.NUT_STRAIGHT: N_("The highest straight"),
    Made.LOW_FLUSH: N_("A low flush"),
    Made.FLUSH: N_("A high flush"),
    Made.NUT_FLUSH: N_("The nut flush"),
    Made.FULL_HOUSE: N_("A full house"),
    Made.QUADS: N_("Four of a kind"),
    Made.STRAIGHT_FLUSH: N_("Straight flush"),
    Made.ROYAL_FLUSH: N_("Royal flush"),
}
_BETTER_KINDS = {
    # Translators: these, down to "a higher straight flush", are listed as the hands that beat one's own.
    Category.PAIR: N_("a pair"),
    Category.TWO_PAIR: N_("two pair"),
    Category.THREE_OF_A_KIND: N_("three of a kind"),
    Category.STRAIGHT: N_("a straight"),
    Category.FLUSH: N_("a flush"),
    Category.FULL_HOUSE: N_("a full house"),
    Category.FOUR_OF_A_KIND: N_("four of a kind"),
    Category.STRAIGHT_FLUSH: N_("a straight flush"),
}
_HIGHER = {
    Category.HIGH_CARD: N_("a higher card"),
    Category.PAIR: N_("a higher pair"),
    Category.TWO_PAIR: N_("a better two pair"),
    Category.THREE_OF_A_KIND: N_("a higher three of a kind"),
    Category.STRAIGHT: N_("a higher straight"),
    Category.FLUSH: N_("a higher flush"),
    Category.FULL_HOUSE: N_("a better full house"),
    Category.FOUR_OF_A_KIND: N_("a higher four of a kind"),
    Category.STRAIGHT_FLUSH: N_("a higher straight flush"),
}
GROUPS = {
    # Translators: these, down to "no pair of their own", are the kinds of hand that a rival may hold.
    Group.BIG_PAIRS: N_("big pairs"),
    Group.SMALL_PAIRS: N_("smaller pairs"),
    Group.HIGH_CARDS: N_("two high cards"),
    Group.SUITED: N_("lower suited hands"),
    Group.OFFSUIT: N_("lower offsuit hands"),
    Group.STRONG: N_("two pair or better"),
    Group.TOP_PAIR: N_("top pair or an overpair"),
    Group.WEAK_PAIR: N_("a lower pair"),
    Group.DRAWS: N_("draws"),
    Group.MISSED_DRAWS: N_("missed draws"),
    Group.NOTHING: N_("no pair of their own"),
}
_MOSTLY, _SOME, _WORTH_LISTING = 0.55, 0.1, 0.025  # Shares of a range.
_FEW_THREATS = (
    0.4  # Of all holdings. With more ahead, a list of their kinds would only say "nearly anything".
)


def hand_words(view: SeatView) -> str:
    """Names a player's hand, as `Ace and king, suited` or `Top pair with a weak kicker`."""
    high, low = high_first(view.cards)
    if view.hand.board:
        return _(MADE[made_hand(view.cards, view.hand.board)])
    if rank_of(high) == rank_of(low):
        return hand_name(strength(view.cards))
    # Translators: two ranks, like "ace and king".
    name = _("{high} and {low}, suited") if suit_of(high) == suit_of(low) else _("{high} and {low}")
    return capitalised(name.format(high=rank_name(rank_of(high)), low=rank_name(rank_of(low))))


def what_beats(view: SeatView) -> str:
    threats, kind = (
        threats_to(view.cards, view.hand.board),
        category_of(best_hand(view.cards, view.hand.board)),
    )
    if not threats.share:
        return _("No hand is ahead of yours now.")
    share = capitalised(percent(min(max(threats.share, 0.001), 0.99)))
    if threats.share > _FEW_THREATS:
        return _("{share} of all hands are ahead of yours now.").format(share=share)
    kinds = [_("a better kicker")] * threats.better_kicker + [_(_HIGHER[kind])] * threats.higher
    kinds += [_(_BETTER_KINDS[category]) for category in threats.categories]
    return _("{share} of all hands are ahead of yours now: {kinds}.").format(
        share=share, kinds=", ".join(kinds)
    )


def line_words(makeup: Makeup, name: str) -> str:
    """Returns what a rival's play so far says of their hand."""
    (first, most), (second, some), *_rest = *makeup.shares.items(), (Group.NOTHING, 0)
    if some < _SOME:
        sentence = _("{name}'s play points to {first}.")
    elif most >= _MOSTLY:
        sentence = _("{name}'s play points mostly to {first}, and sometimes to {second}.")
    else:
        sentence = _("{name} could have many hands: most often {first}, and then {second}.")
    return sentence.format(name=name, first=_(GROUPS[first]), second=_(GROUPS[second]))


def makeup_words(makeup: Makeup, name: str) -> str:
    parts = (
        f"{_(GROUPS[group])} {percent(share)}"
        for group, share in makeup.shares.items()
        if share >= _WORTH_LISTING
    )
    return _("{name}'s likely hands: {parts}.").format(name=name, parts=", ".join(parts))

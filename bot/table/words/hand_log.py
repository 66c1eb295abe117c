"""Words what happens in a hand, a sentence for each event.

The caller says how cards and chips are written.
"""

from collections.abc import Callable, Sequence

from bot.common.words.language import N_, _, number
from engine.cards import Cards, labels
from engine.rules.state import BOARDS, Award, Event, Hand, Kind, Setup, Street

WriteCards = Callable[[Cards], str]
WriteChips = Callable[[int], str]

_SENTENCES = {
    Kind.ANTE: N_("{name} pays an ante of {chips}"),
    Kind.SMALL_BLIND: N_("{name} posts the small blind, {chips}"),
    Kind.BIG_BLIND: N_("{name} posts the big blind, {chips}"),
    Kind.STRADDLE: N_("{name} straddles for {chips}"),
    Kind.POST: N_("{name} posts {chips} to come in"),
    Kind.FOLD: N_("{name} folds"),
    Kind.CHECK: N_("{name} checks"),
    Kind.CALL: N_("{name} calls {chips}"),
    Kind.BET: N_("{name} bets {to}"),
    Kind.RAISE: N_("{name} raises to {to}"),
    Kind.RETURN: N_("{chips} returned to {name}, as nobody matched it"),
    Kind.SHOW: N_("{name} shows {cards}"),
    Kind.MUCK: N_("{name} mucks"),
    Kind.SEVEN_DEUCE: N_("{name} pays {chips} for seven-deuce"),
    Kind.EXPOSE: N_("{name} shows {cards}"),
}
_ALL_IN = {
    Kind.ANTE: N_("{name} pays an ante of {chips} and is all in"),
    Kind.SMALL_BLIND: N_("{name} posts the small blind, {chips} and is all in"),
    Kind.BIG_BLIND: N_("{name} posts the big blind, {chips} and is all in"),
    Kind.STRADDLE: N_("{name} straddles for {chips} and is all in"),
    Kind.POST: N_("{name} posts {chips} to come in, and is all in"),
    Kind.CALL: N_("{name} calls {chips} and is all in"),
    Kind.BET: N_("{name} bets {to} and is all in"),
    Kind.RAISE: N_("{name} raises to {to} and is all in"),
}
_BOARD = {
    (Kind.BOARD, Street.FLOP): N_("Flop: {cards}"),
    (Kind.BOARD, Street.TURN): N_("Turn: {cards}"),
    (Kind.BOARD, Street.RIVER): N_("River: {cards}"),
    (Kind.SECOND_BOARD, Street.FLOP): N_("Second flop: {cards}"),
    (Kind.SECOND_BOARD, Street.TURN): N_("Second turn: {cards}"),
    (Kind.SECOND_BOARD, Street.RIVER): N_("Second river: {cards}"),
}


def tell(event: Event, names: Sequence[str], cards: WriteCards = labels, chips: WriteChips = number) -> str:
    if event.kind in BOARDS:
        return _(_BOARD[event.kind, event.street]).format(cards=cards(event.cards))
    if event.kind is Kind.RABBIT:
        return _("Would have come: {cards}").format(cards=cards(event.cards))
    return _((_ALL_IN if event.all_in else _SENTENCES)[event.kind]).format(
        name=names[event.seat], chips=chips(event.chips), to=chips(event.to), cards=cards(event.cards)
    )


def stakes_label(setup: Setup, chips: WriteChips = number) -> str:
    """Says what a hand was dealt for: `Blinds 10/20`, or `Bomb pot, ante 40`."""
    if setup.bomb_pot:
        return _("Bomb pot, ante {chips}").format(chips=chips(max(setup.antes)))
    small, big = chips(setup.stakes.small_blind), chips(setup.stakes.big_blind)
    return _("Blinds {small}/{big}").format(small=small, big=big)


def wager_label(kind: Kind, to: int) -> str:
    return (_("Bet {to}") if kind is Kind.BET else _("Raise to {to}")).format(to=number(to))


def pot_label(order: int, pots: int, chips: str) -> str:
    """Labels a pot, as in `Main pot 300`. `order` counts from 0 among all the `pots`."""
    if order == 0:
        label = _("Pot {chips}") if pots == 1 else _("Main pot {chips}")
    else:
        # Translators: {order} is 1, 2 and so on.
        label = _("Side pot {chips}") if pots == 2 else _("Side pot {order} ({chips})")
    return label.format(order=order, chips=chips)


def award_label(hand: Hand, award: Award, chips: WriteChips = number) -> str:
    """Labels an award, as in `Main pot 300`, with its board if the hand was run twice."""
    on_its_board = [other for other in hand.awards or () if other.run == award.run]
    pot = pot_label(on_its_board.index(award), len(on_its_board), chips(award.pot.chips))
    if len(on_its_board) == len(hand.awards or ()):
        return pot
    return (_("Second board · {pot}") if award.run else _("First board · {pot}")).format(pot=pot)

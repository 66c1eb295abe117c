"""What happens in a hand, a sentence for each event. The caller says how cards and chips are written."""

from collections.abc import Callable, Sequence

from bot.words.language import N_, _, number
from engine.cards import Cards, labels
from engine.rules.state import Event, Kind, Street

WriteCards = Callable[[Cards], str]
WriteChips = Callable[[int], str]

_SENTENCES = {
    Kind.ANTE: N_("{name} pays an ante of {chips}"),
    Kind.SMALL_BLIND: N_("{name} posts the small blind, {chips}"),
    Kind.BIG_BLIND: N_("{name} posts the big blind, {chips}"),
    Kind.FOLD: N_("{name} folds"),
    Kind.CHECK: N_("{name} checks"),
    Kind.CALL: N_("{name} calls {chips}"),
    Kind.BET: N_("{name} bets {to}"),
    Kind.RAISE: N_("{name} raises to {to}"),
    Kind.RETURN: N_("{chips} returned to {name}, as nobody matched it"),
    Kind.SHOW: N_("{name} shows {cards}"),
    Kind.MUCK: N_("{name} mucks"),
}
_ALL_IN = {
    Kind.ANTE: N_("{name} pays an ante of {chips} and is all in"),
    Kind.SMALL_BLIND: N_("{name} posts the small blind, {chips} and is all in"),
    Kind.BIG_BLIND: N_("{name} posts the big blind, {chips} and is all in"),
    Kind.CALL: N_("{name} calls {chips} and is all in"),
    Kind.BET: N_("{name} bets {to} and is all in"),
    Kind.RAISE: N_("{name} raises to {to} and is all in"),
}
_BOARD = {
    Street.FLOP: N_("Flop: {cards}"),
    Street.TURN: N_("Turn: {cards}"),
    Street.RIVER: N_("River: {cards}"),
}


def tell(event: Event, names: Sequence[str], cards: WriteCards = labels, chips: WriteChips = number) -> str:
    if event.kind is Kind.BOARD:
        return _(_BOARD[event.street]).format(cards=cards(event.cards))
    return _((_ALL_IN if event.all_in else _SENTENCES)[event.kind]).format(
        name=names[event.seat], chips=chips(event.chips), to=chips(event.to), cards=cards(event.cards)
    )


def wager_label(kind: Kind, to: int) -> str:
    return (_("Bet {to}") if kind is Kind.BET else _("Raise to {to}")).format(to=number(to))


def pot_label(order: int, pots: int, chips: str) -> str:
    """`Main pot 300`. `order` counts from 0 among all the `pots`."""
    if order == 0:
        label = _("Pot {chips}") if pots == 1 else _("Main pot {chips}")
    else:
        label = _("Side pot {chips}") if pots == 2 else _("Side pot {order} {chips}")
    return label.format(order=order, chips=chips)

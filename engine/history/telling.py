"""A hand's events in words. The caller says how names, cards and chips are written."""

from collections.abc import Callable, Sequence

from engine.cards import Cards, labels
from engine.rules.state import Event, Kind

WriteCards = Callable[[Cards], str]
WriteChips = Callable[[int], str]

_SENTENCES = {
    Kind.ANTE: "{name} pays an ante of {chips}",
    Kind.SMALL_BLIND: "{name} posts the small blind, {chips}",
    Kind.BIG_BLIND: "{name} posts the big blind, {chips}",
    Kind.FOLD: "{name} folds",
    Kind.CHECK: "{name} checks",
    Kind.CALL: "{name} calls {chips}",
    Kind.BET: "{name} bets {to}",
    Kind.RAISE: "{name} raises to {to}",
    Kind.BOARD: "{street}: {cards}",
    Kind.RETURN: "{chips} returned to {name}, as nobody matched it",
    Kind.SHOW: "{name} shows {cards}",
    Kind.MUCK: "{name} mucks",
}


def tell(
    event: Event, names: Sequence[str], cards: WriteCards = labels, chips: WriteChips = "{:,}".format
) -> str:
    sentence = _SENTENCES[event.kind].format(
        name=names[event.seat],
        chips=chips(event.chips),
        to=chips(event.to),
        street=event.street.name.capitalize(),
        cards=cards(event.cards),
    )
    return sentence + " and is all in" * event.all_in


def wager_label(kind: Kind, to: int) -> str:
    return f"Bet {to:,}" if kind is Kind.BET else f"Raise to {to:,}"


def pot_name(order: int, pots: int) -> str:
    if order == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {order}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    """0% and 100% are kept for what is certain."""
    if 0 < share < 0.005 or 0.995 <= share < 1:
        return "under 1%" if share < 0.5 else "over 99%"
    return f"{share:.0%}"

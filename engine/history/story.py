"""A replayed hand in lines of plain text."""

from collections.abc import Iterator

from engine.cards import labels
from engine.history.replay import Replay, Status, waiting_for
from engine.history.telling import WriteCards, pot_name, tell
from engine.rules.ranking import hand_name, strength
from engine.rules.state import Hand, Kind


def story(result: Replay, cards: WriteCards = labels) -> Iterator[str]:
    hand, write = result.hand, result.unit.write
    if hand is None:
        yield f"{result.label}: {verdict(result)}"
        return
    stakes = hand.setup.stakes
    blinds = f"{write(stakes.small_blind)}/{write(stakes.big_blind)}"
    yield f"{result.label}: {stakes.structure} Hold'em, blinds {blinds}"
    for seat, name in enumerate(result.names):
        who = name if name == f"p{seat + 1}" else f"{name} (p{seat + 1})"
        stack = "an unknown stack" if seat in result.unknown_stacks else write(hand.setup.stacks[seat])
        holding = f" and holds {cards(result.holes[seat])}" if result.holes[seat] else ""
        yield f"  {who} starts with {stack}{holding}"
    yield "Before the flop"
    for event in hand.log:
        yield "  " * (event.kind is not Kind.BOARD) + tell(event, result.names, cards, write)
    yield from _pots(result, hand)
    if result.stacks:
        stacks = ["unknown" if chips is None else write(chips) for chips in result.stacks]
        yield "Stacks: " + "; ".join(map(" ".join, zip(result.names, stacks, strict=True)))
    yield f"Result: {verdict(result)}"


def verdict(result: Replay) -> str:
    if result.status is Status.ILLEGAL:
        return f"illegal at action {result.action}: {result.error}"
    if result.status is Status.UNFINISHED and result.hand:
        return f"unfinished: {waiting_for(result.hand)}"
    if result.status is Status.OK:
        return "ok" if "finishing_stacks" in result.fields else "ok, with no recorded stacks to compare"
    return f"{result.status}: {result.error}"


def _pots(result: Replay, hand: Hand) -> Iterator[str]:
    awards, write = hand.awards or (), result.unit.write
    for order, award in enumerate(awards):
        shares = zip(award.winners, award.shares, strict=True)
        wins = ", ".join(f"{result.names[seat]} wins {write(share)}" for seat, share in shares)
        shown = hand.seats[award.winners[0]].shown
        best = f" ({hand_name(strength(shown + hand.board))})" if shown and len(hand.board) == 5 else ""
        yield f"{pot_name(order, len(awards))} {write(award.pot.chips)}: {wins}{best}"

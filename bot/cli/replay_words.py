"""Describes a replayed hand history in plain text."""

from collections import Counter
from collections.abc import Iterator

from bot.common.words.counts import count_hands
from bot.common.words.hands import hand_name
from bot.common.words.language import N_, _, number
from bot.table.words.hand_faults import cause, waiting_for
from bot.table.words.hand_log import WriteCards, award_label, tell
from engine.cards import labels
from engine.history.replay import Replay, Status
from engine.rules.ranking import best_hand
from engine.rules.state import BOARDS, Hand, Kind, Street, Structure

_HEADINGS = {
    Structure.NO_LIMIT: N_("{label}: no-limit Hold'em, blinds {small}/{big}"),
    Structure.POT_LIMIT: N_("{label}: pot-limit Hold'em, blinds {small}/{big}"),
    Structure.LIMIT: N_("{label}: limit Hold'em, blinds {small}/{big}"),
}
_BOMB_POT_HEADINGS = {
    Structure.NO_LIMIT: N_("{label}: no-limit Hold'em, a bomb pot"),
    Structure.POT_LIMIT: N_("{label}: pot-limit Hold'em, a bomb pot"),
    Structure.LIMIT: N_("{label}: limit Hold'em, a bomb pot"),
}
_COUNTS = {
    Status.OK: N_("{count} ok"),
    Status.MISMATCH: N_("{count} mismatch"),
    Status.ILLEGAL: N_("{count} illegal"),
    Status.UNFINISHED: N_("{count} unfinished"),
    Status.UNREADABLE: N_("{count} unreadable"),
    Status.SKIPPED: N_("{count} skipped"),
}


def story(result: Replay, cards: WriteCards = labels) -> Iterator[str]:
    hand, write = result.hand, result.unit.write
    if hand is None:
        yield f"{result.label}: {outcome(result)}"
        return
    stakes = hand.setup.stakes
    heading = _((_BOMB_POT_HEADINGS if hand.setup.bomb_pot else _HEADINGS)[stakes.structure])
    yield heading.format(label=result.label, small=write(stakes.small_blind), big=write(stakes.big_blind))
    yield from (f"  {_start(result, hand, seat, cards)}" for seat in range(len(result.names)))
    if hand.setup.house_chips:
        yield "  " + _("The site adds {chips} to the pot").format(chips=write(hand.setup.house_chips))
    yield _("Before the flop")
    bounty = [event for event in hand.log if event.kind is Kind.SEVEN_DEUCE]
    for event in (event for event in hand.log if event not in bounty):
        told = tell(event, result.names, cards, write)
        yield told if event.kind in BOARDS else f"  {told}"
    yield from (_("Another board: {cards}").format(cards=cards(board)) for board in result.more_boards)
    yield from _pots(result, hand)
    yield from (tell(event, result.names, cards, write) for event in bounty)
    if result.rake:
        yield _("Rake: {chips}").format(chips=write(sum(result.rake)))
    if any(result.aside):
        paid = zip(result.names, result.aside, strict=True)
        each = "; ".join(f"{name} {'+' * (chips > 0)}{write(chips)}" for name, chips in paid if chips)
        yield _("Outside the pots: {amounts}").format(amounts=each)
    if result.stacks:
        stacks = [_("unknown") if chips is None else write(chips) for chips in result.stacks]
        each = "; ".join(map(" ".join, zip(result.names, stacks, strict=True)))
        yield _("Stacks: {stacks}").format(stacks=each)
    yield _("Result: {outcome}").format(outcome=outcome(result))


def summary(counts: Counter[Status], raked: int = 0) -> str:
    """Sums up a run, as in `5 hands: 4 ok, 1 illegal`, with how many were raked."""
    each = (_(_COUNTS[status]).format(count=number(counts[status])) for status in Status if counts[status])
    totals = f"{count_hands(counts.total())}: {', '.join(each)}"
    return _("{totals} ({count} raked)").format(totals=totals, count=number(raked)) if raked else totals


def outcome(result: Replay) -> str:
    match result.status, result.hand:
        case Status.ILLEGAL, _ if result.line:
            return _("illegal: {cause}").format(cause=cause(result))
        case Status.SKIPPED, _:
            return _("skipped: {cause}").format(cause=cause(result))
        case Status.ILLEGAL, _:
            return _("illegal at action {action}: {cause}").format(action=result.action, cause=cause(result))
        case Status.UNFINISHED, Hand() as hand:
            return _("unfinished: {waiting_for}").format(waiting_for=waiting_for(hand))
        case Status.OK, _ if "finishing_stacks" in result.fields or "_rake" in result.fields:
            return _("ok")
        case Status.OK, _:
            return _("ok, with no recorded stacks to compare")
        case Status.MISMATCH, _:
            return _("mismatch: {cause}").format(cause=cause(result))
        case _:
            return _("unreadable: {cause}").format(cause=cause(result))


def _start(result: Replay, hand: Hand, seat: int, cards: WriteCards) -> str:
    name, code, hole = result.names[seat], f"p{seat + 1}", result.holes[seat]
    sentence = _("{who} starts with {stack} and holds {cards}") if hole else _("{who} starts with {stack}")
    known = seat not in result.unknown_stacks
    return sentence.format(
        who=name if name == code else f"{name} ({code})",
        stack=result.unit.write(hand.setup.stacks[seat]) if known else _("an unknown stack"),
        cards=cards(hole),
    )


def _pots(result: Replay, hand: Hand) -> Iterator[str]:
    write = result.unit.write
    for award in hand.awards or ():
        wins = ", ".join(
            _("{name} wins {chips}").format(name=result.names[seat], chips=write(share))
            for seat, share in zip(award.winners, award.shares, strict=True)
        )
        shown = hand.seats[award.winners[0]].shown
        if shown and hand.street is Street.RIVER and not result.more_boards:
            wins += f" ({hand_name(best_hand(shown, hand.boards[award.run]))})"
        yield f"{award_label(hand, award, write)}: {wins}"

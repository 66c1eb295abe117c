"""Writes a finished hand as PokerStars text, with no card that its reader has not seen.

The English here is the format's own, which programs match letter for letter, so it is never translated.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.cards import ACE, Cards, notation
from engine.rules.pots import cut_pots
from engine.rules.ranking import FIVE, RANK_NAMES, Category, best_hand, category_of, deciding_ranks
from engine.rules.settings import MAX_SEATS
from engine.rules.state import BOARDS, CHOICES, Award, Event, Hand, Kind, Street, Structure
from engine.rules.views import SeatView

_GAMES = {Structure.NO_LIMIT: "No Limit", Structure.POT_LIMIT: "Pot Limit", Structure.LIMIT: "Limit"}
_POSTS = {
    Kind.ANTE: "the ante",
    Kind.SMALL_BLIND: "small blind",
    Kind.BIG_BLIND: "big blind",
    Kind.POST: "big blind",
    Kind.STRADDLE: "straddle",
}
_RUNS = "FIRST ", "SECOND "
_CHOICES = {
    Kind.FOLD: "folds",
    Kind.CHECK: "checks",
    Kind.CALL: "calls {chips}",
    Kind.BET: "bets {chips}",
    Kind.RAISE: "raises {by} to {to}",
}
_HANDS = {
    Category.HIGH_CARD: "high card {top}",
    Category.PAIR: "a pair of {tops}",
    Category.TWO_PAIR: "two pair, {tops} and {seconds}",
    Category.THREE_OF_A_KIND: "three of a kind, {tops}",
    Category.STRAIGHT: "a straight, {low} to {top}",
    Category.FLUSH: "a flush, {top} high",
    Category.FULL_HOUSE: "a full house, {tops} full of {seconds}",
    Category.FOUR_OF_A_KIND: "four of a kind, {tops}",
    Category.STRAIGHT_FLUSH: "a straight flush, {low} to {top}",
}
_RANKS = ("Deuce", *(name.title() for name in RANK_NAMES[1:]))
_NUMERALS = {100: "C", 90: "XC", 50: "L", 40: "XL", 10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
# The format has no quoting, so a name may hold nothing that its own lines are cut at.
_SYNTAX = re.compile(r"""[\s\x00-\x1f\x7f:,*#'"()\[\]|]+""")


class Exit(NamedTuple):
    """Says how a player's tournament ended with this hand."""

    seat: int
    place: int | None  # None unless it is final.
    prize: int
    bounty: Mapping[int, int]  # Each seat's share of the one on them.


class Results(NamedTuple):
    buy_in: int = 0
    bounty: int = 0  # A part of the buy-in.
    exits: Sequence[Exit] = ()


_NO_RESULTS = Results()


@dataclass(frozen=True, slots=True)
class Heading:
    """Holds what the format says of a hand beside its play."""

    hand_id: int  # Trackers drop a hand whose id they have met.
    game_id: int  # The same at all of a tournament's tables.
    eastern_time: str  # `2026/12/25 17:00:00`.
    level: int | None  # From 1, and None in a cash game.
    button: int  # A chair, from 1. It may be empty.
    chairs: Sequence[int]  # By seat,
    names: Sequence[str]  # as these are.
    table: int = 1  # In a tournament,
    results: Results = _NO_RESULTS  # as these are.


def to_pokerstars(hand: Hand, heading: Heading, own: SeatView | None) -> str:
    """Writes a hand in PokerStars' format, with the blank lines that end it."""
    names = _safe_names(heading)
    lines = [
        *_opening(hand, heading, names),
        *_posts(hand, names),
        "*** HOLE CARDS ***",
        *([f"Dealt to {names[own.seat]} {_bracketed(own.cards)}"] if own else []),
        *_play(hand, names),
        *_showdown(hand, names),
        *_bounty(hand, names),
        *_exits(heading.results.exits, names),
        *_summary(hand, heading, names),
    ]
    return "\n".join(lines) + "\n\n\n\n"


def _safe_names(heading: Heading) -> list[str]:
    names = [_SYNTAX.sub("_", name) or "_" for name in heading.names]
    taken: dict[int, str] = {}
    for seat in _by_chair(heading):  # So that each keeps their name as the button moves.
        name = names[seat]
        while name in taken.values():
            name += "_"
        taken[seat] = name
    return [taken[seat] for seat in range(len(names))]


def _by_chair(heading: Heading) -> list[int]:
    return sorted(range(len(heading.chairs)), key=heading.chairs.__getitem__)


def _opening(hand: Hand, heading: Heading, names: Sequence[str]) -> Iterator[str]:
    stakes = hand.setup.stakes
    game, limit = f"Hold'em {_GAMES[stakes.structure]}", stakes.structure is Structure.LIMIT
    sizes = f"{stakes.early_bet}/{stakes.late_bet}" if limit else f"{stakes.small_blind}/{stakes.big_blind}"
    if heading.level is None:
        played, table = f" {game} ({sizes})", f"holdem-bot {heading.game_id}"
    else:
        buy_in, bounty, _ = heading.results
        price = f"{buy_in - bounty}+{bounty}+0" if bounty else f"{buy_in}+0"  # The last part is the fee.
        played = f"Tournament #{heading.game_id}, {price} {game} - Level {_roman(heading.level)} ({sizes})"
        table = f"{heading.game_id} {heading.table}"
    yield f"PokerStars Hand #{heading.hand_id}: {played} - {heading.eastern_time} ET"
    yield f"Table '{table}' {MAX_SEATS}-max (Play Money) Seat #{heading.button} is the button"
    for seat in _by_chair(heading):
        yield f"Seat {heading.chairs[seat]}: {names[seat]} ({hand.setup.stacks[seat]} in chips)"


def _posts(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    """Yields the lines for the antes and blinds.

    Readers expect the antes first, even that of a big blind, who pays it second.
    """
    posts = sorted((e for e in hand.log if e.kind in _POSTS), key=lambda event: event.kind is not Kind.ANTE)
    stacks = list(hand.setup.stacks)
    for post in posts:
        stacks[post.seat] -= post.chips
        yield f"{names[post.seat]}: posts {_POSTS[post.kind]} {post.chips}{_all_in(not stacks[post.seat])}"


def _play(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    highest = 0
    for event in hand.log:
        if event.kind in CHOICES:
            choice = _CHOICES[event.kind].format(chips=event.chips, by=event.to - highest, to=event.to)
            yield f"{names[event.seat]}: {choice}{_all_in(event.all_in)}"
        elif event.kind is Kind.RETURN:
            yield f"Uncalled bet ({event.chips}) returned to {names[event.seat]}"
        elif event.kind in BOARDS:
            yield _street(hand, event)
        highest = 0 if event.kind is Kind.BOARD else max(highest, event.to)


def _street(hand: Hand, dealt: Event) -> str:
    run = int(dealt.kind is Kind.SECOND_BOARD)
    board = hand.boards[run]
    before = board[: board.index(dealt.cards[0])]
    shared = all(dealt.cards[0] in each for each in hand.boards)
    title = f"*** {'' if shared else _RUNS[run]}{dealt.street.name} ***"
    return " ".join([title, *map(_bracketed, filter(None, (before, dealt.cards)))])


def _runs(hand: Hand) -> list[tuple[str, Cards, list[Award]]]:
    """Returns each board that was played for, with its prefix and its pots."""
    awards = hand.awards or ()
    runs = sorted({0, *(award.run for award in awards)})  # A walk past a dead small blind has no pot.
    return [
        (_RUNS[run] if len(runs) > 1 else "", hand.boards[run], [a for a in awards if a.run == run])
        for run in runs
    ]


def _showdown(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    """Yields the showdown's lines.

    An all-in's hands are written after its board, wherever they were turned up.
    """
    for prefix, board, awards in _runs(hand):
        if len(hand.live) > 1:
            yield f"*** {prefix}SHOW DOWN ***"
        for event in hand.log:
            if event.kind is Kind.SHOW:
                held = _described(event.cards, board)
                yield f"{names[event.seat]}: shows {_bracketed(event.cards)} ({held})"
            elif event.kind is Kind.MUCK:
                yield f"{names[event.seat]}: mucks hand"
        for order, award in reversed(list(enumerate(awards))):
            for seat, share in zip(award.winners, award.shares, strict=True):
                yield f"{names[seat]} collected {share} from {_pot_name(order, len(awards))}"
    if len(hand.live) == 1 and not hand.face_up(hand.live[0]):
        yield f"{names[hand.live[0]]}: doesn't show hand"
    for seat, name in enumerate(names):
        if not hand.seats[seat].shown and (exposed := hand.face_up(seat)):
            yield f"{name}: shows {_bracketed(exposed)}"


def _bounty(hand: Hand, names: Sequence[str]) -> Iterator[str]:
    """Yields the seven-deuce payments. PokerStars has no such line, so this one is our own."""
    for event in hand.log:
        if event.kind is Kind.SEVEN_DEUCE and (winner := hand.sole_winner) is not None:
            yield f"{names[event.seat]}: pays {event.chips} for the 7-2 bounty to {names[winner]}"


def _exits(exits: Sequence[Exit], names: Sequence[str]) -> Iterator[str]:
    """Yields the bounties that were won, and then the places from the lowest up."""
    for seat, _place, _prize, bounty in exits:
        if bounty:
            takers, verb = ", ".join(names[each] for each in bounty), "split" if len(bounty) > 1 else "wins"
            yield f"{takers} {verb} the {sum(bounty.values())} bounty for eliminating {names[seat]}"
    for seat, place, prize, _ in sorted(exits, key=lambda each: -(each.place or 0)):
        if place == 1:
            paid = f" and receives {prize}" if prize else ""
            yield f"{names[seat]} wins the tournament{paid} - congratulations!"
        elif place:
            paid = f" and received {prize}." if prize else ""
            yield f"{names[seat]} finished the tournament in {_ordinal(place)} place{paid}"


def _ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def _summary(hand: Hand, heading: Heading, names: Sequence[str]) -> Iterator[str]:
    pots, runs = [pot.chips for pot in cut_pots(hand)], _runs(hand)
    each = "".join(f" {_pot_name(n, len(pots)).capitalize()} {chips}." for n, chips in enumerate(pots))
    yield "*** SUMMARY ***"
    yield f"Total pot {hand.pot}{each if len(pots) > 1 else ''} | Rake 0"
    if len(runs) > 1:
        yield "Hand was run twice"
    yield from (f"{prefix}Board {_bracketed(board)}" for prefix, board, _awards in runs if board)
    for seat in _by_chair(heading):
        roles = {
            " (button)": heading.chairs[seat] == heading.button,
            " (small blind)": seat == hand.setup.small_blind_seat and not hand.setup.bomb_pot,
            " (big blind)": seat == hand.setup.big_blind_seat and not hand.setup.bomb_pot,
        }
        held = "".join(role for role, holds in roles.items() if holds)
        yield f"Seat {heading.chairs[seat]}: {names[seat]}{held} {_outcome(hand, seat)}"


def _outcome(hand: Hand, seat: int) -> str:
    own, won = [event for event in hand.log if event.seat == seat], hand.won(seat)
    if fold := next((event for event in own if event.kind is Kind.FOLD), None):
        if fold.street is not Street.PREFLOP:
            return f"folded on the {fold.street.name.title()}"
        return "folded before Flop" if fold.to else "folded before Flop (didn't bet)"
    if len(hand.live) > 1 and (shown := hand.seats[seat].shown):
        results = (
            f"{_result(awards, seat)} with {_described(shown, board)}"
            for _prefix, board, awards in _runs(hand)
        )
        return f"showed {_bracketed(shown)} and {', and '.join(results)}"
    return f"collected ({won})" if won or hand.live == [seat] else "mucked"


def _result(awards: Sequence[Award], seat: int) -> str:
    won = sum(award.shares[award.winners.index(seat)] for award in awards if seat in award.winners)
    return f"won ({won})" if won else "lost"


def _pot_name(order: int, pots: int) -> str:
    if order == 0:
        return "pot" if pots == 1 else "main pot"
    return "side pot" if pots == 2 else f"side pot-{order}"


def _described(hole: Cards, board: Cards) -> str:
    value = best_hand(hole, board)
    category, (top, second, *_) = category_of(value), deciding_ranks(value)
    if (category, top) == (Category.STRAIGHT_FLUSH, ACE):
        return "a Royal Flush"
    low = _RANKS[ACE if top == FIVE else top - 4]
    return _HANDS[category].format(top=_RANKS[top], tops=_plural(top), seconds=_plural(second), low=low)


def _plural(rank: int) -> str:
    return "Sixes" if _RANKS[rank] == "Six" else f"{_RANKS[rank]}s"


def _all_in(is_all_in: bool) -> str:
    return " and is all-in" if is_all_in else ""


def _bracketed(cards: Cards) -> str:
    return f"[{' '.join(notation([card]) for card in cards)}]"


def _roman(level: int) -> str:
    written = ""
    for value, numeral in _NUMERALS.items():
        times, level = divmod(level, value)
        written += numeral * times
    return written

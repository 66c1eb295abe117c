"""Says why a pot went where it did. Only hands that were shown are looked at."""

from dataclasses import dataclass

from engine.cards import rank_of
from engine.rules.ranking import (
    Strength,
    best_five,
    best_hand,
    category_of,
    deciding_ranks,
    naming_ranks,
)
from engine.rules.state import Award, Hand


@dataclass(frozen=True, slots=True)
class OthersFolded:
    other_pots_contested: bool


@dataclass(frozen=True, slots=True)
class OthersMucked:
    shown: Strength | None  # The winner's hand, unless that stayed face down too.


@dataclass(frozen=True, slots=True)
class BetterHand:
    winning: Strength
    beaten: Strength  # The best of the others,
    loser: int  # and the seat that held it.


@dataclass(frozen=True, slots=True)
class BetterKicker:
    winning: Strength
    winner: int
    rivals: int  # How many others hold a hand of the same name.
    matched: tuple[int, ...]  # The kickers that were equal,
    kicker: int  # and the rank that decided.


@dataclass(frozen=True, slots=True)
class Split:
    ways: int
    ranks: tuple[int, ...]  # The five that every winner plays.
    idle_rank: int | None  # The card that somebody will think should have won it.


Win = OthersFolded | OthersMucked | BetterHand | BetterKicker | Split


def how_won(hand: Hand, award: Award) -> Win:
    if len(award.pot.seats) == 1:
        return OthersFolded(other_pots_contested=len(hand.live) > 1)
    if len(award.winners) > 1:
        return _split(hand, award)
    (winner,) = award.winners
    board = hand.boards[award.run]
    shown = {s: best_hand(hand.seats[s].shown, board) for s in award.pot.seats if hand.seats[s].shown}
    best = shown.pop(winner, None)
    if best is None or not shown:
        return OthersMucked(best)
    loser = max(shown, key=shown.__getitem__)
    if rivals := sum(_same_name(best, other) for other in shown.values()):
        ranks = deciding_ranks(best)
        decider = next(n for n, rank in enumerate(deciding_ranks(shown[loser])) if rank != ranks[n])
        return BetterKicker(best, winner, rivals, ranks[len(naming_ranks(best)) : decider], ranks[decider])
    return BetterHand(best, shown[loser], loser)


def _same_name(one: Strength, other: Strength) -> bool:
    return (category_of(one), naming_ranks(one)) == (category_of(other), naming_ranks(other))


def _split(hand: Hand, award: Award) -> Split:
    holes = [hand.seats[seat].shown for seat in award.winners]
    five = tuple(rank_of(card) for card in best_five(holes[0], hand.boards[award.run]))
    spare = [{rank_of(card) for card in hole} - set(five) for hole in holes]
    return Split(len(holes), five, max(set.union(*spare) - set.intersection(*spare), default=None))

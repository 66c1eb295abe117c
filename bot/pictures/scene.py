"""What the table's picture shows, worked out from the public game before anything is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Card, Cards
from engine.rules.game import Entrant, Game
from engine.rules.pots import cut_pots
from engine.rules.ranking import best_five, hand_name, strength
from engine.rules.state import Hand, Kind


@dataclass(frozen=True, slots=True)
class Sitter:
    chair: int
    name: str
    stack: int
    note: str = ""
    in_hand: bool = False
    acting: bool = False
    all_in: bool = False
    checked: bool = False
    bet: int = 0
    won: int = 0
    shown: Cards = ()
    chance: float | None = None


def sitters(game: Game, hand: Hand, chances: Mapping[int, float]) -> list[Sitter]:
    """By chair. Those not dealt in keep their places, so that nobody moves when a player sits out."""
    waiting = [_onlooker(entrant) for entrant in game.seated if entrant.id not in game.dealt]
    playing = [_player(player, hand, seat, chances.get(seat)) for seat, player in enumerate(game.players)]
    # A newcomer may be waiting for the chair of somebody who is still in the hand.
    by_chair = {sitter.chair: sitter for sitter in waiting + playing}
    return [by_chair[chair] for chair in sorted(by_chair)]


def pots(hand: Hand) -> list[int]:
    return [pot.chips for pot in cut_pots(hand)]


def winning_cards(hand: Hand) -> frozenset[Card]:
    """The five that won the main pot, and each winner's if it was split. None without a showdown."""
    fives = (best_five(hand.seats[seat].shown, hand.board) for seat in _showdown_winners(hand))
    return frozenset(card for five in fives for card in five)


def winning_hand(hand: Hand) -> str:
    winners = _showdown_winners(hand)
    return hand_name(strength(hand.seats[winners[0]].shown + hand.board)) if winners else ""


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def _showdown_winners(hand: Hand) -> list[int]:
    if not hand.awards or len(hand.live) < 2:
        return []
    return [seat for seat in hand.awards[0].winners if hand.seats[seat].shown]


def _player(player: Entrant, hand: Hand, index: int, chance: float | None) -> Sitter:
    seat, mucked = hand.seats[index], index in hand.mucked
    moves = [event.kind for event in hand.log if event.seat == index and event.street is hand.street]
    absence = "Leaving" if player.leaving else "Away" * player.away
    return Sitter(
        player.chair,
        player.name,
        hand.stacks[index],
        note="Mucked" if mucked else absence or "Folded" * seat.folded,
        in_hand=not (seat.folded or mucked),
        acting=index == hand.actor,
        all_in=seat.all_in and not hand.over,
        checked=hand.actor not in (None, index) and moves[-1:] == [Kind.CHECK],
        bet=seat.bet,
        won=hand.won(index),
        shown=tuple(sorted(seat.shown, reverse=True)),
        chance=None if hand.over else chance,
    )


def _onlooker(entrant: Entrant) -> Sitter:
    note = "Away" if entrant.away else "Waiting" if entrant.stack else "No chips"
    return Sitter(entrant.chair, entrant.name, entrant.stack, note)

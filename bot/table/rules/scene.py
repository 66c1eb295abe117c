"""Builds one description of a table, from which its text, its picture and its alt text are all made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from bot.table.rules.play.prospects import waits_for_blind
from engine.cards import Card, Cards, high_first
from engine.game import Game
from engine.history.amounts import Unit
from engine.odds.all_in import chances as all_in_chances
from engine.roster import FormerPlayer
from engine.rules.pots import cut_pots, halves
from engine.rules.ranking import Strength, best_five, best_hand
from engine.rules.state import BLINDS, CHOICES, Event, Hand, Kind
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.table.table import Absence, TableHand

_CHANCE_DIGITS = 9  # Beyond these, a certainty can differ from 1 by rounding alone.
_MOVES = CHOICES | BLINDS


class SeatStatus(Enum):
    PLAYING = auto()
    LEAVING = auto()
    REMOVED = auto()
    SITTING_OUT = auto()
    OUT_OF_CHIPS = auto()
    WAITING_FOR_BLIND = auto()
    IN_NEXT_HAND = auto()


class Part(Enum):
    """Describes a player's part in the hand."""

    NOT_DEALT_IN = auto()
    IN = auto()
    TO_ACT = auto()
    ALL_IN = auto()
    FOLDED = auto()
    MUCKED = auto()


class Made(NamedTuple):
    """Describes what a player's cards make with a board."""

    strength: Strength
    best_five: Cards  # Empty before the flop.


@dataclass(frozen=True, slots=True)
class ScenePlayer:
    """Describes one player as the table shows them."""

    id: PlayerId
    computer: bool
    chair: Chair
    name: str
    stack: int
    status: SeatStatus
    part: Part = Part.NOT_DEALT_IN
    on_button: bool = False
    move: Kind | None = None  # Their last choice in this round of betting, or else their blind.
    bet: int = 0
    shown: Cards = ()  # After the hand, it may be only one.
    hole: Cards = ()  # Only in a scene that is for their eyes alone: see `Scene.seen_by`.
    chance: float | None = None  # While the board of an all-in is dealt.
    # Once the hand is over.
    won: int = 0
    bounty: int = 0  # For seven-deuce. It is negative for those who pay it.
    made: tuple[Made, ...] = ()  # With each board, if they showed it down.
    gone: FormerPlayer | None = None

    @property
    def in_hand(self) -> bool:
        return self.part in (Part.IN, Part.TO_ACT, Part.ALL_IN)


@dataclass(frozen=True, slots=True)
class Run:
    """Describes one board, and what became of it. There are two when a hand is run twice."""

    board: Cards
    chips: int
    winners: tuple[ScenePlayer, ...] = ()  # Of the main pot. There are none when it was not called.
    strength: Strength | None = None
    winning_cards: frozenset[Card] = frozenset()


@dataclass(frozen=True, slots=True)
class Viewer:
    """Names the one person who will see a picture, and the cards that they hold in its hand."""

    id: PlayerId
    cards: Cards
    four_colours: bool = False


@dataclass(frozen=True, slots=True)
class Scene:
    number: int
    hand: Hand
    pots: tuple[int, ...]  # The main pot, then the side pots.
    players: tuple[ScenePlayer, ...]  # By seat.
    onlookers: tuple[ScenePlayer, ...]
    button: Chair | None
    unchosen: Mapping[Event, Absence]  # No check or fold comes twice in a hand's log.
    four_colours: bool = False
    decimals: int = 0

    def amount(self, chips: int) -> int | Decimal:
        """Returns chips as they are written, which in an imported hand may be with decimals."""
        return amount_of(chips, self.decimals)

    def seen_by(self, viewer: Viewer) -> "Scene":
        """Returns the scene with the viewer's cards face up, so it must go nowhere that another person can
        look.
        """
        hole = high_first(viewer.cards)
        players = tuple(replace(p, hole=hole) if p.id == viewer.id else p for p in self.players)
        return replace(self, players=players, four_colours=viewer.four_colours)

    @property
    def by_chair(self) -> list[ScenePlayer]:
        """Lists the players by chair.

        Those not dealt in keep their places, so that nobody moves when a player sits out.
        """
        # A newcomer may be waiting for the chair of somebody who is still in the hand.
        players = {player.chair: player for player in self.onlookers + self.players}
        return [players[chair] for chair in sorted(players)]

    @property
    def runs(self) -> list[Run]:
        return [self._run(order) for order in range(len(self.hand.boards))]

    @property
    def winning_cards(self) -> frozenset[Card]:
        return frozenset(card for run in self.runs for card in run.winning_cards)

    def _run(self, order: int) -> Run:
        hand = self.hand
        chips = sum(halves(pot)[order] if len(hand.boards) > 1 else pot for pot in self.pots)
        main = next((award for award in hand.awards or () if award.run == order), None)
        seats = main.winners if main and len(hand.live) > 1 else ()
        if not (winners := tuple(self.players[seat] for seat in seats if self.players[seat].made)):
            return Run(hand.boards[order], chips)
        lit = frozenset(card for winner in winners for card in winner.made[order].best_five)
        return Run(hand.boards[order], chips, winners, winners[0].made[order].strength, lit)


def scene_of(game: Game, played: TableHand, chances: Mapping[int, float] | None = None) -> Scene:
    """Builds a hand's scene.

    `chances` is each seat's share in an all-in. Working it out can take milliseconds.
    """
    hand, dealt = played.hand, played.dealt
    chances = all_in_chances(hand) if chances is None else chances
    button = game.table.button
    choices = [event for event in hand.log if event.kind in CHOICES]
    return Scene(
        played.number,
        hand,
        tuple(pot.chips for pot in cut_pots(hand)),
        tuple(_player(game, played, seat, button, chances.get(seat)) for seat in range(len(dealt))),
        tuple(_onlooker(game, other) for other in game.seated if other.id not in dealt),
        button,
        {choices[step]: absence for step, absence in played.unchosen.items()},
        decimals=played.decimals,
    )


def amount_of(chips: int, decimals: int) -> int | Decimal:
    return Unit(decimals).amount(chips) if decimals else chips


def between_hands(game: Game) -> list[ScenePlayer]:
    """Lists everyone at a table that has no hand to show."""
    return [_onlooker(game, player) for player in game.seated]


def _player(
    game: Game, played: TableHand, index: int, button: Chair | None, chance: float | None
) -> ScenePlayer:
    hand, player = played.hand, played.players[index]
    seat = hand.seats[index]
    ranked_on = hand.boards if hand.over and seat.shown else ()
    return ScenePlayer(
        player.id,
        player.computer,
        player.chair,
        player.name,
        seat.stack + hand.won(index) + hand.bounty(index),
        _status(game, player, dealt_in=True),
        part_in(hand, index),
        on_button=player.chair == button,
        move=last_move(hand, index),
        bet=seat.bet,
        shown=high_first(hand.face_up(index)),
        chance=None if hand.over or chance is None else round(chance, _CHANCE_DIGITS),
        won=hand.won(index),
        bounty=hand.bounty(index),
        made=tuple(_made(seat.shown, board) for board in ranked_on),
        gone=game.former.get(player.id),
    )


def _made(hole: Cards, board: Cards) -> Made:
    return Made(best_hand(hole, board), best_five(hole, board) if board else ())


def _onlooker(game: Game, player: SeatedPlayer) -> ScenePlayer:
    status = _status(game, player, dealt_in=False)
    return ScenePlayer(player.id, player.computer, player.chair, player.name, player.stack, status)


def _status(game: Game, player: SeatedPlayer, *, dealt_in: bool) -> SeatStatus:
    if player.id in game.removed:
        return SeatStatus.REMOVED
    if player.leaving:
        return SeatStatus.LEAVING
    if not dealt_in and not player.stack:
        return SeatStatus.OUT_OF_CHIPS
    if player.sitting_out:
        return SeatStatus.SITTING_OUT
    if dealt_in:
        return SeatStatus.PLAYING
    return SeatStatus.WAITING_FOR_BLIND if waits_for_blind(game, player) else SeatStatus.IN_NEXT_HAND


def last_move(hand: Hand, index: int) -> Kind | None:
    moves = [e.kind for e in hand.log if e.seat == index and e.street is hand.street and e.kind in _MOVES]
    return moves[-1] if moves and not hand.over else None


def part_in(hand: Hand, index: int) -> Part:
    seat = hand.seats[index]
    if seat.folded:
        return Part.FOLDED
    if index in hand.mucked:
        return Part.MUCKED
    if index == hand.actor:
        return Part.TO_ACT
    return Part.ALL_IN if seat.all_in and not hand.over else Part.IN

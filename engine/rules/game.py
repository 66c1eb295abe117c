"""A game as everyone sees it, and the hands that make it up.

Like `Hand`, a `Game` cannot hold an unshown card. An entrant's stack changes only between
hands, so the stacks always add up to the chips bought, and voiding a hand is forgetting it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.rules import hand as hands
from engine.rules.blinds import ante_for, level_for, stakes_at
from engine.rules.button import Markers, clockwise, missed_blind, move_markers
from engine.rules.dealer import Deal, dealer_step
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Ante, Mode, Settings
from engine.rules.state import Action, Hand, Setup


class Ending(StrEnum):
    PLAYED_OUT = "played out"
    LAST_HAND = "last hand"
    STOPPED = "stopped"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int
    name: str
    computer: bool
    stack: int
    bought: int
    chair: int = 0
    place: int | None = None  # In a tournament, once it is known.
    away: bool = False
    leaving: bool = False  # When this hand ends.
    left: bool = False
    owes_blind: bool = False
    rebuying: bool = False  # When this hand ends.

    @property
    def seated(self) -> bool:
        return self.place is None and not self.left

    @property
    def net(self) -> int:
        return self.stack - self.bought


@dataclass(frozen=True, slots=True)
class Game:
    settings: Settings
    entrants: tuple[Entrant, ...]
    begun: bool = False
    ending: Ending | None = None
    hands_played: int = 0
    level: int = 0
    turn: int = 0  # Grows whenever the hand moves on, so that a late choice can be told from a fresh one.
    markers: Markers | None = None
    hand: Hand | None = None  # The hand in play, or the one just finished.
    dealt: tuple[int, ...] = ()  # The entrant in each of its seats.
    last_hand: int | None = None  # Its number, once announced.

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.over else None

    @property
    def hand_number(self) -> int:
        return self.hands_played + (self.live_hand is not None)

    @property
    def cash(self) -> bool:
        return self.settings.mode is Mode.CASH

    @property
    def seated(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.seated]

    @property
    def people(self) -> list[Entrant]:
        """The people who still have a seat."""
        return [entrant for entrant in self.seated if not entrant.computer]

    @property
    def players(self) -> list[Entrant]:
        """The entrants dealt into `hand`, by seat."""
        by_id = {entrant.id: entrant for entrant in self.entrants}
        return [by_id[entrant_id] for entrant_id in self.dealt]

    @property
    def actor(self) -> Entrant | None:
        if self.hand is None or self.hand.actor is None:
            return None
        return self.find(self.dealt[self.hand.actor])

    def find(self, entrant_id: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == entrant_id), None)

    def on_button(self, entrant: Entrant) -> bool:
        return self.markers is not None and entrant.chair == self.markers.button

    def seat_of(self, entrant_id: int) -> int | None:
        return self.dealt.index(entrant_id) if entrant_id in self.dealt else None

    def with_entrants(self, changed: Iterable[Entrant]) -> "Game":
        by_id = {entrant.id: entrant for entrant in (*self.entrants, *changed)}
        return replace(self, entrants=tuple(by_id.values()))


def require_open(game: Game) -> None:
    if game.ending:
        raise Refused(Reason.GAME_OVER)


def require_playing(game: Game) -> None:
    require_open(game)
    if not game.begun:
        raise Refused(Reason.NOT_BEGUN)


def ready(game: Game) -> list[Entrant]:
    """Who could be dealt in. In a tournament, a player who is away still pays the blinds."""
    return [entrant for entrant in game.seated if entrant.stack and not (game.cash and entrant.away)]


def next_hand(game: Game, minutes_played: float = 0) -> Game:
    """Move the button and post the blinds. The caller then deals cards for `dealt`."""
    require_playing(game)
    if game.live_hand:
        raise Refused(Reason.OUT_OF_TURN)
    by_chair = {entrant.chair: entrant for entrant in ready(game)}
    if len(by_chair) < 2:
        raise Refused(Reason.TOO_FEW_PLAYERS)
    playing = {chair for chair, entrant in by_chair.items() if not entrant.owes_blind}
    if len(playing) < 2:
        playing = set(by_chair)  # There is no game to wait for.
    markers = move_markers(game.markers, playing, by_chair.keys() - playing, game.settings.house)
    chairs = clockwise(playing | {markers.big_blind}, markers.button)
    players = [by_chair[chair] for chair in chairs]

    level = level_for(game.settings, game.hands_played, minutes_played)
    stakes, equal = stakes_at(game.settings, level), game.settings.ante is Ante.EQUAL
    ante = ante_for(game.settings.ante, stakes.big_blind)
    setup = Setup(
        stakes,
        stacks=tuple(player.stack for player in players),
        small_blind_seat=chairs.index(markers.small_blind) if markers.small_blind in chairs else None,
        big_blind_seat=chairs.index(markers.big_blind),
        antes=tuple(ante if equal or chair == markers.big_blind else 0 for chair in chairs),
        matched_antes=equal,
    )
    if last := game.markers:
        absent = [e for e in game.seated if e.chair not in chairs and missed_blind(e.chair, last, markers)]
        game = game.with_entrants(replace(entrant, owes_blind=True) for entrant in absent)
    game = game.with_entrants(replace(player, owes_blind=False) for player in players if player.owes_blind)
    dealt = tuple(player.id for player in players)
    return replace(
        game, level=level, markers=markers, dealt=dealt, hand=hands.start(setup), turn=game.turn + 1
    )


def act(game: Game, entrant_id: int, action: Action) -> Game:
    require_playing(game)
    seat = game.seat_of(entrant_id)
    if game.hand is None or seat is None:
        raise Refused(Reason.OUT_OF_TURN if game.find(entrant_id) else Reason.NOT_SEATED)
    return _moved_on(game, hands.act(game.hand, seat, action))


def deal_on(game: Game, deal: Deal) -> Game:
    """Take the dealer's next step in a hand where nobody is to act."""
    require_playing(game)
    if game.hand is None:
        raise Refused(Reason.BOARD_NOT_DUE)
    return _moved_on(game, dealer_step(game.hand, deal, game.settings.house))


def end(game: Game, ending: Ending) -> Game:
    """End the game now. A hand in play is void, and those still in a tournament are placed by chips."""
    require_open(game)
    if game.live_hand:
        game = replace(game, hand=None, dealt=())
    if game.begun and not game.cash:
        game = _place(game, {entrant.id: entrant.stack for entrant in game.seated})
    return replace(game, ending=ending, turn=game.turn + 1)


def between_hands(game: Game) -> Game:
    """Carry out what had to wait for the hand to end, and see whether the game goes on."""
    if game.live_hand:
        return game
    leavers = [entrant for entrant in game.entrants if entrant.leaving]
    if leavers and not game.cash:
        game = _place(game, {entrant.id: entrant.stack for entrant in leavers if entrant.seated})
    game = game.with_entrants(
        replace(entrant, leaving=False, left=True, rebuying=False)
        for entrant in game.entrants
        if entrant.leaving
    )
    if game.cash:
        chips = game.settings.chips
        buyers = [e for e in game.seated if e.rebuying or (e.computer and not e.stack)]
        game = game.with_entrants(
            replace(e, stack=max(e.stack, chips), bought=e.bought + max(0, chips - e.stack), rebuying=False)
            for e in buyers
        )
    # A game that never had a person in it is a simulation, and goes on to the last chip.
    people_gone = not game.people and not all(entrant.computer for entrant in game.entrants)
    if people_gone or (not game.cash and len(game.seated) < 2):
        return end(game, Ending.PLAYED_OUT)
    return end(game, Ending.LAST_HAND) if game.hands_played == game.last_hand else game


def standings(game: Game) -> list[Entrant]:
    """Everyone who entered, best first."""
    if game.cash:
        return sorted(game.entrants, key=lambda entrant: -entrant.net)
    return sorted(game.entrants, key=lambda entrant: (entrant.place or 0, -entrant.stack))


def _moved_on(game: Game, hand: Hand) -> Game:
    game = replace(game, hand=hand, turn=game.turn + 1)
    if not hand.over:
        return game
    began_with = {player.id: player.stack for player in game.players}
    game = game.with_entrants(
        replace(p, stack=stack) for p, stack in zip(game.players, hand.stacks, strict=True)
    )
    if not game.cash:
        game = _place(game, {player.id: began_with[player.id] for player in game.players if not player.stack})
    return between_hands(replace(game, hands_played=game.hands_played + 1))


def _place(game: Game, chips: dict[int, int]) -> Game:
    """Give the lowest open places to the entrants in `chips`: more is higher, and equals share."""
    best = len(game.seated) - len(chips) + 1
    return game.with_entrants(
        replace(entrant, place=best + sum(other > chips[entrant.id] for other in chips.values()))
        for entrant in game.entrants
        if entrant.id in chips
    )

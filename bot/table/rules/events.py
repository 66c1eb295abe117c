"""Defines what can happen to a session. A move gives its events, and listeners hear them once it is saved."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.table.rules.session import Ping, Session
from engine.cash import StackChange
from engine.game import Game
from engine.table.seats import PlayerId
from engine.table.table import TableHand, Turn
from engine.tournament.tournament import Tournament


@dataclass(frozen=True, slots=True)
class HandDealt:
    number: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: Turn


@dataclass(frozen=True, slots=True)
class Acted:
    player_id: PlayerId
    step: int  # The choice's place among everyone's in the hand, from 0.


@dataclass(frozen=True, slots=True)
class TurnEnded:
    turn: Turn


@dataclass(frozen=True, slots=True)
class HandFinished:
    played: TableHand


@dataclass(frozen=True, slots=True)
class GameEnded:
    pass


@dataclass(frozen=True, slots=True)
class WaitBegan:
    """A person is to act, and other people are waiting for them."""

    turn: Turn


@dataclass(frozen=True, slots=True)
class WaitEnded:
    pass


@dataclass(frozen=True, slots=True)
class PingOutdated:
    """The session still has a ping for a wait that is over. This is told until the ping is dropped."""

    ping: Ping


@dataclass(frozen=True, slots=True)
class CoachingTurnedOff:
    pass


@dataclass(frozen=True, slots=True)
class ClockChanged:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class LastHandCalled:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class RebuyCalledOff:
    """The hand that it was waiting for has been made the last."""

    person_id: PlayerId
    refund: int  # To their bankroll.


@dataclass(frozen=True, slots=True)
class StackChangeCalledOff:
    player_id: PlayerId


@dataclass(frozen=True, slots=True)
class DecksCut:
    by: PlayerId
    words: str
    first_hand: int


@dataclass(frozen=True, slots=True)
class AskedToRejoin:
    """A lobby's stakes have changed, so these people have been unseated and refunded."""

    people: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class BombPotCalled:
    by: PlayerId
    number: int  # Of its hand.


@dataclass(frozen=True, slots=True)
class BlindsChanged:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class BlindsBegan:
    """The blinds that the host chose are those of the hand just dealt."""


@dataclass(frozen=True, slots=True)
class StackChanged:
    by: PlayerId
    player_id: PlayerId
    change: StackChange


@dataclass(frozen=True, slots=True)
class ComputerSeated:
    by: PlayerId
    computer_id: PlayerId


@dataclass(frozen=True, slots=True)
class ComputerRemoved:
    by: PlayerId
    computer_id: PlayerId


@dataclass(frozen=True, slots=True)
class BuyInAsked:
    person_id: PlayerId
    chips: int


@dataclass(frozen=True, slots=True)
class BuyInAnswered:
    by: PlayerId
    person_id: PlayerId
    chips: int
    approved: bool


@dataclass(frozen=True, slots=True)
class HostChanged:
    pass


@dataclass(frozen=True, slots=True)
class Removed:
    person_id: PlayerId
    by: PlayerId


@dataclass(frozen=True, slots=True)
class Stopped:
    by: PlayerId


@dataclass(frozen=True, slots=True)
class OfferChanged:
    """A deal has been proposed, opened for answers, or closed. Each of a tournament's tables hears it."""

    tournament: Tournament


@dataclass(frozen=True, slots=True)
class SatOutByClock:
    person_id: PlayerId


@dataclass(frozen=True, slots=True)
class NeedsShowing:
    """The channel may be behind. This is told before the other events of every change."""


SessionEvent = (
    HandDealt
    | TurnBegan
    | Acted
    | TurnEnded
    | HandFinished
    | GameEnded
    | WaitBegan
    | WaitEnded
    | PingOutdated
    | CoachingTurnedOff
    | ClockChanged
    | LastHandCalled
    | RebuyCalledOff
    | StackChangeCalledOff
    | DecksCut
    | AskedToRejoin
    | BombPotCalled
    | BlindsChanged
    | BlindsBegan
    | StackChanged
    | ComputerSeated
    | ComputerRemoved
    | BuyInAsked
    | BuyInAnswered
    | HostChanged
    | Removed
    | Stopped
    | OfferChanged
    | SatOutByClock
    | NeedsShowing
)


@dataclass(frozen=True, slots=True)
class Change:
    """Holds what a move gives: the next session, and what happened on the way."""

    session: Session
    events: tuple[SessionEvent, ...] = ()

    def then(self, move: "Move") -> "Change":
        following = move(self.session)
        return Change(following.session, self.events + following.events)


Move = Callable[[Session], Change]


def advance(session: Session, game: Game, *events: SessionEvent) -> Change:
    """Takes on the result of one of the engine's moves, any of which may finish a hand or the game."""
    if game.table.latest and game.hands_played > session.game.hands_played:
        events += (HandFinished(game.table.latest),)
    if game.ending and not session.game.ending:
        events += (GameEnded(),)
    return Change(session.with_public(game=game), events)

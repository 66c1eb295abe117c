"""Defines who is in a chair, and the state of their seat.

A seat starts as PLAYING. Sitting out costs nothing until a blind passes the empty seat; after that, its
player comes back only on the big blind, so that nobody gains by stepping away from it:

PLAYING <--> SITTING_OUT --> MISSED_BLIND <--> WAITING_FOR_BLIND --> PLAYING

Someone who asks to sit out while they hold cards is SITTING_OUT_NEXT until that hand ends, and plays it out.

A player in any of these may leave. They keep the chair until the hand ends and may change their mind until
then, so `Leaving` holds the state that they would stay in. Being out of chips is a stack of 0.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NewType, Self

PlayerId = NewType("PlayerId", int)  # People bring their own, which are positive. Computers' are negative.
Chair = NewType("Chair", int)  # A fixed place, numbered clockwise. A hand's seats count from the button.


class Staying(Enum):
    PLAYING = auto()
    SITTING_OUT_NEXT = auto()
    SITTING_OUT = auto()
    MISSED_BLIND = auto()  # Sitting out, and a blind has passed.
    WAITING_FOR_BLIND = auto()


@dataclass(frozen=True, slots=True)
class Leaving:
    instead_of: Staying


SeatState = Staying | Leaving


class SeatChange(Enum):
    # A player asks for these,
    SIT_OUT = auto()
    SIT_OUT_NEXT = auto()
    COME_BACK = auto()
    LEAVE = auto()
    STAY = auto()
    # and the deal brings these.
    MISS_BLIND = auto()
    DEAL_IN = auto()
    END_HAND = auto()


# A change that a state does not list leaves it as it is. LEAVE and STAY do the same in every state.
TRANSITIONS: dict[Staying, dict[SeatChange, Staying]] = {
    Staying.PLAYING: {
        SeatChange.SIT_OUT: Staying.SITTING_OUT,
        SeatChange.SIT_OUT_NEXT: Staying.SITTING_OUT_NEXT,
        SeatChange.MISS_BLIND: Staying.WAITING_FOR_BLIND,  # For want of chips.
    },
    Staying.SITTING_OUT_NEXT: {
        SeatChange.SIT_OUT: Staying.SITTING_OUT,
        SeatChange.COME_BACK: Staying.PLAYING,
        SeatChange.END_HAND: Staying.SITTING_OUT,
    },
    Staying.SITTING_OUT: {
        SeatChange.COME_BACK: Staying.PLAYING,
        SeatChange.MISS_BLIND: Staying.MISSED_BLIND,
    },
    Staying.MISSED_BLIND: {
        SeatChange.COME_BACK: Staying.WAITING_FOR_BLIND,
    },
    Staying.WAITING_FOR_BLIND: {
        SeatChange.SIT_OUT: Staying.MISSED_BLIND,
        SeatChange.DEAL_IN: Staying.PLAYING,
    },
}


def next_state(state: SeatState, change: SeatChange) -> SeatState:
    staying = state.instead_of if isinstance(state, Leaving) else state
    staying = TRANSITIONS[staying].get(change, staying)
    leaving = change is SeatChange.LEAVE or (isinstance(state, Leaving) and change is not SeatChange.STAY)
    return Leaving(staying) if leaving else staying


@dataclass(frozen=True, slots=True)
class SeatedPlayer:
    """Represents a player in a chair.

    Their stack changes only between hands, so voiding a hand is forgetting it.
    """

    id: PlayerId
    name: str
    computer: bool
    stack: int
    chair: Chair
    state: SeatState = Staying.PLAYING
    straddles: bool = False  # Whenever theirs is the seat after the big blind.
    hides_seven_deuce: bool = False  # Whether they would rather lose the bounty than show an uncalled hand.

    def after(self, change: SeatChange) -> Self:
        state = next_state(self.state, change)
        return self if state == self.state else replace(self, state=state)

    @property
    def leaving(self) -> bool:
        return isinstance(self.state, Leaving)

    @property
    def state_if_staying(self) -> Staying:
        return self.state.instead_of if isinstance(self.state, Leaving) else self.state

    @property
    def sitting_out(self) -> bool:
        return self.state_if_staying in (Staying.SITTING_OUT, Staying.MISSED_BLIND)

    @property
    def sitting_out_next(self) -> bool:
        return self.state_if_staying is Staying.SITTING_OUT_NEXT

    @property
    def owes_blind(self) -> bool:
        return self.state_if_staying in (Staying.MISSED_BLIND, Staying.WAITING_FOR_BLIND)

"""What the table has seen of how each player bets. Only public actions count."""

from dataclasses import dataclass

from engine.rules.state import WAGERS, Hand


@dataclass(frozen=True, slots=True)
class Read:
    hands: int = 0
    wagers: int = 0


def learn(read: Read, hand: Hand, seat: int) -> Read:
    """The read on a seat after a finished hand."""
    return Read(read.hands + 1, read.wagers + sum(e.kind in WAGERS and e.seat == seat for e in hand.log))

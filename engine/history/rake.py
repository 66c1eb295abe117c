"""Works out what the house kept.

No game here is raked, so it is worked out from what a file says was collected.
"""

from collections.abc import Sequence

from engine.rules.state import Hand, Kind


def rake_by_seat(hand: Hand, winnings: Sequence[int]) -> tuple[int, ...]:
    """Returns what each seat won and did not collect.

    It is empty unless rake alone can explain `winnings`.
    """
    won = [hand.won(seat) for seat in range(len(winnings))]
    collected = [_from_the_pots(hand, seat, chips) for seat, chips in enumerate(winnings)]
    # Converters write 0 for a winner whose line they could not read.
    explained = all(0 < kept <= pot or kept == pot for pot, kept in zip(won, collected, strict=True))
    rake = tuple(pot - kept for pot, kept in zip(won, collected, strict=True))
    return rake if explained and any(rake) else ()


def _from_the_pots(hand: Hand, seat: int, winnings: int) -> int:
    """Returns what a seat collected from the pots.

    Some sites count a bet that nobody matched as winnings. Whichever reading is nearer is taken.
    """
    returned = sum(event.chips for event in hand.log if event.kind is Kind.RETURN and event.seat == seat)
    return winnings - returned if 2 * (winnings - hand.won(seat)) > returned else winnings

"""What the house kept. No game here is raked, so it is worked out from what a file says was collected."""

from collections.abc import Sequence

from engine.rules.state import Hand


def rake_by_seat(hand: Hand, winnings: Sequence[int]) -> tuple[int, ...]:
    """What each seat won and did not collect. It is empty unless rake alone can explain `winnings`."""
    won = [hand.won(seat) for seat in range(len(winnings))]
    # Converters write 0 for a winner whose line they could not read.
    explained = all(0 < kept <= pot or kept == pot for pot, kept in zip(won, winnings, strict=True))
    rake = tuple(pot - kept for pot, kept in zip(won, winnings, strict=True))
    return rake if explained and any(rake) else ()

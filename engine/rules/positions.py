"""Names the seats as players do in every language. Seats count from the left of the button."""

from engine.rules.state import Hand

LATE_POSITIONS = ("LJ", "HJ", "CO", "BTN")


def positions_at(seats: int, small_blind_seat: int | None, big_blind_seat: int) -> list[str]:
    """Names each seat. The first to act is UTG, from six seats up."""
    blinds = {small_blind_seat: "SB" if seats > 2 else "BTN", big_blind_seat: "BB"}
    others = seats - len(blinds.keys() - {None})
    early = max(others - len(LATE_POSITIONS), others >= len(LATE_POSITIONS))
    late = LATE_POSITIONS[len(LATE_POSITIONS) - (others - early) :]
    names = iter([*(f"UTG+{place}" if place else "UTG" for place in range(early)), *late])
    return [blinds.get(seat) or next(names) for seat in range(seats)]


def position_names(hand: Hand) -> list[str]:
    return positions_at(len(hand.seats), hand.setup.small_blind_seat, hand.setup.big_blind_seat)

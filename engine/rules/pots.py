"""Cuts the chips into pots, and shares each among its winners."""

from engine.cards import FULL_BOARD
from engine.rules.ranking import best_hand
from engine.rules.state import Award, Hand, Pot, Seat


def unmatched(seats: tuple[Seat, ...]) -> tuple[int, int]:
    """Returns the seat that has paid most, and how much of that nobody matched."""
    paid = [seat.paid for seat in seats]
    second, most = sorted(paid)[-2:]
    return paid.index(most), most - second


def cut_pots(hand: Hand) -> list[Pot]:
    """Returns the main pot, then the side pots. A seat that can still bet counts as in all of them."""
    live = [(index, seat) for index, seat in enumerate(hand.seats) if not seat.folded]
    highest = max(seat.paid for _, seat in live)
    pots, cut = [], 0
    for level in sorted({seat.paid for _, seat in live if seat.all_in} | {highest}):
        # Folded chips make no pot of their own, so the last pot takes all that is left.
        up_to = hand.dead + sum(min(s.paid, level) for s in hand.seats) if level < highest else hand.pot
        if up_to > cut:
            pots.append(Pot(up_to - cut, tuple(i for i, s in live if s.paid >= level or s.stack)))
        cut = up_to
    return pots


def award_pots(hand: Hand) -> tuple[Award, ...]:
    """Awards the pots. With two boards, the first's half of every pot comes before the second's."""
    pots = cut_pots(hand)
    if len(hand.second_board or ()) < FULL_BOARD:  # A muck can end the hand before the second is out.
        return _award(hand, pots, 0)
    first, second = ([Pot(halves(pot.chips)[run], pot.seats) for pot in pots] for run in (0, 1))
    return _award(hand, first, 0) + _award(hand, second, 1)


def halves(chips: int) -> tuple[int, int]:
    """Returns what each of two boards plays for. The first takes an odd chip."""
    return chips - chips // 2, chips // 2


def _award(hand: Hand, pots: list[Pot], run: int) -> tuple[Award, ...]:
    board = hand.boards[run]
    strengths = {i: best_hand(seat.shown, board) for i, seat in enumerate(hand.seats) if seat.shown}
    awards = []
    for pot in pots:
        winners = [seat for seat in pot.seats if seat not in hand.mucked]
        if not winners:
            # The last to muck had won this pot already, when the others gave it up.
            winners = [max(pot.seats, key=hand.mucked.index)]
        elif len(winners) > 1:
            best = max(strengths[seat] for seat in winners)
            winners = [seat for seat in winners if strengths[seat] == best]
        share, odd = divmod(pot.chips, len(winners))
        shares = tuple(share + (order < odd) for order in range(len(winners)))
        awards.append(Award(pot, tuple(winners), shares, run))
    return tuple(awards)

"""Works out what each amount in `blinds_or_straddles` is. PHH gives only its seat, its size and its sign."""

from collections.abc import Sequence

from engine.history.amounts import Amount
from engine.rules.state import Blind


def blind_seats(
    posted: Sequence[Amount], *, least_bet: Amount, nominal_big: Amount
) -> tuple[int | None, int]:
    """Returns the small blind's seat, or None if it is dead, and the big blind's."""
    paying = [seat for seat, chips in enumerate(posted) if chips > 0]
    if not paying:
        return None, len(posted) - 1  # Play opens left of the big blind's seat, so with p1.
    if len(paying) == 1:
        return None, paying[0]
    first, second = paying[:2]
    if len(posted) == 2:
        return (second, first) if posted[first] >= posted[second] else (first, second)
    # A big blind and a straddle look like a pair of blinds, but for their seats or what the stakes say.
    in_the_usual_seats = second == 1
    if posted[first] == nominal_big < posted[second] or (
        not in_the_usual_seats and posted[first] >= least_bet
    ):
        return None, first
    return (second, first) if posted[first] > posted[second] else (first, second)


def extra_blinds(
    posted: Sequence[int], small: int | None, big: int, big_blind: int
) -> tuple[tuple[Blind, ...], tuple[Blind, ...]]:
    """Returns the straddles, smallest first, and the posts.

    One that is less than the big blind is only a post. A blind who put in more than that has straddled.
    """
    extra = [
        Blind(seat, chips)
        for seat, chips in enumerate(posted)
        if chips and (seat not in (small, big) or chips > big_blind or chips < 0)
    ]
    straddles = [blind for blind in extra if blind.chips >= max(1, big_blind)]
    posts = [blind for blind in extra if blind.chips < big_blind]
    return (
        tuple(sorted(straddles, key=lambda straddle: straddle.chips)),
        tuple(Blind(seat, abs(chips)) for seat, chips in posts),
    )

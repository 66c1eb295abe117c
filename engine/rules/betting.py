"""Works out whose turn it is and what they may do. `legal_actions` is the only judge of that."""

from dataclasses import dataclass

from engine.rules.errors import Reason, Refused
from engine.rules.state import CALL, CHECK, FOLD, Action, Hand, Kind, Round, Seat, Street, Structure


@dataclass(frozen=True, slots=True)
class Legal:
    """Lists the actor's choices. Folding is always one of them."""

    to_call: int  # The chips that a call takes from the stack; 0 means a check.
    wager: Kind | None = None  # BET, RAISE, or None when neither is open.
    least: int = 0
    most: int = 0

    @property
    def check_or_call(self) -> Action:
        return CALL if self.to_call else CHECK

    @property
    def check_or_fold(self) -> Action:
        return FOLD if self.to_call else CHECK

    def nearest_wager(self, to: int) -> Action:
        """Returns the legal bet or raise closest to `to`, or a check or call when there is none."""
        if self.wager is None:
            return self.check_or_call
        return Action(self.wager, min(max(to, self.least), self.most))


def legal_actions(hand: Hand) -> Legal:
    if hand.actor is None:
        raise Refused(Reason.OUT_OF_TURN)
    seat, to_match = hand.seats[hand.actor], hand.round.to_match
    answerable = contested = False  # Whether a rival has chips, and whether enough to meet a raise.
    for index, rival in enumerate(hand.seats):
        if rival.stack and not rival.folded and index != hand.actor:
            answerable = True
            if contested := rival.bet + rival.stack > to_match:
                break
    if not answerable:
        # The rest of a short big blind would only come straight back.
        return Legal(min(max(rival.bet for rival in hand.seats if rival.all_in) - seat.bet, seat.stack))

    to_call = min(to_match - seat.bet, seat.stack)
    all_in = seat.bet + seat.stack
    if all_in <= to_match or not contested or not _raising_open(hand, seat):
        return Legal(to_call)

    stakes = hand.setup.stakes
    least = to_match + hand.round.full_raise
    if stakes.structure is Structure.LIMIT:
        least = most = hand.round.counted + stakes.least_bet(hand.street)
    elif stakes.structure is Structure.POT_LIMIT:
        most = max(least, pot_sized(hand))
    else:
        most = all_in
    return Legal(to_call, Kind.RAISE if to_match else Kind.BET, min(least, all_in), min(most, all_in))


def _raising_open(hand: Hand, seat: Seat) -> bool:
    stakes = hand.setup.stakes
    limit = stakes.structure is Structure.LIMIT
    if limit and hand.round.bets >= stakes.max_bets:
        return False
    if seat.acted_at is None:
        return True
    # Measuring from the seat's last action is what makes short all-ins add up.
    grown = hand.round.to_match - seat.acted_at
    return 2 * grown >= stakes.least_bet(hand.street) if limit else grown >= hand.round.full_raise


def pot_sized(hand: Hand, fraction: float = 1) -> int:
    """Returns the current bet plus a fraction of the pot after calling. It may not be a legal size."""
    if hand.actor is None:
        raise Refused(Reason.OUT_OF_TURN)
    stakes, to_match = hand.setup.stakes, hand.round.to_match
    pot = hand.pot + to_match - hand.seats[hand.actor].bet
    if stakes.structure is Structure.POT_LIMIT and hand.street is Street.PREFLOP:
        posted = sum(e.chips for e in hand.log if e.kind in (Kind.SMALL_BLIND, Kind.BIG_BLIND))
        pot += stakes.small_blind + stakes.big_blind - posted  # A short or dead blind counts as whole.
    return to_match + (pot if fraction == 1 else int(pot * fraction))


def after_wager(before: Round, to: int, least_bet: int) -> Round:
    full_raise = max(before.full_raise, to - before.to_match)
    if 2 * (to - before.counted) >= least_bet:
        return Round(to, full_raise, before.bets + 1, to)
    return Round(to, full_raise, before.bets, before.counted)


def next_actor(seats: tuple[Seat, ...], to_match: int, after: int) -> int | None:
    """Returns the next seat with something to decide, or None when the round is over."""
    able = [seat for seat in seats if seat.stack and not seat.folded]
    if len(able) == 1 and able[0].bet >= max(seat.bet for seat in seats if not seat.folded):
        return None
    for step in range(1, len(seats) + 1):
        index = (after + step) % len(seats)
        seat = seats[index]
        if not seat.folded and seat.stack and (seat.acted_at is None or seat.bet < to_match):
            return index
    return None

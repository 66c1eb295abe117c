"""How often a sound player stays in or raises in a spot. Reads are measured against these rates."""

import math
from dataclasses import dataclass

from engine.odds.ranges import Range
from engine.rules.betting import Legal
from engine.rules.state import WAGERS, Hand, Kind, Street
from engine.strategy.reads import Trait
from engine.strategy.starting_hands import TOP_SHARE

SHORT = 10  # In big blinds: a stack to push or fold.
_BLUFF_EQUITY = (0.3, 0.12, 0.07, 0)  # When called, by street.


@dataclass(frozen=True, slots=True)
class Norm:
    """Each rate is a share of the hands that the player may hold by now."""

    stay_trait: Trait
    stays: float
    wager_trait: Trait
    wagers: float
    bluffs: float  # The share of wagers that are made whatever the cards.
    shove_above: float  # In pots. Before the flop the pot is small, so ordinary raises are large.

    def shoves(self, size: float) -> float:
        return _rate(self.wagers * math.pow(self.shove_above / size, 1.5))


def effective_stack(hand: Hand, seat: int) -> int:
    """The most that the seat could have in this round and be called."""
    totals = {index: hand.seats[index].bet + hand.seats[index].stack for index in hand.live}
    return min(totals.pop(seat), max(totals.values()))


def size_in_pots(hand: Hand, seat: int, to: int) -> float:
    """What a wager adds, so far as it can be called, over the pot after calling."""
    to_match = hand.round.to_match
    return (min(to, effective_stack(hand, seat)) - to_match) / max(
        1, hand.pot + to_match - hand.seats[seat].bet
    )


def pot_after_call(hand: Hand, seat: int, to_call: int) -> int:
    """The chips that a caller could win, which leaves out any that they cannot match."""
    top = hand.seats[seat].paid + to_call
    return hand.dead + to_call + sum(min(other.paid, top) for other in hand.seats)


def bettors(hand: Hand, street: int) -> list[int]:
    return [event.seat for event in hand.log if event.street == street and event.kind in WAGERS]


def yet_to_act(hand: Hand, seat: int) -> list[int]:
    """The other seats that still have a turn in this round, unless the bet rises."""
    to_match = hand.round.to_match
    return [
        index
        for index, other in enumerate(hand.seats)
        if index != seat
        and not other.folded
        and other.stack
        and (other.acted_at is None or other.bet < to_match)
    ]


def norm_for(hand: Hand, seat: int, legal: Legal, own: Range, raiser_width: float) -> Norm:
    """`own` is the seat's range, and `raiser_width` the share of all hands that the last raiser may hold."""
    price = legal.to_call / max(1, pot_after_call(hand, seat, legal.to_call))
    if hand.street is not Street.PREFLOP:
        return _after_the_flop(hand, seat, legal.to_call)

    behind, raises = len(yet_to_act(hand, seat)), len(bettors(hand, Street.PREFLOP))
    depth = effective_stack(hand, seat) / max(1, hand.setup.stakes.big_blind)
    if not raises:
        limpers = len(hand.live) - 1 - behind
        opens = 0.85 / (behind + 0.5) * 0.75**limpers if legal.to_call and behind else 0.25
        opens *= max(1, 8 / max(depth, 1)) ** 0.5
        stays = opens if depth <= SHORT else opens + 0.06 + 0.08 * limpers + 0.15 * (price < 0.3)
        return Norm(Trait.ENTERS, _rate(stays), Trait.OPENS, _rate(opens), 0.08, 5)

    all_in = legal.to_call >= hand.seats[seat].stack or not legal.wager
    needed = price / (1 if all_in else 0.8) + 0.01 * behind
    # Fitted to heads-up equities: against the best r of hands, the best 0.42 r have half the pot.
    playable = raiser_width * 0.42 * math.exp(8.5 * (0.5 - needed))
    stays = float(own @ (playable >= TOP_SHARE) / own.sum())
    if raises > 1 or all_in or _invested(hand, seat):
        stays = max(stays, min(0.75, _defence(hand, seat, legal.to_call)))
    reraises = min(stays, 0.5) * (0.25 if depth > 25 else 0.4)
    trait = Trait.DEFENDS if _invested(hand, seat) else Trait.ENTERS
    return Norm(trait, _rate(stays), Trait.RERAISES, _rate(reraises), 0.08, 5)


def _after_the_flop(hand: Hand, seat: int, to_call: int) -> Norm:
    if hand.round.to_match:
        stays = 0.06 + 0.78 * _defence(hand, seat, to_call)
        trait = Trait.STICKS if _invested(hand, seat) else Trait.CALLS
        return Norm(trait, _rate(stays), Trait.RAISES, _rate(0.17 * stays), 0.17, 1.6)
    leader = bettors(hand, hand.street - 1)[-1:]
    bets = 0.52 if seat in leader else 0.25 if set(leader) & set(yet_to_act(hand, seat)) else 0.42
    return Norm(Trait.CALLS, _rate(1), Trait.BETS, _rate(bets * math.sqrt(2 / len(hand.live))), 0.27, 1.6)


def _invested(hand: Hand, seat: int) -> bool:
    """Whether the seat has chosen to put in chips: before the flop, or else since it came."""
    own = (event for event in hand.log if event.seat == seat and bool(event.street) == bool(hand.street))
    return any(event.kind in WAGERS or event.kind is Kind.CALL for event in own)


def _defence(hand: Hand, seat: int, to_call: int) -> float:
    """How often each of those who face the last wager must stay in, to stop a bluff from showing a profit."""
    wager = next(event for event in reversed(hand.log) if event.kind in WAGERS)
    staked = max(1, wager.chips - (hand.round.to_match - hand.seats[seat].bet - to_call))
    pot = pot_after_call(hand, seat, to_call)
    prize, loss = max(1, pot - to_call - staked), max(0, staked - _BLUFF_EQUITY[hand.street] * pot)
    return 1 - math.pow(loss / (prize + loss), 1 / (len(hand.live) - 1))


def _rate(share: float) -> float:
    return min(max(share, 0.015), 0.96)

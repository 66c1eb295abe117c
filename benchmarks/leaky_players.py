"""Players who play soundly but for one planted leak, and the hands that they play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from numpy.random import Generator, default_rng

from benchmarks.cash_hands import play_betting
from engine.cards import DECK
from engine.leaks.findings import Findings, findings_in
from engine.leaks.kinds import LeakKind
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.settings import House
from engine.rules.state import CALL, FOLD, WAGERS, Action, Hand
from engine.rules.views import SeatView
from engine.strategy.player import Player
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read


@dataclass(frozen=True, slots=True)
class Leaky:
    """Draws each action from the learned strategy, bluffs and all, and then bends it."""

    bend: Callable[[Hand, Action], Action]

    def decide(self, view: SeatView, reads: Sequence[Read], rng: Generator) -> Action:
        decision = decision_in(view.hand)
        totals = decision.outlook(view.cards, reads).frequencies.cumsum()
        choice = int(totals.searchsorted(rng.random() * totals[-1], side="right"))
        return self.bend(view.hand, decision.action(choice))


def _raised(hand: Hand) -> bool:
    return any(event.kind in WAGERS for event in hand.log)


def _limps(hand: Hand, sound: Action) -> Action:
    return sound if hand.board or _raised(hand) else legal_actions(hand).check_or_call


def _calls_raises(hand: Hand, sound: Action) -> Action:
    return CALL if sound == FOLD and not hand.board and _raised(hand) else sound


def _folds_early(hand: Hand, sound: Action) -> Action:
    return sound if hand.board else legal_actions(hand).check_or_fold


def _calls_bets(hand: Hand, sound: Action) -> Action:
    return CALL if sound == FOLD and hand.board else sound


def _folds_to_bets(hand: Hand, sound: Action) -> Action:
    return FOLD if hand.board and legal_actions(hand).to_call else sound


def _never_bets(hand: Hand, sound: Action) -> Action:
    return legal_actions(hand).check_or_call if hand.board and sound.kind in WAGERS else sound


SOUND = Leaky(lambda _hand, sound: sound)
PLANTED = {
    LeakKind.LIMPS: Leaky(_limps),
    LeakKind.CALLS_RAISES: Leaky(_calls_raises),
    LeakKind.FOLDS_EARLY: Leaky(_folds_early),
    LeakKind.CALLS_BETS: Leaky(_calls_bets),
    LeakKind.FOLDS_TO_BETS: Leaky(_folds_to_bets),
    LeakKind.MISSED_BETS: Leaky(_never_bets),
}


def hands_of(player: Player, count: int, seats: int = 6, seed: int = 0) -> Iterator[SeatView]:
    """Yields the player's view of each finished hand, as they move round a table of sound players."""
    decks, rng = Random(seed), default_rng(seed)
    for number in range(count):
        deal, own = deal_from(decks.sample(DECK, len(DECK)), seats, House.SIMPLE), number % seats
        players = [player if seat == own else SOUND for seat in range(seats)]
        hand = play_betting(players, [Read()] * seats, deal, rng)
        while not hand.over:
            hand = dealer_step(hand, deal, House.SIMPLE)
        yield deal.view(hand, own)


def findings_on(player: Player, count: int, seats: int = 6, seed: int = 0) -> Findings[int]:
    views = enumerate(hands_of(player, count, seats, seed))
    return sum((findings_in(view, [Read()] * seats, number) for number, view in views), Findings())

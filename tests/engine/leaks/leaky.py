"""Players with one planted leak, who otherwise play soundly, and the hands that they play."""

from dataclasses import dataclass
from random import Random

from numpy.random import default_rng

from benchmarks.cash_hands import play_betting
from engine.cards import DECK
from engine.leaks.findings import Findings, findings_in
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.settings import House
from engine.rules.state import CALL, FOLD, WAGERS
from engine.simulation.scripts import SCRIPTS
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read


class Sound:
    """Draws each action from the learned strategy, bluffs and all."""

    def decide(self, view, reads, rng):
        decision = decision_in(view.hand)
        totals = decision.outlook(view.cards, reads).frequencies.cumsum()
        return decision.action(int(totals.searchsorted(rng.random() * totals[-1], side="right")))


@dataclass
class Leaky:
    bend: object  # From the hand and a sound action to the one that is played.

    def decide(self, view, reads, rng):
        return self.bend(view.hand, Sound().decide(view, reads, rng))


def _unraised(hand):
    return not hand.board and not any(event.kind in WAGERS for event in hand.log)


def _stay(hand):
    return legal_actions(hand).check_or_call


PLAYERS = {
    "sound": Sound(),
    "hint": SCRIPTS["hint"],
    "calls bets": Leaky(lambda hand, action: CALL if hand.board and action == FOLD else action),
    "calls raises": Leaky(
        lambda hand, action: CALL if action == FOLD and not hand.board and not _unraised(hand) else action
    ),
    "folds to bets": Leaky(lambda hand, action: FOLD if hand.board and _stay(hand) == CALL else action),
    "folds early": Leaky(lambda hand, action: action if hand.board else legal_actions(hand).check_or_fold),
    "limps": Leaky(lambda hand, action: _stay(hand) if _unraised(hand) else action),
    "missed bets": Leaky(
        lambda hand, action: _stay(hand) if hand.board and action.kind in WAGERS else action
    ),
}


def hands_of(player, count, seats=6, seed=0):
    """Yields the player's view of each finished hand, as they move round a table of sound players."""
    decks, rng = Random(seed), default_rng(seed)
    for number in range(count):
        deal, own = deal_from(decks.sample(DECK, len(DECK)), seats, House.SIMPLE), number % seats
        players = [player if seat == own else Sound() for seat in range(seats)]
        hand = play_betting(players, [Read()] * seats, deal, rng)
        while not hand.over:
            hand = dealer_step(hand, deal, House.SIMPLE)
        yield deal.view(hand, own)


def findings_for(name, count, seats=6, seed=0):
    views = enumerate(hands_of(PLAYERS[name], count, seats, seed))
    return sum((findings_in(view, [Read()] * seats, number) for number, view in views), Findings())

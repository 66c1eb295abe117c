"""What a local best response (Lisý and Bowling, 2017) wins from a player: a floor on its leaks.

python -m benchmarks.best_response [PLAYER] [HANDS] [SEED]

Heads-up at 100 big blinds. The responder knows how the player plays every holding, and so their exact range.
It checks or calls until the turn. From there it takes whichever of a fold, a call, three sizes and all in
would be best if the hand were then checked down. Showdowns are paid against the whole range, which takes out
the luck of the player's cards. The player has no reads, so its strategy stays fixed.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
from functools import partial

import numpy as np
from numpy.random import default_rng

from benchmarks.cash_hands import BIG_BLIND, new_hand, per_hundred
from bot.cli.cores import every_core
from bot.cli.tournaments import player_named
from engine.cards import DECK, Cards
from engine.odds.equity import Effort, showdowns
from engine.odds.ranges import ANY_HAND, Floats, Range, holding_index, without
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.hand import act
from engine.rules.settings import House
from engine.rules.state import Action, Hand, Street
from engine.strategy.characters import Character
from engine.strategy.holdings import weak_holdings
from engine.strategy.menu import FOLDS, MENU
from engine.strategy.policy import Decision
from engine.strategy.reads import Read

SIZES = (0.5, 1, 2)  # In pots.
SITTING = 100
_EFFORT = Effort(error=0.005, most_deals=10_000, exact_up_to=60_000)  # Exact from the turn on.


def mix(player: Character, hand: Hand) -> Floats:
    decision = Decision(hand)
    return player.mix(decision, decision.for_every_holding(), weak_holdings(hand.board), [Read()] * 2)


def respond(player: Character, hand: Hand, cards: Cards, theirs: Range) -> Action:
    legal, seat = legal_actions(hand), hand.actor
    assert seat is not None
    if hand.street < Street.TURN:
        return legal.check_or_call
    deals = showdowns(cards, hand.board, [theirs], _EFFORT, default_rng(0))
    holdings, wins = deals.holdings[0], (1 + deals.edges[0]) / 2
    weights = deals.weights / deals.weights.sum()
    worth = {legal.check_or_fold: 0.0}
    worth[legal.check_or_call] = deals.equity.share * (hand.pot + legal.to_call) - legal.to_call
    for to in [*(pot_sized(hand, size) for size in SIZES), legal.most] if legal.wager else ():
        after = act(hand, seat, wager := legal.nearest_wager(to))
        folds, paid = mix(player, after)[holdings, FOLDS], after.seats[seat].paid
        called = wins * 2 * paid - (paid - hand.seats[seat].paid)
        worth[wager] = float(weights @ (folds * hand.pot + (1 - folds) * called))
    return max(worth, key=worth.__getitem__)


def sitting(player: Character, seed: int, number: int) -> list[float]:
    rng, gains = default_rng([seed, number]), []
    for played in range(SITTING):
        deal, hand, seat = deal_from(rng.permutation(DECK).tolist(), 2, House.SIMPLE), new_hand(2), played % 2
        theirs = without(ANY_HAND, deal.holes[seat])
        while not hand.betting_over:
            if (actor := hand.actor) is None:
                hand = dealer_step(hand, deal, House.SIMPLE)
                theirs = without(theirs, hand.board)
            elif actor == seat:
                hand = act(hand, seat, respond(player, hand, deal.holes[seat], theirs))
            else:
                chances = mix(player, hand)
                choice = int(rng.choice(MENU, p=chances[holding_index(deal.holes[actor])]))
                theirs = theirs * chances[:, choice]
                hand = act(hand, actor, Decision(hand).action(choice))
        share: float = seat in hand.live
        if len(hand.live) == 2:
            share = showdowns(deal.holes[seat], hand.board, [theirs], _EFFORT, rng).equity.share
        gains.append((share * hand.pot - hand.seats[seat].paid) / BIG_BLIND)
    return gains


def main(name: str = "otto@hard", hands: int = 20_000, seed: int = 1) -> None:
    player = player_named(name)
    if not isinstance(player, Character):
        sys.exit(f"{name} is not one of the computer players, whose play with every holding can be asked.")
    with every_core() as in_order:
        gains = np.ravel(list(in_order(partial(sitting, player, seed), range(hands // SITTING)))).tolist()
    print(f"A local best response against {name}, {len(gains):,} hands: {per_hundred(gains)}")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:]))  # type: ignore[arg-type]

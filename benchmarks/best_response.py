"""What a local best response (Lisý and Bowling, 2017) wins from a player: a floor on its leaks.

python -m benchmarks.best_response [PLAYER] [HANDS] [SEED]

Heads-up at 100 big blinds. The responder knows how the player plays every holding, and so their exact range.
It checks or calls until the turn. From there it takes whichever of a fold, a call, three sizes and all in
would be best if the hand were then checked down. Folds and showdowns are paid against the whole range,
which takes out the luck of the player's cards. The player has no reads, so its strategy is fixed.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
from functools import partial

import numpy as np
from numpy.random import Generator, default_rng

from benchmarks.cash_hands import BIG_BLIND, new_hand, per_hundred
from bot.cli.cores import every_core
from bot.cli.simulator import player_named
from engine.cards import DECK, Cards
from engine.odds.equity import Effort, showdowns
from engine.odds.ranges import ANY_HAND, HOLDINGS, Range, without
from engine.players.characters import Character
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.hand import act, deal_board
from engine.rules.state import Action, Hand, Street
from engine.strategy.menu import FOLDS, MENU
from engine.strategy.policy import Decision

SIZES = (0.5, 1, 2)  # In pots.
SITTING = 100
_EFFORT = Effort(error=0.005, most_deals=10_000, exact_up_to=60_000)  # Exact from the turn on.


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
        folds, paid = player.mix(after)[holdings, FOLDS], after.seats[seat].paid
        called = wins * 2 * paid - (paid - hand.seats[seat].paid)
        worth[wager] = float(weights @ (folds * hand.pot + (1 - folds) * called))
    return max(worth, key=worth.__getitem__)


def winnings(player: Character, seat: int, rng: Generator) -> float:
    """The responder's in one hand, in chips.

    A fold is never drawn. It is paid by its chance, and the hand goes on with the chance that is left, so the
    rare call of an all-in is seen every time.
    """
    hand, cards, won, going_on = new_hand(2), holding_from(ANY_HAND, rng), 0.0, 1.0
    theirs = without(ANY_HAND, cards)
    while not hand.betting_over:
        if (actor := hand.actor) is None:
            unseen = sorted(set(DECK) - {*cards, *hand.board, *holding_from(theirs, rng)})
            hand = deal_board(hand, tuple(rng.choice(unseen, 1 if hand.board else 3, replace=False).tolist()))
            theirs = without(theirs, hand.board)
        elif actor == seat:
            hand = act(hand, seat, respond(player, hand, cards, theirs))
        else:
            chances = player.mix(hand)
            shares = theirs @ chances / theirs.sum()
            won += going_on * shares[FOLDS] * (hand.pot - hand.seats[seat].paid)
            shares[FOLDS] = 0
            if not (going_on := going_on * shares.sum()):
                return float(won)
            choice = int(rng.choice(MENU, p=shares / shares.sum()))
            theirs = theirs * chances[:, choice]
            hand = act(hand, actor, Decision(hand).action(choice))
    share = showdowns(cards, hand.board, [theirs], _EFFORT, rng).equity.share if seat in hand.live else 0
    return float(won + going_on * (share * hand.pot - hand.seats[seat].paid))


def holding_from(weights: Range, rng: Generator) -> Cards:
    return tuple(rng.choice(HOLDINGS, p=weights / weights.sum()).tolist())


def sitting(player: Character, seed: int, number: int) -> list[float]:
    return [winnings(player, n % 2, default_rng([seed, number, n])) / BIG_BLIND for n in range(SITTING)]


def main(name: str = "otto@hard", hands: int = 20_000, seed: int = 1) -> None:
    player = player_named(name)
    if not isinstance(player, Character):
        sys.exit(f"{name} is not one of the computer players, whose play with every holding can be asked.")
    with every_core() as in_order:
        gains = np.ravel(list(in_order(partial(sitting, player, seed), range(hands // SITTING)))).tolist()
    print(f"A local best response against {name}, {len(gains):,} hands: {per_hundred(gains)}")


if __name__ == "__main__":
    main(*sys.argv[1:2], *map(int, sys.argv[2:]))  # type: ignore[arg-type]

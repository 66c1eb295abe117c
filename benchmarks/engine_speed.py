"""Hands per second under random legal play, beside pokerkit; then replay time against file size.

Both engines shuffle, deal, say what is legal, check each action and pay the pots, for the same
policy at a six-player no-limit table. They take turns, so that other load weighs on both alike.
"""

import argparse
import platform
import random
from collections.abc import Callable
from importlib.metadata import version
from random import Random
from statistics import median
from time import process_time

from pokerkit import Automation, NoLimitTexasHoldem

from engine.cards import DECK
from engine.history.export import to_phh
from engine.history.replay import Status, replay
from engine.history.sections import read_sections
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.settings import House, Mode
from engine.rules.state import CHOICES, FOLD, Action, Hand, Setup, Stakes, Structure

PLAYERS, STACK, SMALL_BLIND, BIG_BLIND = 6, 2000, 10, 20
# Of all turns: fold if facing a bet, and wager a legal size if allowed. Otherwise check or call.
FOLDS, WAGERS = 0.3, 0.2

STAKES = Stakes(Structure.NO_LIMIT, SMALL_BLIND, BIG_BLIND, BIG_BLIND, BIG_BLIND)
SETUP = Setup(STAKES, (STACK,) * PLAYERS, 0, 1, (0,) * PLAYERS, matched_antes=False)
POKERKIT = NoLimitTexasHoldem(tuple(Automation), False, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND)


def random_hand(rng: Random) -> Hand:
    deck = list(DECK)
    rng.shuffle(deck)
    hand, deal = hands.start(SETUP), deal_from(deck, PLAYERS, House.CARDROOM)
    while not hand.over:
        if hand.actor is None:
            hand = dealer_step(hand, deal, House.CARDROOM)
            continue
        legal, roll = legal_actions(hand), rng.random()
        if roll < FOLDS and legal.to_call:
            action = FOLD
        elif roll > 1 - WAGERS and legal.wager:
            action = Action(legal.wager, rng.randint(legal.least, legal.most))
        else:
            action = legal.check_or_call
        hand = hands.act(hand, hand.actor, action)
    return hand


def play_ours(rng: Random) -> int:
    return sum(event.kind in CHOICES for event in random_hand(rng).log)


def play_pokerkit(rng: Random) -> int:
    state, turns = POKERKIT(STACK, PLAYERS), 0
    while state.status:
        roll, turns = rng.random(), turns + 1
        if roll < FOLDS and state.checking_or_calling_amount:
            state.fold()
        elif roll > 1 - WAGERS and (least := state.min_completion_betting_or_raising_to_amount):
            most = state.max_completion_betting_or_raising_to_amount
            assert most is not None
            state.complete_bet_or_raise_to(rng.randint(least, most))
        else:
            state.check_or_call()
    return turns


def measure(play: Callable[[Random], int], rng: Random, seconds: float) -> tuple[float, float]:
    """Hands per second of processor time, and turns per hand."""
    played, turns, began = 0, 0, process_time()
    while (spent := process_time() - began) < seconds:
        turns += play(rng)
        played += 1
    return played / spent, turns / played


def compare(rng: Random, rounds: int, seconds: float) -> None:
    engines = {"holdem-bot": play_ours, f"pokerkit {version('pokerkit')}": play_pokerkit}
    runs = [[measure(play, rng, seconds) for play in engines.values()] for _ in range(rounds)]
    for place, name in enumerate(engines):
        rate, turns = (median(run[place][figure] for run in runs) for figure in (0, 1))
        print(f"{name:16}{rate:8,.0f} hands/s{turns:7.1f} turns a hand")
    ratios = [ours[0] / theirs[0] for ours, theirs in runs]
    print(f"Ratio {median(ratios):.1f} (median of {rounds} rounds, {min(ratios):.1f} to {max(ratios):.1f})")


def time_replay(rng: Random, sizes: list[int]) -> None:
    names = [f"Player {seat + 1}" for seat in range(PLAYERS)]
    tables = [
        to_phh(random_hand(rng), number=number, names=names, mode=Mode.CASH, known={})
        for number in range(1, max(sizes) + 1)
    ]
    for size in sizes:
        text, began = "".join(tables[:size]), process_time()
        good = sum(replay(section).status is Status.OK for section in read_sections(text))
        spent = process_time() - began
        print(f"Replay {size:7,} hands ({good:,} ok){spent:7.2f} s{spent / size * 1e6:7.0f} µs a hand")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1, help="for each engine in each round")
    parser.add_argument("--replay", type=int, nargs="*", default=[1000, 4000, 16000], help="hands in a file")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random.seed(options.seed)  # pokerkit shuffles with the global generator.
    rng = Random(options.seed)
    print(f"Python {platform.python_version()} on {platform.machine()}, one core")
    compare(rng, options.rounds, options.seconds)
    if options.replay:
        time_replay(rng, options.replay)


if __name__ == "__main__":
    main()

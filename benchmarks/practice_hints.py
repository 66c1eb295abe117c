"""How large are the Hint's wagers, for someone who follows it in the Practice game?

python -m benchmarks.practice_hints [GAMES] [SEED]

A game is 20 hands. Sizes are worked out here from the rules alone, as far as a rival could call.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

import sys
from collections import Counter
from functools import partial
from itertools import islice

from bot.cli.cores import every_core
from bot.table.rules.play.practice_game import PRACTICE
from engine.players.characters import CHARACTERS
from engine.rules.betting import legal_actions
from engine.rules.hand import decisions
from engine.rules.state import WAGERS, Action, Hand, Street
from engine.simulation.games import play_hands
from engine.simulation.scripts import SCRIPTS

HANDS = 20


def is_too_large(hand: Hand, wager: Action) -> bool:
    """Over 1.5 pots, all in for over 2, or all in before the flop where a normal raise would do."""
    assert hand.actor is not None
    legal, to_match = legal_actions(hand), hand.round.to_match
    reaches = {seat: hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live}
    everything = min(reaches.pop(hand.actor), max(reaches.values()))
    pot = hand.pot + legal.to_call
    if wager.to <= legal.least:
        return False
    if wager.to < everything:
        return wager.to - to_match > 1.5 * pot + 5  # Sizes are rounded to fives.
    if hand.board:
        return everything - to_match > 2 * pot
    return everything > max(15 * hand.setup.opening_bet, 3 * (to_match + 0.75 * pot))


def wagers(seed: int, number: int) -> list[tuple[Street, bool]]:
    easy = [player.at(PRACTICE.difficulty) for player in list(CHARACTERS.values())[:3]]
    return [
        (hand.street, is_too_large(hand, action))
        for played, _, _ in islice(play_hands([SCRIPTS["hint"], *easy], seed, number, PRACTICE), HANDS)
        for hand, action in decisions(played.hand)
        if action.kind in WAGERS and hand.actor is not None and played.dealt[hand.actor] == 0
    ]


def main(games: int = 300, seed: int = 1) -> None:
    with every_core() as in_order:
        made = Counter(each for game in in_order(partial(wagers, seed), range(games)) for each in game)
    for street in Street:
        total = made[street, True] + made[street, False]
        print(f"{street.name.capitalize()}: {made[street, True]:,} of {total:,} wagers are too large")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Spots for the coach: told ones, and a beginner's from whole games."""

from functools import cache

from engine.coach.hint_words import Voice

from engine.cards import parse_cards
from engine.coach.review import choices
from engine.rules.betting import legal_actions
from engine.rules.state import FOLD
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.strategy.characters import CHARACTERS
from engine.strategy.reads import Read
from tests.engine.telling import DRY_BOARD, play, table

VOICE = Voice(["Ada", "Ben", "Cy", "Di"])


def spot(cards, story="", board=DRY_BOARD, stacks=(1000, 1000)):
    hand = play(table(*stacks), story, board)
    return SeatView(hand, hand.actor, parse_cards(cards)), [Read()] * len(stacks)


class Beginner:
    def decide(self, view, reads, rng):
        legal = legal_actions(view.hand)
        wager = legal.nearest_wager(int(legal.least * rng.choice([1, 2, 3])))
        return [FOLD if legal.to_call else legal.check_or_call, legal.check_or_call, wager][
            rng.choice(3, p=[0.25, 0.6, 0.15])
        ]


@cache
def beginners_decisions(games=8):
    players, made = [Beginner(), *list(CHARACTERS.values())[:3]], []
    for number in range(games):
        for game, deal, reads in play_hands(players, 1, number):
            if 0 not in game.dealt:
                break
            own = deal.view(game.hand, game.dealt.index(0))
            made += [(view, reads, action) for _, view, action in choices(own)]
    return made

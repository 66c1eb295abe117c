"""Spots for the coach: told ones, and a beginner's from whole games."""

from functools import cache

from bot.words.coach.facts import Voice
from engine.cards import parse_cards
from engine.coach.hint import study
from engine.coach.review import choices, verdict_on
from engine.players.characters import CHARACTERS
from engine.rules.betting import legal_actions
from engine.rules.state import FOLD
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.strategy.reads import Read
from engine.strategy.tracking import learn
from tests.engine.telling import DRY_BOARD, play, table

VOICE = Voice(["Ada", "Ben", "Cy", "Di", "Ed", "Flo"])


def spot(cards, story="", board=DRY_BOARD, stacks=(1000, 1000), **options):
    hand = play(table(*stacks, **options), story, board)
    return SeatView(hand, hand.actor, parse_cards(cards)), [Read()] * len(stacks)


def watched(story, times, seats=4):
    """The reads once the same hand has been played several times."""
    reads = [Read()] * seats
    for _ in range(times):
        reads = learn(reads, play(table(*[1000] * seats), story))
    return reads


def everyone_like(read, view):
    return [Read() if seat == view.seat else read for seat in range(len(view.hand.seats))]


@cache
def kinds_of_opponent():
    return {
        "stranger": Read(),
        "folder": watched("fold, raise 50, fold, fold", 6)[1],
        "caller": watched("raise 60, call, fold, fold, bet 80, call, bet 150, call, bet 300, call", 6)[3],
        "raiser": watched("raise 70, fold, fold, call, check, bet 100, fold", 6)[2],
        "shover": watched("raise 1000, fold, fold, fold", 4)[2],
    }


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


@cache
def beginners_verdicts(games=8):
    return [
        (view, verdict_on(study(view, reads), action)) for view, reads, action in beginners_decisions(games)
    ]

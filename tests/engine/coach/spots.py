"""Spots for the coach: told ones, and a beginner's from whole games."""

from functools import cache
from random import Random

from bot.table.words.advice.facts import Voice
from engine.cards import DECK, parse_cards
from engine.coach.hint import study
from engine.coach.review import choices, verdict_on
from engine.players.characters import CHARACTERS
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.hand import act, cards_due, deal_board
from engine.rules.settings import Ante
from engine.rules.state import FOLD, Structure
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.strategy.reads import Read
from engine.strategy.tracking import learn
from tests.engine.telling import DRY_BOARD, play, straddled, table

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


# Boards on which the nuts, ties and hopeless hands are common. Suits are shuffled for each spot.
_ODD_BOARDS = (
    "As Ks Qs Js Ts", "Ah Kd Qc Js Th", "9h 9d 9c 9s Ah", "Kd 9d 4d 2d 7d", "5c 6d 7s 8h 9c",
    "Qs Qd 8c 8h 8s", "Jh Jd 4c 4s Ac", "Kh 9h 4h 2s 7h", "Ks Qd 9c 7c 6s",
)  # fmt: skip


def generated_spot(seed):
    """Any table and any street, reached by the play of people who limp, bet tiny and go all in."""
    rng = Random(seed)
    while True:
        seats, depth = rng.choice([2, 2, 3, 4, 6]), rng.choice([150, 400, 1000, 2000, 4000])
        stacks = [round(depth * rng.choice([0.1, 0.5, 1, 1, 1, 2])) + 45 for _ in range(seats)]
        structure = rng.choices(list(Structure), [8, 1, 1])[0]
        if seats > 2 and structure is Structure.NO_LIMIT and rng.random() < 0.1:
            hand = straddled(*stacks)
        else:
            hand = table(*stacks, structure=structure, ante=rng.choice([Ante.NONE] * 4 + [Ante.EQUAL]))
        suits = rng.sample(range(4), 4)
        odd = [card - card % 4 + suits[card % 4] for card in parse_cards(rng.choice(_ODD_BOARDS))]
        board = tuple(rng.sample(odd if rng.random() < 0.4 else DECK, 5))
        street = rng.choice([0, 1, 2, 3, 3])
        while hand.actor is not None:
            if hand.street == street and rng.random() < 0.45:
                cards = tuple(rng.sample([card for card in DECK if card not in board], 2))
                view, opponent = SeatView(hand, hand.actor, cards), rng.choice(list(kinds_of_opponent()))
                return view, everyone_like(kinds_of_opponent()[rng.choice(["stranger", opponent])], view)
            hand = act(hand, hand.actor, _careless(hand, rng, here=hand.street == street))
            if cards_due(hand) and not hand.betting_over:
                hand = deal_board(hand, board[len(hand.board) :][: cards_due(hand)])


def _careless(hand, rng, *, here):
    legal = legal_actions(hand)
    size = rng.choice([legal.least, pot_sized(hand, 0.5), pot_sized(hand), pot_sized(hand, 2.5), legal.most])
    weights = [0.1 if hand.board else 0.3, 1, 0.9 if here else 0.15]
    return rng.choices([legal.check_or_fold, legal.check_or_call, legal.nearest_wager(size)], weights)[0]


@cache
def generated_studies(how_many=600):
    return [study(*generated_spot(seed)) for seed in range(how_many)]


def sample_actions(view):
    """A fold, a check or call, and wagers from the least to all in."""
    legal = legal_actions(view.hand)
    sizes = legal.least, pot_sized(view.hand, 0.6), pot_sized(view.hand, 2), legal.most
    return list(dict.fromkeys([FOLD, legal.check_or_call, *map(legal.nearest_wager, sizes)]))

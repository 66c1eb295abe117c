import numpy as np
import pytest
from numpy.random import default_rng

from benchmarks.exploitability import exploitability
from engine.cards import parse_cards
from engine.odds.ranges import ANY_HAND, holding_index, parse_range, without
from engine.rules.state import CALL, CHECK, FOLD, WAGERS, Action, Kind, Structure
from engine.solver.rounds import Leaning
from engine.solver.solver import RIVER_GOAL, TURN_GOAL, Solver
from tests.engine.telling import play, table

BOARD = "Ks 9d 7c 4h 2s"
TO_THE_TURN = "raise 100, call, check, check"
TO_THE_RIVER = f"{TO_THE_TURN}, check, check"


def of(by_action, cards):
    return {action: each[holding_index(parse_cards(cards))] for action, each in by_action.items()}


def uneven_ranges(hand, seed=1):
    return {seat: default_rng([seed, seat]).random(len(ANY_HAND)) ** 4 for seat in hand.live}


@pytest.mark.parametrize("pots", [0.5, 1, 2])
def test_the_best_hand_or_nothing_against_a_bluff_catcher_has_the_textbook_answer(pots):
    bet = Action(Kind.BET, round(200 * pots))
    river = play(table(100 + bet.to, 100 + bet.to), TO_THE_RIVER, board=BOARD)
    ranges = {0: parse_range("QhQd"), 1: parse_range("KhKd, 6h5h")}
    solver = Solver(river, ranges, (CHECK, bet)).solve()
    assert of(solver.frequencies(()), "QhQd")[CHECK] > 0.97
    value, bluffs = (of(solver.frequencies((CHECK,)), cards)[bet] for cards in ("KhKd", "6h5h"))
    assert bluffs / (value + bluffs) == pytest.approx(pots / (1 + 2 * pots), abs=0.02)
    assert of(solver.frequencies((CHECK, bet)), "QhQd")[CALL] == pytest.approx(1 / (1 + pots), abs=0.04)
    assert of(solver.values((CHECK, bet)), "QhQd")[CALL] == pytest.approx(0, abs=0.02 * (200 + 2 * bet.to))


def test_nobody_folds_on_a_board_that_ties():
    river, bet = play(table(2000, 2000), TO_THE_RIVER, board="As Ks Qs Js Ts"), Action(Kind.BET, 1900)
    solver = Solver(river, uneven_ranges(river), (bet,)).solve()
    held = without(ANY_HAND, river.board) > 0
    assert solver.frequencies((bet,))[FOLD][held].max() < 0.001
    assert solver.values((bet,))[CALL][held] == pytest.approx(100, abs=0.5)


def test_a_blocker_makes_one_bluff_catcher_better_than_its_twin():
    river, bet = play(table(300, 300), TO_THE_RIVER, board="Kh 9h 7c 4h 2s"), Action(Kind.BET, 200)
    ranges = {0: parse_range("AhQh, AhJh, 6c5c, 6d5d"), 1: parse_range("AhKd:0.01, AsKd")}
    values = Solver(river, ranges, (bet,)).solve().values((bet,))
    assert of(values, "AhKd")[CALL] == pytest.approx(400, abs=1)  # It holds the card that the flushes need.
    assert of(values, "AsKd")[CALL] == pytest.approx(0, abs=15)


@pytest.mark.parametrize(
    ("stacks", "story", "board", "structure"),
    [
        ((2000, 900), TO_THE_RIVER, "Kh 9h 7c 4h 2s", Structure.NO_LIMIT),
        (
            (2000, 2000, 2000),
            "raise 70, call, call, bet 50, fold, call, check, check",
            BOARD,
            Structure.POT_LIMIT,
        ),
        ((2000, 2000), "raise 40, call" + ", check" * 4, "8s 8d 5c 5h Ac", Structure.LIMIT),
    ],
)
def test_a_separate_best_response_agrees_with_the_solvers_own_measure(stacks, story, board, structure):
    river = play(table(*stacks, structure=structure), story, board=board)
    ranges = uneven_ranges(river)
    solver = Solver(river, ranges)
    assert exploitability(solver, river, ranges) > 0.1  # Before any work, it plays at random.
    assert 0 < exploitability(solver.solve(), river, ranges) == pytest.approx(solver.exploitable, abs=2e-4)
    assert solver.exploitable <= RIVER_GOAL


@pytest.mark.long
def test_the_turn_is_solved_through_every_river():
    turn = play(table(320, 320), TO_THE_TURN, board="Kh 9h 7c 4d 2s")
    ranges = uneven_ranges(turn)
    solver = Solver(turn, ranges)
    progress = list(solver.steps())
    assert 0 < progress[0] < progress[-1] < 1
    assert progress == sorted(progress)
    assert 0 < exploitability(solver, turn, ranges) == pytest.approx(solver.exploitable, abs=5e-4)
    assert solver.exploitable <= TURN_GOAL


def test_the_sizes_really_bet_are_in_the_game():
    river, line = play(table(2000, 2000), TO_THE_RIVER, board=BOARD), (Action(Kind.BET, 27),)
    solver = Solver(river, uneven_ranges(river), line, offered=[Action(Kind.RAISE, 777)])
    assert line[0] in solver.frequencies(())
    assert {FOLD, CALL, Action(Kind.RAISE, 777)} < set(solver.frequencies(line))


def test_a_rival_who_likes_to_call_is_bluffed_less():
    river = play(table(300, 300), TO_THE_RIVER, board=BOARD)
    ranges = {0: parse_range("QhQd"), 1: parse_range("KhKd, 6h5h")}

    def bluffs(leaning):
        mix = of(Solver(river, ranges, leanings={0: leaning}).solve().frequencies((CHECK,)), "6h5h")
        return np.sum([often for action, often in mix.items() if action.kind in WAGERS])

    assert bluffs(Leaning(calls=0.2)) < bluffs(Leaning()) / 2

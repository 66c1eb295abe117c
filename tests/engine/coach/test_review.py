from collections import Counter

import pytest
from numpy.random import default_rng

from bot.table.words.advice.verdicts import CORRECTIONS, why
from engine.cards import parse_cards
from engine.coach.hint import hint, study
from engine.coach.review import Fault, Grade, judge, verdict_on
from engine.odds.equity import Effort, equity
from engine.odds.ranges import ANY_HAND
from engine.players.characters import CHARACTERS
from engine.rules.hand import start
from engine.rules.settings import Difficulty
from engine.rules.state import CALL, CHECK, FOLD, WAGERS, Action, Kind, Setup, Stakes, Structure
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from tests.engine.coach.spots import (
    VOICE,
    beginners_decisions,
    beginners_verdicts,
    everyone_like,
    kinds_of_opponent,
    spot,
)
from tests.engine.telling import play

pytestmark = pytest.mark.long

TO_THE_RIVER = "call, check, check, check, check, check"
FOUR = (1000,) * 4


def test_following_the_hint_is_always_best():
    decisions = beginners_decisions()
    assert len(decisions) > 150
    for view, reads, _ in decisions:
        verdict = judge(view, reads, hint(view, reads).action)
        assert (verdict.grade, verdict.cost) == (Grade.BEST, 0)


def test_the_hint_never_bluffs():
    """By the plain odds against random cards, which owe nothing to the ranges that the Hint works from."""
    bets = [
        view
        for view, verdict in beginners_verdicts(games=16)
        if view.hand.board and verdict.hint.action.kind in WAGERS
    ]
    assert len(bets) > 10
    for view in bets:
        others, effort = [ANY_HAND] * len(view.rivals), Effort(0.01, 5000, 0)
        assert equity(view.cards, view.hand.board, others, effort, default_rng(1)).share > 0.9 / len(
            view.hand.live
        )
    for story in "call, check", "raise 60, call, check", f"{TO_THE_RIVER}, check":
        assert hint(*spot("5d4d", story, board="Ks Qh 9c 9s Jh")).action == CHECK


def test_the_hard_player_is_hardly_ever_marked_down():
    """As seldom as strong people are. It mixes in plays at a small cost, and no verdict excuses that."""
    otto, rng, grades = CHARACTERS["Otto"].at(Difficulty.HARD), default_rng(1), Counter()
    for view, reads, _ in beginners_decisions():
        studied = study(view, reads)
        grades.update(verdict_on(studied, otto.decide(view, reads, rng)).grade for _ in range(3))
    assert grades[Grade.MISTAKE] <= 0.02 * grades.total()
    assert grades[Grade.DOUBTFUL] <= 0.05 * grades.total()


@pytest.mark.parametrize(
    ("told", "action", "fault"),
    [
        (spot("AsAh"), FOLD, Fault.TIMID_FOLD),
        (spot("7s2h", "raise 1000"), CALL, Fault.LOOSE_CALL),
        (spot("7s2h", stacks=FOUR), Action(Kind.RAISE, 1000), Fault.WEAK_START),
        (spot("AsAh", "call"), FOLD, Fault.FREE_FOLD),
        (spot("5d4d", f"{TO_THE_RIVER}, bet 200"), CALL, Fault.LOOSE_CALL),
        (spot("5d4d", TO_THE_RIVER), Action(Kind.BET, 980), Fault.BAD_BLUFF),
    ],
)
def test_blunders_are_mistakes_with_a_cost_and_a_better_action(told, action, fault):
    verdict = judge(*told, action)
    assert (verdict.grade, verdict.fault) == (Grade.MISTAKE, fault)
    assert verdict.cost > 0
    assert verdict.better == hint(*told).action != action
    assert why(told[0], verdict, VOICE).startswith("Better: ")


def test_a_hopeless_call_costs_the_call():
    verdict = judge(*spot("5d4d", f"{TO_THE_RIVER}, bet 200"), CALL)
    assert 190 < verdict.cost <= 200  # It splits with a bluff by another five-four.


def test_a_sound_bluff_is_not_marked_down():
    told = spot("5d4d", f"{TO_THE_RIVER}, check")
    assert hint(*told).action == CHECK
    verdict = judge(*told, Action(Kind.BET, 25))
    assert verdict.grade is Grade.FINE
    assert why(told[0], verdict, VOICE).startswith("A sound bluff")


@pytest.mark.parametrize(
    ("told", "action"),
    [
        (spot("AsAh", stacks=FOUR), Action(Kind.RAISE, 70)),
        (spot("9s9d", "raise 100, call"), Action(Kind.BET, 100)),
        (spot("9s9d", "raise 100, call, check, check, check, check"), Action(Kind.BET, 100)),
    ],
)
def test_a_usual_bet_with_a_strong_hand_is_never_marked_down(told, action):
    assert judge(*told, action).fault is None


def test_where_the_hint_says_close_the_other_play_is_not_marked_down():
    close = [(v, r, other) for v, r, _ in beginners_decisions() if (other := hint(v, r).runner_up)]
    assert len(close) > 10
    for decision in close:
        verdict = judge(*decision)
        assert (verdict.grade, verdict.close) == (Grade.FINE, True)


def test_every_fault_has_a_lesson():
    assert set(CORRECTIONS) == set(Fault)


DEEP = (2000, 2000)
RAISED_TO_THE_RIVER = "raise 110, call, check, check, check, check"


def test_a_strangers_huge_bet_is_not_called_with_one_pair():
    told = spot("AsAc", f"{RAISED_TO_THE_RIVER}, bet 1890", "Kd 9d 4d 2s 7d", DEEP)
    verdict = judge(*told, CALL)
    assert (verdict.hint.action, verdict.grade) == (FOLD, Grade.MISTAKE)
    assert verdict.hint.chance < 0.15


def test_the_cost_of_a_bad_call_is_never_capped():
    verdict = judge(*spot("AsJs", "raise 50, raise 160, raise 4000", stacks=(4000, 4000)), CALL)
    assert verdict.grade is Grade.MISTAKE
    assert verdict.cost == pytest.approx((verdict.hint.price - verdict.hint.chance) * 8000, abs=1)


def test_a_bluff_into_an_empty_side_pot_is_a_mistake_and_is_told_why():
    story = "raise 200, call, call" + ", check" * 5
    view, reads = spot("5d4d", story, "Ks Qh 9c 9s Jh", (2000, 2000, 200))
    verdict = judge(view, reads, Action(Kind.BET, 300))
    assert verdict.grade is Grade.MISTAKE
    assert "a bluff could not win the main pot" in why(view, verdict, VOICE)


def test_someone_who_calls_ordinary_bets_is_not_expected_to_call_a_huge_one():
    view, strangers = spot("Qh8h", f"{TO_THE_RIVER}, check", "Tc 5d 4s 4c Qd", (2100, 2100))
    callers, all_in = everyone_like(kinds_of_opponent()["caller"], view), Action(Kind.BET, 2080)
    assert hint(view, callers).action.to <= 1.5 * view.hand.pot
    assert judge(view, callers, all_in).grade is Grade.MISTAKE
    assert study(view, callers).appraisal.value_of(all_in).chips < view.hand.pot
    assert study(view, strangers).appraisal.value_of(all_in).chips < view.hand.pot


def test_kings_behind_four_limpers_make_a_normal_raise():
    view, reads = spot("KsKh", "call, call, call, call, fold", stacks=(2000,) * 6)
    for known in reads, everyone_like(kinds_of_opponent()["caller"], view):
        assert 100 <= hint(view, known).action.to <= 200


@pytest.mark.parametrize("stack", [25, 29, 40, 2000])
def test_the_nuts_have_a_bet_even_where_the_least_one_dwarfs_the_pot(stack):
    antes_only = Setup(Stakes(Structure.NO_LIMIT, 0, 0, 20, 20), (stack, stack), 1, 0, (1, 1), True)
    hand = play(start(antes_only), "check" + ", check" * 6, "Qh 9h 4h 2s 7d")
    advice = hint(SeatView(hand, hand.actor, parse_cards("AhKh")), [Read()] * 2)
    assert advice.action in (Action(Kind.BET, 20), Action(Kind.BET, stack - 1))


@pytest.mark.parametrize("cards", ["Ks Tc", "As Qs"])
def test_a_fold_before_the_flop_costs_no_more_at_a_wild_table_than_among_strangers(cards):
    view, strangers = spot(cards, "fold, raise 60", stacks=(6000,) * 6)
    loose = judge(view, everyone_like(kinds_of_opponent()["raiser"], view), FOLD)
    assert loose.hint.action != FOLD
    assert loose.cost <= judge(view, strangers, FOLD).cost + 5
    assert bool(loose.fault) == (cards == "As Qs")

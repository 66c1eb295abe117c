import pytest
from engine.coach.verdict_words import LESSONS, why

from engine.coach.review import Fault, Grade, judge, runner_up
from engine.rules.state import CALL, CHECK, FOLD, WAGERS, Action, Kind
from engine.strategy.hint import hint
from tests.engine.coach.spots import VOICE, beginners_decisions, spot

TO_THE_RIVER = "call, check, check, check, check, check"
FOUR = (1000,) * 4


def test_following_the_hint_is_always_best_and_the_hint_never_bluffs():
    decisions = beginners_decisions()
    assert len(decisions) > 150
    for view, reads, _ in decisions:
        advice = hint(view, reads)
        verdict = judge(view, reads, advice.action)
        assert (verdict.grade, verdict.cost) == (Grade.BEST, 0)
        assert (verdict.hint.action, verdict.hint.chance) == (advice.action, advice.chance)
        if view.hand.board and advice.action.kind in WAGERS:
            assert advice.chance >= 1 / len(view.hand.live)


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
    assert why(verdict, VOICE).startswith("Better: ")


def test_a_hopeless_call_costs_the_call():
    verdict = judge(*spot("5d4d", f"{TO_THE_RIVER}, bet 200"), CALL)
    assert verdict.cost == pytest.approx(200, abs=5)


def test_a_sound_bluff_is_not_marked_down():
    told = spot("5d4d", f"{TO_THE_RIVER}, check")
    assert hint(*told).action == CHECK
    verdict = judge(*told, Action(Kind.BET, 25))
    assert verdict.grade is Grade.FINE
    assert why(verdict, VOICE).startswith("A sound bluff")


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
    close = [(v, r, other) for v, r, _ in beginners_decisions() if (other := runner_up(hint(v, r)))]
    assert len(close) > 10
    for decision in close:
        verdict = judge(*decision)
        assert (verdict.grade, verdict.close) == (Grade.FINE, True)


def test_every_fault_has_a_lesson():
    assert set(LESSONS) == set(Fault)

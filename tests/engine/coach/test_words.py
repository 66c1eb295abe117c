import re

import pytest
from engine.coach.hint_words import action_words, facts, holding, reason
from engine.coach.verdict_words import grade_words, why

from engine.coach.review import judge
from engine.rules.state import Kind
from engine.strategy.hint import hint
from tests.engine.coach.spots import VOICE, beginners_decisions, spot


def test_a_draw_facing_a_bet():
    advice = hint(*spot("AhQh", "raise 50, call, bet 50", board="7h 2h 9c Js 3s"))
    draw, chance, price = facts(advice, VOICE)
    assert draw == "Flush draw: 9 outs, 19% to hit on the turn, 35% by the river."
    assert chance == f"Chance of winning: about {advice.chance:.0%} against Ada."
    assert price == "The price is 50 to call, for a pot of 200: you need 25%."


def test_before_the_flop_it_speaks_of_rank_position_and_depth():
    advice = hint(*spot("AhKh", stacks=(1000, 1000, 160)))
    assert facts(advice, VOICE)[:2] == [
        "Among the best 3% of starting hands. You act last after the flop.",
        "You have 8 big blinds.",
    ]
    assert action_words(advice.spot, advice.action, VOICE) == "Raise to 160 (all in)"


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    advice = hint(*spot("AhKh", "raise 1000, fold", stacks=(1000, 200, 1000)))
    assert facts(advice, VOICE)[-1] == "The price is 180 to call, for a pot of 410: you need 44%."


@pytest.mark.parametrize(
    ("cards", "board", "name"),
    [
        ("AhKd", "9c 9d 2s Js 3s", "Pair of nines (on the board, so everyone has it)"),
        ("Ah9h", "9c 8d 2s Js 3s", "Pair of nines"),
    ],
)
def test_a_hand_on_the_board_is_not_passed_off_as_ones_own(cards, board, name):
    assert holding(spot(cards, "call, check", board)[0]) == name


def test_each_sentence_is_true_of_its_spot():
    for view, reads, action in beginners_decisions():
        verdict = judge(view, reads, action)
        advice = verdict.hint
        words, chance, price = reason(advice, VOICE), round(advice.chance, 2), round(advice.price, 2)
        assert 1 <= len(re.findall(r"\.(?: |$)", words)) <= 2
        claims = {
            "above the price": chance > price,
            "below the price": chance < price,
            "probably ahead": chance >= 0.5,
            "probably behind": chance < 0.5,
            "for free": not advice.price,
            "you have outs": len(view.hand.board) in (3, 4),
            "means little": advice.action.kind is not Kind.FOLD,
            "means less": advice.action.kind is not Kind.FOLD,
            "expect a strong hand": advice.action.kind is Kind.FOLD,
        }
        assert [claim for claim, true in claims.items() if claim in words and not true] == []
        assert why(verdict, VOICE).startswith("Better: ") == bool(verdict.fault)
        assert grade_words(verdict, VOICE)[1] != ", cost about 0"

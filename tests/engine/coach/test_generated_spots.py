"""The order of authority and the rules of size, over generated spots with and without reads.

What is certain of a hand is worked out here the slow way, one holding at a time.
"""

import math
from dataclasses import replace
from itertools import combinations

import pytest
from numpy.random import default_rng

from benchmarks.practice_hints import is_too_large
from engine.appraisal.appraisal import appraise
from engine.appraisal.values import Source
from engine.cards import DECK
from engine.coach.hint import study
from engine.coach.review import Grade, verdict_on
from engine.odds.equity import Effort, equity
from engine.odds.ranges import ANY_HAND
from engine.players.characters import CHARACTERS
from engine.rules.betting import legal_actions
from engine.rules.ranking import strength
from engine.rules.settings import Difficulty
from engine.rules.state import CALL, FOLD, WAGERS, Action, Kind
from engine.strategy.reads import Read
from tests.engine.coach.spots import everyone_like, generated_studies, kinds_of_opponent, sample_actions, spot

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("generated spots")]

PASSED = Grade.BEST, Grade.FINE


def facing_a_bet_on_the_river(pick):
    """Each such spot with the best or worst holding in place of the dealt one, and how many tie with it."""
    for studied in generated_studies():
        view, board = studied.appraisal.view, studied.appraisal.view.hand.board
        if len(board) == 5 and studied.hint.price:
            ranks = {cards: strength(cards + board) for cards in combinations(set(DECK) - set(board), 2)}
            cards = pick(ranks, key=ranks.get)
            yield (
                study(replace(view, cards=cards), studied.appraisal.reads),
                list(ranks.values()).count(ranks[cards]),
            )


def computers_choices(studied):
    view, reads = studied.appraisal.view, studied.appraisal.reads
    for level in Difficulty:
        for number, name in enumerate(["Mabel", "Otto", "June"]):
            yield CHARACTERS[name].at(level).decide(view, reads, default_rng(number))


def stakes(view, wager):
    """What a wager adds, so far as it can be called, in pots after calling."""
    reach = max(view.hand.seats[seat].bet + view.hand.seats[seat].stack for seat in view.rivals)
    pot = view.hand.pot + legal_actions(view.hand).to_call
    return (min(wager.to, reach) - view.hand.round.to_match) / pot


def test_nobody_folds_a_hand_that_cannot_lose():
    unbeatable = [studied for studied, _ in facing_a_bet_on_the_river(max)]
    assert len(unbeatable) >= 25
    for studied in unbeatable:
        assert FOLD not in {studied.hint.action, *computers_choices(studied)}
        verdict = verdict_on(studied, FOLD)
        assert (verdict.grade, verdict.cost > 0) == (Grade.MISTAKE, True)


def test_nobody_calls_with_a_hand_that_cannot_win():
    hopeless = [each for each, ties in facing_a_bet_on_the_river(min) if ties < 60 and each.hint.price > 0.03]
    assert len(hopeless) >= 15
    for studied in hopeless:
        assert CALL not in {studied.hint.action, *computers_choices(studied)}
        assert verdict_on(studied, CALL).grade is Grade.MISTAKE


def test_a_counted_call_decides_between_calling_and_folding():
    counted = [
        each
        for each in generated_studies()
        if each.hint.price and each.appraisal.stay.value.source is Source.COUNTED
    ]
    assert len(counted) > 80
    for studied in counted:
        worth = studied.appraisal.stay.value.chips
        assert studied.hint.action != (FOLD if worth > 0 else CALL) or not studied.appraisal.stay.open


def most_that_a_starting_hand_is_charged(studied):
    """Its worth among strangers, where only the strategy and a read say that it is worth more."""
    appraisal = studied.appraisal
    if studied.best.value.source is not Source.LEARNED or not any(read.beliefs for read in appraisal.reads):
        return math.inf
    strangers = appraise(appraisal.view, [Read()] * len(appraisal.reads))
    choices = {each.choice for each in appraisal.options if each.open}
    return max(each.learned.chips for each in strangers.options if each.choice in choices)


def test_a_verdict_follows_from_the_cost_that_was_found():
    graded = set()
    for studied in generated_studies():
        appraisal = studied.appraisal
        slack = appraisal.spot.big_blind / 10 + appraisal.spot.pot / 50
        for action in sample_actions(appraisal.view):
            verdict = verdict_on(studied, action)
            graded.add(verdict.grade)
            if verdict.grade is not Grade.BEST:
                found = studied.best.value.chips - appraisal.value_of(action).chips
                if action == FOLD and not appraisal.spot.street:
                    found = min(found, most_that_a_starting_hand_is_charged(studied))
                assert verdict.cost == pytest.approx(max(0, found))
            assert verdict.grade not in PASSED or verdict.cost <= verdict.error + slack
            assert verdict.grade is not Grade.MISTAKE or verdict.cost >= verdict.error
    assert graded == set(Grade)


def test_in_limit_the_margin_goes_by_the_bet():
    in_limit = [each for each in generated_studies() if each.appraisal.spot.limit]
    assert len(in_limit) > 20
    for studied in in_limit:
        for action in sample_actions(studied.appraisal.view):
            verdict = verdict_on(studied, action)
            assert verdict.fault or verdict.cost <= studied.appraisal.spot.least_bet


def test_the_hint_keeps_to_ordinary_sizes_and_never_bluffs():
    wagers = [each for each in generated_studies() if each.hint.action.kind in WAGERS]
    assert len(wagers) > 40
    for studied in wagers:
        view = studied.appraisal.view
        assert not is_too_large(view.hand, studied.hint.action)
        if view.hand.board:
            others, effort = [ANY_HAND] * len(view.rivals), Effort(0.01, 5000, 0)
            share = equity(view.cards, view.hand.board, others, effort, default_rng(1)).share
            assert share > 0.93 / len(view.hand.live)


def test_a_deep_all_in_is_marked_down_with_any_hand():
    deep = 0
    for studied in generated_studies():
        view, legal = studied.appraisal.view, legal_actions(studied.appraisal.view.hand)
        all_in = Action(legal.wager, legal.most)
        at_stake = min(legal.most, studied.appraisal.spot.longest_reach)
        if legal.wager and stakes(view, all_in) > 6 and at_stake > 30 * view.hand.setup.opening_bet:
            assert verdict_on(studied, all_in).fault
            deep += 1
    assert deep > 80


def test_the_least_bet_into_a_large_pot_is_marked_down_with_a_strong_hand():
    for opponent in kinds_of_opponent().values():
        for cards, checks in [("9s9d", 1), ("Jd9d", 3), ("JdJh", 5), ("Td8d", 5)]:
            view, _ = spot(cards, "raise 200, call" + ", check" * checks, stacks=(2000, 2000))
            studied = study(view, everyone_like(opponent, view))
            if studied.hint.action.kind is Kind.BET:
                assert verdict_on(studied, Action(Kind.BET, 20)).fault == "too small"
            else:
                assert view.hand.street < 3

import re

import pytest

from bot.words.coach.facts import action_words, facts, holding
from bot.words.coach.hints import GROUNDS, HABITS, reason
from bot.words.coach.verdicts import grade_words, why
from engine.coach.grounds import Ground
from engine.coach.hint import hint
from engine.coach.review import judge
from engine.rules.state import WAGERS, Action, Kind
from engine.strategy.reads import Trait
from tests.engine.coach.spots import VOICE, beginners_verdicts, everyone_like, kinds_of_opponent, spot


def facts_of(*told, **options):
    view, reads = spot(*told, **options)
    return facts(view, hint(view, reads), VOICE)


def test_a_draw_facing_a_bet():
    draw, chance, price = facts_of("AhQh", "raise 50, call, bet 50", board="7h 2h 9c Js 3s")
    assert draw == "Flush draw: 9 outs, 19% to hit on the turn, 35% by the river."
    # The nut flush draw with two overcards is about even with one pair, and well ahead of a bluff.
    assert 50 <= int(re.fullmatch(r"Chance of winning: about (\d+)% against Ada\.", chance)[1]) <= 70
    assert price == "The price is 50 to call, for a pot of 200: you need 25%."


def test_before_the_flop_it_speaks_of_rank_seat_and_depth():
    rank, depth, _ = facts_of("AhKh", stacks=(1000, 1000, 160))
    seat = re.fullmatch(
        r"Among the best 3% of starting hands\. Your seat plays about (\d+)% of hands here\.", rank
    )
    assert 30 <= int(seat[1]) <= 45
    assert depth == "You have 8 big blinds. After the flop you act last."
    assert action_words(spot("AhKh", stacks=(1000, 1000, 160))[0], Action(Kind.RAISE, 160), VOICE) == (
        "Raise to 160 (all in)"
    )


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    price = facts_of("AhKh", "raise 1000, fold", stacks=(1000, 200, 1000))[-1]
    assert price == "The price is 180 to call, for a pot of 410: you need 44%."


@pytest.mark.parametrize(
    ("cards", "board", "name"),
    [
        ("AhKd", "9c 9d 2s Js 3s", "Pair of nines (on the board, so everyone has it)"),
        ("Ah9h", "9c 8d 2s Js 3s", "Pair of nines"),
    ],
)
def test_a_hand_on_the_board_is_not_passed_off_as_ones_own(cards, board, name):
    assert holding(spot(cards, "call, check", board)[0]) == name


def test_a_read_that_changes_the_advice_is_told():
    view, _ = spot("AsTh", "raise 1000, fold, fold", stacks=(1000,) * 4)
    words = reason(view, hint(view, everyone_like(kinds_of_opponent()["shover"], view)), VOICE)
    assert re.search(r"\. Cy \w.*\. Against a stranger the Hint would be: Fold\.$", words)


def test_a_size_far_from_the_hints_is_never_called_close():
    view, reads = spot("AsAh", "raise 50", stacks=(1000,) * 4)
    for to in range(80, 1001, 40):
        assert (
            "close"
            not in why(view, judge(view, reads, Action(Kind.RAISE, to)), VOICE).split("It is close")[0]
        )


def test_the_figures_shown_bear_out_the_advice():
    priced = 0
    for view, verdict in beginners_verdicts():
        shown, goes_on = " ".join(facts(view, verdict.hint, VOICE)), verdict.hint.action.kind is not Kind.FOLD
        if any(event.kind in WAGERS and event.street == view.hand.street for event in view.hand.log):
            assert re.search("Chance of winning: .* you need", shown)
        if (price := re.search(r"you need (\d+)%", shown)) and "worth about the price" not in shown:
            chance = int(re.findall(r"(?:winning:|it is worth) \w+ (\d+)%", shown)[-1])
            assert chance >= int(price[1]) if goes_on else chance <= int(price[1]), shown
            priced += 1
    assert priced > 40


def test_each_sentence_is_true_of_its_spot():
    for view, verdict in beginners_verdicts():
        advice = verdict.hint
        words, chance, price = reason(view, advice, VOICE), round(advice.chance, 2), round(advice.price, 2)
        assert 1 <= len(re.findall(r"\.(?: |$)", words)) <= (3 if advice.tell else 2)
        words += why(view, verdict, VOICE)
        claims = {
            "above the price": chance > price,
            "below the price": chance < price,
            "probably ahead": chance >= 0.5,
            "probably behind": chance <= 0.5,
            "for free": not advice.price,
            "strong draw": len(view.hand.board) in (3, 4),
            "later rounds": len(view.hand.board) < 5,
            "More bets are likely": len(view.hand.board) < 5,
            "larger size": verdict.played.to > advice.action.to,
            "smaller size": verdict.played.to < advice.action.to,
            "gives up little": verdict.cost < view.hand.pot / 4 + view.hand.setup.stakes.big_blind / 4,
        }
        assert [claim for claim, true in claims.items() if claim in words and not true] == []
        assert why(view, verdict, VOICE).startswith("Better: ") == bool(verdict.fault)
        assert "cost about 0" not in grade_words(verdict, VOICE)


def test_a_play_that_only_a_read_excuses_is_not_called_sound():
    excused = [(view, verdict) for view, verdict in beginners_verdicts() if verdict.by_read]
    said = {why(view, verdict, VOICE) for view, verdict in excused if verdict.grade == "fine"}
    assert any("unusual against strangers" in words for words in said)
    assert not any("some of the time" in words or "A sound bluff" in words for words in said)


def test_every_ground_and_trait_has_its_sentence():
    assert (set(GROUNDS), set(HABITS)) == (set(Ground), set(Trait))

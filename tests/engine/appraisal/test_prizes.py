"""Where several places are paid, a chip lost costs more than a chip won brings."""

from dataclasses import replace

import pytest
from numpy.random import default_rng

from bot.table.words.advice.hints import reason
from engine.appraisal.appraisal import appraise
from engine.coach.hint import hint
from engine.coach.review import Grade, judge
from engine.odds.icm import prize_shares
from engine.players.characters import CHARACTERS
from engine.rules.settings import Difficulty
from engine.rules.state import CALL, FOLD
from engine.rules.views import PrizeList
from tests.engine.coach.spots import VOICE, spot

# Three places pay alike, and one of the four has almost nothing left.
STACKS, PRIZES = (300, 200, 21, 300), PrizeList((34, 33, 33))


def on_the_bubble(cards, prizes=PRIZES):
    view, reads = spot(cards, "fold, fold, raise 300", stacks=STACKS)
    return replace(view, prizes=prizes), reads


def test_the_hint_folds_on_the_bubble_what_it_calls_for_chips_and_says_why():
    assert hint(*on_the_bubble("AhQd", None)).action == CALL
    view, reads = on_the_bubble("AhQd")
    advice = hint(view, reads)
    assert (advice.action, advice.by_chips) == (FOLD, CALL)
    assert reason(view, advice, VOICE).endswith(
        "The prizes change the answer. By chips alone it would be: Call 180 (all in)."
    )
    assert judge(view, reads, CALL).grade is Grade.MISTAKE


def test_nothing_is_said_of_prizes_that_change_nothing():
    assert hint(*on_the_bubble("7h2d")).by_chips is None


def test_a_call_breaks_even_at_the_chance_that_the_model_gives():
    view, reads = on_the_bubble("AhQd", PrizeList((50, 30, 20)))
    folded, won = (
        prize_shares(stacks, (50, 30, 20))[1] for stacks in ([320, 180, 21, 300], [100, 400, 21, 300])
    )
    counted, step = appraise(view, reads), prize_shares([320, 400, 21, 300], (50, 30, 20))[1] - folded
    assert counted.stay.value.chips == pytest.approx((counted.chance * won - folded) / step * 220, abs=0.01)


def test_stacks_at_other_tables_count():
    near, far = (PrizeList((34, 33, 33), others) for others in ((), (300,) * 20))
    assert (hint(*on_the_bubble("AhQd", near)).action, hint(*on_the_bubble("AhQd", far)).action) == (
        FOLD,
        CALL,
    )


@pytest.mark.parametrize(("level", "action"), [(Difficulty.HARD, FOLD), (Difficulty.NORMAL, CALL)])
def test_a_hard_player_counts_prizes(level, action):
    otto = CHARACTERS["Otto"].at(level)
    assert {otto.decide(*on_the_bubble("AhQd"), default_rng(seed)) for seed in range(5)} == {action}

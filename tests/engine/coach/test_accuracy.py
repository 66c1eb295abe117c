import pytest

from engine.coach.accuracy import Score, accuracy, score_of
from engine.coach.review import judge
from engine.rules.state import CALL, FOLD, Action, Kind
from tests.engine.coach.spots import spot

SIX = (2000,) * 6


@pytest.fixture(scope="module")
def verdicts():
    return {
        "obvious fold": judge(*spot("7s2h", stacks=SIX), FOLD),
        "good raise": judge(*spot("AsKs", stacks=SIX), Action(Kind.RAISE, 50)),
        "limp": judge(*spot("7s2h", stacks=SIX), CALL),
        "blunder": judge(*spot("7s2h", "raise 2000", stacks=SIX), CALL),
    }


def test_obvious_folds_do_not_pad_it(verdicts):
    played = [verdicts["good raise"], verdicts["blunder"]]
    assert accuracy(score_of([*played, *[verdicts["obvious fold"]] * 50], 20)) == accuracy(
        score_of(played, 20)
    )
    assert accuracy(score_of([verdicts["obvious fold"]], 20)) is None


def test_a_large_error_weighs_more_than_a_small_one(verdicts):
    limped, blundered = (
        accuracy(score_of([*[verdicts["good raise"]] * 9, verdicts[error]], 20))
        for error in ("limp", "blunder")
    )
    assert limped > 0.9
    assert blundered == pytest.approx(9 / (9 + (verdicts["blunder"].cost / 20) ** 0.5))
    assert blundered < 0.65


def test_hands_that_an_earlier_release_graded_count_as_they_did():
    assert accuracy(Score(decisions=10, sound=8)) == 0.8

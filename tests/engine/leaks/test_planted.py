import pytest

from benchmarks.leaky_players import PLANTED, SOUND, findings_on
from engine.leaks.frequencies import Play
from engine.leaks.kinds import LeakKind
from engine.leaks.report import Sureness, report_on

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("kind", "seats", "play", "too_often"),
    [
        (LeakKind.LIMPS, 6, Play.RAISE, False),
        (LeakKind.CALLS_RAISES, 6, Play.ENTER, True),
        (LeakKind.FOLDS_EARLY, 6, Play.ENTER, False),
        (LeakKind.CALLS_BETS, 2, Play.FOLD_FLOP, False),
        (LeakKind.FOLDS_TO_BETS, 2, Play.FOLD_FLOP, True),
        (LeakKind.MISSED_BETS, 2, Play.BET_FLOP, False),
    ],
)
def test_a_planted_leak_is_named_and_no_other_is_sure(kind, seats, play, too_often):
    report = report_on(findings_on(PLANTED[kind], 200, seats, seed=2))
    sureness = {leak.kind: leak.sureness for leak in report.leaks}
    assert sureness.pop(kind) is not Sureness.UNSURE
    assert Sureness.SURE not in sureness.values()
    often = report.frequencies[None][play]
    assert (often.stands_out, often.own > often.sound) == (True, too_often)


def test_sound_play_has_no_leak_though_some_of_its_bluffs_are_marked_down():
    report = report_on(findings_on(SOUND, 300, seats=2, seed=2))
    assert LeakKind.BAD_BLUFFS in [leak.kind for leak in report.leaks]
    assert {leak.sureness for leak in report.leaks} == {Sureness.UNSURE}
    assert not any(each.stands_out for row in report.frequencies.values() for each in row.values())

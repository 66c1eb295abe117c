import pytest

from engine.appraisal.facts import facts_of
from engine.rules.state import CALL, CHECK, FOLD
from tests.engine.coach.spots import spot

FLOP, TURN, RIVER = ("raise 50, call" + ", check, check" * rounds for rounds in range(3))


@pytest.mark.parametrize(
    ("cards", "board", "story", "ruled_out"),
    [
        ("2c3d", "As Ks Qs Js Ts", f"{RIVER}, bet 900", {FOLD}),  # Everyone has the royal flush.
        ("AhKh", "Qh 9h 4h 2s 7d", f"{RIVER}, bet 60", {FOLD, CALL}),  # The nuts, with the last word.
        ("AhKh", "Qh 9h 4h 2s 7d", f"{RIVER}, bet 950", {FOLD}),  # There is nothing to raise with.
        ("AhKh", "Qh 9h 4h 2s 7d", f"{RIVER}, check", {FOLD, CHECK}),
        ("AhKh", "Qh 9h 4h 2s 7d", RIVER, {FOLD}),  # First to act, it may check.
        ("Ah2c", "9h 9d 9c 9s 5d", f"{RIVER}, bet 60", {FOLD}),  # Any other ace ties, so a call will do.
        ("Ah2c", "9h 9d 9c 9s 5d", f"{TURN}, bet 60", {FOLD}),
        ("AhKh", "Qh Jh Th 2s 2d", f"{FLOP}, bet 60", {FOLD}),
        ("AhKh", "Qh 9h 4h 2s 7d", f"{TURN}, bet 60", set()),  # The river could pair the board.
        ("4h3h", "Ks Qd 9c 7c 2s", f"{RIVER}, bet 20", {CALL}),
        ("3h2h", "5c 6d 7s 8h 9c", f"{RIVER}, bet 60", set()),  # It can only tie, but usually does.
    ],
)
def test_what_the_facts_rule_out(cards, board, story, ruled_out):
    view, _ = spot(cards, story, board)
    stay = CALL if view.hand.round.to_match else CHECK
    assert {action for action in (FOLD, stay) if facts_of(view).rule_out(action)} == ruled_out

from bot.table.rules.events import advance
from bot.table.rules.play.schedule import settle
from bot.table.rules.session import PublicView, Session
from engine.rules.state import CALL, FOLD
from tests.engine.telling import game_of


def pause_after(action, pace=1):
    """One person and three computers; the person opens."""
    before = Session(PublicView(1, 1, 1, 4, game_of(*[1000] * 4, computers=(1, 2, 3)).next_hand()))
    after = advance(before, before.game.act(4, action))
    return settle(before, after, now=0, pace=pace).session.public.due


def test_computers_move_at_a_pace_that_can_be_followed():
    assert [pause_after(CALL, pace) for pace in (0, 1, 2)] == [0, 1.5, 3]


def test_a_hand_with_no_person_left_in_it_is_hurried():
    assert pause_after(FOLD) < 0.5

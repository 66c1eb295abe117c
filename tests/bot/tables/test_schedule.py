from bot.storage.records import PublicView, Table
from bot.tables.moves import with_public
from bot.tables.schedule import settle
from engine.rules import game as games
from engine.rules.state import CALL, FOLD
from tests.engine.telling import game_of


def pause_after(action, pace=1):
    """One person and three computers; the person opens."""
    before = Table(PublicView(1, 1, 1, 4, games.next_hand(game_of(*[1000] * 4, computers=(1, 2, 3)))))
    after = with_public(before, game=games.act(before.game, 4, action))
    return settle(before, after, now=0, pace=pace).public.due


def test_computers_move_at_a_pace_that_can_be_followed():
    assert [pause_after(CALL, pace) for pace in (0, 1, 2)] == [0, 1.5, 3]


def test_a_hand_with_no_person_left_in_it_is_hurried():
    assert pause_after(FOLD) < 0.5

from dataclasses import replace

import pytest

from engine.game import Ending
from engine.rules.errors import Reason
from engine.rules.settings import House, Mode
from engine.rules.state import CALL, Action, Kind
from tests.engine.telling import PAIRS, blinds, game_of, places_of, play_hand, refused, stacked, stacks_of

# Entrant 4 is first to act in the first hand.
SHOVE = "raise 900, call, call, call"


@pytest.mark.parametrize(
    ("stacks", "story", "best", "places", "ending"),
    [
        ((100, 200, 300, 900), "raise 900, call", [4], [4, None, None, None], None),
        ((100, 200, 300, 900), "raise 900, call, call", [4, 1], [4, 3, None, None], None),
        ((200, 200, 300, 900), "raise 900, call, call", [4], [3, 3, None, None], None),
        ((300, 100, 200, 900), SHOVE, [4], [2, 4, 3, 1], Ending.PLAYED_OUT),
        ((200, 200, 100, 900), SHOVE, [4], [2, 2, 4, 1], Ending.PLAYED_OUT),
        ((100, 200, 300, 900), SHOVE, [1, 4], [None, 4, 3, None], None),
    ],
)
def test_placings(stacks, story, best, places, ending):
    game = play_hand(game_of(*stacks), story, best)
    assert (places_of(game), game.ending) == (places, ending)


def test_the_winner_ends_with_every_chip():
    game = play_hand(game_of(300, 100, 200, 900), SHOVE, [4])
    assert [(e.id, e.stack) for e in game.standings()] == [(4, 1500), (1, 0), (3, 0), (2, 0)]


def test_computers_never_play_on_alone():
    game = play_hand(game_of(100, 200, 300, 900, computers=(2, 3, 4)), "raise 900, call", [4])
    assert (game.ending, places_of(game)) == (Ending.PLAYED_OUT, [4, 3, 2, 1])


def test_a_simulation_plays_on():
    game = play_hand(game_of(100, 200, 300, 900, computers=(1, 2, 3, 4)), "raise 900, call", [4])
    assert (game.ending, places_of(game)) == (None, [4, None, None, None])


def test_blinds_rise_with_the_sixth_hand():
    game, posted = game_of(1000, 1000, 1000), []
    for _ in range(6):
        game = play_hand(game)
        posted.append(game.hand.setup.stakes.big_blind)
    assert posted == [20, 20, 20, 20, 20, 30]


@pytest.mark.parametrize(("house", "posted"), [(House.SIMPLE, (4, 1)), (House.CARDROOM, (None, 4))])
def test_the_hand_after_the_big_blind_is_knocked_out(house, posted):
    game = play_hand(game_of(900, 900, 100, 900, house=house), "raise 900, fold, fold, call", [4])
    assert blinds(game.next_hand()) == posted


def test_the_last_hand_ends_the_game():
    game = play_hand(replace(game_of(1000, 1000, 1000), last_hand=2))
    assert game.ending is None
    game = play_hand(game)
    assert (game.ending, stacks_of(game), places_of(game)) == (Ending.LAST_HAND, [1010, 990, 1000], [1, 3, 2])


@pytest.mark.parametrize(("mode", "places"), [(Mode.TOURNAMENT, [1, 3, 1]), (Mode.CASH, [None] * 3)])
def test_stopping_voids_the_hand(mode, places):
    game = game_of(500, 300, 500, mode=mode).next_hand().act(1, Action(Kind.RAISE, 400))
    game = game.end(Ending.STOPPED)
    assert (game.hand, game.hands_played, stacks_of(game), places_of(game)) == (
        None,
        0,
        [500, 300, 500],
        places,
    )
    with refused(Reason.GAME_OVER):
        game.act(2, CALL)
    with refused(Reason.GAME_OVER):
        game.deal_on(stacked(PAIRS[:3]))
    with refused(Reason.GAME_OVER):
        game.next_hand()


def test_a_finished_hand_is_not_dealt_on_and_counted_twice():
    with refused(Reason.BOARD_NOT_DUE):
        play_hand(game_of(500, 500)).deal_on(stacked(PAIRS[:2]))


def test_refusals_in_a_hand():
    game = game_of(500, 500).next_hand()
    with refused(Reason.OUT_OF_TURN):
        game.act(2, CALL)
    with refused(Reason.NOT_SEATED):
        game.act(9, CALL)
    with refused(Reason.OUT_OF_TURN):
        game.next_hand()

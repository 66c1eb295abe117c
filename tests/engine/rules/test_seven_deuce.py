from dataclasses import replace

import pytest

from engine.cards import parse_cards
from engine.rules.dealer import expose
from engine.rules.settings import House, Mode
from engine.rules.state import Action, Kind
from engine.table.table import Absence
from tests.engine.telling import changed, game_of, logged, played_out, stacked

STEAL = "raise 60, fold, fold"
TWO_PAIR = "7h 2h Kd 9c 4s"


def game_with(*stacks, **options):
    """1 has the button and opens, and the bounty is 40. Hole cards go by seat: 2, 3, and then 1."""
    return game_of(*stacks or [1000] * 3, mode=Mode.CASH, **{"seven_deuce": 2, **options})


def stacks(game):
    return [player.stack for player in game.seated]


@pytest.mark.parametrize("cards", ["7s2d", "2s7s"])
def test_an_uncalled_winner_shows_it_and_is_paid_by_everyone(cards):
    game = played_out(game_with(), STEAL, "AsAh", "KsKh", cards, board=TWO_PAIR)
    assert stacks(game) == [1110, 950, 940]
    assert game.hand.public_cards == set(parse_cards(cards))
    assert [game.hand.bounty(seat) for seat in range(3)] == [-40, -40, 80]


@pytest.mark.parametrize(
    ("holes", "options"),
    [
        (("AsAh", "KsKh", "7s3d"), {}),
        (("7s2d", "7c2c", "AsAh"), {}),
        (("AsAh", "KsKh", "7s2d"), {"seven_deuce": 0}),
    ],
)
def test_no_other_hand_is_turned_up(holes, options):
    game = played_out(game_with(**options), STEAL, *holes, board=TWO_PAIR)
    assert (stacks(game), game.hand.public_cards) == ([1030, 990, 980], set())


def test_someone_who_hides_it_is_not_paid_even_if_they_show_later():
    holes = "AsAh", "KsKh", "7s2d"
    game = played_out(changed(game_with(), 1, hides_seven_deuce=True), STEAL, *holes, board=TWO_PAIR)
    assert (stacks(game), game.hand.public_cards) == ([1030, 990, 980], set())
    view = stacked(holes, TWO_PAIR).view(game.hand, 2)
    assert expose(view, view.cards).stacks == game.hand.stacks


def test_hiding_it_loses_nothing_at_a_showdown():
    game = changed(game_with(house=House.CARDROOM), 1, hides_seven_deuce=True)
    game = played_out(game, "call, fold" + ", check" * 7, "AsAh", "QsQh", "7s2d", board=TWO_PAIR)
    assert stacks(game) == [1110, 950, 940]


def test_a_fold_by_the_clock_pays_it_too():
    game, deal = game_with(1000, 1000).next_hand(), stacked(["7s2d", "AsAh"], TWO_PAIR)
    assert stacks(game.act_for(Absence.TIMED_OUT, deal)) == [950, 1050]


def test_each_pays_as_far_as_their_stack_goes_and_one_who_sits_out_pays_nothing():
    game = played_out(
        game_with(1000, 25, 1000, 1000).sit_out(4), STEAL, "AsAh", "KsKh", "7s2d", board=TWO_PAIR
    )
    assert stacks(game) == [1085, 0, 940, 1000]


def test_the_main_pot_earns_it_and_a_side_pots_winner_pays_from_their_winnings():
    story = "raise 100, raise 300, call"
    game = played_out(game_with(100, 300, 300), story, "AsAh", "QsQh", "7s2d", board=TWO_PAIR)
    assert (stacks(game), logged(game.hand, Kind.SEVEN_DEUCE)) == ([340, 360, 0], [(0, 40)])


def test_a_side_pot_or_a_split_earns_nothing():
    story = "raise 100, raise 300, call"
    side = played_out(game_with(100, 300, 400), story, "7s2d", "QsQh", "KsKh", board=TWO_PAIR)
    split = played_out(game_with(100, 300, 400), story, "7c2c", "QsQh", "7s2d", board=TWO_PAIR)
    assert (stacks(side), stacks(split)) == ([300, 400, 100], [150, 550, 100])


@pytest.mark.parametrize(
    ("second", "after"), [("7d 2c 3d 5c Js", [240, 160]), ("Ad 2c 3d 5c Js", [100, 300])]
)
def test_run_twice_it_must_win_both_boards(second, after):
    game = game_with(100, 300).next_hand()
    deal = stacked(["AsAh", "7s2d"], TWO_PAIR, second)
    game = game.act(1, Action(Kind.RAISE, 100), deal).act(2, Action(Kind.CALL), deal)
    game = replace(game, table=game.table.run_twice())
    while game.live_hand:
        game = game.deal_on(deal)
    assert stacks(game) == after


def test_it_is_paid_in_a_bomb_pot_and_by_someone_who_is_leaving():
    game = game_with().call_bomb_pot().next_hand().leave(2)
    game = played_out(game, "check, check, bet 20, fold, fold", "AsAh", "KsKh", "7s2d", board=TWO_PAIR)
    assert [(each.stack, each.seated) for each in game.all_players] == [
        (1160, True),
        (920, False),
        (920, True),
    ]

from dataclasses import replace

import pytest

from engine.rules import hand as hands
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Kind, Street, Structure
from tests.engine.telling import (
    PAIRS,
    blinds,
    bomb_pot,
    changed,
    game_of,
    logged,
    offered,
    play,
    play_hand,
    random_game,
    showdown,
)


def cash(players, **options):
    return game_of(*[1000] * players, mode=Mode.CASH, **options)


def test_everyone_antes_and_the_betting_begins_on_the_flop_left_of_the_button():
    hand = bomb_pot(1000, 1000, 1000, ante=Ante.BIG_BLIND)
    assert [event.kind for event in hand.log] == [Kind.ANTE] * 3 + [Kind.BOARD]
    assert (hand.street, hand.pot, offered(hand)) == (Street.FLOP, 120, (0, 0, (20, 960)))
    assert play(hand, "check, bet 60, fold, fold").stacks == (960, 1080, 960)


def test_heads_up_the_button_acts_last():
    game = cash(2).call_bomb_pot().next_hand()
    assert (game.table.button, game.dealt, offered(bomb_pot(1000, 1000))[0]) == (0, (2, 1), 0)


@pytest.mark.parametrize(
    ("structure", "flop", "turn"),
    [(Structure.LIMIT, (20, 20), (40, 40)), (Structure.POT_LIMIT, (20, 120), (20, 120))],
)
def test_the_bets_are_the_tables_usual_ones(structure, flop, turn):
    hand = bomb_pot(1000, 1000, 1000, structure=structure)
    assert (offered(hand)[2], offered(play(hand, "check, check, check"))[2]) == (flop, turn)


def test_limit_allows_four_bets_on_the_flop():
    hand = play(bomb_pot(1000, 1000, structure=Structure.LIMIT), "bet 20, raise 40, raise 60, raise 80")
    assert offered(hand) == (0, 20, None)


def test_a_short_stack_antes_what_it_has_and_wins_only_a_matching_share():
    hand = play(bomb_pot(15, 1000, 1000), "bet 100, call, check, check, check, check")
    assert logged(hand, Kind.ANTE) == [(0, 15), (1, 40), (2, 40)]
    assert showdown(hand, *PAIRS[:3]).stacks == (45, 1110, 860)


def test_an_ante_that_nobody_can_match_comes_back_and_the_hand_may_be_run_twice():
    hand = bomb_pot(25, 1000)
    assert (logged(hand, Kind.RETURN), hand.board, hand.betting_over) == ([(1, 15)], (), True)
    assert showdown(hands.run_twice(hand), *PAIRS[:2], second="Kd 4c 5c 8d Td").stacks == (25, 1000)


def test_nobody_straddles():
    game = changed(cash(3, straddle=True), 1, straddles=True).call_bomb_pot().next_hand()
    assert (game.hand.pot, game.hand.setup.straddles) == (120, ())


@pytest.mark.parametrize("house", House)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_blinds_go_round_as_if_there_were_none_and_each_has_their_button_in_turn(house, players):
    plain, game = cash(players, house=house), cash(players, house=house, bomb_pot_every=players + 1)
    buttons = []
    for number in range(1, 2 * players * (players + 1) + 1):
        game = play_hand(game)
        assert game.hand.setup.bomb_pot == (number % (players + 1) == 0)
        if game.hand.setup.bomb_pot:
            buttons.append(game.table.button)
        else:
            plain = play_hand(plain)
            assert (blinds(game), game.table.button) == (blinds(plain), plain.table.button)
    assert buttons == 2 * list(range(players))


def test_sitting_one_out_misses_no_blind_and_whoever_owes_one_still_waits_for_it():
    game = play_hand(cash(4))  # The big blind is 4's next.
    game = play_hand(game.sit_out(4).call_bomb_pot())
    assert sorted(game.dealt) == [1, 2, 3]
    assert blinds(game.come_back(4).next_hand()) == (3, 4)
    game = play_hand(play_hand(game).come_back(4).call_bomb_pot())
    assert (sorted(game.dealt), game.player(4).owes_blind) == ([1, 2, 3], True)


def test_a_call_is_for_the_next_hand_alone_and_a_void_one_is_dealt_again():
    game = cash(3, bomb_pot_every=10).next_hand().call_bomb_pot()
    assert (game.hand.setup.bomb_pot, game.next_bomb_pot) == (False, 2)
    dealt = play_hand(game).next_hand()
    assert (dealt.hand.setup.bomb_pot, dealt.next_bomb_pot) == (True, 10)
    assert dealt.void_hand(dealt.table.markers).next_hand().table.latest == dealt.table.latest
    assert replace(dealt, last_hand=9).next_bomb_pot is None


@pytest.mark.parametrize("structure", Structure)
def test_no_chip_is_made_or_lost_while_people_come_and_go(structure):
    settings = Settings(Mode.CASH, structure, chips=100, bomb_pot_every=2, bomb_pot_ante=3, seven_deuce=2)
    seen = set()
    for seed in range(15):
        for _before, game, _deal in random_game(settings, 3, seed):
            assert sum(each.net for each in game.all_players) == 0
            assert all(each.stack >= 0 for each in game.all_players)
            seen.update({event.kind for event in game.hand.log} if game.hand else ())
    assert {Kind.ANTE, Kind.SEVEN_DEUCE} <= seen

from random import Random

import pytest

from engine.game import Ending
from engine.lobby import Lobby, lobby_of
from engine.rules.errors import Reason
from engine.rules.settings import House, Mode, Settings
from tests.engine.telling import CAST, blinds, game_of, places_of, play_hand, refused, stacks_of


def lobby(**options):
    return Lobby.open(Settings(**options), 1, "Ann", CAST)


def join(game, person, seed=0):
    return game.join(person, "Ben", Random(seed))


def cash(*stacks, **options):
    return game_of(*(stacks or [1000] * 4), mode=Mode.CASH, **options)


def names(game):
    return [player.name for player in game.seated]


def test_the_classic_table():
    assert (names(lobby()), stacks_of(lobby())) == (["Ann", "Mabel", "Otto", "June"], [1000] * 4)


def test_a_friend_takes_a_computers_place_and_gives_it_back():
    game = join(lobby(), 2)
    assert names(game) == ["Ann", "Ben", "Mabel", "Otto"]
    assert names(game.leave(1)) == ["Ben", "Mabel", "Otto", "June"]


def test_no_computer_sits_down_in_an_abandoned_lobby():
    game = lobby().leave(1)
    assert (game.ending, names(game)) == (Ending.ABANDONED, ["Mabel", "Otto", "June"])


def test_adding_and_removing_computers():
    assert names(lobby().change_computers(1)) == ["Ann", "Mabel", "Otto", "June", "Ada"]
    assert names(lobby().change_computers(-1)) == ["Ann", "Mabel", "Otto"]


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: lobby(seats=4).change_computers(1), Reason.TABLE_FULL),
        (lambda: lobby(computers=0).change_computers(-1), Reason.NO_COMPUTER),
        (lambda: lobby(computers=0).begin(Random(0)), Reason.TOO_FEW_PLAYERS),
        (lambda: lobby_of(cash()), Reason.ALREADY_BEGUN),
        (lambda: lobby().next_hand(), Reason.NOT_BEGUN),
        (lambda: join(lobby(), 1), Reason.ALREADY_SEATED),
        (lambda: join(cash(seats=4), 5), Reason.TABLE_FULL),
        (lambda: lobby().leave(2), Reason.NOT_SEATED),
        (lambda: join(game_of(500, 500, 500).leave(1), 1), Reason.KNOCKED_OUT),
        (lambda: game_of(500, 500).rebuy(1), Reason.NO_REBUYS),
        (lambda: cash().rebuy(1), Reason.STACK_FULL),
    ],
)
def test_refusals(attempt, reason):
    with refused(reason):
        attempt()


def test_anyone_may_draw_the_first_button():
    buttons = {lobby().begin(Random(seed)).next_hand().dealt[-1] for seed in range(40)}
    assert buttons == {1, -1, -2, -3}


def test_late_entry_closes_with_the_first_level():
    game = play_hand(game_of(1000, 1000, hands_per_level=1))
    assert sorted(join(game, 3).next_hand().dealt) == [1, 2, 3]
    with refused(Reason.ENTRY_CLOSED):
        join(game.next_hand(), 3)


def test_late_entry_moves_those_already_out_down_a_place():
    game = play_hand(game_of(100, 900, 900), "raise 100, call", [2])
    assert places_of(join(game, 4)) == [4, None, None, None]


def test_at_a_full_table_a_computer_gives_way_when_the_hand_ends():
    game = join(cash(computers=(3, 4), seats=4).next_hand(), 5)
    assert game.find(4).seated
    assert sorted(play_hand(game).next_hand().dealt) == [1, 2, 3, 5]


def test_leaving_waits_for_the_hand_to_end():
    game = game_of(1000, 1000, 1000).next_hand().leave(3)
    assert places_of(game) == [None, None, None]
    assert places_of(play_hand(game)) == [None, None, 3]
    assert places_of(play_hand(join(game, 3))) == [None, None, None]


def test_the_game_ends_when_the_last_person_leaves():
    assert cash(computers=(2, 3, 4)).leave(1).ending is Ending.PLAYED_OUT


def test_a_tournament_player_who_is_away_pays_the_blinds():
    assert stacks_of(play_hand(game_of(500, 500, 500).sit_out(2))) == [500, 490, 510]


@pytest.mark.parametrize("house", House)
@pytest.mark.parametrize("seed", range(5))
def test_a_newcomer_is_dealt_in_with_no_extra_post(house, seed):
    game = join(play_hand(cash(house=house)), 5, seed).next_hand()
    assert (sorted(game.dealt), game.hand.pot) == ([1, 2, 3, 4, 5], 30)


@pytest.mark.parametrize("house", House)
def test_a_missed_blind_means_waiting_for_the_big_blind(house):
    game = play_hand(play_hand(cash(house=house)).sit_out(4))
    game, seen = game.come_back(4), []
    for _ in range(3):
        game = play_hand(game)
        seen.append((4 in game.dealt, blinds(game)[1]))
    assert seen == [(False, 2), (False, 3), (True, 4)]


@pytest.mark.parametrize("house", House)
def test_sitting_out_between_blinds_costs_nothing(house):
    game = play_hand(play_hand(cash(house=house)).sit_out(2))
    assert 2 not in game.dealt
    assert 2 in game.come_back(2).next_hand().dealt


@pytest.mark.parametrize("house", House)
@pytest.mark.parametrize("seed", range(5))
def test_one_who_left_returns_on_the_big_blind_with_the_same_stack(house, seed):
    game = join(play_hand(cash(house=house)).leave(2), 2, seed)
    assert (game.find(2).stack, game.find(2).bought) == (990, 1000)
    for _ in range(4):
        game = play_hand(game)
        if 2 in game.dealt:
            break
    assert blinds(game)[1] == 2


@pytest.mark.parametrize("house", House)
def test_with_one_other_player_there_is_no_wait(house):
    game = play_hand(cash(1000, 1000, house=house)).leave(2)
    with refused(Reason.TOO_FEW_PLAYERS):
        game.next_hand()
    assert sorted(join(game, 2).next_hand().dealt) == [1, 2]


@pytest.mark.parametrize("house", House)
@pytest.mark.parametrize("person", [1, 2])
def test_leaving_and_coming_back_neither_dodges_nor_repeats_the_big_blind(house, person):
    game = play_hand(play_hand(cash(1000, 1000, house=house)))
    for seed in range(10):
        assert blinds(join(game.leave(person), person, seed).next_hand()) == (1, 2)


def test_a_rebuy_tops_up_when_the_hand_ends():
    game = cash(400, 1000).next_hand().rebuy(1)
    assert game.find(1).stack == 400
    assert [(e.stack, e.bought) for e in play_hand(game).all_players] == [(1000, 1010), (1010, 1000)]


def test_a_rebuy_takes_nothing_from_one_who_then_wins():
    game = play_hand(cash(600, 1000).next_hand().rebuy(1), "raise 600, call", [1])
    assert (game.find(1).stack, game.find(1).bought) == (1200, 600)


def test_only_computers_rebuy_unasked_and_results_sum_to_zero():
    game = play_hand(cash(1000, 1000, 1000, computers=(3,)), "raise 1000, call, call", [1])
    assert stacks_of(game) == [3000, 0, 1000]
    assert [player.net for player in game.standings()] == [2000, -1000, -1000]


@pytest.mark.parametrize("second", ["Ben", "BEN", "Ｂｅｎ", "B\u200ben"])
@pytest.mark.parametrize("game", [lobby(computers=0), game_of(500, 500), cash()])
def test_a_namesake_gets_a_number(game, second):
    game = join(game, 7).join(8, second, Random(0)).join(9, "Ben (2)", Random(0))
    assert names(game)[-3:] == ["Ben", f"{second}\xa0(2)", "Ben (2)\xa0(2)"]


def test_a_computer_keeps_its_name_whoever_sat_down_first():
    alone = Lobby.open(Settings(computers=1), 1, "Otto", CAST)
    assert names(alone) == ["Otto", "Mabel"]
    assert names(alone.change_computers(1)) == ["Otto\xa0(2)", "Mabel", "Otto"]
    assert names(lobby().begin(Random(0)).join(2, "June", Random(0)))[-1] == "June\xa0(2)"


def test_someone_who_returns_is_not_their_own_namesake():
    assert names(join(join(cash(), 7).leave(7), 7))[-1] == "Ben"

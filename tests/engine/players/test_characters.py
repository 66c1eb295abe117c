from collections import Counter
from itertools import cycle, islice

import pytest
from numpy.random import default_rng

from engine.cards import parse_cards
from engine.players.characters import CHARACTERS
from engine.rules.hand import decisions
from engine.rules.settings import Ante, Difficulty, House, Settings
from engine.rules.state import CALL, FOLD, WAGERS, Kind, Structure
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.strategy.reads import Read
from engine.strategy.style import Style, style_in
from tests.engine.strategy.test_reads import STRANGERS, after
from tests.engine.telling import play, table

pytestmark = pytest.mark.long


def ottos(hand, cards, reads=None):
    view = SeatView(hand, hand.actor, parse_cards(cards))
    return CHARACTERS["Otto"].decide(view, reads or [Read()] * len(hand.seats), default_rng(1))


def cast(size):
    return list(islice(cycle(CHARACTERS.values()), size))


def test_a_hand_that_folds_to_a_strangers_shove_calls_a_known_shovers():
    hand = play(table(*[1000] * 4), "raise 1000, fold, fold")
    assert ottos(hand, "AsTh") == FOLD
    assert ottos(hand, "AsAh") == CALL
    wild = after(STRANGERS, "raise 1000, fold, fold, fold", times=3)
    assert ottos(hand, "AsTh", wild) == CALL
    assert ottos(hand, "Js7h", wild) == FOLD


@pytest.mark.parametrize("level", Difficulty)
@pytest.mark.parametrize("name", ["Mabel", "Otto", "June"])
def test_nobody_bluffs_a_player_who_folds_a_lot_and_has_bet_twice(name, level):
    rock = after(STRANGERS, "fold, raise 50, fold, fold", times=12)[1]
    hand = play(table(2000, 2000), "raise 50, call, bet 50, call, bet 100", board="Js Jc 7s Ac 3d")
    player = CHARACTERS[name].at(level)
    for cards in "6h2d", "9h8h", "Td9d", "5s4s":
        view = SeatView(hand, hand.actor, parse_cards(cards))
        assert {player.decide(view, [rock, Read()], default_rng(seed)) for seed in range(20)} <= {FOLD, CALL}


def test_position_widens_the_hands_that_are_played():
    full = table(*[1000] * 9)
    assert ottos(full, "As7h") == FOLD
    assert ottos(play(full, "fold," * 6), "As7h").kind is Kind.RAISE


def test_a_short_stack_pushes_or_folds():
    hand = table(160, 160)
    assert {ottos(hand, cards) for cards in ("AsAh", "Ks8h", "3s3h")} == {(Kind.RAISE, 160)}
    assert ottos(hand, "7s2h") == FOLD


def test_the_price_decides_whether_a_draw_is_called():
    turn = play(table(2000, 2000), "raise 60, call, check, check", board="Kh 8h 3c 2d Js")
    assert ottos(play(turn, "bet 20"), "Th7h") != FOLD
    assert ottos(play(turn, "bet 600"), "Th7h") == FOLD


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize("size", [2, 3, 6, 10])
def test_play_is_legal_and_varied_in_every_structure_and_at_every_size(structure, size):
    players = [player.at(level) for player, level in zip(cast(size), cycle([Difficulty.HARD, *Difficulty]))]
    settings = Settings(structure=structure, house=House.CARDROOM, ante=Ante.EQUAL)
    hands = [game.hand for n in range(2) for game, *_ in islice(play_hands(players, 3, n, settings), 10)]
    kinds = Counter(action.kind for hand in hands for _, action in decisions(hand))
    assert kinds[Kind.FOLD] > 0
    assert 0 < sum(kinds[kind] for kind in WAGERS) < kinds.total() / 2


def test_a_full_tables_first_orbit_has_no_mass_bust_out():
    tenth_hands = [list(islice(play_hands(cast(10), 5, n), 10))[-1][0] for n in range(8)]
    left = [sum(player.stack > 0 for player in played.players) for played in tenth_hands]
    assert min(left) >= 7
    assert sum(left) / len(left) >= 8.5


def styles_of(players, games):
    styles = [Style()] * len(players)
    for number in range(games):
        for game, deal, _ in play_hands(players, 1, number):
            for seat, player in enumerate(game.dealt):
                styles[player] += style_in(deal.view(game.hand, seat))
    return styles


def test_june_bluffs_most_and_mabel_least():
    mabel, otto, june = (style.bluffs / style.hands for style in styles_of(cast(3), 25))
    assert mabel < otto < june


def test_an_easy_player_calls_too_much_and_rarely_bluffs():
    easy, hard = styles_of(
        [CHARACTERS["Otto"].at(level) for level in (Difficulty.EASY, Difficulty.HARD)] * 2, 12
    )[:2]
    assert (easy.entered - easy.raised) / easy.hands > 1.5 * (hard.entered - hard.raised) / hard.hands
    assert easy.bluffs / easy.bets < hard.bluffs / hard.bets / 2


@pytest.mark.parametrize("level", Difficulty)
@pytest.mark.parametrize("name", CHARACTERS)
def test_no_level_makes_a_random_mistake(name, level):
    def choices(cards, story):
        hand = play(table(*[1000] * 4), story, board="Ks Qd 9c 7c 2s")
        view, player = SeatView(hand, hand.actor, parse_cards(cards)), CHARACTERS[name].at(level)
        return {player.decide(view, STRANGERS, default_rng(seed)) for seed in range(12)}

    to_the_river = "fold, raise 50, fold, call" + ", check" * 4
    assert FOLD not in choices("AsAh", "raise 50") | choices("JsTh", f"{to_the_river}, bet 100")
    assert FOLD not in choices("7s2h", "call, fold, call")  # A check is free.
    assert choices("7s2h", "raise 1000") == {FOLD}
    assert CALL not in choices("4h3h", f"{to_the_river}, bet 100")

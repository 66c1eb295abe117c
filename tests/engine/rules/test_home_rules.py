"""The straddle, running it twice, the rabbit hunt, and showing cards once a hand is over."""

import pytest

from engine.cards import DECK, parse_cards
from engine.rules import hand as hands
from engine.rules.dealer import deal_from, expose, hunt_rabbit
from engine.rules.errors import Reason
from engine.rules.settings import Ante, House
from engine.rules.showdown import how_won
from engine.rules.state import Kind, Structure
from tests.engine.telling import PAIRS, logged, offered, play, refused, showdown, stacked, straddled, table

KINGS_WIN = "Kd 8c 4h 5s Td"


def test_the_next_seat_opens_and_the_least_raise_is_to_two_straddles():
    hand = straddled(1000, 1000, 1000, 1000)
    assert logged(hand, Kind.STRADDLE) == [(2, 40)]
    assert offered(hand) == (3, 40, (80, 1000))


def test_the_straddler_has_the_last_word_and_the_flop_is_bet_as_usual():
    hand = play(straddled(1000, 1000, 1000, 1000), "call, call, call")
    assert offered(hand) == (2, 0, (80, 1000))
    assert offered(play(hand, "check")) == (0, 0, (20, 960))


def test_three_handed_the_button_straddles_and_can_win_without_acting():
    hand = straddled(1000, 1000, 1000)
    assert offered(hand) == (0, 30, (80, 1000))
    assert play(hand, "fold, fold").stacks == (990, 980, 1030)


def test_a_straddle_counts_towards_the_pot_limit_and_as_a_bet_in_limit():
    assert offered(straddled(*[1000] * 4, structure=Structure.POT_LIMIT)) == (3, 40, (80, 150))
    limit = straddled(*[1000] * 4, structure=Structure.LIMIT)
    assert offered(limit) == (3, 40, (60, 60))
    assert offered(play(limit, "raise 60, raise 80")) == (1, 60, None)


@pytest.mark.parametrize(
    ("stacks", "ante"),
    [((1000, 1000), Ante.NONE), ((1000, 1000, 40, 1000), Ante.NONE), ((1000, 1000, 42, 1000), Ante.EQUAL)],
)
def test_nobody_straddles_heads_up_or_for_their_last_chip(stacks, ante):
    assert straddled(*stacks, ante=ante) == table(*stacks, ante=ante)


def test_each_board_plays_for_half_of_each_pot_and_the_first_takes_the_odd_chip():
    hand = hands.run_twice(play(table(101, 300, 300), "raise 300, call, call"))
    hand = showdown(hand, *PAIRS[:3], second="Qd 8c 4h 5s Td")
    paid = [(award.run, award.pot.chips, award.winners) for award in hand.awards]
    assert paid == [(0, 152, (0,)), (0, 199, (1,)), (1, 151, (2,)), (1, 199, (2,))]
    assert hand.stacks == (152, 199, 350)
    assert how_won(hand, hand.awards[2]).loser == 0


@pytest.mark.parametrize(
    ("story", "second"),
    [
        ("raise 1000, call", KINGS_WIN),
        ("call, check, bet 980, call", "2c 7d 9h 5s Td"),
        ("call, check, check, check, bet 980, call", "2c 7d 9h Js Td"),
    ],
)
def test_only_the_rest_of_the_board_is_dealt_twice(story, second):
    hand = showdown(hands.run_twice(play(table(1000, 1000), story)), *PAIRS[:2], second=KINGS_WIN)
    assert hand.boards == (parse_cards("2c 7d 9h Js 3s"), parse_cards(second))
    assert hand.stacks == ((1000, 1000) if second == KINGS_WIN else (2000, 0))


def test_it_is_run_twice_only_as_the_betting_ends_before_the_river():
    all_in = play(table(1000, 1000), "raise 1000, call")
    for hand in (
        table(1000, 1000),
        play(table(1000, 1000), "fold"),
        play(table(1000, 1000), "call, check" + ", check" * 4 + ", bet 980, call"),
        hands.deal_board(all_in, parse_cards("2c 7d 9h")),
        hands.run_twice(all_in),
    ):
        with refused(Reason.CANNOT_RUN_TWICE):
            hands.run_twice(hand)


@pytest.mark.parametrize(
    ("house", "first", "second"),
    [
        (House.SIMPLE, (6, 7, 8, 9, 10), (11, 12, 13, 14, 15)),
        (House.CARDROOM, (7, 8, 9, 11, 13), (15, 16, 17, 19, 21)),
    ],
)
def test_both_boards_have_fixed_places_in_the_deck(house, first, second):
    once, twice = deal_from(DECK, 3, house), deal_from(DECK, 3, house, twice=True)
    assert (twice.holes, twice.board, twice.second_board) == (once.holes, first, second)
    assert (once.board, once.second_board) == (first, ())


def test_a_rabbit_hunt_turns_up_what_would_have_come_and_changes_nothing():
    ended = play(table(1000, 1000), "call, check, bet 20, fold")
    hunted = hunt_rabbit(ended, stacked(PAIRS[:2]))
    assert hunted.rabbit == parse_cards("Js 3s")
    assert (hunted.board, hunted.stacks) == (ended.board, ended.stacks)
    assert hunt_rabbit(hunted, stacked(PAIRS[:2])) == hunted
    with refused(Reason.NO_RABBIT):
        hunt_rabbit(showdown(play(table(1000, 1000), "raise 1000, call"), *PAIRS[:2]), stacked(PAIRS[:2]))


def test_nothing_is_revealed_while_the_hand_is_played():
    hand, deal = play(table(1000, 1000, 1000), "fold"), stacked(PAIRS[:3])
    with refused(Reason.HAND_NOT_OVER):
        hunt_rabbit(hand, deal)
    with refused(Reason.HAND_NOT_OVER):
        expose(deal.view(hand, 2), deal.holes[2])


def test_someone_who_folded_shows_one_card_and_then_the_other():
    ended, deal = play(table(1000, 1000, 1000), "fold, fold"), stacked(PAIRS[:3])
    one = expose(deal.view(ended, 2), parse_cards("Qh"))
    assert one.public_cards == set(one.face_up(2)) == set(parse_cards("Qh"))
    with refused(Reason.ALREADY_SHOWN):
        expose(deal.view(one, 2), parse_cards("Qh As"))
    both = expose(deal.view(one, 2), deal.holes[2])
    assert (both.face_up(2), both.stacks) == (parse_cards("Qh Qs"), ended.stacks)

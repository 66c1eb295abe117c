import pytest

from engine.cards import DECK, parse_cards
from engine.rules import hand as hands
from engine.rules.dealer import deal_from, dealer_step
from engine.rules.errors import Reason
from engine.rules.settings import House
from engine.rules.state import Kind
from tests.engine.telling import PAIRS, play, refused, showdown, stacked, table

ACES, KINGS, QUEENS = PAIRS[:3]
TO_RIVER = "call, call, check," + "check," * 6
CHECKED_DOWN = TO_RIVER + "check," * 3
TURN_BET = "call, call, check," + "check," * 4 + "bet 20, call, call," + "check," * 3


def turned(hand):
    return ", ".join(f"{e.seat} {e.kind}s" for e in hand.log if e.kind in (Kind.SHOW, Kind.MUCK))


@pytest.mark.parametrize(
    ("house", "story", "holes", "told"),
    [
        (House.SIMPLE, CHECKED_DOWN, (ACES, KINGS, QUEENS), "0 shows, 1 shows, 2 shows"),
        (House.CARDROOM, CHECKED_DOWN, (ACES, KINGS, QUEENS), "0 shows, 1 mucks, 2 mucks"),
        (House.CARDROOM, CHECKED_DOWN, (QUEENS, KINGS, ACES), "0 shows, 1 shows, 2 shows"),
        (House.CARDROOM, CHECKED_DOWN, (ACES, KINGS, "AcAd"), "0 shows, 1 mucks, 2 shows"),
        (House.CARDROOM, TURN_BET, (QUEENS, ACES, KINGS), "0 shows, 1 shows, 2 mucks"),
        (
            House.CARDROOM,
            TO_RIVER + "bet 20, raise 40, call, call",
            (ACES, KINGS, QUEENS),
            "1 shows, 2 mucks, 0 shows",
        ),
        (House.CARDROOM, TO_RIVER + "fold, check, check", (ACES, KINGS, QUEENS), "1 shows, 2 mucks"),
        (
            House.CARDROOM,
            TO_RIVER + "bet 480, call, call",
            (ACES, KINGS, QUEENS),
            "0 shows, 1 shows, 2 shows",
        ),
    ],
)
def test_who_shows(house, story, holes, told):
    hand = showdown(play(table(500, 1000, 1000), story), *holes, house=house)
    assert turned(hand) == told
    assert [bool(seat.shown) for seat in hand.seats] == [f"{n} shows" in told for n in range(3)]


@pytest.mark.parametrize("house", House)
def test_cards_speak(house):
    hand = play(table(1000, 1000, 1000), TO_RIVER + "bet 20, call, call")
    assert showdown(hand, KINGS, QUEENS, ACES, house=house).stacks == (960, 960, 1080)


@pytest.mark.parametrize("house", House)
def test_all_in_hands_turn_up_before_the_board_is_dealt(house):
    hand = showdown(play(table(100, 100), "raise 100, call"), ACES, KINGS, house=house)
    assert [event.kind for event in hand.log[-5:]] == ["show", "show", "board", "board", "board"]
    assert hand.stacks == (200, 0)


def test_the_dealer_never_turns_up_an_uncalled_winner():
    hand = play(table(100, 100), "fold")
    assert (hand.over, turned(hand)) == (True, "")
    with refused(Reason.BOARD_NOT_DUE):
        dealer_step(hand, stacked([ACES, KINGS]), House.SIMPLE)


def test_an_uncalled_winner_may_choose_to_show():
    hand = hands.show(play(table(100, 100), "fold"), 0, parse_cards(ACES))
    assert (turned(hand), hand.stacks) == ("0 shows", (110, 90))


def test_nothing_is_turned_over_during_the_betting():
    with refused(Reason.NO_SHOWDOWN):
        hands.show(table(100, 100), 0, parse_cards(ACES))
    with refused(Reason.BOARD_NOT_DUE):
        dealer_step(table(100, 100), stacked([ACES, KINGS]), House.SIMPLE)


@pytest.mark.parametrize(
    ("house", "board"), [(House.SIMPLE, (6, 7, 8, 9, 10)), (House.CARDROOM, (7, 8, 9, 11, 13))]
)
def test_burn_cards(house, board):
    deal = deal_from(DECK, 3, house)
    assert (deal.holes, deal.board) == (((0, 3), (1, 4), (2, 5)), board)

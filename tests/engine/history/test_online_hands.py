"""What real online hands have: straddles, newcomers' posts, rake and a second board."""

from dataclasses import replace

import pytest
from pokerkit import HandHistory

from bot.cli.replay_words import outcome, story
from engine.cards import parse_cards
from engine.history.export import to_phh
from engine.history.replay import Status
from engine.rules import hand as hands
from engine.rules.dealer import expose, hunt_rabbit
from engine.rules.settings import Mode
from engine.rules.state import Blind
from tests.engine.history.records import BOARD, DEALT, FIXTURES, SHOVE, replay_all, replayed
from tests.engine.telling import PAIRS, offered, play, showdown, stacked, straddled

SECOND = "d db Kd8c4h, d db 5s, d db Td"
SHOWN = "p1 sm -, p2 sm -"
STOLEN = (
    f"{DEALT}, p3 cbr 60, p1 f, p2 cc, d db 2c7d9h, p2 cc, p3 cbr 80, p2 f"  # p3 wins 130, and gets 80 back.
)


def five_handed(blinds, *actions):
    dealt = ", ".join(f"d dh p{seat} ????" for seat in range(1, 6))
    return replayed(dealt, *actions, antes=[0] * 5, blinds_or_straddles=blinds, starting_stacks=[1000] * 5)


def exported(hand):
    names = [f"Player {seat}" for seat in range(len(hand.seats))]
    return to_phh(hand, number=1, names=names, mode=Mode.CASH, known={})


def test_the_examples_reach_their_recorded_stacks():
    results = replay_all((FIXTURES / "online.phhs").read_text())
    assert [outcome(result) for result in results] == ["ok"] * 4


@pytest.mark.parametrize(
    ("blinds", "offer"),
    [
        ([10, 20, 40, 0, 0], (3, 40, (80, 1000))),
        ([10, 20, 0, 0, 40], (0, 30, (80, 1000))),
        ([10, 20, 40, 80, 0], (4, 80, (160, 1000))),
        ([10, 20, 80, 0, 40], (3, 80, (160, 1000))),
        ([0, 20, 40, 0, 0], (3, 40, (80, 1000))),
        ([0, 10, 20, 0, 0], (3, 20, (40, 1000))),
        ([10, 20, -20, 0, 0], (2, 0, (40, 1000))),
        ([10, 20, 0, -20, -20], (2, 20, (40, 1000))),
        ([10, 20, 10, 0, 0], (2, 10, (40, 1000))),
        ([10, 20, 40, -20, 0], (3, 20, (80, 1000))),
        ([-20, 20, 0, 0, 0], (2, 20, (40, 1000))),
    ],
)
def test_who_opens_and_at_what_price(blinds, offer):
    hand = five_handed(blinds).hand
    assert offered(hand) == offer
    assert [seat.bet for seat in hand.seats] == [abs(blind) for blind in blinds]


def test_a_raise_of_less_than_a_straddle_is_illegal():
    result = five_handed([10, 20, 40, 0, 0], "p4 cbr 60")
    assert outcome(result) == "illegal at action 6: p4 raises to 60, but the least allowed is 80"


@pytest.mark.parametrize(
    ("fields", "status", "stacks", "rake"),
    [
        ({"winnings": [0, 0, 124], "finishing_stacks": [990, 940, 1064]}, Status.OK, (990, 940, 1064), 6),
        ({"winnings": [0, 0, 124]}, Status.OK, (990, 940, 1064), 6),
        ({"winnings": [0, 0, 124], "finishing_stacks": [990, 940, 1070]}, Status.OK, (990, 940, 1070), 0),
        ({"winnings": [0, 0, 204], "finishing_stacks": [990, 940, 1064]}, Status.OK, (990, 940, 1064), 6),
        ({"winnings": [0, 0, 210]}, Status.OK, (990, 940, 1070), 0),
        ({"winnings": [0, 0, 0]}, Status.OK, (990, 940, 1070), 0),
        ({"finishing_stacks": [990, 940, 1064]}, Status.MISMATCH, (990, 940, 1070), 0),
        (
            {"winnings": [0, 0, 124], "finishing_stacks": [990, 940, 1060]},
            Status.MISMATCH,
            (990, 940, 1064),
            6,
        ),
        (
            {"winnings": [0, 124, 0], "finishing_stacks": [990, 1064, 940]},
            Status.MISMATCH,
            (990, 940, 1070),
            0,
        ),
        (
            {"winnings": [0, 0, 140], "finishing_stacks": [990, 940, 1080]},
            Status.MISMATCH,
            (990, 940, 1070),
            0,
        ),
    ],
)
def test_rake_is_no_mismatch_when_the_winnings_account_for_it(fields, status, stacks, rake):
    result = replayed(STOLEN, **fields)
    assert (result.status, result.stacks, sum(result.rake)) == (status, stacks, rake)


def test_a_rake_in_cents_is_told():
    assert "Rake: 6.50" in list(story(replayed(STOLEN, winnings=[0, 0, 123.5])))


@pytest.mark.parametrize("actions", [(SHOWN, BOARD, SECOND), (BOARD, SECOND, SHOWN), (BOARD, SHOWN, SECOND)])
def test_a_second_board_is_told_with_who_won_each(actions):
    told = list(story(replayed(DEALT, SHOVE, *actions)))
    assert "Second flop: K♦ 8♣ 4♥" in told
    assert told[-4:-1] == [
        "First board · Pot 1,000: p1 wins 1,000 (Pair of aces)",
        "Second board · Pot 1,000: p2 wins 1,000 (Three of a kind, kings)",
        "Stacks: p1 1,000; p2 1,000; p3 1,000",
    ]


@pytest.mark.parametrize(
    ("more", "verdict"),
    [
        ("d db Kd8c4h", "unfinished: the second turn is due"),
        ("d db Kd", "illegal at action 12: the second flop is due, which is three cards, not 1"),
        ("d db Kd8c2c", "illegal at action 12: 2c appears twice, and the deck holds only one"),
        (f"{SECOND}, d db 6c6d6h", "illegal at action 15: no board card is due: the hand is over"),
    ],
)
def test_a_second_board_that_is_wrong(more, verdict):
    assert outcome(replayed(DEALT, SHOVE, SHOWN, BOARD, more)) == verdict


def test_a_straddled_hand_that_is_run_twice_replays_from_its_export():
    hand = hands.run_twice(play(straddled(300, 500, 1000), "call, call, check, bet 260, raise 460, call"))
    hand = showdown(hand, *PAIRS[:3], second="4c 4d 4h Qd 5d")
    [result] = replay_all(exported(hand))
    assert (result.status, result.hand) == (Status.OK, hand)


def test_a_straddle_beside_a_dead_small_blind_is_not_read_as_the_big_blind():
    dead = {"small_blind_seat": None, "big_blind_seat": 0, "straddles": (Blind(1, 40),)}
    hand = play(hands.start(replace(straddled(1000, 1000, 1000).setup, **dead)), "fold, fold")
    [result] = replay_all(exported(hand))
    assert result.hand == hand


def test_an_export_holds_the_one_card_shown_and_the_rabbit_and_pokerkit_reads_it():
    ended, deal = play(straddled(1000, 1000, 1000, 1000), "raise 100, fold, fold, fold"), stacked(PAIRS[:4])
    text = exported(hunt_rabbit(expose(deal.view(ended, 0), parse_cards("Ah")), deal))
    [result] = replay_all(text)
    assert result.fields["actions"][:2] == ["d dh p1 Ah??", "d dh p2 ????"]
    assert (result.status, result.fields["_rabbit"]) == (Status.OK, "2c7d9hJs3s")
    [theirs] = HandHistory.loads_all(text)
    assert tuple(list(theirs)[-1].stacks) == ended.stacks

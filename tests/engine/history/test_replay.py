from decimal import Decimal

import pytest

from bot.table.words.hand_faults import cause
from engine.cards import parse_cards
from engine.history.replay import Status
from tests.engine.history.records import BOARD, CHECKED_DOWN, DEALT, SHOVE, UNSEEN, replayed

TOURNAMENT = {"_mode": "'tournament'"}


@pytest.mark.parametrize(
    "ending",
    [
        f"p1 sm AsAh, p2 sm KsKh, {BOARD}",
        f"p2 sm -, p1 sm AhAs, {BOARD}",
        f"{BOARD}, p2 sm KsKh, p1 sm -",
        f"p2 sm -, {BOARD}, p1 sm -",
        f"p1 sm -, p2 sm -, {BOARD}, p1 sm AsAh, p2 sm KsKh",
        f"p1 sm ????, p2 sm Ks??, {BOARD}, p1 sm AsAh, p2 sm KsKh",
    ],
)
def test_shows_come_in_any_order(ending):
    assert replayed(DEALT, SHOVE, ending, **TOURNAMENT).stacks == (2000, 0, 1000)


@pytest.mark.parametrize("ending", ["p1 sm", "p1 sm -", "p1 sm ????", "p1 sm -, p1 sm"])
def test_an_uncalled_winner_may_show_or_muck(ending):
    assert replayed(DEALT, "p3 f, p1 cbr 1000, p2 f", ending, **TOURNAMENT).stacks == (1020, 980, 1000)


@pytest.mark.parametrize("ending", ["p1 sm", f"p1 sm, {BOARD}", f"{BOARD}, p1 sm, p2 sm -"])
def test_a_cash_player_may_muck_when_all_in(ending):
    assert replayed(DEALT, SHOVE, ending).stacks == (0, 2000, 1000)


def test_unknown_cards_are_learnt_from_shows():
    result = replayed(UNSEEN, CHECKED_DOWN, "p1 sm 4c4d, p2 sm 5c5d")
    assert result.stacks == (980, 1020, 1000)
    assert result.holes == (parse_cards("4c4d"), parse_cards("5c5d"), ())


def test_a_hand_kept_face_down_loses_to_a_shown_one():
    result = replayed(DEALT, CHECKED_DOWN, "p1 sm ????, p2 sm -")
    assert result.stacks == (980, 1020, 1000)
    assert not result.hand.seats[0].shown


@pytest.mark.parametrize(
    "actions",
    [
        "",
        "d dh p1 AsAh",
        f"{DEALT}, p3 cc",
        f"{DEALT}, {CHECKED_DOWN}",
        f"{DEALT}, {SHOVE}, p1 sm -, p2 sm -, d db 2c7d9h",
        f"{UNSEEN}, {CHECKED_DOWN}, p1 sm ????, p2 sm ????",
        f"{UNSEEN}, {CHECKED_DOWN}, p1 sm -, p2 sm KsKh",
    ],
)
def test_nothing_is_added_to_an_unfinished_hand(actions):
    result = replayed(actions, finishing_stacks=[1000, 1000, 1000])
    assert (result.status, result.stacks) == (Status.UNFINISHED, None)


@pytest.mark.parametrize(
    ("actions", "named"),
    [
        ("d dh p1 AsAh, p3 f", "p2 has not been dealt"),
        ("d dh p1 AsAh, d dh p2 As2c", "As appears twice"),
        ("d dh p1 AsAhAd", "more than two"),
        (f"{DEALT}, p4 f", "no p4"),
        (f"{DEALT}, p0 f", "no p0"),
        (f"{DEALT}, p3 cbr -40", "least allowed is 40"),
        (f"{DEALT}, p3 sm -", "before the betting is over"),
        (f"{DEALT}, p3 f, p1 f, p2 cc", "the hand is over"),
        (f"{DEALT}, p3 f, p1 f, d db 2c7d9h", "the hand is over"),
        (f"{DEALT}, p3 f, p1 cc, p2 cc, d db 2c7d", "three cards, not 2"),
        (f"{DEALT}, {SHOVE}, p3 sm -", "already folded"),
        (f"{DEALT}, {SHOVE}, p1 sm AsAd", "was dealt AsAh"),
        (f"{DEALT}, {SHOVE}, p1 sm AsAs", "same card twice"),
        (f"{DEALT}, {SHOVE}, p1 sm As", "two cards"),
        (f"{DEALT}, {SHOVE}, p1 sm, p1 sm -", "mucked"),
        (f"{UNSEEN}, {CHECKED_DOWN}, p1 sm 2c2d", "2c appears twice"),
        (f"{UNSEEN}, {SHOVE}, p1 sm AsAh, p1 sm KsKh", "was dealt AsAh"),
    ],
)
def test_an_illegal_action_is_named(actions, named):
    result = replayed(actions)
    assert (result.status, result.action) == (Status.ILLEGAL, len(actions.split(", ")))
    assert named in cause(result)


def test_blank_actions_and_comments_keep_their_places():
    result = replayed(DEALT, "", "# a pause", "p3 f # at once", "p2 f#too soon")
    assert (result.status, result.action) == (Status.ILLEGAL, 7)


@pytest.mark.parametrize(
    ("actions", "illegal"),
    [
        ("p3 cc, p1 f", None),
        ("p3 cc, p1 f, p2 cc", None),
        ("p3 cc, p1 f, p2 cc, p2 cc", 7),
        ("p3 cc, p1 f, p3 cc", 6),
        ("p3 cc, p1 f, p2 f", 6),
        ("p3 cc, p1 f, d db 2c7d9h, p2 cc", 7),
        ("p3 cc, p1 cbr 60, p2 f, p1 cc", 7),
    ],
)
def test_a_lone_player_may_check_once(actions, illegal):
    assert replayed(DEALT, actions, starting_stacks=[1000, 1000, 15]).action == illegal


@pytest.mark.parametrize(
    ("blinds", "actions", "stacks"),
    [
        ([20, 0, 0], "p2 cbr 40, p3 f, p1 f", (980, 1020, 1000)),
        ([0, 20, 0], "p3 cbr 40, p1 f, p2 f", (1000, 980, 1020)),
        ([20, 20, 0], "p3 cbr 40, p1 f, p2 f", (980, 980, 1040)),
        ([0, 0, 0], "p1 cbr 20, p2 cbr 40, p3 f, p1 f", (980, 1020, 1000)),
    ],
)
def test_odd_blinds(blinds, actions, stacks):
    assert replayed(DEALT, actions, blinds_or_straddles=blinds).stacks == stacks


def test_heads_up_antes_are_reversed_with_the_blinds():
    two = {"antes": [0, 20], "blinds_or_straddles": [10, 20], "starting_stacks": [100, 100]}
    assert replayed("d dh p1 ????, d dh p2 ????, p2 cbr 60, p1 f", **two).stacks == (60, 140)


def test_decimals_are_exact():
    cents = {"blinds_or_straddles": "[0.1, 0.2, 0]", "min_bet": "0.2", "starting_stacks": "[0.3, 10.1, 7]"}
    result = replayed(DEALT, "p3 cbr 0.70, p1 f, p2 f", **cents, finishing_stacks="[0.2, 9.9, 7.3]")
    assert result.status is Status.OK
    assert list(map(result.unit.amount, result.stacks)) == [Decimal("0.2"), Decimal("9.9"), Decimal("7.3")]


@pytest.mark.parametrize("finishing", ["[995.0, 1003, 1002]", "[995, 1002.5, 1002.5]"])
def test_a_chip_is_split_only_where_the_record_has_decimals(finishing):
    checks = "p2 cc, p3 cc"
    result = replayed(
        f"{DEALT}, p3 cc, p1 f, p2 cc, d db AcKcQc, {checks}, d db Jc, {checks}, d db Tc, {checks}",
        "p2 sm -, p3 sm -",
        blinds_or_straddles=[5, 10, 0],
        finishing_stacks=finishing,
    )
    assert result.status is Status.OK


def test_an_unknown_stack_stays_unknown():
    stacks = {"starting_stacks": "[inf, 50, inf]", "finishing_stacks": "[inf, 30, inf]"}
    result = replayed(DEALT, "p3 cbr 1,000,000, p1 f, p2 f", **stacks)
    assert (result.status, result.stacks) == (Status.OK, (None, 30, None))


def test_a_mismatch_gives_both_figures():
    result = replayed(DEALT, "p3 f, p1 f", finishing_stacks=[990, 1009, 1000])
    assert (result.status, result.stacks) == (Status.MISMATCH, (990, 1010, 1000))
    assert cause(result) == "p2 ends with 1,010, not the recorded 1,009"

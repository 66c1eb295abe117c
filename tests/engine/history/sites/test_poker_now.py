import csv
from io import StringIO
from itertools import permutations

import pytest

from bot.table.words.hand_faults import cause
from engine.cards import parse_cards
from engine.history.reading import count_hands, possible_owners
from engine.history.replay import Status
from tests.engine.history.records import replay_all
from tests.engine.history.sites.written import (
    EVERY_SITE,
    NOW_BOARD,
    NOW_SHOVE,
    NOW_STEAL,
    ends,
    now_hand,
    poker_now,
    read,
)

LOG = EVERY_SITE[3]
STEAL = now_hand(NOW_STEAL)
BOMB = "Ben posts a bet of 5 (bomb pot bet); Cy calls 5 (bomb pot bet); Ada calls 5 (bomb pot bet)"


def owners(text, owner=""):
    return [None if r.origin.owner is None else r.names[r.origin.owner] for r in replay_all(text, owner)]


def test_a_log_is_read_from_its_last_row_to_its_first():
    first, second = replay_all(LOG)
    assert (count_hands(LOG), first.origin.number, first.origin.line) == (2, "1", len(LOG.splitlines()))
    assert (first.names, first.stacks, second.stacks) == (("Ben", "Cy", "Ada"), (99, 98, 103), (99, 0, 201))


def test_a_log_reads_alike_when_a_spreadsheet_has_saved_it():
    header, *rows = poker_now(STEAL, delimiter=";").splitlines()
    for text in "\n".join([header, *rows]), "\n".join([header, *rows[::-1]]):
        assert ends(text) == [103, 99, 98]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_its_columns_may_be_in_any_order(order):
    moved = StringIO()
    csv.writer(moved).writerows([row[place] for place in order] for row in csv.reader(StringIO(LOG)))
    assert (count_hands(moved.getvalue()), replay_all(moved.getvalue())) == (2, replay_all(LOG))


def test_a_shown_card_says_whose_log_it_is_in_every_hand():
    assert (owners(LOG), possible_owners(LOG)) == (["Ada", "Ada"], [])
    assert replay_all(LOG)[0].holes[2] == parse_cards("AsAh")
    assert owners(LOG, "Ben") == ["Ada", "Ada"]
    assert owners(poker_now(now_hand(NOW_STEAL, after="Cy shows a A♥."))) == ["Cy"]


def test_whoever_shows_other_cards_is_not_the_owner():
    log = poker_now(now_hand(NOW_STEAL, after="Cy shows a 2♥."))
    assert (owners(log), possible_owners(log)) == ([None], ["Ada", "Ben"])
    assert (owners(log, "ben"), possible_owners(log, "ben"), owners(log, "Cy")) == (["Ben"], [], [None])
    assert read(log).holes == ((), (), ())
    assert owners(poker_now(now_hand(NOW_STEAL, after="Cy shows a 2♥.; Ben shows a 3♥."))) == ["Ada"]


def test_the_owner_is_followed_through_a_new_name():
    before = poker_now(STEAL, Ada="Addy @ idA").partition("\n")[2]
    assert sorted(owners(LOG + before)) == ["Ada", "Ada", "Addy"]


@pytest.mark.parametrize("name", ['a" (5) b', "x | y", "me @ home", "all in", "=1+1", 'x" folds'])
def test_any_name_is_only_a_name(name):
    result = read(poker_now(STEAL, Ben=f"{name} @ idB"))
    assert (result.names[0], result.stacks) == (name, (99, 98, 103))


def test_two_players_of_one_name_keep_their_ids():
    assert read(poker_now(STEAL, Ben="Jo @ 1", Cy="Jo @ 2")).names == ("Jo @ 1", "Jo @ 2", "Ada")


def test_missed_blinds_antes_and_a_dead_button():
    posts = "Ada posts an ante of 1; Ben posts an ante of 1; Cy posts an ante of 1; Dead Small Blind"
    posts += (
        "; Ben posts a big blind of 2; Ada posts a missing small blind of 1; "
        "Ada posts a missed big blind of 2"
    )
    hand = now_hand("Cy folds; Ada raises to 6; Ben folds; Ada collected 8 from pot", posts=posts)
    assert ends(poker_now(hand.replace("dealer: Ada", "dead button"))) == [104, 97, 99]


def test_a_short_big_blind_leaves_the_price_as_it_was():
    posts = "Ben posts a small blind of 1; Cy posts a big blind of 1 and go all in "
    play = "Ada calls 2; Ben folds; Ada shows a A♠, A♥.; Cy shows a K♠, K♥."
    short = now_hand(play, NOW_BOARD, "Ada collected 3 from pot", posts=posts, stacks=(100, 100, 1))
    assert replay_all(poker_now(STEAL, short))[1].stacks == (99, 0, 102)


def test_a_second_run_and_a_rabbit_hunt():
    second = "Flop (second run):  [K♦, 4♣, 5♣]; Turn (second run): K♦, 4♣, 5♣ [8♦]; River (second run): [2♦]"
    paid = (
        "Ada collected 101 from pot with Pair; "
        "Cy collected 100 from pot with Three of a Kind on the second run"
    )
    assert ends(poker_now(now_hand(NOW_SHOVE, NOW_BOARD, second, paid))) == [101, 99, 100]
    assert ends(poker_now(now_hand(NOW_STEAL, after="Undealt cards: [2♣, 7♦, 9♥, J♠, 3♠]"))) == [103, 99, 98]


def test_a_bomb_pot_on_two_boards_is_checked_and_not_coached():
    play = [
        (
            "Flop:  [2♣, 7♦, 9♥]; Flop (second board):  [K♦, 4♣, 5♣]; Ben checks; Cy bets 10; "
            "Ada calls 10; Ben folds"
        ),
        "Turn: [J♠]; Turn (second board): [8♦]; Cy checks; Ada checks",
        (
            "River: [3♠]; River (second board): [2♦]; Cy checks; Ada checks; Ada shows a A♠, A♥.; "
            "Cy shows a K♠, K♥."
        ),
        "Ada collected 18 from pot; Cy collected 17 from pot with Three of a Kind on the second board",
    ]
    log = poker_now(now_hand(*play, posts=BOMB))
    assert (ends(log), read(log).holes) == ([103, 95, 102], ((), (), ()))


def test_a_bounty_is_paid_outside_the_pot():
    paid = (
        "Ben paid 3 for the 7-2 bounty to Ada; Cy paid 3 for the 7-2 bounty to Ada; "
        "Ada collected 6 from the 7-2 bounty"
    )
    assert ends(poker_now(now_hand(NOW_STEAL, after=paid))) == [109, 96, 95]


def test_omaha_is_skipped_and_a_wrong_hand_is_reported_with_its_row():
    log = poker_now(
        now_hand(NOW_STEAL, game="Pot Limit Omaha Hi"), STEAL.replace("collected 5", "collected 4"), STEAL
    )
    omaha, wrong, right = replay_all(log)
    assert (omaha.status, wrong.status, right.status) == (Status.SKIPPED, Status.MISMATCH, Status.OK)
    assert "collected 4" in log.splitlines()[wrong.line - 1]
    assert "Ada wins 5 before a rake of 0, but the site pays 4" in cause(wrong)


def test_a_log_may_stop_in_the_middle_of_a_hand():
    result = read(poker_now(now_hand().replace("-- ending hand #N --\n", "")), "Ada")
    assert (result.status, result.hand.actor, result.origin.owner) == (Status.UNFINISHED, 2, 2)

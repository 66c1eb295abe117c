"""One example of each rule of a tournament of many tables."""

from fractions import Fraction
from itertools import takewhile

import pytest

from engine.game import Ending
from engine.rules.errors import Reason, Refused
from engine.table.button import clockwise
from engine.table.table import CHAIRS
from engine.tournament import entries, prizes
from engine.tournament.seating import FINAL_TABLE
from engine.tournament.tournament import Hold
from tests.engine.tournament.field import Field, rules_for

LEVEL = 600  # Seconds.


def refusal(move):
    with pytest.raises(Refused) as caught:
        move()
    return caught.value.reason


def big_blind(game):
    return game.dealt[game.hand.setup.big_blind_seat]


@pytest.mark.parametrize(
    ("people", "sizes"), [(9, [9]), (10, [5, 5]), (19, [7, 6, 6]), (200, [9] * 16 + [8] * 7)]
)
def test_the_draw_uses_as_few_tables_as_hold_everyone(people, sizes):
    assert list(Field(rules_for(), people).sizes.values()) == sizes


def test_the_draw_is_random():
    assert len({frozenset(Field(rules_for(), 18, seed).at(1)) for seed in range(5)}) == 5


def test_a_new_level_applies_from_each_tables_next_hand():
    field = Field(rules_for(blinds=((5, 10), (20, 40))), 12)
    field.deal(1)
    field.wait(LEVEL)
    field.deal(2)
    assert [game.hand.setup.stakes.big_blind for game in field.games.values()] == [10, 40]


def test_a_pause_stops_the_clock():
    field = Field(rules_for(), 12)
    field.take(field.tournament.pause())
    field.wait(5 * LEVEL)
    field.take(field.tournament.resume())
    assert (field.tournament.level, field.tournament.seconds_left) == (0, LEVEL)


def test_a_break_waits_for_every_hand_and_all_resume_together():
    field = Field(rules_for(break_every=1), 12)
    field.deal(1)
    field.wait(LEVEL)
    field.wait(1000)
    assert (field.games[1].hold, field.games[2].hold) == (None, Hold.BREAK)
    field.play(1)
    field.wait(299)
    assert {game.hold for game in field.games.values()} == {Hold.BREAK}
    field.wait(1)
    assert {(game.hold, game.briefing.level) for game in field.games.values()} == {(None, 1)}


@pytest.mark.parametrize("seed", range(10))
def test_the_player_due_the_big_blind_moves_and_pays_it_soonest(seed):
    field = Field(rules_for(), 14, seed)
    field.deal()
    field.bust(2, *field.at(2)[:2])
    assert field.sizes == {1: 7, 2: 5}  # Nobody leaves a hand.
    giver, stayed = field.games[1], field.at(2)
    by_chair = {player.chair: player.id for player in giver.seated}
    due = by_chair[clockwise(by_chair, giver.table.markers.big_blind)[0]]
    field.play(1)
    assert field.at(2) == [*stayed, due]
    taker = field.games[2]
    onward = clockwise(CHAIRS, taker.table.markers.big_blind)
    others = {player.chair for player in taker.seated if player.id != due}
    ahead = onward[: onward.index(taker.table.player(due).chair)]
    assert len(others.intersection(ahead)) == len(list(takewhile(others.__contains__, onward)))


def test_a_table_three_short_waits():
    field = Field(rules_for(), 18)
    field.deal()
    field.bust(2, *field.at(2)[:3])
    assert field.games[2].hold is Hold.SHORT
    field.play(1)
    assert (field.sizes, field.games[2].hold) == ({1: 8, 2: 7}, None)


def test_a_table_breaks_as_soon_as_the_rest_can_hold_everyone():
    field = Field(rules_for(), 19)
    field.deal()
    field.bust(3, field.at(3)[0])
    assert field.sizes == {1: 9, 2: 9}


def test_someone_from_a_broken_table_sits_out_only_between_the_button_and_the_small_blind():
    sat_out = 0
    for seed in range(20):
        field = Field(rules_for(), 19, seed)
        field.deal()
        field.bust(3, field.at(3)[0])
        field.play(1)
        last = field.games[1].table.markers
        field.deal(1)
        game, onward = field.games[1], clockwise(CHAIRS, last.small_blind)
        skipped = {player.id for player in game.seated if player.id not in game.dealt}
        between = onward[: onward.index(last.big_blind)]
        assert skipped == {player.id for player in game.seated if player.chair in between}
        field.play(1)
        field.deal(1)
        assert skipped <= set(field.games[1].dealt)
        sat_out += len(skipped)
    assert sat_out


def test_the_final_table_is_drawn_when_every_hand_has_ended():
    field = Field(rules_for(), 10)
    field.deal()
    field.bust(1, field.at(1)[0])
    assert field.games[1].hold is Hold.FINAL_TABLE
    field.play(2)
    assert field.sizes == {FINAL_TABLE: 9}
    assert field.games[FINAL_TABLE].table.markers is None


def test_late_entry_goes_to_the_shortest_table_and_may_open_one():
    field = Field(rules_for(late_levels=1), 17)
    field.enter(18)
    assert field.sizes == {1: 9, 2: 9}
    field.enter(19)
    assert sorted(field.sizes.values()) == [6, 6, 7]
    assert field.tournament.find(19).stack == 1000
    field.wait(LEVEL)
    assert refusal(lambda: field.enter(20)) is Reason.LATE_ENTRY_CLOSED


def test_only_the_last_finish_counts_and_re_entries_run_out():
    field = Field(rules_for(late_levels=1, re_entries=1), 6)
    for loser in 1, 2:
        field.deal()
        field.bust(1, loser)
    assert (field.place(1), field.place(2), field.tournament.places_final) == (6, 5, False)
    field.enter(1)
    assert (field.place(1), field.place(2), field.tournament.entries) == (None, 6, 7)
    while 1 not in (field.deal() or field.games[1].dealt):
        field.play(1)
    field.bust(1, 1)
    assert (field.place(1), refusal(lambda: field.enter(1))) == (5, Reason.NO_RE_ENTRY)


def test_the_add_on_comes_once_at_the_break_that_closes_entry():
    field = Field(rules_for(late_levels=1, add_on=500), 4)

    def add_on(who):
        field.take(entries.add_on(field.tournament, who))

    assert refusal(lambda: add_on(1)) is Reason.NO_ADD_ON_NOW
    field.wait(LEVEL)
    add_on(1)
    assert (field.tournament.find(1).stack, refusal(lambda: add_on(1))) == (1500, Reason.ADDED_ON_ALREADY)
    field.wait(300)
    assert (refusal(lambda: add_on(2)), field.tournament.entry_open) == (Reason.NO_ADD_ON_NOW, False)


def test_hand_for_hand_every_table_deals_once_and_those_out_at_different_tables_tie():
    field = Field(rules_for(paid_places=11), 12)
    field.deal()
    field.play(1)
    assert field.games[1].hold is Hold.HAND_FOR_HAND
    field.play(2)
    field.deal()
    first, second = field.at(1)[0], field.at(2)[0]
    field.bust(1, first)
    assert field.games[1].hold is Hold.HAND_FOR_HAND
    field.bust(2, second)
    assert (field.place(first), field.place(second), field.tournament.round) == (11, 11, None)


def test_hand_for_hand_takes_at_most_three_minutes_a_hand_off_the_level():
    field = Field(rules_for(paid_places=11), 12)
    field.deal()
    field.wait(100)
    field.play(1)
    field.wait(900)
    assert (field.tournament.clock.played, field.tournament.seconds_left) == (180, None)
    field.play(2)
    field.deal()
    field.wait(45)
    assert field.tournament.seconds_left == 600 - 180 - 45


def test_in_one_hand_the_larger_starting_stack_places_higher():
    field = Field(rules_for(), 5)
    field.deal()
    small, big = field.games[1].dealt[:2]
    field.play(1)  # The big blind wins the small one.
    field.deal()
    field.bust(1, small, big)
    assert (field.place(big), field.place(small)) == (4, 5)


def test_absent_players_pay_blinds_until_every_person_is_away():
    field = Field(rules_for(seats=2, paid_places=1), 4)
    for who in field.at(1):
        field.report(field.games[1].sit_out(who))
    field.deal(1)
    assert big_blind(field.games[1]) in field.at(1)
    for who in field.at(2):
        field.report(field.games[2].sit_out(who))
    assert (field.games[2].hold, field.tournament.seconds_left) == (Hold.EVERYONE_AWAY, None)


def test_ending_early_lets_the_hands_finish_and_places_by_chips():
    field = Field(rules_for(), 12)
    field.deal(1)
    winner = big_blind(field.games[1])
    field.take(field.tournament.finish())
    assert field.games[2].hold is Hold.FINISHING
    field.play(1)
    assert (field.tournament.ending, field.place(winner)) == (Ending.LAST_HAND, 1)


@pytest.mark.parametrize(
    ("entered", "percents"), [(5, [100]), (6, [65, 35]), (9, [65, 35]), (19, [50, 30, 20])]
)
def test_the_usual_shares(entered, percents):
    assert [100 * share for share in prizes.shares(entered, prizes.paid_places(entered, entered))] == percents


def test_a_large_field_pays_about_15_percent_and_at_least_one_and_a_half_buy_ins():
    for entered in range(20, 201):
        shares = prizes.shares(entered, prizes.paid_places(entered, entered))
        assert abs(len(shares) - 0.15 * entered) <= 0.5
        assert (sum(shares), sorted(shares, reverse=True)) == (1, shares)
        assert shares[-1] * entered >= Fraction(3, 2)


def test_tied_players_share_their_prizes_and_odd_chips_go_to_the_better_place():
    places = {1: 1, 2: 2, 3: 3, 4: 3} | {who: who for who in range(5, 11)}
    assert list(prizes.awarded(prizes.by_place(1001, 10, 10), places).values())[:5] == [501, 300, 100, 100, 0]

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.game import Ending
from engine.rules.errors import Refused
from engine.tournament.pool import Payouts, Pool
from tests.engine.odds.test_icm import by_the_definition
from tests.engine.tournament.field import Field, rules_for


def pool_of(players, buy_in=1000, paid_places=0):
    return Pool(dict.fromkeys(range(players), buy_in), players, paid_places, Payouts())


def test_a_small_lead_is_worth_a_little():
    stacks = dict(enumerate([5050, 5050, 5000, 4950, 4950]))
    assert list(pool_of(5).after_ending(stacks).cashed_out.values()) == [1010, 1010, 1000, 990, 990]


def test_a_place_that_is_decided_keeps_its_prize():
    pool = pool_of(10)
    ended = replace(pool, payouts=pool.after_ending({0: 30_000, 1: 20_000}))
    won = ended.winnings({who: who + 1 for who in range(10)})
    assert list(won.values()) == [4200, 3800, 2000, *[0] * 7]


def test_with_one_prize_a_removal_pays_nobody_else():
    payouts = pool_of(3).after_removing(0, {0: 9000, 1: 4000, 2: 2000})
    assert ([payouts.paid_to(who) for who in range(3)], payouts.prizes_left) == ([1800, 0, 0], (1200, 0))


def test_a_removal_does_not_carry_the_last_chip_into_the_prizes():
    payouts = pool_of(6).after_removing(0, {0: 15_000, 1: 14_999, 2: 1})
    assert (payouts.paid_to(0), payouts.paid_to(2), payouts.prizes_left[1]) == (3000, 0, 0)


@given(
    st.lists(st.integers(1, 100_000), min_size=1, max_size=7),
    st.integers(0, 15),
    st.integers(1, 10_000),
    st.integers(0, 7),
)
def test_no_run_of_removals_changes_what_any_stack_is_worth(chips, out, buy_in, paid_places):
    pool, stacks = pool_of(len(chips) + out, buy_in, paid_places), dict(enumerate(chips))

    def worth():
        values = by_the_definition(list(stacks.values()), pool.prizes[: len(stacks)])
        held = dict(zip(stacks, values, strict=True))
        return [pool.payouts.paid_to(who) + held.get(who, 0) for who in range(len(chips))]

    decided = pool.prizes[len(chips) :]
    for who in range(len(chips)):
        before = worth()
        pool = replace(pool, payouts=pool.after_removing(who, stacks))
        del stacks[who]
        assert worth() == pytest.approx(before, abs=1.001)
        assert sum(pool.prizes) == pool.chips
        assert pool.prizes[len(stacks) :] == decided


def test_entries_after_a_removal_add_to_the_prizes():
    field = Field(rules_for(buy_in=100, late_levels=1), 3)
    field.deal()
    field.play(1)
    field.take(field.tournament.remove(2))
    for who in 4, 5, 6:
        field.enter(who)
    field.deal()
    pool = field.tournament.pool
    first = 300 - pool.payouts.cashed_out[2]
    assert pool.prizes == [first + 195, 105, 0, 0, 0]


def test_someone_who_is_removed_plays_their_hand_and_cannot_take_it_back():
    field = Field(rules_for(buy_in=100), 3)
    field.deal()
    field.take(field.tournament.remove(2))
    assert not field.games[1].player(2).leaving
    field.report(field.games[1].stay(2))
    field.play(1)
    assert (field.place(2), field.tournament.payouts.cashed_out[2]) == (3, pytest.approx(100, abs=1))


def test_someone_who_has_left_cannot_be_removed():
    field = Field(rules_for(buy_in=100), 3)
    field.report(field.games[1].leave(2))
    with pytest.raises(Refused):
        field.tournament.remove(2)


def test_what_an_earlier_release_paid_is_still_what_its_save_says():
    """It refunded whoever was removed, and paid an early end by places."""
    field = Field(rules_for(buy_in=100), 3)
    field.deal()
    field.play(1)
    leader, middle, last = (each.id for each in field.tournament.standings())
    field.report(field.games[1].leave(middle))
    saved = replace(field.tournament, removed=frozenset({middle}))
    assert saved.pool.paid_in == {leader: 100, last: 100}
    ended = replace(saved.end(Ending.LAST_HAND), payouts=Payouts())
    assert ended.pool.winnings({each.id: each.place for each in ended.all_players}) == {leader: 200, last: 0}

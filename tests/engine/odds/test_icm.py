from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.odds.icm import place_chances, prize_shares


def by_the_definition(stacks, prizes):
    """Each player left takes the next place with their share of the chips left."""

    @cache
    def values(left):
        place, total = len(stacks) - len(left), sum(stacks[player] for player in left)
        worth = np.zeros(len(stacks))
        for player in left if place < len(prizes) else ():
            worth += stacks[player] / total * values(left - {player})
            worth[player] += stacks[player] / total * prizes[place]
        return worth

    return list(values(frozenset(range(len(stacks)))))


def test_the_textbook_example():
    assert prize_shares([5000, 3000, 2000], [50, 30, 20]) == pytest.approx([38.39, 32.75, 28.86], abs=0.005)


def test_one_prize_goes_by_chips():
    assert prize_shares([1030, 990, 980], [3000]) == pytest.approx([1030, 990, 980], rel=1e-9)


@given(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=8),
    st.lists(st.integers(0, 1000), max_size=10),
)
def test_it_agrees_with_the_sum_over_finishing_orders(stacks, prizes):
    assert prize_shares(stacks, prizes) == pytest.approx(by_the_definition(stacks, prizes), abs=1e-6)


@pytest.mark.parametrize(("players", "places"), [(12, 12), (30, 3), (200, 2)])
def test_it_is_exact_in_larger_fields_too(players, places):
    stacks = list(np.random.default_rng(players).integers(1, 20_000, players))
    prizes = [1000 / place for place in range(1, places + 1)]
    assert prize_shares(stacks, prizes) == pytest.approx(by_the_definition(stacks, prizes), rel=1e-8)


@pytest.mark.parametrize("places", [30, 200])
def test_a_field_of_200_shares_out_exactly_the_pool_and_more_chips_are_worth_more(places):
    stacks = sorted(np.random.default_rng(0).choice(50_000, 200, replace=False) + 1)
    prizes = [1000 / place for place in range(1, places + 1)]
    values = prize_shares(stacks, prizes)
    assert sum(values) == pytest.approx(sum(prizes), rel=1e-9)
    assert values == sorted(values)
    assert prize_shares([5000] * 200, prizes) == pytest.approx([sum(prizes) / 200] * 200, rel=1e-9)


def test_winning_one_chip_in_a_field_of_200_shows():
    prizes = range(30, 0, -1)
    winner, loser, *rest = prize_shares([5001, 4999] + [5000] * 198, prizes)
    assert winner > max(rest)
    assert loser < min(rest)


def test_stacks_of_nothing_share_the_last_places():
    assert prize_shares([0, 300, 0, 100], [50, 30, 20]) == pytest.approx([10, 45, 10, 35])
    assert prize_shares([0, 0], [50, 30, 20]) == [40, 40]
    assert prize_shares([], [50]) == []


@pytest.mark.parametrize("stack", [-1, float("nan"), float("inf")])
def test_a_stack_that_cannot_be_is_refused(stack):
    with pytest.raises(ValueError, match="0 or more"):
        prize_shares([100, stack], [1])


def test_the_chance_of_each_place():
    each_place = [by_the_definition([2000, 5000, 3000], prizes)[0] for prizes in np.identity(3)]
    assert place_chances(2000, [5000, 3000], 3) == pytest.approx(each_place)

from itertools import combinations, product
from math import prod

import numpy as np
import pytest
from numpy.random import default_rng

from engine.cards import DECK, CardError, notation, parse_cards
from engine.odds import equity as equities
from engine.odds.equity import Effort, equity, range_equity, showdowns
from engine.odds.ranges import HOLDING_MASKS, HOLDINGS, parse_range, without
from engine.odds.sampling import sample
from engine.rules.ranking import strength
from tests.bot.common.words.reading import explained

EXACT, FINE = Effort(1, 0, 2_000_000), Effort(0.001, 600_000, 0)
OVERLAPPING = [
    ("JhJd", "Kc7d2s9h3c", ["AA,KK:0.3,AQs", "AA:0.2,AQ,88:0.1", "AQs,AJs:0.5,QQ:0.2,TT:0.1"]),
    ("QhJh", "Th9c2h3d", ["AA,AKs:0.4,87s:0.2", "AKs,AA:0.1,KK:0.5"]),
    ("8c8d", "Kc7d2s9h3c", ["AA,66:0.05", "AA,55:0.05", "AA,44:0.05", "AhQh,AsQs,QdJd"]),
    ("8c8d", "Kc7d2s9h3c", ["AA,66:0.2", "AsQs", "random"]),
]


def ask(hand, board, ranges, effort, seed=0, how=equity):
    return how(parse_cards(hand), parse_cards(board), [*map(parse_range, ranges)], effort, default_rng(seed))


def brute_force(hand, board, ranges):
    won, total = every_deal(hand, board, ranges)
    return won / total


def every_deal(hand, board, ranges):
    """The weight of the deals won and of all deals, judged one at a time by the rules."""
    hand, board = parse_cards(hand), parse_cards(board)
    live = [without(parse_range(text), hand + board) for text in ranges]
    choices = [
        [(tuple(HOLDINGS[n].tolist()), weights[n]) for n in np.flatnonzero(weights)] for weights in live
    ]
    won = total = 0
    for deal in product(*choices):
        holes, weights = zip(*deal, strict=True)
        out = set(hand + board).union(*holes)
        if len(out) < 2 + len(board) + 2 * len(holes):
            continue
        for rest in combinations(set(DECK) - out, 5 - len(board)):
            values = [strength(hole + board + rest) for hole in (hand, *holes)]
            won += prod(weights) * (values[0] == max(values)) / values.count(values[0])
            total += prod(weights)
    return won, total


@pytest.mark.parametrize(
    ("hand", "board", "opponents", "figure", "within"),
    [
        ("AsAh", "", 1, 0.85, 0.005),
        ("AsKs", "", 1, 0.67, 0.005),
        ("7s2h", "", 1, 0.35, 0.008),
        ("AhQh", "Qs7h2c", 3, 0.700, 0.004),
        ("AhQh", "Qs7h2c", 8, 0.405, 0.004),
    ],
)
def test_known_figures(hand, board, opponents, figure, within):
    assert ask(hand, board, ["random"] * opponents, FINE).share == pytest.approx(figure, abs=within)


def test_heads_up_on_the_flop_is_exact():
    result = ask("AhQh", "Qs7h2c", ["random"], EXACT)
    assert (round(result.share, 4), result.error, result.deals, result.exact) == (0.8862, 0, 1081 * 990, True)


@pytest.mark.parametrize(("board", "figure"), [("Kh9h2c", 0.35), ("Kh9h2c7s", 0.20)])
def test_how_often_four_to_a_flush_comes_in(board, figure):
    dead, hearts = parse_cards("4h3h" + board), 0x1FFF << 26
    drawn = sample([], dead, 7 - len(dead), 100_000, default_rng(0))
    assert np.mean(drawn.masks & hearts != 0) == pytest.approx(figure, abs=0.008)


@pytest.mark.parametrize(
    "spot",
    [
        ("AhQh", "Qs7h2c", ["KsKd", "8h9h"]),
        ("AhQh", "Qs7h2c9h", ["TT+:0.3,AQ,77"]),
        ("AhQh", "Qs7h2c9d", ["AdQd", "AQ,JTs:0.5", "8c6c"]),
        ("2h3h", "AsKsQsJsTs", ["4c4d", "55+"]),
    ],
)
def test_enumeration_agrees_with_brute_force(spot):
    assert ask(*spot, EXACT).share == pytest.approx(brute_force(*spot))


@pytest.mark.parametrize(
    "spot",
    [
        ("AsAh", "", ["KsKh"]),
        ("AhQh", "Qs7h2c", ["random"]),
        ("9h8h", "Th7c2h", ["AsAd", "22+:0.4,AT+,J9s"]),
        ("AhQh", "Qs7h2c9d", ["AQ,77:0.1"]),
    ],
)
def test_sampling_agrees_with_enumeration(spot):
    sampled, exact = ask(*spot, FINE), ask(*spot, EXACT)
    assert (sampled.exact, exact.exact) == (False, True)
    assert abs(sampled.share - exact.share) < 4 * sampled.error <= 4 * FINE.error


@pytest.mark.parametrize("spot", OVERLAPPING)
def test_overlapping_ranges_agree_with_brute_force(spot):
    result = ask(*spot, FINE)
    assert abs(result.share - brute_force(*spot)) < 4 * result.error < 0.008


def test_nine_ranges_agree_with_throwing_away_every_deal_that_collides():
    hand, board, rng = parse_cards("KhQh"), parse_cards("Qs7h2c9d4s"), default_rng(1)
    texts = ["22+,A2+,K2+:0.5,Q2s+:0.3,T2+:0.2,82+:0.3", "22+:0.5,A2+:0.3,J2+,92+:0.6,62+,53", "random"] * 3
    ranges = [without(parse_range(text), hand + board) for text in texts]
    deals, used = np.zeros((0, 2_000_000), np.int16), np.zeros(2_000_000, np.int64)
    for weights in ranges:
        picks = rng.choice(np.repeat(np.arange(1326), (10 * weights).round().astype(int)), len(used))
        fits = HOLDING_MASKS[picks] & used == 0
        deals, used = np.vstack([deals[:, fits], picks[fits]]), (used | HOLDING_MASKS[picks])[fits]
    theirs = np.array([strength((*hole, *board)) for hole in HOLDINGS.tolist()])[deals]
    mine = strength(hand + board)
    shares = (theirs.max(axis=0) <= mine) / (1 + (theirs == mine).sum(axis=0))
    result = equity(hand, board, ranges, Effort(0.002, 100_000, 0), rng)
    error = np.hypot(result.error, shares.std() / len(shares) ** 0.5)
    assert abs(result.share - shares.mean()) < 4 * error < 0.02


@pytest.mark.parametrize("effort", [Effort(1e-9, 700, 0), Effort(0.012, 10_000, 0)])
@pytest.mark.parametrize("spot", OVERLAPPING[:2])
def test_the_reported_error_is_the_real_one(spot, effort):
    truth = brute_force(*spot)
    results = [ask(*spot, effort, seed) for seed in range(250)]
    misses = np.array([(result.share - truth) / result.error for result in results])
    assert abs(misses.mean()) < 0.25
    assert 0.85 < misses.std() < 1.15


@pytest.mark.parametrize(
    "deals",
    [pytest.param(700, marks=pytest.mark.xfail(strict=True, reason="So few can miss a rare hand.")), 40_000],
)
def test_the_error_when_someone_must_hold_a_rare_hand(deals):
    spot = ("AhKh", "Kc7d2s9h3c", ["QQ,77:0.01", "QQ,66:0.01", "QQ,44:0.01"])
    truth = brute_force(*spot)
    results = [ask(*spot, Effort(1e-9, deals, 0), seed) for seed in range(100)]
    misses = np.array([(result.share - truth) / result.error for result in results])
    assert abs(misses.mean()) < 0.35
    assert 0.75 < misses.std() < 1.25


def test_a_sample_never_claims_certainty():
    result = ask("AsKs", "QsJsTs", ["random"] * 2, Effort(0.02, 700, 0))
    assert result.share == 1
    assert 0 < result.error < 0.002


@pytest.mark.parametrize("effort", [EXACT, Effort(0.003, 30_000, 0)])
def test_showdowns_are_the_deals_behind_the_equity(effort):
    spot = ("AhQh", "Qs7h2c9d3s", ["JJ+,AQ:0.5", "8c8d"])
    deals = ask(*spot, effort, how=showdowns)
    assert deals.equity == ask(*spot, effort)
    assert deals.holdings.shape == deals.edges.shape == (2, len(deals.weights))
    hand, board = map(parse_cards, spot[:2])
    for holdings, edges in zip(deals.holdings[:, :200], deals.edges[:, :200], strict=True):
        expected = [
            strength(hand + board) - strength((*hole, *board)) for hole in HOLDINGS[holdings].tolist()
        ]
        assert edges.tolist() == np.sign(expected).tolist()
    assert np.average((1 + deals.edges[0]) / 2, weights=deals.weights) == pytest.approx(deals.equity.share)


@pytest.mark.parametrize(
    ("hand", "board", "ranges", "words"),
    [
        ("Ah", "", ["random"], "two cards, not 1"),
        ("AhKh", "2c3c", ["random"], "five cards, not 2"),
        ("AhKh", "", [], "opponents, not 0"),
        ("AhKh", "", ["random"] * 23, "opponents, not 23"),
        ("AhKh", "Ah2c3c", ["random"], "Ah appears twice"),
        ("AhKh", "", ["QsQd", "QsJs"], "Qs appears twice"),
        ("AhAs", "Ac2c3c", ["random", "AA"], "opponent 2's range"),
    ],
)
def test_refusals(hand, board, ranges, words):
    with explained(CardError, words):
        ask(hand, board, ranges, FINE)


def test_impossible_ranges_are_refused_long_before_the_effort_is_spent(monkeypatch):
    sizes = []

    def counted(ranges, dead, missing, size, rng):
        sizes.append(size)
        assert sum(sizes) < 50_000
        return sample(ranges, dead, missing, size, rng)

    monkeypatch.setattr(equities, "sample", counted)
    with explained(CardError, "cannot all be dealt"):
        ask("7h2c", "", ["AA"] * 3, Effort(0.0001, 10**9, 0))


def test_ranges_that_only_just_fit_are_dealt():
    assert ask("7h2c", "", ["random", *["JJ+"] * 8], Effort(0.005, 60_000, 0)).error <= 0.005


@pytest.mark.parametrize("rare", ["0.001", "1e-7"])
def test_a_very_rare_hand_is_dealt_when_no_other_can_be(rare):
    spot = ("KhKd", "Qc7d2s9h3c", [f"JhJd,JhJc:{rare}", f"JhJs,77:{rare},66:{rare}"])
    result = ask(*spot, Effort(0.005, 200_000, 0))
    assert brute_force(*spot) == pytest.approx(2 / 3)
    assert abs(result.share - 2 / 3) < 4 * result.error < 0.03


@pytest.mark.parametrize("ranges", [["random"], ["22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32:0.99"]])
def test_a_full_deck_of_opponents(ranges):
    """Only the last king beats these aces, and it is among the 44 of 45 unseen cards that are dealt."""
    result = ask("AsAh", "KsKhKd2c7d", ranges * 22, Effort(0.002, 20_000, 0))
    ties = 1 / 45  # The other two aces are together about this often, and take half.
    assert abs(result.share - (1 - ties / 2) / 45) < 4 * result.error < 0.01


@pytest.mark.parametrize(
    ("own", "board", "ranges", "effort"),
    [
        ("AKs,QQ:0.3", "Qh7h2c9d", ["AA,KK:0.2,AhJh"], EXACT),
        ("AKs,QQ:0.3", "Qh7h2c9d", ["AA,KK:0.2,AhJh"], FINE),
        ("AA,76s:0.1", "Kc7d2s9h3c", ["AsKs", "AhAd,99:0.5"], EXACT),
        ("AA,76s:0.1", "Kc7d2s9h3c", ["AsKs", "AhAd,99:0.5"], FINE),
        ("AK", "Kc7d2s9h3c", ["AA,66", "KQs,77:0.2"], FINE),
        ("TT-JJ", "Kc7d2s9h", ["AhQh"], EXACT),
        ("TT-JJ", "Kc7d2s9h", ["AhQh"], FINE),
    ],
)
def test_a_range_s_equity_counts_each_holding_by_how_often_it_is_dealt(own, board, ranges, effort):
    weights = without(parse_range(own), parse_cards(board))
    won, total = sum(
        weights[n] * np.array(every_deal(notation(HOLDINGS[n].tolist()), board, ranges))
        for n in np.flatnonzero(weights)
    )
    result = range_equity(weights, parse_cards(board), [*map(parse_range, ranges)], effort, default_rng(0))
    assert result.exact == (effort is EXACT)
    assert result.share == pytest.approx(won / total, abs=4 * result.error + 1e-9)

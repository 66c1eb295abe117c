import pickle
from dataclasses import replace

import pytest

from engine.cards import parse_cards
from engine.leaks.findings import WORST_KEPT, Findings, findings_in
from engine.leaks.frequencies import Play, Position, position_of
from engine.leaks.kinds import LeakKind
from engine.leaks.report import Sureness, report_on
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from tests.engine.coach.spots import everyone_like, kinds_of_opponent, spot
from tests.engine.telling import play, table


def told(seat, cards, story, board="Kc 7d 2s 9h 4c", source=0):
    """Four seats, at 100 big blinds: the small blind, the big blind, the cutoff and the button."""
    hand = play(table(*[2000] * 4), story, board)
    return findings_in(SeatView(hand, seat, parse_cards(cards)), [Read()] * 4, source)


def leaks_in(findings):
    return report_on(findings).leaks


def counts(findings):
    return {key: (each.times, each.chances) for key, each in findings.frequencies.items()}


@pytest.mark.parametrize(
    ("cards", "story", "kind"),
    [
        ("As Ah", "fold, call", LeakKind.LIMPS),
        ("8s 3h", "fold, call", LeakKind.LIMPS),
        ("As Ah", "fold, fold", LeakKind.FOLDS_EARLY),
        ("8s 3h", "raise 80, call", LeakKind.CALLS_RAISES),
        ("As Qs", "fold, raise 2000", LeakKind.TOO_LARGE),
        ("As Kh", "fold, raise 50, fold, call, bet 40, fold", LeakKind.FOLDS_TO_BETS),
        ("Js Ts", "fold, raise 50, fold, call, bet 1950, call", LeakKind.CALLS_BETS),
    ],
)
def test_an_error_on_the_button_is_sorted_into_its_leak(cards, story, kind):
    assert list(told(3, cards, story).losses) == [kind]


def test_a_cost_is_in_big_blinds_for_each_hundred_hands():
    folded_aces, folded_junk = told(3, "As Ah", "fold, fold"), told(3, "8s 3h", "fold, fold")
    (leak,) = leaks_in(sum([folded_junk] * 49, folded_aces))
    assert (leak.hands, leak.cost) == (1, pytest.approx(2 * leak.worst[0].verdict.cost / 20))
    assert leak.cost > 10


def test_one_costly_hand_is_never_a_sure_leak_and_nor_is_a_handful():
    aces, junk = told(3, "As Ah", "fold, fold"), told(3, "8s 3h", "fold, fold")
    assert leaks_in(sum([junk] * 99, aces))[0].sureness is Sureness.UNSURE
    assert leaks_in(sum([aces] * 15, Findings()))[0].sureness is Sureness.UNSURE
    assert leaks_in(sum([aces] * 15 + [junk] * 85, Findings()))[0].sureness is Sureness.SURE


def test_findings_cross_to_another_process_and_keep_only_the_worst_hands():
    holdings = "As Jh", "As Ah", "As Qh", "Ks Kh", "Ts Th", "Qs Qh", "As Kh"
    each = [pickle.loads(pickle.dumps(told(3, cards, "fold, fold", source=cards))) for cards in holdings]
    forwards, backwards = sum(each, Findings()), sum(reversed(each), Findings())
    for findings in forwards, backwards:
        worst = [example.source for example in leaks_in(findings)[0].worst]
        assert (findings.hands, len(worst), worst[:3]) == (7, WORST_KEPT, ["As Ah", "Ks Kh", "Qs Qh"])


def test_each_play_is_counted_only_where_there_was_a_chance_for_it():
    story = "raise 50, raise 160, fold, fold, call, check, bet 120, fold"
    assert counts(told(3, "As Ah", story)) == {
        (Position.BUTTON, each): (1, 1) for each in (Play.ENTER, Play.RAISE, Play.RERAISE, Play.BET_FLOP)
    }
    assert counts(told(2, "Js Ts", story)) == {
        (Position.CUTOFF, Play.ENTER): (1, 1),
        (Position.CUTOFF, Play.RAISE): (1, 1),
        (Position.CUTOFF, Play.BET_FLOP): (0, 1),
        (Position.CUTOFF, Play.FOLD_FLOP): (1, 1),
    }


def test_a_free_check_in_the_big_blind_is_not_entering_for_sound_play_either():
    entering = told(1, "8s 3h", "fold, fold, call, check").frequencies[Position.BIG_BLIND, Play.ENTER]
    assert entering.own == 0
    assert entering.sound < 0.5


@pytest.mark.parametrize(
    ("seats", "positions"),
    [
        (2, "big blind, button"),
        (3, "small blind, big blind, button"),
        (6, "small blind, big blind, early, middle, cutoff, button"),
        (9, "small blind, big blind, early, early, early, middle, middle, cutoff, button"),
    ],
)
def test_positions(seats, positions):
    setup = table(*[1000] * seats).setup
    assert ", ".join(position_of(setup, seat) for seat in range(seats)) == positions


def test_sound_play_enters_no_more_pots_at_a_wild_table():
    view, strangers = spot("Ks Tc", "fold, raise 60, fold", stacks=(6000,) * 6)
    view = replace(view, seat=4)
    loose = everyone_like(kinds_of_opponent()["raiser"], view)
    assert findings_in(view, loose, 0).frequencies == findings_in(view, strangers, 0).frequencies != {}

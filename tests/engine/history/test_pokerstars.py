import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.cards import parse_cards
from engine.history.pokerstars import Heading, to_pokerstars
from engine.rules import hand as hands
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Event, Kind, Structure
from engine.rules.views import SeatView
from tests.engine.history.oracle import departs
from tests.engine.history.records import replay_all
from tests.engine.history.stars_readers import WithAntesAndStraddles, counted, in_pokerkit, one_board
from tests.engine.telling import PAIRS, home_game_hand, play, random_game, showdown, straddled, table

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player", "ignore:The field")

THREE = Heading(7_000_001, 7, "2026/03/01 20:15:00", None, 1, (2, 3, 1), ("Ben", "Cy", "Ada"))
RUNS = "FIRST", "SECOND"
ODD_NAMES = [
    *("Ada", "Ada: folds", "Ada: raises 5 to 9", "Dealt to Ada", "Seat 9: Ada (5 in chips)", "Ada (2)"),
    *("Ada [2]", "*** FLOP *** [2c 3c 4c]", "Ada collected", "Ada collected .", "PokerStars Hand #1:"),
    *("#2 is the button", "a\n\n\nb\u2028c\x85", "O'Neil, Jr", "Anonymous", "Anonymous", "1000", ":", "_"),
    *("さくら", "محمد", "🦊🦊"),
]


def exports(settings, seed):
    """Each hand of a random game, with its heading, its deal, the reader's seat and the text."""
    rng = Random(f"{settings} {seed}")
    players, big = rng.randint(2, 10), rng.choice([2, 5, 20])
    chips, small = rng.randint(2 * big, 50 * big), rng.randint(1, big)
    settings = replace(settings, chips=chips, small_blind=small, big_blind=big, computers=players - 1)
    for before, game, deal in random_game(settings, rng.randint(1, players), rng.getrandbits(32)):
        if game.hands_played > before.hands_played:
            hand, seat = game.hand, rng.randrange(len(game.dealt))
            if len(hand.live) == 1 and rng.random() < 0.5:
                hand = hands.show(hand, hand.live[0], deal.holes[hand.live[0]])
            heading = replace(
                THREE,
                level=game.blind_level + 1 if settings.mode is Mode.TOURNAMENT else None,
                button=game.table.markers.button + 1,
                chairs=[player.chair + 1 for player in game.players],
                names=rng.sample(ODD_NAMES, len(game.dealt)),
            )
            yield hand, heading, deal, seat, to_pokerstars(hand, heading, deal.view(hand, seat))


def test_a_tournament_hand_with_antes_a_side_pot_and_a_returned_bet():
    hand = showdown(play(table(102, 302, 1000, ante=Ante.EQUAL), "raise 500, call, call"), *PAIRS[:3])
    own = SeatView(hand, 2, parse_cards(PAIRS[2]))
    assert to_pokerstars(hand, replace(THREE, level=14), own) == (
        "PokerStars Hand #7000001: Tournament #7, 0+0 Hold'em No Limit - Level XIV (10/20)"
        """ - 2026/03/01 20:15:00 ET
Table '7 1' 10-max (Play Money) Seat #1 is the button
Seat 1: Ada (1000 in chips)
Seat 2: Ben (102 in chips)
Seat 3: Cy (302 in chips)
Ben: posts the ante 2
Cy: posts the ante 2
Ada: posts the ante 2
Ben: posts small blind 10
Cy: posts big blind 20
*** HOLE CARDS ***
Dealt to Ada [Qs Qh]
Ada: raises 480 to 500
Ben: calls 90 and is all-in
Cy: calls 280 and is all-in
Uncalled bet (200) returned to Ada
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3s]
*** SHOW DOWN ***
Ben: shows [As Ah] (a pair of Aces)
Cy: shows [Ks Kh] (a pair of Kings)
Ada: shows [Qs Qh] (a pair of Queens)
Cy collected 400 from side pot
Ben collected 306 from main pot
*** SUMMARY ***
Total pot 706 Main pot 306. Side pot 400. | Rake 0
Board [2c 7d 9h Js 3s]
Seat 1: Ada (button) showed [Qs Qh] and lost with a pair of Queens
Seat 2: Ben (small blind) showed [As Ah] and won (306) with a pair of Aces
Seat 3: Cy (big blind) showed [Ks Kh] and won (400) with a pair of Kings



"""
    )


@pytest.mark.parametrize(
    ("structure", "game"),
    [(Structure.LIMIT, "Limit (20/40)"), (Structure.POT_LIMIT, "Pot Limit (10/20)")],
)
def test_a_cash_game_is_named_by_its_stakes(structure, game):
    text = to_pokerstars(play(table(100, 100, 100, structure=structure), "fold, fold"), THREE, None)
    assert text.startswith(f"PokerStars Hand #7000001:  Hold'em {game} - ")
    assert "Cy collected 20 from pot\nCy: doesn't show hand" in text
    assert (
        "Ada (button) folded before Flop (didn't bet)\nSeat 2: Ben (small blind) folded before Flop\n" in text
    )


@pytest.mark.parametrize(
    ("hole", "board", "words"),
    [
        ("As2h", "3c 4d 5h Js Jd", "a straight, Ace to Five"),
        ("6s6h", "6c 2d 2h Js 9d", "a full house, Sixes full of Deuces"),
        ("AhKh", "Qh Jh Th 2s 3d", "a Royal Flush"),
        ("9h8h", "Qh Jh Th 2s 3d", "a straight flush, Eight to Queen"),
    ],
)
def test_hands_have_the_formats_names(hole, board, words):
    hand = showdown(play(table(100, 100, 100), "fold, raise 100, call"), hole, "7c8c", "7s8s", board=board)
    assert f"] ({words})\n" in to_pokerstars(hand, THREE, None)


def test_every_export_adds_up_and_keeps_secrets():
    for *options, seed in product(Mode, Structure, House, Ante, range(3)):
        for hand, heading, deal, reader, text in exports(Settings(*options), seed):
            assert counted(text) == dict(zip(heading.chairs, hand.stacks, strict=True)), text
            seen = [*hand.board, *deal.holes[reader], *(card for seat in hand.seats for card in seat.shown)]
            assert set(parse_cards(" ".join(re.findall(r"\[(.*?)\]", text)))) == set(seen), text


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 40), marks=pytest.mark.slow)])
def test_exports_reach_the_same_stacks_in_pokerkit(seeds):
    met = Counter()
    for mode, house, ante, seed in product(Mode, House, Ante, seeds):
        for hand, heading, *_, text in exports(Settings(mode, house=house, ante=ante), seed):
            met["all"] += 1
            if departs(hand):
                continue
            history, stacks = (
                in_pokerkit(text) if ante is Ante.NONE else in_pokerkit(text, WithAntesAndStraddles)
            )
            assert (history.seats, tuple(history.starting_stacks)) == (heading.chairs, hand.setup.stacks), (
                text
            )
            assert stacks == hand.stacks, text
            met.update({"compared", mode, *(event.kind for event in hand.log)})
            met.update({"side pots": len(hand.awards) > 1, "dead blind": hand.setup.small_blind_seat is None})
    assert met["compared"] > met["all"] / 2
    assert all(met[each] for each in (*Mode, "side pots", "dead blind", Kind.ANTE, Kind.RETURN, Kind.MUCK))


def reads_back(hand, heading, text):
    [result] = replay_all(text)
    assert result.status == "ok", text
    assert dict(zip(result.fields["seats"], result.stacks, strict=True)) == dict(
        zip(heading.chairs, hand.stacks, strict=True)
    ), text
    return result


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 30), marks=pytest.mark.slow)])
def test_exports_read_back_to_the_same_stacks(seeds):
    for mode, structure, ante, seed in product(Mode, Structure, Ante, seeds):
        for hand, heading, deal, reader, text in exports(
            Settings(mode, structure=structure, ante=ante), seed
        ):
            result = reads_back(hand, heading, text)
            assert result.holes[result.origin.owner] == deal.holes[reader], text


def test_straddles_and_two_boards_read_back_to_the_same_stacks():
    for hand in map(home_game_hand, range(200)):
        chairs = list(range(1, len(hand.seats) + 1))
        heading = replace(THREE, button=chairs[-1], chairs=chairs, names=ODD_NAMES[: len(chairs)])
        assert reads_back(hand, heading, to_pokerstars(hand, heading, None)).hand.boards == hand.boards


def test_a_straddled_hand_that_is_run_twice_from_the_turn():
    hand = hands.run_twice(play(straddled(140, 140, 140), "fold, call, check, bet 100, call"))
    text = to_pokerstars(showdown(hand, *PAIRS[:3], second="5c 5d 5h Qd 4c"), THREE, None)
    assert text.endswith(
        """Cy: posts big blind 20
Ada: posts straddle 40
*** HOLE CARDS ***
Ben: folds
Cy: calls 20
Ada: checks
*** FLOP *** [2c 7d 9h]
Cy: bets 100 and is all-in
Ada: calls 100 and is all-in
*** FIRST TURN *** [2c 7d 9h] [Js]
*** FIRST RIVER *** [2c 7d 9h Js] [3s]
*** SECOND TURN *** [2c 7d 9h] [Qd]
*** SECOND RIVER *** [2c 7d 9h Qd] [4c]
*** FIRST SHOW DOWN ***
Cy: shows [Ks Kh] (a pair of Kings)
Ada: shows [Qs Qh] (a pair of Queens)
Cy collected 145 from pot
*** SECOND SHOW DOWN ***
Cy: shows [Ks Kh] (a pair of Kings)
Ada: shows [Qs Qh] (three of a kind, Queens)
Ada collected 145 from pot
*** SUMMARY ***
Total pot 290 | Rake 0
Hand was run twice
FIRST Board [2c 7d 9h Js 3s]
SECOND Board [2c 7d 9h Qd 4c]
Seat 1: Ada (button) showed [Qs Qh] and lost with a pair of Queens, and won (145) with three of a kind, Queens
Seat 2: Ben (small blind) folded before Flop
Seat 3: Cy (big blind) showed [Ks Kh] and won (145) with a pair of Kings, and lost with a pair of Kings
\n\n
"""
    )


def test_a_card_shown_afterwards_is_written_and_a_rabbit_is_not():
    hand = play(table(100, 100, 100), "fold, fold")
    after = (
        Event(Kind.EXPOSE, hand.street, 2, cards=parse_cards("7c")),
        Event(Kind.RABBIT, hand.street, cards=parse_cards("2c 7d 9h Js 3s")),
    )
    text = to_pokerstars(replace(hand, log=hand.log + after), THREE, None)
    assert "Ada: shows [7c]\n" in text
    assert text.count("[") == 1
    assert in_pokerkit(text)[1] == hand.stacks


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 1000), marks=pytest.mark.slow)])
def test_straddles_and_two_boards_reach_the_same_stacks_in_pokerkit(seeds):
    met = Counter()
    for hand in map(home_game_hand, seeds):
        chairs = list(range(1, len(hand.seats) + 1))
        heading = replace(THREE, button=chairs[-1], chairs=chairs, names=ODD_NAMES[: len(chairs)])
        text = to_pokerstars(hand, heading, None)
        assert counted(text) == dict(zip(chairs, hand.stacks, strict=True)), text
        if departs(hand):
            continue
        first, second = (in_pokerkit(one_board(text, run), WithAntesAndStraddles)[1] for run in RUNS)
        odd_chips = len(hand.awards) if hand.second_board is not None else 0
        for stack, one, other in zip(hand.stacks, first, second, strict=True):
            assert abs(stack - (one + other) / 2) <= odd_chips, text
        met.update({event.kind for event in hand.log})
        met["a board each"] += first != second
    assert min(met[Kind.STRADDLE], met[Kind.SECOND_BOARD], met["a board each"]) >= len(seeds) // 20

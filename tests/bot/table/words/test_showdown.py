from random import Random

import pytest

from bot.table.words.hand_log import pot_label
from bot.table.words.showdown import reason
from engine.cards import DECK, notation
from engine.rules.settings import House
from tests.engine.telling import play, showdown, table

NAMES = ["Ada", "Ben", "Cy"]

SHOWDOWNS = [
    ("AsKd QsKh", "Kc 9d 7h 4s 2c", "Both have kings; Ada's ace kicker wins."),
    ("QsKd JsKh", "Kc Ad 7h 4s 2c", "Both have kings, then A; Ada's queen kicker wins."),
    ("Qs3d 4s3h", "Kc Kd 9h 9s Ac", "Split: both play K K 9 9 A, and the queen does not count."),
    ("AsKd AhKh", "2c 7d 9h Js 3s", "Split: both play A K J 9 7, and suits do not count."),
    ("KsKd As2d", "3c 4d 5h Js 9s", "Straight, ace low, beats Ada's pair of kings."),
    ("KsKd AsAd", "2c 7d 9h Js 3s", "Pair of aces beats Ada's pair of kings."),
    ("Qh2d Jh2c", "Ah 9h 7h 4h 3s", "Both have an ace-high flush; Ada's queen wins."),
    ("As2d Qs2c", "Kc Kd 9h 9s 3c", "Both have kings and nines; Ada's ace kicker wins."),
    ("8s2d As2c", "7c 7d 7h 7s 3c", "Both have four sevens; Ben's ace kicker wins."),
    ("As8d Ad5c", "2c 7d 9h Js 3s", "Both have ace high, then J 9; Ada's eight kicker wins."),
    ("2s2d 3s3d 4s4d", "Ac Kd Qh Js Tc", "Split: all 3 play A K Q J 10, and the four does not count."),
]


def shown_down(holes, board, house=House.SIMPLE):
    checks = ["call"] * (len(holes) - 1) + ["check"] * (1 + 3 * len(holes))
    return showdown(
        play(table(*[1000] * len(holes)), ",".join(checks), board), *holes, board=board, house=house
    )


@pytest.mark.parametrize(("holes", "board", "sentence"), SHOWDOWNS)
def test_a_showdown_is_explained(holes, board, sentence):
    hand = shown_down(holes.split(), board)
    assert reason(hand, hand.awards[0], NAMES) == sentence


def test_hands_that_were_not_shown_are_not_spoken_of():
    hand = shown_down(["AsKd", "QsKh"], "Kc 9d 7h 4s 2c", House.CARDROOM)
    assert reason(hand, hand.awards[0], NAMES) == "Pair of kings, and every rival mucked."
    hand = play(table(1000, 1000), "fold")
    assert reason(hand, hand.awards[0], NAMES) == "Everyone else folded."


def test_any_showdown_gets_one_sentence():
    rng = Random(1)
    for _ in range(1500):
        cards = rng.sample(DECK[rng.choice([0, 32]) :], 11)  # A short deck makes the rare hands common.
        hand = shown_down([notation(cards[n : n + 2]) for n in (0, 2, 4)], notation(cards[6:]))
        sentence = reason(hand, hand.awards[0], NAMES)
        assert sentence.count(".") == 1
        assert sentence.startswith("Split") == (len(hand.awards[0].winners) > 1)


def test_a_side_pots_number_does_not_run_into_its_chips():
    assert [pot_label(order, 3, "600") for order in range(3)] == [
        "Main pot 600",
        "Side pot 1 (600)",
        "Side pot 2 (600)",
    ]

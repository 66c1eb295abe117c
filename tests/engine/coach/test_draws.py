import pytest

from bot.table.words.advice.facts import draw_name
from engine.cards import parse_cards
from engine.coach.draws import draw_of


@pytest.mark.parametrize(
    ("cards", "board", "name", "outs", "by_the_river"),
    [
        ("AhQh", "7h 2h 9c", "Flush draw", 9, 0.350),
        ("9s8d", "7h 6c Kd", "Straight draw", 8, 0.315),
        ("9s8d", "6h 5c Kd", "Straight draw", 4, 0.165),
        ("9h8h", "7h 6h Kd", "Straight and flush draw", 15, 0.541),
        ("As2d", "3h 4c Kd", "Straight draw", 4, 0.165),
        ("AhQh", "7h 2h 9c 3s", "Flush draw", 9, 9 / 46),
    ],
)
def test_the_textbook_draws(cards, board, name, outs, by_the_river):
    draw = draw_of(parse_cards(cards), parse_cards(board))
    assert (draw_name(draw), len(draw.outs)) == (name, outs)
    assert draw.by_the_river == pytest.approx(by_the_river, abs=0.001)


@pytest.mark.parametrize(
    ("cards", "board"),
    [
        ("AhQh", ""),
        ("AhQh", "7h 2h 9c 3s Kd"),  # No card is to come.
        ("AhQh", "7h 2h 9h"),  # Made already.
        ("2s2d", "9h 8c 7d 6s"),  # The straight would be everyone's.
        ("AhQh", "7h 2c 9d"),  # It needs two cards.
        ("QsKd", "Ah 2c 3d"),  # Straights do not wrap round.
    ],
)
def test_what_is_not_a_draw(cards, board):
    assert draw_of(parse_cards(cards), parse_cards(board)) is None

import pytest

from bot.common.errors import Declined
from bot.common.words.typed.blinds import FractionalBlinds, parse_blinds


@pytest.mark.parametrize("typed", ["25/50", " 25 - 50 ", "$25/$50", "25€/50€", "25.00/50.00", "２５／５０"])
def test_whole_blinds(typed):
    assert parse_blinds(typed) == (25, 50)


@pytest.mark.parametrize(
    ("typed", "same_game"),
    [
        *(
            (typed, (25, 50, 100))
            for typed in ("0.25/0.50", "0,25/0,5", ".25/.5", "R$0,25/R$0,50", "25c/50¢")
        ),
        ("50c/$1", (50, 100, 100)),
        ("2.5/5", (250, 500, 100)),
        ("0.005/0.01", (5, 10, 1000)),
    ],
)
def test_blinds_in_money_give_the_same_game_in_whole_chips(typed, same_game):
    with pytest.raises(FractionalBlinds) as raised:
        parse_blinds(typed)
    assert (raised.value.small, raised.value.big, raised.value.scale) == same_game


@pytest.mark.parametrize("typed", ["", "50", "1/2/4", "a/b", "-1/2", "1" * 100 + "/2"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Declined, match="small/big"):
        parse_blinds(typed)

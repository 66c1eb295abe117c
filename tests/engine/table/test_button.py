import pytest

from engine.rules.settings import House
from engine.table.button import Markers, move_markers

# Digits are chairs: the last button and blinds, who plays, who waits, then the next markers by house.
MOVES = {
    "the first hand": ("", "2468", "", "246", "246"),
    "the first hand heads-up": ("", "37", "", "337", "337"),
    "nobody leaves": ("024", "0246", "", "246", "246"),
    "round the end of the table": ("468", "0468", "", "680", "680"),
    "heads-up": ("337", "37", "", "773", "773"),
    "the button is out": ("024", "2468", "", "246", "246"),
    "the small blind is out": ("024", "0468", "", "468", "246"),
    "the big blind is out": ("024", "0268", "", "268", "246"),
    "the hand after a dead small blind": ("246", "0268", "", "680", "468"),
    "both blinds are out": ("024", "068", "", "680", "246"),
    "the next big blind is out": ("024", "0248", "", "248", "248"),
    "three to two, the button out": ("024", "24", "", "224", "442"),
    "three to two, the small blind out": ("024", "04", "", "440", "440"),
    "three to two, the big blind out": ("024", "02", "", "220", "220"),
    "a newcomer after the button": ("024", "01246", "", "124", "246"),
    "a newcomer between the blinds": ("024", "02346", "", "234", "346"),
    "a newcomer after the big blind": ("024", "02456", "", "245", "245"),
    "two to three, before the big blind": ("004", "024", "", "240", "240"),
    "two to three, after the big blind": ("004", "046", "", "460", "046"),
    "the big blind reaches one who waits": ("024", "0246", "5", "245", "245"),
    "one who waits gets no other marker": ("024", "0246", "13", "246", "246"),
}


def markers(chairs):
    return Markers(*map(int, chairs)) if chairs else None


@pytest.mark.parametrize(("last", "playing", "waiting", "simple", "cardroom"), MOVES.values(), ids=MOVES)
def test_moves(last, playing, waiting, simple, cardroom):
    table = markers(last), set(map(int, playing)), set(map(int, waiting))
    assert move_markers(*table, House.SIMPLE) == markers(simple)
    assert move_markers(*table, House.CARDROOM) == markers(cardroom)

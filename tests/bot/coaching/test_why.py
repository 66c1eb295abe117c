"""The pages under Why?, and what the seat message says of a hand."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from bot.coaching.pictures.range_grid import cell_box, draw_range, likelihoods
from engine.cards import parse_cards
from engine.odds.ranges import parse_range, without
from tests.bot.room import labels, words


async def ben_bets_the_flop(room):
    room.stack("Kd9d", "Ah4c", board="As 9c 6d 2h 3h")
    await room.start(room.ada, room.ben, computers=0)
    await room.go_along(room.ada)
    await room.go_along(room.ben)
    await room.wager(room.ben, 30)


async def pages(room, person):
    await room.press(person, "Hint")
    shown = [(words(room.seat(person)), list(room.seat(person).attachments))]
    while onward := {"Why?", "Next"} & set(labels(room.seat(person))):
        await room.press(person, onward.pop(), room.seat(person))
        shown.append((words(room.seat(person)), list(room.seat(person).attachments)))
    return shown


async def test_the_hint_is_short_and_the_rest_is_under_why_with_the_range_last(room):
    await ben_bets_the_flop(room)
    (short, _), *middle, (last, (picture,)) = await pages(room, room.ada)
    assert "Top pair with a weak kicker." in short
    assert len(short.splitlines()) == 3
    explained = "\n".join(text for text, _ in middle)
    for teaching in "a better kicker, two pair", "You have position", "you need 30%", "Ben":
        assert teaching in explained
    assert "Ben's likely hands: " in last
    assert "Ben's likely hands: " in picture.description
    assert not any(pictures for _, pictures in middle)
    assert all(len(text.splitlines()) > 1 + ("An estimate" in text) for text, _ in middle)


@pytest.mark.parametrize(("cards", "name"), [("AhKd", "Pair of nines (the board's)"), ("2h2d", "Full house")])
async def test_the_seat_message_says_when_a_pair_is_the_boards(room, cards, name):
    room.stack("7s6s", cards, board="9c 9d 2s Js 3s")
    await room.start(room.ada, room.ben, computers=0)
    await room.go_along(room.ada)
    await room.go_along(room.ben)
    said = words(room.seat(room.ada))
    assert (name in said, "board's" in said) == (True, "board's" in name)


def test_the_grid_lights_the_hands_of_a_range_whatever_cards_are_out():
    seen = parse_cards("As Ad Kc")
    weights = without(parse_range("AA, AKs, 72o:0.5"), seen)
    grid = likelihoods(weights, seen)
    assert {tuple(cell): grid[tuple(cell)] for cell in np.argwhere(grid).tolist()} == {
        (0, 0): 1,
        (0, 1): 1,
        (12, 7): 0.5,
    }
    image = Image.open(BytesIO(draw_range(weights, seen))).convert("L")
    suited, half, offsuit = (
        image.getpixel((box.left + 4, box.top + 6)) for box in map(cell_box, (0, 12, 1), (1, 7, 0))
    )
    assert suited > half > offsuit

from itertools import combinations, product
from math import atan2, tau

import pytest

from bot.table.pictures.layout import BOARD, CANVAS, CAPTION, dead_button, places

pytestmark = pytest.mark.parametrize("count", range(2, 11))


def rings(count):
    """For the public, and for a viewer in each place."""
    return [places(count, viewer) for viewer in (None, *range(count))]


def boxes_of(place):
    """A face is set over the end of its own plate, so the label stands for the plate."""
    return [place.face, place.label, place.cards, place.badge, place.disc]


def test_the_picture_is_200_pixels_tall_on_a_phone(count):
    assert CANVAS.height * 270 / CANVAS.width <= 200
    for place in (place for ring in rings(count) for choice in ring for place in choice):
        for box in (place.plate, *boxes_of(place)):
            assert 0 <= box.left < box.right <= CANVAS.right
            assert 0 <= box.top < box.bottom <= CANVAS.bottom


def test_nothing_overlaps_whoever_shows_their_cards(count):
    for ring in rings(count):
        for place in (place for choice in ring for place in choice):
            boxes = [*BOARD, CAPTION, *boxes_of(place)]
            assert [(a, b) for a, b in combinations(boxes, 2) if a.overlaps(b)] == []
        for one, other in combinations(ring, 2):
            assert not any(a.bounds.overlaps(b.bounds) for a, b in product(one, other))


def test_a_dead_button_covers_nothing(count):
    for ring in rings(count):
        for layout in zip(*ring, strict=True):
            taken = [*BOARD, CAPTION, *(box for place in layout for box in place.parts)]
            for index in range(count):
                assert not any(map(dead_button(layout[index - 1], layout[index], layout).overlaps, taken))


def test_places_go_once_round_clockwise(count):
    for ring in rings(count):
        angles = [atan2(down.bounds.y - CANVAS.y, down.bounds.x - CANVAS.x) for down, _up in ring]
        assert len(angles) == count
        assert sum((angles[n] - angles[n - 1]) % tau for n in range(count)) == pytest.approx(tau)


def test_the_disc_is_within_its_owners_place(count):
    for place in (place for ring in rings(count) for choice in ring for place in choice):
        assert place.bounds.left <= place.disc.left
        assert place.disc.right <= place.bounds.right

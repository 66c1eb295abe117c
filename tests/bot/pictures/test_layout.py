from itertools import combinations
from math import atan2, tau

import pytest

from bot.pictures.layout import BOARD, CANVAS, CAPTION, POTS, dead_button, places

pytestmark = pytest.mark.parametrize("count", range(2, 11))


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


def test_nothing_overlaps_or_leaves_the_picture_wherever_the_button_is(count):
    layout = places(count)
    fixed = [*BOARD, POTS, CAPTION, *(box for place in layout for box in (place.plate, place.badge))]
    for index, holder in enumerate(layout):
        others = [place.cards for place in layout if place is not holder]
        dead = dead_button(layout[index - 1], holder)
        for moving in ([holder.disc, holder.cards_by_disc], [dead, holder.cards]):
            boxes = fixed + others + moving
            assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
            assert all(0 <= b.left < b.right <= CANVAS.right for b in boxes)
            assert all(0 <= b.top < b.bottom <= CANVAS.bottom for b in boxes)


def test_places_go_once_round_clockwise(count):
    angles = [atan2(place.plate.y - CANVAS.y, place.plate.x - CANVAS.x) for place in places(count)]
    assert len(angles) == count
    assert sum((angles[n] - angles[n - 1]) % tau for n in range(count)) == pytest.approx(tau)


def test_the_disc_is_over_its_owners_plate(count):
    assert all(p.plate.left <= p.disc.left and p.disc.right <= p.plate.right for p in places(count))

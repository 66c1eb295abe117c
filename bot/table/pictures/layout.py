"""Says where everything goes on the table.

Players sit along the two long sides. That leaves the whole width to the board, however many play. The fewer
there are on a side, the larger each is drawn.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bot.common.drawing.paint import Box

CANVAS = Box(0, 0, 810, 600)  # Three times its size on a phone, and twice that on a desktop.
BOARD = tuple(Box.around(CANVAS.x + 128 * place, CANVAS.y + 22, 120, 158) for place in range(-2, 3))
CAPTION = Box.around(CANVAS.x, CANVAS.y - 82, 632, 42)  # The pots, and then the winning hand.
# A hand that is run twice has a row for each board, with its caption beside it.
_ROWS = CANVAS.y - 53, CANVAS.y + 53
TWO_BOARDS = tuple(tuple(Box.around(124 + 83 * place, y, 78, 100) for place in range(5)) for y in _ROWS)
TWO_CAPTIONS = tuple(Box.around(615, y, 224, 96) for y in _ROWS)
DISC = 40
DEPTH = 192  # Of a side, from the picture's edge inwards.

_BADGE, _GAP = 40, 4
_STACKED_PLATE, _ABREAST_PLATE = 66, 76
_STACKED_WIDTH = 200  # The most that is of use.
_ABREAST_WIDTHS = 260, 340  # The least that will do, and the most that is of use.
_LARGE_CARDS = 228, 152
_LARGE_WIDTHS = 405, 548
_MOST_ON_A_SIDE = 6


@dataclass(frozen=True, slots=True)
class Place:
    """Lays out one player's part of the table."""

    face: Box
    plate: Box
    label: Box  # The part of the plate that the face leaves for a name and a stack.
    cards: Box
    badge: Box
    disc: Box
    type_size: int

    @property
    def parts(self) -> tuple[Box, ...]:
        return self.face, self.plate, self.cards, self.badge

    @property
    def bounds(self) -> Box:
        lefts, tops, rights, bottoms = zip(*self.parts, strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Places(NamedTuple):
    """Holds a seat's layouts. Cards that are face up need more room, which the face and the badge make."""

    face_down: Place
    face_up: Place


@cache
def places(count: int, viewer: int | None = None) -> tuple[Places, ...]:
    """Lays out the seats clockwise, from the right of the near side.

    A `viewer` is turned to that side, and has large cards.
    """
    if viewer is None:
        near = _side(count // 2, CANVAS.width // (count - count // 2), near=True)
        return (*reversed(near), *_far_side(count - count // 2))
    far = min(count - 1, _MOST_ON_A_SIDE if count > 8 else 5)
    beside = count - 1 - far
    width = min(_STACKED_WIDTH, (CANVAS.width - _LARGE_WIDTHS[0]) // max(1, beside))
    own = min(_LARGE_WIDTHS[1], CANVAS.width - beside * width)
    left = (CANVAS.width - own - beside * width) // 2
    neighbours = [_seat(left + order * width, width, near=True) for order in reversed(range(beside))]
    ring = (_with_large_cards(left + beside * width, own, near=True), *neighbours, *_far_side(far))
    return ring[count - viewer :] + ring[: count - viewer]


def dead_button(before: Place, after: Place, taken: Iterable[Place]) -> Box:
    """Returns the disc's box at an empty chair: between its neighbours if there is room, or else by the
    board.
    """
    boxes = [box for place in taken for box in place.parts]
    x, near = (before.plate.x + after.plate.x) // 2, before.plate.y > CANVAS.y
    if near != (after.plate.y > CANVAS.y):
        return _by_the_board(left=near)
    rows = (before.badge.y, before.face.top + DISC // 2, before.face.bottom - DISC // 2)
    spots = (Box.around(x + aside, y, DISC, DISC) for aside in (0, -20, 20, -40, 40) for y in rows)
    free = (spot for spot in spots if not any(map(spot.overlaps, boxes)))
    return next(free, _by_the_board(left=x < CANVAS.x))


def _by_the_board(*, left: bool) -> Box:
    return Box.around(CANVAS.x + (-344 if left else 344), CANVAS.y, DISC, DISC)


def _far_side(count: int) -> list[Places]:
    return _side(count, CANVAS.width // count, near=False)


def _side(count: int, width: int, *, near: bool) -> list[Places]:
    """Lays out one side's seats, from left to right."""
    pitch = CANVAS.width // count
    return [_seat(order * pitch + (pitch - width) // 2, width, near=near) for order in range(count)]


def _seat(left: int, width: int, *, near: bool) -> Places:
    if width >= _LARGE_WIDTHS[1]:
        spare = width - _LARGE_WIDTHS[1]
        large = _with_large_cards(left + spare // 2, _LARGE_WIDTHS[1], near=near)
        return Places(_seat(left + spare // 2, _LARGE_WIDTHS[1] - 1, near=near).face_down, large.face_up)
    abreast = width >= _ABREAST_WIDTHS[0]
    used = min(width, _ABREAST_WIDTHS[1] if abreast else _STACKED_WIDTH)
    left += (width - used) // 2
    return (_abreast if abreast else _stacked)(left + 3, left + used - 3, near)


def _with_large_cards(left: int, width: int, *, near: bool) -> Places:
    """Lays out a seat with its cards beside it, at its full depth."""
    rest = width - _LARGE_CARDS[0] - 10
    cards = Box.around(left + rest + 2 + _LARGE_CARDS[0] // 2, DEPTH // 2, *_LARGE_CARDS)
    place = replace(_seat(left, rest, near=near).face_down, cards=_flipped(cards) if near else cards)
    return Places(place, place)


def _abreast(left: int, right: int, near: bool) -> Places:
    """Lays out a large face with the plate beside it.

    It is drawn for the far side, and flipped for the near.
    """
    size = 128 if right - left > 300 else 108
    face = Box(left, 6, left + size, 6 + size)
    plate = Box(face.x, 10, right, 10 + _ABREAST_PLATE)
    label = Box(face.right + 2, plate.top, right - 8, plate.bottom)
    backs = Box.around(label.left + 46, plate.bottom + 30, 76, 54)
    disc = Box.around(backs.right + 8 + DISC // 2, backs.y, DISC, DISC)
    badge = Box(left + 10, DEPTH - _BADGE - 4, right - 10, DEPTH)
    down = Place(face, plate, label, backs, badge, disc, 34 if right - left > 300 else 32)
    cards = Box(face.right + _GAP, plate.bottom + _GAP, min(right, face.right + 156), DEPTH - 8)
    small = Box(face.right - size + 36, face.top, face.right, face.bottom - 36)
    up = replace(
        down,
        face=small,
        plate=plate._replace(left=small.x),
        cards=cards,
        badge=badge._replace(left=left, right=cards.left - _GAP),
        disc=Box.around(small.x, (small.bottom + badge.top) // 2, DISC, DISC),
    )
    return Places(*(_mirrored(place) if near else place for place in (down, up)))


def _stacked(left: int, right: int, near: bool) -> Places:
    """Lays out the face above the plate, with the badge towards the board."""
    top = CANVAS.bottom - DEPTH + _BADGE + 2 if near else 2
    x, bottom = (left + right) // 2, top + DEPTH - _BADGE - 4
    plate = Box(left, bottom - _STACKED_PLATE, right, bottom)
    size = min(plate.top - top, right - left - DISC - 4)
    face = Box(left + 2, plate.top - size, left + 2 + size, plate.top)
    if right - left >= size + 2 * DISC + 16:
        face = Box.around(x, face.y, size, size)
    backs = Box(face.right + 1, plate.top - 38, min(right, face.right + 57), plate.top - 1)
    disc = Box.around(backs.x, top + DISC // 2 + 1, DISC, DISC)
    badge = Box.around(x, top - 2 - _BADGE // 2 if near else bottom + 2 + _BADGE // 2, right - left, _BADGE)
    down = Place(face, plate, plate._replace(left=left + 6, right=right - 6), backs, badge, disc, 30)
    width = min(124, right - left - DISC - 2)
    cards = Box(right - width, top, right, plate.top - 2)
    column = (left + cards.left) // 2
    small = Box.around(column, plate.top - DISC // 2 - 1, DISC, DISC)
    return Places(down, replace(down, face=small, cards=cards, disc=Box.around(column, disc.y, DISC, DISC)))


def _mirrored(place: Place) -> Place:
    boxes: Sequence[Box] = place.face, place.plate, place.label, place.cards, place.badge, place.disc
    face, plate, label, cards, badge, disc = map(_flipped, boxes)
    return Place(face, plate, label, cards, badge, disc, place.type_size)


def _flipped(box: Box) -> Box:
    return box._replace(top=CANVAS.bottom - box.bottom, bottom=CANVAS.bottom - box.top)

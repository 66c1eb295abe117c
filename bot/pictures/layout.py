"""Where everything goes on the table.

Players sit along the two long sides. That leaves the whole width to the board, however many play.
"""

from dataclasses import dataclass
from functools import cache

from bot.pictures.paint import Box

CANVAS = Box(0, 0, 900, 676)  # Discord shows an embed's picture largest at four by three.
BOARD_CARD, SHOWN_CARD = (120, 162), (60, 80)
BOARD = tuple(Box.around(CANVAS.x + 130 * place, CANVAS.y, *BOARD_CARD) for place in range(-2, 3))
POTS = Box.around(CANVAS.x, CANVAS.y - 110, 500, 48)
CAPTION = Box.around(CANVAS.x, CANVAS.y + 110, 500, 48)
DISC = 42
_CARDS = (2 * SHOWN_CARD[0] + 4, SHOWN_CARD[1])

# By the number of players on a side: the distance between them, a plate's width, and its type size.
_SIDES = {1: (0, 300, 34), 2: (380, 300, 34), 3: (284, 256, 32), 4: (222, 208, 30), 5: (178, 170, 28)}


@dataclass(frozen=True, slots=True)
class Place:
    """One player's part of the table, from the rail inwards."""

    plate: Box
    cards: Box
    badge: Box
    disc: Box
    cards_by_disc: Box  # Where the cards go when this player has the button.
    type_size: int


@cache
def places(count: int) -> tuple[Place, ...]:
    """Clockwise, from the right of the near side."""
    near, far = count // 2, count - count // 2
    return (*reversed(_side(near, far, near=True)), *_side(far, far, near=False))


def dead_button(before: Place, after: Place) -> Box:
    """The disc's box at an empty chair between two neighbours."""
    near = before.plate.y > CANVAS.y
    if near != (after.plate.y > CANVAS.y):
        return Box.around(CANVAS.x + (-374 if near else 374), CANVAS.y, DISC, DISC)
    x, y = (before.cards.x + after.cards.x) // 2, (before.cards.y + after.cards.y) // 2
    return Box.around(x, y, DISC, DISC)


def _side(count: int, fullest: int, *, near: bool) -> list[Place]:
    """Left to right. Both sides take their plates from the fuller one, so that all match."""
    pitch, (_, width, type_size) = _SIDES[count][0], _SIDES[fullest]
    side = []
    for order in range(count):
        across = pitch * (2 * order + 1 - count) // 2
        bend = max(0, abs(across) - 290) // 2  # The end seats follow the curve of the rail.
        plate, cards, badge = (CANVAS.bottom - y - bend if near else y + bend for y in (42, 123, 184))
        x, outwards = CANVAS.x + across, -1 if across < 0 else 1
        # The disc must stay over its owner's plate, or it could be the neighbour's.
        aside = max(0, _CARDS[0] // 2 + 4 + DISC - width // 2) * outwards
        side.append(
            Place(
                Box.around(x, plate, width, 76),
                Box.around(x, cards, *_CARDS),
                Box.around(x, badge, 162, 38),
                Box.around(x + 87 * outwards - aside, cards, DISC, DISC),
                Box.around(x - aside, cards, *_CARDS),
                type_size,
            )
        )
    return side

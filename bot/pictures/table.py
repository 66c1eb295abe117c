"""The table, drawn to be read at a third of its size."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache

from PIL import Image, ImageDraw

from bot.domain.scene import Part, Scene, SeatStatus, Sitter
from bot.pictures.cards import CARD_COLOURS, Light, card_backs, card_face
from bot.pictures.layout import BOARD, CANVAS, CAPTION, POTS, SHOWN_CARD, Place, dead_button, places
from bot.pictures.lettering import amount, brief, fits, lettering, write
from bot.pictures.names import name_tags
from bot.pictures.paint import (
    EDGE,
    FELT,
    FELT_LINE,
    FELT_SHADE,
    GOLD,
    MINT,
    MUTED,
    NIGHT,
    PLATE,
    RED,
    SUPERSAMPLE,
    WHITE,
    Box,
    Colour,
    encode,
    panel,
    stamp,
)
from bot.words.hand_log import pot_label
from bot.words.hands import hand_name
from bot.words.language import N_, _, number, percent
from engine.cards import Card
from engine.rules.state import Kind

# From the outside in: the padded rail, a brass trim, the rail's shadow and the felt.
RINGS = (
    (0, (44, 29, 24)),
    (3, (104, 68, 46)),
    (8, (80, 51, 36)),
    (22, (190, 148, 78)),
    (25, FELT_SHADE),
    (30, (16, 94, 66)),
    (38, FELT),
)
SLOT = (17, 100, 70)
ALL_IN = (255, 128, 120)
TURN = (96, 200, 255)
POT_CHIP = (40, 110, 220)
COLOURS = (
    *(NIGHT, PLATE, EDGE, MUTED, WHITE, GOLD, RED, MINT, FELT_LINE, SLOT, ALL_IN, TURN, POT_CHIP),
    *(colour for _depth, colour in RINGS),
    *CARD_COLOURS,
)
PADDING = 9
CHIP = 30

_STATUS_NOTES = {
    SeatStatus.LEAVING: N_("Leaving"),
    SeatStatus.REMOVED: N_("Removed"),
    SeatStatus.SITTING_OUT: N_("Away"),
    SeatStatus.OUT_OF_CHIPS: N_("No chips"),
    SeatStatus.WAITING_FOR_BLIND: N_("Waiting"),
    SeatStatus.IN_NEXT_HAND: N_("Waiting"),
}
_LEFT_TO_RIGHT = "\u200e"


def draw_table(scene: Scene) -> bytes:
    sitters, lit = scene.by_chair, scene.winning_cards
    layout = places(len(sitters))
    names = {sitter.chair + 1: sitter.name for sitter in sitters}
    tags = list(name_tags(names, layout[0].type_size, layout[0].plate.inset(PADDING).width).values())

    image = _empty_table().copy()
    for card, box in zip(scene.hand.board, BOARD, strict=False):
        panel(image, Box.around(box.x, box.y + 4, *box.size), FELT_SHADE, 13)
        stamp(image, card_face(card, box.size, _light(card, lit)), box.x, box.y)
    _pots(image, scene.pots)
    _caption(image, scene, dict(zip(tags, sitters, strict=True)))
    best_chance = max(player.chance or 0 for player in scene.players)
    for sitter, place, tag in zip(sitters, layout, tags, strict=True):
        _plate(image, place, sitter, tag)
        _cards(image, place.cards_by_disc if sitter.chair == scene.button else place.cards, sitter, lit)
        _badge(image, place.badge, sitter, best_chance)
    if scene.button is not None:
        _button(image, layout, [sitter.chair for sitter in sitters], scene.button)
    return encode(image, COLOURS)


def note(sitter: Sitter) -> str:
    """The one word that there is room for over a player's cards."""
    if sitter.part is Part.MUCKED:
        return _("Mucked")
    if sitter.status in _STATUS_NOTES:
        return _(_STATUS_NOTES[sitter.status])
    return _("Folded") if sitter.part is Part.FOLDED else ""


def _light(card: Card, lit: frozenset[Card]) -> Light:
    return Light.LIT if card in lit else Light.DIM if lit else Light.PLAIN


def _pots(image: Image.Image, pots: Sequence[int]) -> None:
    main, *sides = pots
    if not sides:
        _pill(image, POTS, pot_label(0, 1, number(main)), 34, WHITE, FELT_SHADE, chip=POT_CHIP)
        return
    for figure in (number, brief):
        named = _("Main {chips}").format(chips=figure(main)), _("Side {chips}").format(chips=figure(sides[0]))
        parts = [*named, *map(figure, sides[1:])]
        if fits(line := " · ".join(parts), 28, POTS.width - 40):
            _pill(image, POTS, line, 28, WHITE, FELT_SHADE, chip=POT_CHIP)
            return
    panel(image, POTS, FELT_SHADE, 16)
    half = len(parts) // 2
    for row, y in ((parts[:half], POTS.y - 11), (parts[half:], POTS.y + 12)):
        write(image, Box.around(POTS.x, y, POTS.width - 24, 24), " · ".join(row), 22, WHITE)


def _caption(image: Image.Image, scene: Scene, sitters: Mapping[str, Sitter]) -> None:
    for winner in scene.showdown_winners:
        if winner.strength is not None:
            _pill(image, CAPTION, hand_name(winner.strength), 32, GOLD, NIGHT)
            return
    for tag, sitter in sitters.items():
        # The mark keeps a right-to-left name from turning the whole line round.
        name = tag if tag.isascii() else _LEFT_TO_RIGHT + tag
        if sitter.part is Part.TO_ACT:
            write(image, CAPTION, _("{name} to act").format(name=name), 30, WHITE)
        elif sitter.won and len(scene.hand.live) == 1:
            _pill(image, CAPTION, _("{name} wins").format(name=name), 32, GOLD, NIGHT)


def _plate(image: Image.Image, place: Place, sitter: Sitter, tag: str) -> None:
    """The player to act and the winners have light plates, which stand out without colour."""
    if sitter.won:
        edge, fill, name_ink, stack_ink = WHITE, GOLD, NIGHT, NIGHT
    elif sitter.part is Part.TO_ACT:
        edge, fill, name_ink, stack_ink = TURN, WHITE, NIGHT, NIGHT
    elif sitter.part is Part.ALL_IN:
        edge, fill, name_ink, stack_ink = ALL_IN, PLATE, WHITE, ALL_IN
    elif sitter.in_hand:
        edge, fill, name_ink, stack_ink = EDGE, PLATE, WHITE, GOLD
    else:
        edge, fill, name_ink, stack_ink = PLATE, NIGHT, MUTED, MUTED
    box, size, border = place.plate, place.type_size, 4 if sitter.part is Part.TO_ACT else 2
    panel(image, box, edge, 18)
    panel(image, box.inset(border), fill, 18 - border)
    room = box.inset(PADDING).width
    stack = _("ALL IN") if sitter.part is Part.ALL_IN else amount(sitter.stack, size - 2, room)
    write(image, Box.around(box.x, box.y - 17, room, size), tag, size, name_ink)
    write(image, Box.around(box.x, box.y + 18, room, size), stack, size - 2, stack_ink)


def _cards(image: Image.Image, box: Box, sitter: Sitter, lit: frozenset[Card]) -> None:
    if cards := sitter.shown or sitter.hole:
        for card, side in zip(cards, (-1, 1), strict=True):
            # A side pot's winner has not lost, though theirs is not the best hand.
            light = Light.PLAIN if sitter.won and lit.isdisjoint(sitter.shown) else _light(card, lit)
            x = box.x + side * (box.width - SHOWN_CARD[0]) // 2
            stamp(image, card_face(card, SHOWN_CARD, light), x, box.y)
        return
    if sitter.in_hand:
        stamp(image, card_backs(box.size), box.x, box.y)
    if text := note(sitter):
        _pill(image, Box.around(box.x, box.y, box.width, 36), text, 24, MINT, FELT_SHADE)


def _badge(image: Image.Image, box: Box, sitter: Sitter, best_chance: float) -> None:
    if sitter.won:
        _pill(image, box, "+" + amount(sitter.won, 30, box.width - 44), 30, NIGHT, GOLD)
    elif sitter.chance is not None:
        ink, fill = (NIGHT, WHITE) if sitter.chance == best_chance else (WHITE, NIGHT)
        _pill(image, box, percent(sitter.chance, brief=True), 30, ink, fill)
    elif sitter.bet:
        _pill(image, box, amount(sitter.bet, 28, box.width - 56), 28, WHITE, NIGHT, chip=RED)
    elif sitter.move is Kind.CHECK:
        _pill(image, box, _("Check"), 26, WHITE, FELT_SHADE)


def _button(image: Image.Image, layout: Sequence[Place], chairs: Sequence[int], button: int) -> None:
    if button in chairs:
        box = layout[chairs.index(button)].disc
    else:
        after = bisect(chairs, button)
        box = dead_button(layout[after - 1], layout[after % len(layout)])
    panel(image, box, NIGHT)
    panel(image, box.inset(2), WHITE)
    stamp(image, lettering("D", 28, box.width), box.x + 1, box.y, NIGHT)


def _pill(
    image: Image.Image, room: Box, text: str, size: int, ink: Colour, fill: Colour, chip: Colour | None = None
) -> None:
    """A label as wide as its text, and never wider than `room`."""
    margin = room.height // 3
    lead = (room.height + CHIP) // 2 + 6 if chip else margin
    words = lettering(text, size, room.width - lead - margin)
    box = Box.around(room.x, room.y, lead + words.width + margin, room.height)
    panel(image, box, fill)
    stamp(image, words, box.left + lead + words.width // 2, box.y, ink)
    if chip:
        stamp(image, _chip(chip), box.left + room.height // 2, box.y)


@cache
def _chip(colour: Colour) -> Image.Image:
    box = Box(0, 0, CHIP * SUPERSAMPLE, CHIP * SUPERSAMPLE)
    chip = Image.new("RGBA", box.size)
    pen = ImageDraw.Draw(chip)
    pen.ellipse(box.inset(1), colour)
    for angle in range(0, 360, 60):
        pen.pieslice(box.inset(1), angle - 12, angle + 12, WHITE)
    pen.ellipse(box.inset(20), colour)
    pen.ellipse(box.inset(30), outline=WHITE, width=5)
    return chip.reduce(SUPERSAMPLE)


@cache
def _empty_table() -> Image.Image:
    image, rail = Image.new("RGB", CANVAS.size, NIGHT), Box(4, 26, CANVAS.right - 4, CANVAS.bottom - 26)
    for depth, colour in RINGS:
        panel(image, rail.inset(depth), colour, 190 - depth)
    for box in BOARD:
        panel(image, box, FELT_LINE, 13)
        panel(image, box.inset(2), SLOT, 11)
    return image

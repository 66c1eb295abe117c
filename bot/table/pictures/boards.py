"""Draws the middle of the table: the board and the pots, or two boards with who won each."""

from collections.abc import Mapping

from bot.common.drawing.canvas import Canvas
from bot.common.drawing.lettering import amount, brief, fits, write
from bot.common.drawing.paint import DARK, FELT_SHADE, GOLD, RED, WHITE, Box, slab
from bot.common.words.hands import category_name, hand_name
from bot.common.words.language import _, ngettext, number
from bot.table.pictures.cards import Light, lay_card
from bot.table.pictures.felt import pill
from bot.table.pictures.layout import BOARD, CAPTION, TWO_BOARDS, TWO_CAPTIONS
from bot.table.rules.scene import Run, Scene
from bot.table.words.hand_log import pot_label
from engine.cards import Card
from engine.rules.ranking import category_of
from engine.table.seats import PlayerId

_LEFT_TO_RIGHT = "\u200e"

Tags = Mapping[PlayerId, str]  # Each player's name as their plate has it.


def draw_boards(image: Canvas, scene: Scene, tags: Tags) -> None:
    runs = scene.runs
    for run, boxes in zip(runs, TWO_BOARDS if len(runs) > 1 else [BOARD], strict=True):
        lights = [light_of(card, run.winning_cards) for card in run.board]
        lights += [Light.DIM] * len(scene.hand.rabbit)
        for card, light, box in zip(run.board + scene.hand.rabbit, lights, boxes, strict=False):
            lay_card(image, card, box, light, four_colours=scene.four_colours)
    if len(runs) == 1:
        _caption(image, scene, tags)
    else:
        for run, box, name in zip(runs, TWO_CAPTIONS, (_("First board"), _("Second board")), strict=True):
            _caption_of_run(image, box, scene, run, name, tags)


def light_of(card: Card, lit: frozenset[Card]) -> Light:
    return Light.LIT if card in lit else Light.DIM if lit else Light.PLAIN


def _caption(image: Canvas, scene: Scene, tags: Tags) -> None:
    if (best := scene.runs[0].strength) is not None:
        return pill(image, CAPTION, hand_name(best), 34, GOLD, DARK)
    for player in scene.players:
        if player.won and len(scene.hand.live) == 1:
            return pill(image, CAPTION, _wins(tags[player.id]), 34, GOLD, DARK)
    return pill(image, CAPTION, *_pots(scene), WHITE, FELT_SHADE, chip=RED)


def _caption_of_run(image: Canvas, box: Box, scene: Scene, run: Run, name: str, tags: Tags) -> None:
    """Writes what the board plays for, and then who won it and with what."""
    room = box.inset(8)
    if run.strength is None:
        fill, ink = FELT_SHADE, WHITE
        said = name, pot_label(0, 1, amount(scene.amount(run.chips), 32, room.width - 70))
    else:
        fill, ink = DARK, GOLD
        # Translators: the pot is shared.
        who = _("Split") if len(run.winners) > 1 else _wins(tags[run.winners[0].id])
        said = who, category_name(category_of(run.strength))
    slab(image, box, fill, 14)
    for line, side in zip(said, (-1, 1), strict=True):
        write(image, Box.around(room.x, room.y + 21 * side, room.width, 32), line, 32, ink)


def _wins(tag: str) -> str:
    # The mark keeps a right-to-left name from turning the whole line round.
    return _("{name} wins").format(name=tag if tag.isascii() else _LEFT_TO_RIGHT + tag)


def _pots(scene: Scene) -> tuple[str, int]:
    """Returns the line that lists the pots, and its type size.

    Side pots that are too many to list are added up.
    """
    main, *sides = map(scene.amount, scene.pots)
    if not sides and scene.hand.setup.bomb_pot:
        return _("Bomb pot {chips}").format(chips=number(main)), 36
    if not sides:
        return pot_label(0, 1, number(main)), 36
    for figure in (number, brief):
        # Translators: the main pot and a side pot, drawn side by side.
        named = _("Main {chips}").format(chips=figure(main)), _("Side {chips}").format(chips=figure(sides[0]))
        if fits(line := " · ".join([*named, *map(figure, sides[1:])]), 30, CAPTION.width - 60):
            return line, 30
    summed = ngettext("Main {chips} · Side {rest}", "Main {chips} · {count} side pots {rest}", len(sides))
    return summed.format(chips=brief(main), count=len(sides), rest=brief(sum(sides))), 30

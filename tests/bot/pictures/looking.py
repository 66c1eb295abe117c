"""Helpers that set a table and look at its picture."""

from dataclasses import replace
from io import BytesIO

from PIL import Image

from bot.pictures.table import draw_table
from engine.rules import game as games
from tests.engine.telling import game_of


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def seen(game, chances=None):
    return opened(draw_table(game, chances or {}))


def dealt(*stacks, **options):
    return games.next_hand(game_of(*stacks, **options))


def changed(game, entrant_id, **fields):
    return game.with_entrants([replace(game.find(entrant_id), **fields)])


def share_of(image, colour, box=None):
    """How much of a box has this colour, give or take the palette's rounding."""
    part = image.crop(box)
    near = (
        n for n, found in part.getcolors() if all(abs(a - b) < 10 for a, b in zip(found, colour, strict=True))
    )
    return sum(near) / (part.width * part.height)

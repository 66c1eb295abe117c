"""Helpers that set a table and look at its picture."""

from io import BytesIO

from PIL import Image

from bot.table.pictures.picture import draw_table
from bot.table.rules.scene import scene_of
from tests.engine.telling import game_of


def opened(png):
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def scene(game, chances=None):
    return scene_of(game, game.table.latest, chances or {})


def drawn(game):
    return draw_table(scene(game))


def seen(game, chances=None):
    return opened(draw_table(scene(game, chances)))


def dealt(*stacks, **options):
    return game_of(*stacks, **options).next_hand()


def share_of(image, colour, box=None):
    """How much of a box has this colour, give or take the palette's rounding."""
    part = image.crop(box)
    near = (
        n for n, found in part.getcolors() if all(abs(a - b) < 10 for a, b in zip(found, colour, strict=True))
    )
    return sum(near) / (part.width * part.height)


def plain_png(colour, size=(64, 64)):
    file = BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()

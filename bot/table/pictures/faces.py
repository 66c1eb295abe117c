"""Draws the face at each seat: a computer's portrait, a person's avatar, or else their initials."""

from functools import cache, lru_cache, partial
from io import BytesIO
from itertools import chain

from PIL import Image, ImageOps

from bot.common.drawing.lettering import write
from bot.common.drawing.paint import DARK, EDGE, PLATE, WHITE, Box
from bot.table.pictures.portraits import PORTRAITS
from bot.table.pictures.regulars import draw_regular
from engine.players.regulars import REGULARS
from engine.table.names import unnumbered

AVATAR_SIZE = 64  # As large as any face is shown. More detail would only make the file larger.
LARGEST_AVATAR = 1024  # Pixels a side, should Discord ignore the size that was asked for.
AVATAR_COLOURS = 11
_DRAWN_SIZE = 128
_SETTLED = 100  # The search for a palette stops when fewer pixels than this change colour.
_GREYS = (DARK, PLATE, (60, 70, 90), EDGE, (120, 132, 152))
_BACKDROPS = (
    (88, 101, 242),
    (196, 62, 120),
    (0, 128, 148),
    (198, 92, 24),
    (130, 76, 200),
    (36, 112, 200),
    (182, 54, 54),
    (104, 122, 30),
    (140, 96, 64),
    (88, 106, 134),
)


class BadAvatar(Exception):
    """The bytes are not a small PNG."""


class Face:
    """Holds a player's picture and its cut sizes, so that dropping it drops every copy."""

    def __init__(self, image: Image.Image, colours: int, most_cuts: int = 4) -> None:
        """Ten faces must be able to share `INLAY_COLOURS`."""
        sample = image.resize((AVATAR_SIZE, AVATAR_SIZE), Image.Resampling.NEAREST)
        palette = sample.quantize(colours, Image.Quantize.MAXCOVERAGE, _SETTLED)
        self.cut = lru_cache(most_cuts)(partial(_cut, image, palette))


def _cut(whole: Image.Image, palette: Image.Image, size: int, *, faded: bool) -> Image.Image:
    """Cuts a square of the face, with a palette of its own.

    It is shared, so paste it and do not change it.
    """
    image = whole.resize((size, size), Image.Resampling.BILINEAR)
    if not faded:
        return image.quantize(palette=palette, dither=Image.Dither.NONE)
    grey = image.convert("L").point([light * len(_GREYS) // 256 for light in range(256)])
    grey.putpalette(list(chain(*_GREYS)))
    return grey


def avatar(png: bytes) -> Face:
    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as file:
            if max(file.size) > LARGEST_AVATAR:
                raise BadAvatar(f"{file.width} by {file.height} is too large")
            picture = ImageOps.fit(file.convert("RGBA"), (AVATAR_SIZE, AVATAR_SIZE))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise BadAvatar("not a whole PNG") from error
    backed = Image.new("RGB", picture.size, PLATE)
    backed.paste(picture, mask=picture)
    return Face(backed, AVATAR_COLOURS)


def portrait(name: str) -> Face | None:
    """Returns a computer player's portrait.

    A computer keeps its face when it is numbered after a person of the same name.
    """
    name = unnumbered(name)
    return _portrait(name) if name in PORTRAITS else _regular(name) if name in REGULARS else None


def initials(name: str, chair: int) -> Face:
    """Draws a face from initials.

    `name` must be drawable. The colour goes by the chair, so that no two at a table share one.
    """
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    letters = "".join([word[0] for word in words if word][:2]).upper()
    return _initials(letters or name[:2], chair % len(_BACKDROPS))


@cache
def _portrait(name: str) -> Face:
    return Face(PORTRAITS[name]().image.reduce(2), colours=14, most_cuts=32)  # Every table shares it.


@cache
def _regular(name: str) -> Face:
    return Face(draw_regular(REGULARS.index(name)).image.reduce(3), colours=14)


@lru_cache(maxsize=256)
def _initials(letters: str, backdrop: int) -> Face:
    box = Box(0, 0, _DRAWN_SIZE, _DRAWN_SIZE)
    image = Image.new("RGB", box.size, _BACKDROPS[backdrop])
    write(image, box.inset(20), letters, 72 if len(letters) == 1 else 58, WHITE)
    return Face(image, colours=4)

"""Draws the computer players. Each has a backdrop and an outline of their own, to be known at 25 pixels."""

from collections.abc import Callable

from bot.common.drawing.paint import WHITE, Colour
from bot.common.drawing.sketch import Sketch

INK, LIPS, BRASS = (34, 26, 36), (196, 36, 62), (255, 200, 64)
# Each skin, and its shadow.
Skin = tuple[Colour, Colour]
FAIR: Skin = (255, 219, 190), (232, 168, 142)
RUDDY: Skin = (246, 186, 150), (216, 130, 106)
OLIVE: Skin = (228, 178, 128), (190, 134, 90)
BROWN: Skin = (192, 130, 84), (150, 94, 58)
DARK: Skin = (146, 94, 62), (106, 64, 42)


def bust(page: Sketch, skin: Skin, clothes: Colour, breadth: float = 25) -> None:
    tone, shadow = skin
    page.oval(clothes, 50, 106, 42, 24)
    page.oval(shadow, 50, 81, 11, 10)
    page.oval(shadow, 50 - breadth, 55, 4.5, 6, mirrored=True)
    page.oval(tone, 50, 53, breadth, 29)
    page.stroke(shadow, "47,62 50,63.5 53,62")


def eyes(page: Sketch, glance: float = 0, height: float = 4.5) -> None:
    page.oval(WHITE, 39, 52, 5.5, height, mirrored=True)
    for x in 39, 61:
        page.oval(INK, x + glance, 52, 3.2, min(3.6, height))


def _mabel() -> Sketch:
    """Draws careful Mabel, with a silver bun, pearls and spectacles."""
    page, silver, frames = Sketch((150, 116, 208)), (236, 236, 244), (112, 48, 124)
    page.oval(silver, 50, 15, 13, 11)
    page.oval(silver, 50, 45, 32, 27)
    bust(page, FAIR, frames)
    page.blob(silver, "51,22 46,34 34,40 24,50 23,34 35,22", mirrored=True)
    page.stroke(frames, "42,20 50,18.5 58,20")
    page.oval(WHITE, 38, 53, 9, mirrored=True)
    page.ring(frames, 38, 53, 10.5, 2.6, mirrored=True)
    page.oval(INK, 39, 53, 3, mirrored=True)
    page.stroke(LIPS, "45,71 50,72.5 55,71", 3)
    for x, y in (35, 86), (40, 90), (46.5, 92):
        page.oval(WHITE, x, y, 3, mirrored=True)
    return page


def _otto() -> Sketch:
    """Draws steady Otto, with a bowler hat, a level gaze and a moustache."""
    page, hair = Sketch((84, 156, 226)), (108, 66, 40)
    bust(page, FAIR, INK, 26)
    page.shape(WHITE, "37,84 50,90 63,84 58,100 42,100")
    page.shape(LIPS, "50,92 40,87 40,97", mirrored=True)
    page.oval(INK, 50, 29, 24, 21)
    page.oval(FAIR[0], 50, 46, 25, 11)
    page.stroke(LIPS, "28,31 72,31", 5)
    page.stroke(INK, "17,34 28,37 72,37 83,34", 5.5)
    page.oval(INK, 39, 53, 3.2, mirrored=True)
    page.stroke(hair, "33,46 44,46", 3, mirrored=True)
    page.blob(hair, "50,65 43,63 35,68 27,66 32,74 43,73", mirrored=True)
    return page


def _june() -> Sketch:
    """Draws bold June, with flaming curls, dark glasses and a laugh."""
    page, hair = Sketch((255, 204, 70)), (214, 66, 30)
    for x, y in (42, 20), (28, 27), (20, 42), (19, 58), (24, 73):
        page.oval(hair, x, y, 13, mirrored=True)
    bust(page, FAIR, INK)
    for x, y in (32, 33), (45, 27), (59, 27), (70, 34):
        page.oval(hair, x, y, 10)
    page.blob(INK, "26,45 37,46 48,48 45,58 33,58", mirrored=True)
    page.stroke(INK, "45,49 55,49")
    page.stroke(WHITE, "33,52 36,49", 1.6)
    page.stroke(WHITE, "58,53 61,50", 1.6)
    page.blob(LIPS, "37,66 50,67 63,66 58,76 50,79 42,76")
    page.blob(WHITE, "41,68.5 50,69.5 59,68.5 55,73 45,73")
    page.ring(BRASS, 24, 67, 6, 2.2, mirrored=True)
    return page


def _felix() -> Sketch:
    """Draws curious Felix, with a magnifying glass."""
    page, hair = Sketch((60, 200, 196)), (124, 72, 36)
    bust(page, OLIVE, (240, 124, 44))
    page.shape(hair, "24,50 20,30 28,30 27,17 39,21 46,8 54,18 68,11 68,22 81,24 76,34 76,48 68,34 34,35")
    page.oval(WHITE, 38, 53, 5.5)
    page.oval(INK, 39, 53, 3.2)
    page.stroke(hair, "32,44 37,42 43,43")
    page.stroke(INK, "72,63 85,82", 5.5)
    page.oval(WHITE, 63, 51, 13)
    page.ring(INK, 63, 51, 14.5, 3)
    page.oval(INK, 63, 51, 6.5)
    page.oval(WHITE, 65.5, 48.5, 2)
    page.oval(INK, 48, 73, 3.6, 4.2)
    return page


def _nadia() -> Sketch:
    """Draws sharp Nadia, with a straight bob and watchful eyes."""
    page = Sketch((238, 84, 104))
    page.oval(INK, 50, 42, 32, 30)
    page.shape(INK, "18,42 82,42 84,82 64,76 36,76 16,82")
    bust(page, OLIVE, WHITE, 23)
    page.shape(INK, "22,74 22,30 50,18 78,30 78,74 71,62 70,42 30,38 29,62")
    page.shape(INK, "39,84 50,98 42,100 33,88", mirrored=True)
    eyes(page, height=3.4)
    page.stroke(INK, "31,46.5 38,48.5 45,51", 2.8, mirrored=True)
    page.blob(LIPS, "42,71 47,69 50,69.5 53,69 59,70 51,75")
    return page


def _gus() -> Sketch:
    """Draws stubborn Gus, an old sailor in a wool cap."""
    page, beard, wool = Sketch((244, 150, 60)), (228, 228, 232), (30, 62, 122)
    bust(page, RUDDY, wool, 27)
    page.blob(beard, "23,54 33,63 50,62 67,63 77,54 75,78 62,92 50,95 38,92 25,78")
    page.blob(wool, "24,36 29,18 50,10 71,18 76,36 50,34")
    page.stroke((62, 104, 176), "26,36 50,32 74,36", 10)
    page.oval(INK, 39, 53, 3, mirrored=True)
    page.stroke(beard, "31,45 45,49", 5, mirrored=True)
    page.oval(RUDDY[1], 50, 60, 6.5, 5.5)
    page.stroke(INK, "41,76 50,72 59,76", 3)
    return page


def _priya() -> Sketch:
    """Draws patient Priya, with her eyes closed and a flower in her hair."""
    page, petal = Sketch((150, 216, 130)), (255, 132, 176)
    page.oval(INK, 50, 46, 31, 31)
    bust(page, BROWN, (0, 122, 134), 24)
    page.blob(INK, "51,20 46,33 35,42 25,54 23,34 35,21", mirrored=True)
    for x, y in (76, 66), (74, 76), (71, 86), (67, 95):
        page.oval(INK, x, y, 7)
    page.stroke(INK, "33,52 39,56 45,52", 2.6, mirrored=True)
    page.stroke((120, 30, 44), "42,70 50,74 58,70", 3)
    page.oval(BRASS, 25, 64, 3.4)
    for x, y in (27, 23), (33, 28), (31, 35), (23, 35), (21, 28):
        page.oval(petal, x, y, 4.6)
    page.oval(BRASS, 27, 30, 3)
    return page


def _walt() -> Sketch:
    """Draws pushy Walt, with a big hat and a grin to match."""
    page, hat, hair = Sketch((186, 52, 44)), (250, 236, 204), (110, 62, 34)
    bust(page, RUDDY, (52, 96, 160), 27)
    page.blob(hat, "28,34 32,11 42,9 50,12 58,9 68,11 72,34")
    page.stroke(hair, "31,29 69,29", 5)
    page.blob(hat, "6,26 26,32 50,32 74,32 94,26 84,40 50,42 16,40")
    eyes(page, height=3.2)
    page.stroke(hair, "32,45.5 45,49", 3.4, mirrored=True)
    page.blob(INK, "33,65 50,67 67,65 61,76 50,79 39,76")
    page.blob(WHITE, "36,67.5 50,69 64,67.5 59,74.5 50,76.5 41,74.5")
    page.shape(BRASS, "53,69 58,68.5 58,75 53,76")
    page.oval(BRASS, 50, 94, 4)
    return page


def _cleo() -> Sketch:
    """Draws sly Cleo, with a sidelong look, a beret and a hidden ace."""
    page, beret = Sketch((250, 168, 208)), (96, 44, 160)
    page.oval(INK, 50, 52, 34, 29)
    bust(page, DARK, beret, 24)
    page.blob(beret, "15,38 26,19 52,11 76,19 76,30 50,32 28,42")
    page.stroke(beret, "48,12 47,7", 3.5)
    eyes(page, glance=2.6, height=3.6)
    page.stroke(INK, "32,49.5 45,49.5", 2.6, mirrored=True)
    page.stroke(INK, "55,44 61,40.5 68,43")
    page.stroke(WHITE, "43,71.5 52,72 60,67.5", 3)
    page.oval(BRASS, 26, 66, 3.2, 5)
    page.shape(WHITE, "68,66 85,71 78,94 61,89")
    page.shape(LIPS, "75,73 78,81.5 71,87 68,78.5")
    return page


PORTRAITS: dict[str, Callable[[], Sketch]] = {
    "Mabel": _mabel,
    "Otto": _otto,
    "June": _june,
    "Felix": _felix,
    "Nadia": _nadia,
    "Gus": _gus,
    "Priya": _priya,
    "Walt": _walt,
    "Cleo": _cleo,
}

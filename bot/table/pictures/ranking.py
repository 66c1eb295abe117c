"""Draws an example of each kind of hand, best first, for the guide."""

from functools import cache

from PIL import Image

from bot.common.drawing.lettering import write
from bot.common.drawing.paint import FELT, WHITE, Box, encode, stamp
from bot.common.words.hands import category_name
from bot.common.words.language import in_language
from bot.table.pictures.cards import Light, card_face
from engine.cards import parse_cards
from engine.rules.ranking import category_of, strength

# Each with how many of its cards make the hand.
EXAMPLES = {
    "9h8h7h6h5h": 5,
    "QsQhQdQc4s": 4,
    "8s8h8dKcKh": 5,
    "AcJc8c6c2c": 5,
    "Td9s8h7c6d": 5,
    "7s7h7dKc2h": 3,
    "KsKd9h9cAd": 4,
    "JhJsAc8d3s": 2,
    "AsQd9c5h3d": 1,
}
_CARD, _ROW, _LABEL, _PITCH = (68, 88), 98, 300, 74


@cache
def draw_ranking(language: str) -> bytes:
    image = Image.new("RGB", (_LABEL + 5 * _PITCH + 14, _ROW * len(EXAMPLES) + 16), FELT)
    for row, (example, making) in enumerate(EXAMPLES.items()):
        cards, y = parse_cards(example), 8 + _ROW * row + _ROW // 2
        name = in_language(language, category_name, category_of(strength(cards)))
        write(image, Box.around(_LABEL // 2, y, _LABEL - 24, _ROW), name, 34, WHITE)
        for place, card in enumerate(cards):
            face = card_face(card, _CARD, Light.PLAIN if place < making else Light.DIM)
            stamp(image, face, _LABEL + _PITCH * place + _PITCH // 2, y)
    return encode(image)

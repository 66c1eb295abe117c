import ast
import re
from pathlib import Path

import bot
from bot.discord_ui.screens.guide import PAGES
from bot.pictures.ranking import EXAMPLES
from engine.cards import parse_cards
from engine.rules.ranking import Category, category_of, strength
from tests.bot.room import answer, labels

ROOT = Path(bot.__file__).parents[1]
WORDED = [
    "bot/discord_ui",
    "bot/pictures",
    "bot/words",
    "engine/history/telling.py",
    "engine/rules/ranking.py",
]
JARGON = """
all in, ante, big blind, bluff, board, burn, bust, button, buy-in, cash game, check, check-raise, chop,
continuation, cutoff, dead button, draw, equity, fish, flop, flush, fold, full house, gutshot, heads-up,
hole card, implied, kicker, level, limp, loose, main pot, muck, no-limit, nuts, odds, offsuit, open-ended,
outs, overcard, pocket, position, pot-limit, preflop, quads, range, rebuy, reraise, river, semi-bluff, shove,
showdown, side pot, sit out, small blind, split, stack, straddle, straight, street, suited, three-bet, tight,
tilt, time bank, top pair, tournament, trips, under the gun, value bet, wheel
"""


def sentences():
    """The strings that players may read: those with a space, docstrings aside."""
    for path in (ROOT / part for part in WORDED):
        for file in path.rglob("*.py") if path.is_dir() else [path]:
            nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
            docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
            strings = (n.value for n in nodes if isinstance(n, ast.Constant) and id(n) not in docstrings)
            yield from (text.lower() for text in strings if isinstance(text, str) and " " in text)


def test_the_guide_explains_every_poker_term_that_the_bot_uses():
    spoken = re.sub(r"\{\w+\}", "", "\n".join(sentences()))
    explained = " | ".join(re.findall(r"\*\*(.+?)\*\*", "\n".join(PAGES.values()))).lower()
    used = [
        term for term in re.split(r",\s+", JARGON.strip()) if re.search(rf"\b{term}(s|ed|ing)?\b", spoken)
    ]
    assert len(used) > 30
    assert [term for term in used if term not in explained] == []


def test_the_pictured_examples_are_what_they_claim():
    kinds = [category_of(strength(parse_cards(cards))) for cards in EXAMPLES]
    assert kinds == sorted(Category, reverse=True)


async def test_the_lobby_opens_the_guide_and_every_page_can_be_reached(room, interlude):
    await room.slash(room.ada, "start")
    page, seen = answer(await room.press(room.ben, "How to play")), {}
    await interlude()
    while True:
        page = room.current(page)
        seen[page.embeds[0].title] = len(page.message.attachments)
        if not (onward := [label for label in labels(page) if label.startswith("Next")]):
            break
        await room.press(room.ben, onward[0], page)
    assert seen == {title: title == "Hand ranking" for title in PAGES}
    assert answer(await room.slash(room.cy, "rules")).embeds[0].title == "How a hand goes"

import re

from bot.table.features.guide.screens import PAGES
from bot.table.pictures.ranking import EXAMPLES
from engine.cards import parse_cards
from engine.rules.ranking import Category, category_of, strength
from tests.bot.common.words.reading import catalogue
from tests.bot.room import answer, labels

NOT_IN_PLAY = "discord_ui/features/guide/screens.py", "words/replays.py"
JARGON = """
add-on, all in, ante, big blind, bluff, board, bubble, burn, bust, button, buy-in, cash game, check,
check-raise, chop, continuation, cutoff, dead button, draw, equity, fish, flop, flush, fold, full house,
gutshot, hand for hand, heads-up, hijack, hole card, implied, kicker, level, limp, lojack, loose, main pot,
muck, no-limit, nuts, odds, offsuit, open-ended, outs, overcard, pocket, position, pot-limit, preflop, quads,
range, re-entry, rebuy, reraise, river, semi-bluff, shove, showdown, side pot, sit out, small blind, split,
stack, straddle, straight, street, suited, three-bet, tight, tilt, time bank, top pair, tournament, trips,
under the gun, value bet, wheel
"""


def test_the_guide_explains_every_poker_term_that_the_bot_uses():
    """The guide does not count as a use, and nor do the shell's replays, whose readers know the game."""
    in_discord = (text for file, texts in catalogue() for text in texts if file not in NOT_IN_PLAY)
    spoken = re.sub(r"\{\w+\}", "", "\n".join(in_discord).lower())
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

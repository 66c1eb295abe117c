import logging
import re

import pytest

from bot.words.catalogues import FILES, LANGUAGES
from bot.words.language import own_name
from engine.players.characters import CAST
from tests.bot.languages.pseudo import languages_in
from tests.bot.languages.tour import Tour, texts_of

HOME_RULES = {"mode": "cash", "straddle": True, "run_it_twice": True, "rabbit_hunt": True, "show_one": True}
# What is the same in every language, or is worded by Babel.
_NOT_MESSAGES = "|".join(
    [
        r"<t:\d+:\w>|https://\S+|`[^`]+`|\b[\da-f]{4,}\b|\b(?:y|und|UTC)\b",
        r"\b[AKQJT2-9]{2}[so]?\b",
        *(re.escape(name) for name in (*CAST, *map(own_name, LANGUAGES))),
    ]
)


async def toured(room, manager, locales, server, own, **options):
    people = [manager, room.person("888")]
    locales.update({person.id: own for person in people})
    await manager.slash(room.channel, "club settings", language=server)
    await (tour := Tour(room, people)).take(**options)
    assert len(tour.pressed) > 45
    assert len(tour.forms) > 4
    return tour


@pytest.mark.slow
@pytest.mark.parametrize("options", [HOME_RULES, {"ante": "equal"}])
async def test_all_that_a_player_reads_is_marked_and_in_their_language(
    room, manager, locales, pseudo, options
):
    tour = await toured(room, manager, locales, "es", "de", **options)
    read = {(s.reader, "\n".join([s.text, *dict(s.buttons)])) for s in tour.evening.seen}
    read |= {(manager.id, text) for form in tour.forms for text, _limit in texts_of(form)}

    unmarked = {
        word for _, text in read for word in re.findall("[A-Za-z]{2,}", re.sub(_NOT_MESSAGES, "", text))
    }
    assert unmarked == set()
    assert [text for reader, text in read if languages_in(text) - {"de" if reader else "es"}] == []


@pytest.mark.slow
@pytest.mark.parametrize("language", FILES)
async def test_discord_takes_every_message_and_form(room, manager, locales, caplog, language):
    tour = await toured(room, manager, locales, language, language, **HOME_RULES)
    assert [text for form in tour.forms for text, limit in texts_of(form) if len(text) > limit] == []
    assert [label for shown in tour.evening.seen for label, _id in shown.buttons if len(label) > 80] == []
    assert [line.getMessage() for line in caplog.records if line.levelno >= logging.WARNING] == []

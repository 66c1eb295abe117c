import logging
import re

import pytest

from bot.common.words.catalogues import FILES, LANGUAGES
from bot.common.words.language import own_name
from bot.practice.rules.spots import _STRANGERS
from bot.table.rules.forgetting import ANONYMOUS
from engine.players.characters import CAST
from tests.bot.languages.pseudo import languages_in
from tests.bot.languages.tour import Tour, TournamentTour, texts_of

HOME_RULES = {"mode": "cash", "straddle": True, "run_it_twice": True, "rabbit_hunt": True, "show_one": True}
TOURNAMENT_VERBS = {
    *("register", "withdraw", "my-table", "add-on", "structure", "entrants"),
    *("cancel", "cancel!", "end"),
}
# What is the same in every language, or is worded by Babel.
_NOT_MESSAGES = "|".join(
    [
        r"<t:\d+:\w>|https://\S+|`[^`]+`|\b[\da-f]{4,}\b|\b(?:y|und|UTC|Donnerstag|Januar|jueves|enero)\b",
        r"\b[AKQJT2-9]{2}[so]?\b",
        *(re.escape(name) for name in (*CAST, *map(own_name, LANGUAGES))),
        *(rf"\b{name}\b" for name in (*_STRANGERS, ANONYMOUS)),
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


async def toured_a_tournament(room, manager, locales, server, own):
    people = [manager, *(room.person(str(number)) for number in range(881, 887))]
    locales.update({person.id: own for person in people})
    await manager.slash(room.channel, "club settings", language=server)
    await (tour := TournamentTour(room, people)).take()
    assert tour.used == {path for path in tour.evening.commands() if path.startswith("tournament ")}
    assert {verb for verb, _page in tour.pressed} >= TOURNAMENT_VERBS
    return tour


def check_marked_and_in_the_readers_language(tour, manager):
    read = {(s.reader, "\n".join([s.text, *dict(s.buttons)])) for s in tour.evening.seen}
    read |= {(manager.id, text) for form in tour.forms for text, _limit in texts_of(form)}

    unmarked = {
        word for _, text in read for word in re.findall("[A-Za-z]{2,}", re.sub(_NOT_MESSAGES, "", text))
    }
    assert unmarked == set()
    assert [text for reader, text in read if languages_in(text) - {"de" if reader else "es"}] == []


def check_discord_took_it_all(tour, caplog):
    assert [text for form in tour.forms for text, limit in texts_of(form) if len(text) > limit] == []
    assert [label for shown in tour.evening.seen for label, _id in shown.buttons if len(label) > 80] == []
    assert [line.getMessage() for line in caplog.records if line.levelno >= logging.WARNING] == []


@pytest.mark.parametrize("options", [HOME_RULES, pytest.param({"ante": "equal"}, marks=pytest.mark.slow)])
async def test_all_that_a_player_reads_is_marked_and_in_their_language(
    room, manager, locales, pseudo, options
):
    tour = await toured(room, manager, locales, "es", "de", **options)
    check_marked_and_in_the_readers_language(tour, manager)


@pytest.mark.long
async def test_so_is_all_that_is_read_in_a_tournament(room, manager, locales, pseudo):
    tour = await toured_a_tournament(room, manager, locales, "es", "de")
    check_marked_and_in_the_readers_language(tour, manager)


@pytest.mark.long
@pytest.mark.parametrize("language", FILES)
async def test_discord_takes_every_message_and_form(room, manager, locales, caplog, language):
    check_discord_took_it_all(await toured(room, manager, locales, language, language, **HOME_RULES), caplog)


@pytest.mark.long
@pytest.mark.parametrize("language", FILES)
async def test_discord_takes_every_message_of_a_tournament(room, manager, locales, caplog, language):
    check_discord_took_it_all(await toured_a_tournament(room, manager, locales, language, language), caplog)

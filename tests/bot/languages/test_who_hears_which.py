import pytest

from bot.common.words.catalogues import closest
from tests.bot.languages.pseudo import languages_in
from tests.bot.privacy.test_forget import everything_stored
from tests.bot.room import buttons, words
from tests.button_ids import ButtonId

pytestmark = pytest.mark.usefixtures("pseudo")


def spoken_in(*messages):
    """Empty for English."""
    assert messages
    return languages_in("".join(words(each) + "".join(buttons(each)) for each in messages))


async def press(room, person, verb, message=None):
    ids = (button.custom_id for button in buttons(message or room.table).values())
    return await person.click(
        message or room.table, custom_id=next(each for each in ids if ButtonId.parse(each).verb == verb)
    )


async def reply(room, person, command):
    return (await room.slash(person, command)).response


async def choose(room, person, language):
    form = await press(room, person, "language", panel := await reply(room, person, "settings"))
    await person.submit_modal(form, {"language": [language]})
    return room.current(panel)


@pytest.fixture
async def spanish_server(room, manager, locales):
    """Ada's Discord is in German, and Ben's in English."""
    locales[room.ada.id] = "de"
    await manager.slash(room.channel, "club settings", language="es")


async def deal(room, **options):
    await room.slash(room.ada, "start", computers=0, **options)
    await press(room, room.ben, "join")
    await press(room, room.ada, "deal")


@pytest.mark.parametrize(
    ("locale", "language"),
    [("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt-BR"), ("en-GB", "en"), ("tlh", None), ("", None)],
)
def test_discords_locales_find_their_catalogue(locale, language):
    assert closest(locale) == language


async def test_the_table_speaks_the_servers_language_and_each_person_is_told_in_theirs(room, spanish_server):
    await deal(room)
    await press(room, room.ada, "hint")
    await press(room, room.ada, "fold")
    await room.slash(room.ada, "clock", seconds=30)
    await press(room, room.ada, "show", [post for post in room.posts if post.embeds][-2])

    assert spoken_in(*room.posts) == {"es"}
    assert spoken_in(*room.whispers(room.ada), *room.dms(room.ada)) == {"de"}
    assert spoken_in(*room.whispers(room.ben), *room.dms(room.ben)) == set()
    assert "1.000" in words(room.posts[0])


async def test_timers_speak_the_same_languages_after_a_restart(room, spanish_server):
    await deal(room, clock=15)
    await room.restart()
    mailed, posted = len(room.dms(room.ada)), len(room.posts)
    for _ in range(30):
        await room.wait(10)

    assert spoken_in(*room.posts[posted:]) == {"es"}
    assert any(not each.embeds for each in room.dms(room.ada)[mailed:])  # That she has been sat out.
    assert all(spoken_in(each) == {"de"} for each in room.dms(room.ada)[mailed:])
    assert spoken_in(*room.dms(room.ben)) == set()


async def test_a_choice_comes_before_discords_language_until_it_is_taken_back(room, spanish_server):
    assert spoken_in(await reply(room, room.ada, "leave")) == {"de"}  # A refusal.
    assert spoken_in(await choose(room, room.ada, "es")) == {"es"}
    assert spoken_in(await reply(room, room.ada, "leave")) == {"es"}
    assert spoken_in(await choose(room, room.ada, "en")) == set()
    assert spoken_in(await choose(room, room.ada, "auto")) == {"de"}


async def test_a_language_with_no_catalogue_gives_way_to_the_servers(room, spanish_server, locales):
    locales[room.ben.id] = "tlh"
    await deal(room)
    assert spoken_in(*room.whispers(room.ben), *room.dms(room.ben)) == {"es"}


async def test_a_table_in_play_changes_language_at_once_and_only_for_a_manager(room, manager):
    await deal(room)
    english = await room.table.attachments[0].read()
    await room.ada.slash(room.channel, "club settings", language="de")
    assert spoken_in(room.table) == set()
    await manager.slash(room.channel, "club settings", language="de")
    assert spoken_in(room.table) == {"de"}
    assert await room.table.attachments[0].read() != english


async def test_a_thread_is_named_in_the_servers_language(room, spanish_server):
    await room.slash(room.ada, "start", thread=True)
    assert languages_in(room.channel.threads[0].name) == spoken_in(*room.posts) == {"es"}


async def test_a_game_in_a_dm_speaks_its_players_language_after_a_restart_too(room, locales):
    locales[room.ada.id] = "de"
    await room.ada.user.slash("holdem start")
    await room.restart()
    assert spoken_in(*(each for each in room.dms(room.ada) if each.embeds)) == {"de"}


async def test_a_chart_is_not_kept_for_a_reader_of_another_language(room, spanish_server):
    await deal(room)
    await press(room, room.ada, "fold")
    charts = [(await reply(room, person, "scores")).attachments[0] for person in (room.ada, room.ben)]
    assert [languages_in(chart.description) for chart in charts] == [{"de"}, set()]


async def test_a_persons_language_is_forgotten_and_english_is_never_stored(room, locales):
    locales[room.ada.id] = "de"
    for person in room.ada, room.ben:
        await reply(room, person, "privacy")
    stored = everything_stored(room)
    assert (str(room.ada.id) in stored, str(room.ben.id) in stored) == (True, False)
    question = await reply(room, room.ada, "forget")
    await press(room, room.ada, "forget", question)
    assert str(room.ada.id) not in everything_stored(room)

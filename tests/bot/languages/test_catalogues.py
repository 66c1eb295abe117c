import ast

import pytest
from babel.messages import Message
from discord import AppCommandType

from bot.common.words.catalogues import FILES, __main__, catalogue, compiled
from bot.common.words.catalogues.__main__ import KEYWORDS, SOURCE, read, update, write
from bot.common.words.catalogues.faults import faults_of, forms, is_missing, limit_of
from bot.discord_io.incoming import translator
from tests.bot.app.test_commands import flattened
from tests.bot.languages.pseudo import Pseudo, languages_in, marked

MOST_IN_A_COMMAND = 8000  # Characters. Of each description, Discord counts the longest translation.


def entries(language):
    """Each message that is marked today, with its translation."""
    translated = read(FILES[language])
    for each in filter(lambda message: message.id, marked()):
        found = translated.get(forms(each.id)[0], each.context)
        text, flags = (found.string, found.flags) if found else ("", ())
        yield Message(each.id, text, flags=flags, auto_comments=each.auto_comments)


async def payloads(room):
    tree = room.env.bot.tree
    typed = tree.get_commands(type=AppCommandType.chat_input)
    return [await command.get_translated_payload(tree, tree.translator) for command in typed]


@pytest.mark.parametrize("language", FILES)
def test_every_message_is_translated(language):
    """`make catalogues` adds the new ones to each file."""
    assert [each.id for each in entries(language) if is_missing(each)] == []


@pytest.mark.parametrize("language", FILES)
def test_every_translation_keeps_its_blanks_and_its_limit(language):
    assert [(each.string, fault) for each in entries(language) for fault in faults_of(each)] == []


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} wins", "gana", "lacks {name}"),
        ("{name} wins", "{name} gana {fichas}", "has an unknown {fichas}"),
        ("{name} wins", "{name} {} gana", "has an unknown {}"),
        ("{name} wins", "{name gana", "has a brace with no partner"),
        ("Press **Deal**", "Pulsa **Repartir", "has a ** with no partner"),
        ("Use `/holdem start`", "Usa `/holdem empezar`", "lacks `/holdem start`"),
        ("<@{person}>, go", "{person}, te toca", "lacks <@{person}>"),
        (("a hand", "{count} hands"), ("{count} mano", "manos"), "lacks {count}"),
        ("Deal", "x" * 46, "has 46 characters, and 45 fit"),
    ],
)
def test_a_wrong_translation_is_found(english, translation, fault):
    assert list(faults_of(Message(english, translation, auto_comments=["At most 45 characters."]))) == [fault]


def test_no_message_is_marked_inside_an_f_string_where_babel_would_miss_it():
    hidden = [
        f"{file.name}: {ast.unparse(call)}"
        for file in SOURCE.rglob("*.py")
        for blank in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(blank, ast.FormattedValue)
        for call in ast.walk(blank)
        if isinstance(call, ast.Call) and ast.unparse(call.func) in KEYWORDS
        if isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


def test_limits_are_found_from_where_a_message_goes():
    texts = "Fold anyway", "Your language", "Starting chips (1,000)", "Everyone else folded."
    assert [limit_of(marked()[text]) for text in texts] == [80, 45, 100, 2000]


def test_a_new_language_needs_one_file_and_an_update_keeps_its_translations(tmp_path, monkeypatch):
    monkeypatch.setattr(__main__, "FOLDER", tmp_path)
    monkeypatch.setattr(__main__, "FILES", {})
    monkeypatch.setattr(__main__, "messages", marked)
    monkeypatch.setattr("sys.argv", ["catalogues", "fr-CA"])
    __main__.main()
    french = read(path := tmp_path / "fr_CA.po")
    french["Fold"].string, french["Hint"].string = "Se coucher", "Conseil"
    french["Hint"].flags.add("fuzzy")
    write(path, french)

    assert [each.id for each in update(path, marked()) if each.id and not is_missing(each)] == ["Fold"]
    (tmp_path / "fr_CA.mo").write_bytes(compiled(path))
    for language, file in ("from a checkout", path), ("from the wheel", tmp_path / "fr_CA.mo"):
        monkeypatch.setitem(FILES, language, file)
        assert [catalogue(language).gettext(text) for text in ("Fold", "Hint")] == ["Se coucher", "Hint"]


async def test_every_description_is_translated_and_no_name_is(room, monkeypatch):
    made_up = {language: Pseudo(language) for language in ("en", *FILES)}
    monkeypatch.setattr(translator, "catalogue", made_up.get)
    for part in (part for command in await payloads(room) for part in flattened(command)):
        translations = part.get("description_localizations", {})
        spoken = {locale: languages_in(text) for locale, text in translations.items()}
        assert spoken == {"de": {"de"}, "es-ES": {"es"}, "es-419": {"es"}}, part["name"]
        assert not any(each.get("name_localizations") for each in (part, *part.get("choices", ())))


async def test_a_messages_menu_is_translated(room):
    tree = room.env.bot.tree
    (entry,) = tree.get_commands(type=AppCommandType.message)
    names = (await entry.get_translated_payload(tree, tree.translator))["name_localizations"]
    assert (names["de"], names["pt-BR"]) == ("Diese Hand analysieren", "Analisar esta mão")


async def test_every_command_fits_the_picker_in_every_language(room):
    for command in await payloads(room):
        total = 0
        for part in flattened(command):
            longest = max([part["description"], *part.get("description_localizations", {}).values()], key=len)
            assert len(longest) <= 100, longest
            choices = (f"{choice['name']}{choice['value']}" for choice in part.get("choices", ()))
            total += len(part["name"] + longest + "".join(choices))
        assert total <= MOST_IN_A_COMMAND, command["name"]

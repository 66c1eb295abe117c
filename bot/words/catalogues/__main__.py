"""`python -m bot.words.catalogues [LANGUAGE]` brings each catalogue up to date, and starts a new one."""

import argparse
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.words.catalogues import ENGLISH, FILES, FOLDER

SOURCE = FOLDER.parents[1]
_KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": DEFAULT_KEYWORDS["pgettext"]}
_HEADER = "# holdem-bot in {name}. docs/languages.md says how to correct it."


def messages() -> Catalog:
    """All that is marked in the source, with any comment just above that begins `Translators:`."""
    found = Catalog()
    for file, _line, text, comments, context in extract_from_dir(
        SOURCE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        # With line numbers, every edit of the source would change every catalogue.
        where = [(Path(file).as_posix(), None)]
        message = found.add(text, locations=where, auto_comments=comments, context=context)  # type: ignore[arg-type]
        message.flags.discard("python-format")  # Babel takes the "% o" of "5% of" for a blank.
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update(path: Path, wanted: Catalog) -> int:
    """Gives the number of messages that are left to translate."""
    catalogue = read(path) if path.exists() else _blank(Locale.parse(path.stem))
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    write(path, catalogue)
    return sum(1 for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string))))


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message's one form, or its singular and plurals."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _blank(locale: Locale) -> Catalog:
    header = _HEADER.format(name=locale.english_name)
    return Catalog(
        locale, header_comment=header, project="holdem-bot", version="-", fuzzy=False,
        msgid_bugs_address="-", last_translator="-", language_team="-",
    )  # fmt: skip


def _new_file(language: str) -> Path:
    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise argparse.ArgumentTypeError(f"{language} is not a language's code, like fr or pt-BR") from None
    if locale.language == ENGLISH:
        raise argparse.ArgumentTypeError("English is in the source, and has no catalogue")
    return FOLDER / f"{locale}.po"


def main() -> None:
    parser = argparse.ArgumentParser("python -m bot.words.catalogues", description=__doc__)
    parser.add_argument("language", nargs="*", type=_new_file, help="one to add, like fr or pt-BR")
    paths, wanted = sorted({*FILES.values(), *parser.parse_args().language}), messages()
    for path in paths:
        print(f"{path.name}: {update(path, wanted)} of {len(wanted)} messages to translate")  # noqa: T201


if __name__ == "__main__":
    main()

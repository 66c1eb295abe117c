"""`python -m bot.common.words.catalogues [LANGUAGE]` updates each catalogue, and starts a new one."""

import argparse
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.common.words.catalogues import ENGLISH, FILES, FOLDER
from bot.common.words.catalogues.faults import faults_of, forms, is_missing
from bot.common.words.catalogues.limits import limits_in

SOURCE = FOLDER.parents[2]
KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": DEFAULT_KEYWORDS["pgettext"]}
# The shell speaks English.
_FILES = [("cli/**", "ignore"), ("**.py", "python")]
_CONTEXTS = {
    "badge": "Drawn in front of a player, where about 10 letters fit. At most 16 characters.",
    "typed": "Words that people may type, with commas between. Give any number. The English ones work too.",
}
_HEADER = "# holdem-bot in {name}. docs/contributors/translating.md says how to correct it."


def messages() -> Catalog:
    """Extracts all that is marked in the source, with any comment just above that begins `Translators:`."""
    found, limits = Catalog(), cache(lambda file: list(limits_in(SOURCE / file)))
    for file, _line, text, comments, context in extract_from_dir(
        SOURCE, _FILES, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        notes = [" ".join(comments), *(note for limited, note in limits(file) if limited == text)]
        notes.append(_CONTEXTS.get(context or "", ""))
        where = [(Path(file).as_posix(), 0)]
        found.add(text, locations=where, auto_comments=filter(None, notes), context=context)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes the "% o" of "5% of" for a blank.
    with path.open("wb") as file:
        # With line numbers, every edit of the source would change every catalogue.
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update(path: Path, wanted: Catalog) -> Catalog:
    catalogue = read(path) if path.exists() else _blank(Locale.parse(path.stem))
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    for message in filter(lambda each: each.id, wanted):
        # Babel would keep the notes that a message had when it was first seen.
        if kept := catalogue.get(forms(message.id)[0], message.context):
            kept.auto_comments = message.auto_comments
    write(path, catalogue)
    return catalogue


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
    parser = argparse.ArgumentParser("python -m bot.common.words.catalogues", description=__doc__)
    parser.add_argument("language", nargs="*", type=_new_file, help="one to add, like fr or pt-BR")
    paths, wanted = sorted({*FILES.values(), *parser.parse_args().language}), messages()
    for path in paths:
        entries = [message for message in update(path, wanted) if message.id]
        faults = [f"  {each.string!r} {fault}" for each in entries for fault in faults_of(each)]
        left = f"{path.name}: {sum(map(is_missing, entries))} of {len(entries)} messages to translate"
        print(left, *faults, sep="\n")  # noqa: T201


if __name__ == "__main__":
    main()

"""Loads each language's gettext catalogue by its file's name: `pt_BR.po` is the language `pt-BR`.

A checkout has only the `.po` files, which are compiled as they are read. The wheel has only their `.mo`.
"""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"  # The messages are written in it, so it has no file.
FOLDER = Path(__file__).parent
FILES = {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.[mp]o"))}
LANGUAGES = (ENGLISH, *FILES)


@cache
def catalogue(language: str) -> NullTranslations:
    """Loads a language's catalogue. A message that it lacks, or has marked as fuzzy, is given in English."""
    if language == ENGLISH:
        return NullTranslations()
    path = FILES[language]
    return GNUTranslations(BytesIO(compiled(path) if path.suffix == ".po" else path.read_bytes()))


def compiled(path: Path) -> bytes:
    binary = BytesIO()
    with path.open("rb") as source:
        write_mo(binary, read_po(source, abort_invalid=True))
    return binary.getvalue()


@cache
def closest(locale: str) -> str | None:
    """Returns the language for one of Discord's locales: `es-419` and `es-ES` both get `es`."""
    related = [each for each in LANGUAGES if each.partition("-")[0] == locale.partition("-")[0]]
    return locale if locale in related else min(related, key=len, default=None)

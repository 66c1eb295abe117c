"""Helpers that read the engine's reasons as a player would be told them."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir

import bot
from bot.common.words.catalogues.__main__ import KEYWORDS
from bot.common.words.typed.card_errors import card_error
from bot.table.words.refusals import explain
from engine.cards import CardError


@contextmanager
def explained(kind, pattern):
    """As `pytest.raises`, but the pattern is looked for in the sentence that a player gets."""
    with pytest.raises(kind) as caught:
        yield
    sentence = card_error(caught.value) if kind is CardError else explain(caught.value)
    assert re.search(pattern, sentence), sentence
    if kind is CardError:  # A calling program is told the same cause.
        assert re.search(pattern, str(caught.value)), str(caught.value)


@cache
def catalogue():
    """Each message as a translator would be given it: its file, and its one or two forms."""
    found = extract_from_dir(Path(bot.__file__).parent, keywords=KEYWORDS)
    return [(file, (texts,) if isinstance(texts, str) else texts) for file, _, texts, *_ in found]

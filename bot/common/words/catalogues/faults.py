"""Finds what is wrong with a translation, without knowing its language."""

import re
from collections.abc import Iterator, Sequence
from string import Formatter

from babel.messages import Message

_LIMIT = re.compile(r"At most (\d+) characters")
# Commands, their options, mentions and links' addresses.
_VERBATIM = re.compile(r"`/[^`]+`|`[a-z]+_[a-z_]+`|<[@#]&?\{\w+\}>|\]\(\{\w+\}\)")
_LONGEST_TEXT = 2000  # Of a message outside an embed.


def forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    """Returns a message's one form, or its singular and plurals."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def is_missing(message: Message) -> bool:
    return message.fuzzy or not all(forms(message.string))


def limit_of(message: Message) -> int:
    return min(map(int, _LIMIT.findall(" ".join(message.auto_comments))), default=_LONGEST_TEXT)


def faults_of(message: Message) -> Iterator[str]:
    english = forms(message.id)
    for place, text in enumerate(forms(message.string)):
        if text:
            yield from _faults(text, english[min(place, len(english) - 1)], english[-1])
        if len(text) > limit_of(message):
            yield f"has {len(text)} characters, and {limit_of(message)} fit"


def _faults(text: str, english: str, fullest: str) -> Iterator[str]:
    """Yields the faults of one translation. A singular may use a blank that only the English plural has."""
    try:
        blanks = _blanks(text)
    except ValueError:
        yield "has a brace with no partner"
        return
    yield from (f"lacks {blank}" for blank in sorted(_blanks(english) - blanks))
    yield from (f"has an unknown {blank}" for blank in sorted(blanks - _blanks(english) - _blanks(fullest)))
    yield from (f"lacks {part}" for part in _VERBATIM.findall(english) if part not in text)
    yield from (f"has a {mark} with no partner" for mark in ("**", "`") if text.count(mark) % 2)


def _blanks(text: str) -> set[str]:
    return {
        f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
        for _text, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }

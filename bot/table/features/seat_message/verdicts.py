"""Fits the coach's verdict into a seat message, where it takes the place of the picture of the cards."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap

from bot.common.words.text import lines
from bot.discord_io.outgoing.posts import Post

_LINE, _LINES_ABOVE_BUTTONS = 34, 6  # Of ordinary text, in a seat message on a phone.


def with_verdict(post: Post, verdict: Sequence[str]) -> Post:
    """Puts a verdict under the first line, which has the cards."""
    cards, _break, rest = post.text.partition("\n")
    return replace(post, text=lines(cards, *(f"-# {line}" for line in verdict), rest))


def beside_panel(panel: Post, verdict: Sequence[str]) -> Sequence[str]:
    """Returns the verdict's first line if the panel leaves room for it, and otherwise nothing."""
    needed = sum(len(wrap(line, _LINE)) for line in (*panel.text.splitlines(), *verdict[:1]))
    return (
        verdict[:1] if needed <= _LINES_ABOVE_BUTTONS and len(panel.rows) == 1 and not panel.picture else []
    )

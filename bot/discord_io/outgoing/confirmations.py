"""Builds the private question that comes before a game is ended, or a player removed."""

from collections.abc import Sequence

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Dismiss, Press
from bot.discord_io.outgoing.posts import Post


def confirmation(
    question: str, answers: Sequence[Button], payouts: str = "", back: Press | None = None
) -> Post:
    row = [*answers, Button(_("Back"), back or Dismiss())]
    return Post(question, title=_("Payouts") if payouts else "", body=payouts, rows=[row])

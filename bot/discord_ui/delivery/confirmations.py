"""Builds the private question that comes before a game is ended, or a player removed."""

from collections.abc import Sequence

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import Post
from bot.words.language import _


def confirmation(question: str, answers: Sequence[Button], payouts: str = "") -> Post:
    row = [*answers, Button(_("Back"), Press(Verb.DISMISS))]
    return Post(question, title=_("Payouts") if payouts else "", body=payouts, rows=[row])

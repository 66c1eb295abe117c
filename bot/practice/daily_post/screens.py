"""Builds the channel's daily puzzle, and the organisers' screen that turns it on and off."""

from collections.abc import Mapping
from dataclasses import replace

from discord import ButtonStyle

from bot.common.settings.preferences import Preferences
from bot.common.words.language import _, listing, number
from bot.common.words.text import bold_names, paragraphs
from bot.discord_io.outgoing.buttons import Button, Dismiss, Press
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.practice.daily_question import daily_question
from bot.practice.illustrator import illustrated
from bot.practice.rules.spots import among_strangers
from engine.puzzles.puzzle import Puzzle

_NAMES_FIT = 900  # Characters. A field holds 1,024.


class SetDailyPost(Press, custom_id="0:0:{on}:0", verbs={"daily-here": True, "daily-off": False}):
    """Has the daily puzzle posted in this channel, or nowhere."""

    on: bool


def public_puzzle(day: int, puzzle: Puzzle, solvers: Mapping[int, str]) -> Post:
    footer = _("One try each. Only you see your answer, and those who solve it are named here.")
    post = illustrated(daily_question(day, puzzle, footer), among_strangers(puzzle.view), Preferences())
    heading = _("Solved by {count}").format(count=number(len(solvers)))
    return replace(post, fields=[(heading, _names(solvers))] if solvers else [], silent=True)


def daily_post_panel(channel_id: int | None, here: int, zone: str) -> Post:
    where = (
        _("The daily puzzle is posted in <#{channel}>.").format(channel=channel_id)
        if channel_id
        else _("The daily puzzle is not posted in this server.")
    )
    how = _(
        "I can post it quietly each day at midnight (`{zone}`), with the names of those who solve it. "
        "To choose another channel, open this screen there."
    )
    buttons = [
        *(
            []
            if channel_id == here
            else [Button(_("Post it here"), SetDailyPost(on=True), ButtonStyle.primary)]
        ),
        *([Button(_("Stop posting"), SetDailyPost(on=False))] if channel_id else []),
        Button(_("Close"), Dismiss()),
    ]
    body = paragraphs(where, how.format(zone=zone))
    return Post(title=_("Daily puzzle"), body=body, colour=SLATE, rows=[buttons])


def _names(solvers: Mapping[int, str]) -> str:
    """Lists as many as fit, the quickest first."""
    shown: list[str] = []
    room = _NAMES_FIT
    for name in bold_names(solvers).values():
        if (room := room - len(name) - len(", ")) < 0:
            return listing([*shown, _("{count} more").format(count=number(len(solvers) - len(shown)))])
        shown.append(name)
    return listing(shown)

"""Builds the Join card."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.common.words.language import _, listing
from bot.common.words.text import bold, lines
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress
from bot.table.rules.session import PublicView
from bot.table.words.table_rules import headline


class JoinInThread(GamePress, custom_id="{game_id}:0:enter:0"):
    """Takes a seat, from the card of a game that is in a thread."""


def card(view: PublicView, standings: Callable[[PublicView], Post]) -> Post:
    """Builds a thread's card.

    It leaves out whatever changes from hand to hand, so it is seldom edited. Discord adds the link.
    """
    game, title = view.game, _("Texas Hold'em")
    if game.ending and not game.begun:
        return Post(
            title=title, body=_("This lobby has closed. Open another with `/holdem start`."), colour=SLATE
        )
    if game.ending:
        return standings(view)
    where = _("Playing in the thread: {people}") if game.begun else _("Gathering in the thread: {people}")
    people = listing([bold(person.name) for person in game.people])
    return Post(
        title=title,
        body=lines(headline(game.settings), where.format(people=people)),
        rows=[[Button(_("Join"), JoinInThread(view.id), ButtonStyle.primary)]] if game.joinable else [],
    )

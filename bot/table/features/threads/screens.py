"""Builds the Join card, and the offer to move."""

from collections.abc import Callable

from discord import ButtonStyle

from bot.common.words.language import _, listing
from bot.common.words.text import bold, lines
from bot.discord_io.outgoing.buttons import Button, Press, Verb
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.rules.session import PublicView
from bot.table.words.table_rules import headline


def thread_name(host: str) -> str:
    # Translators: a thread's name. At most 60 characters.
    return _("Hold'em with {name}").format(name=host)


def blank_card() -> Post:
    """Builds the message that a thread starts from, before there is a game to tell of."""
    return Post(title=_("Texas Hold'em"), body=_("A table is opening in a thread."))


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
    has_room = game.entry_open and len(game.people) < game.settings.seats
    return Post(
        title=title,
        body=lines(headline(game.settings), where.format(people=people)),
        rows=[[Button(_("Join"), Press(Verb.JOIN_IN_THREAD, view.id), ButtonStyle.primary)]]
        if has_room
        else [],
    )


def offer_to_move(view: PublicView) -> Post:
    text = _(
        "Chat keeps burying this table. Its host can move it to a thread, "
        "now or with `/holdem table thread:true`."
    )
    return Post(
        text, rows=[[Button(_("Move to a thread"), Press(Verb.MOVE_TO_THREAD, view.id), ButtonStyle.primary)]]
    )

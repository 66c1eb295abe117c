"""Builds the choice of a stack, for a table whose host has set a range of buy-ins."""

import discord
from discord import ButtonStyle

from bot.common.words.language import _, number
from bot.common.words.text import sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.forms import short_form
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import GamePress
from bot.table.rules.play import moves
from bot.table.rules.play.moves import User
from bot.table.rules.session import Session
from bot.table.words.refusals import legal_range
from engine.cash import cash_game_of
from engine.rules.errors import Reason, Refused


class BuyIn(GamePress, custom_id="{game_id}:0:{rebuy}:{chips}", verbs={"buy-in": False, "rebuy-to": True}):
    """Takes a seat with this stack, or brings one's stack up to it."""

    rebuy: bool
    chips: int


class AskForBuyIn(
    GamePress, custom_id="{game_id}:0:{rebuy}:0", verbs={"type-buy-in": False, "type-rebuy": True}
):
    """Opens the form for any other stack."""

    rebuy: bool


class BuyInTyped(GamePress, custom_id="{game_id}:0:{rebuy}:0", verbs={"buy-in!": False, "rebuy-to!": True}):
    """Carries the answer to that form."""

    rebuy: bool


def offer_on_joining(session: Session, user: User) -> Post | None:
    """Returns the choice, or None if Join needs none. Someone who comes back has their old stack."""
    game = session.game
    if not game.settings.has_buy_in_range or (game.begun and game.find(user.id)):
        return None
    moves.require_welcome(session, user.id)
    if not (game.joinable or game.table.find(user.id)):
        return None  # Joining says why not.
    return _offer(session, user, _("How many chips will you bring?"), rebuy=False)


def offer_on_rebuying(session: Session, user: User) -> Post | None:
    """Returns the choice, or None if Rebuy needs none."""
    if not session.game.settings.has_buy_in_range:
        return None
    moves.require_welcome(session, user.id)
    question = _("You have {chips}. What stack will you rebuy to?")
    stack = cash_game_of(session.game).stack_before_rebuy(user.id)
    return _offer(session, user, question.format(chips=number(stack)), rebuy=True, above=stack)


def buy_in_form(session: Session, *, rebuy: bool) -> discord.ui.Modal:
    allowed = session.game.settings.buy_in_range
    return short_form(
        BuyInTyped(session.id, rebuy),
        "chips",
        title=_("Buy-in"),
        label=_("Your stack, in chips"),
        description=legal_range(allowed[0], allowed[-1]),
    )


def _offer(session: Session, user: User, question: str, *, rebuy: bool, above: int = 0) -> Post:
    settings = session.game.settings
    least, most = max(settings.buy_in_range[0], above + 1), settings.buy_in_range[-1]
    if least > most:
        raise Refused(Reason.STACK_AT_LIMIT)
    sizes = sorted(chips for chips in {settings.buy_in_range[0], settings.chips, most} if chips > above)
    text = sentences(
        question,
        legal_range(least, most),
        _("They come from your bankroll.") if settings.bankroll else "",
        _("The host must approve it.") if moves.needs_approval(session, user.id) else "",
    )
    return Post(
        text,
        rows=[
            [Button(number(chips), BuyIn(session.id, rebuy, chips), ButtonStyle.primary) for chips in sizes],
            [Button(_("Type an amount"), AskForBuyIn(session.id, rebuy))] if least < most else [],
        ],
    )

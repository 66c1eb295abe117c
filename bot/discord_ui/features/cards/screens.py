"""A person's own two cards. These go out through `whisper` only."""

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import Post
from bot.domain.moves import may_still_act
from bot.domain.prospects import Prospect, prospect_of
from bot.domain.session import PublicView, Session
from bot.words import seats
from bot.words.hands import hand_name
from bot.words.language import _
from bot.words.text import dotted, hole, lines, link_back, sentences
from engine.rules.ranking import strength


def own_cards(session: Session, user_id: int) -> Post:
    view, number = session.own_view(user_id), session.game.hand_number
    status, buttons = _("you folded") if view.hand.seats[view.seat].folded else "", []
    if user_id in session.check_folds:
        status = _("on your turn you will check if it is free, and otherwise fold")
        cancel = Press(Verb.UNDO_CHECK_FOLD, session.id, number=number)
        buttons = [Button(_("Cancel check/fold"), cancel, ButtonStyle.primary)]
    elif may_still_act(view):
        buttons = [Button(_("Check/fold"), Press(Verb.CHECK_FOLD, session.id, number=number))]
    name = hand_name(strength(view.cards + view.hand.board))
    small_print = dotted(_("Your cards in hand {number}").format(number=number), status)
    return Post(lines(f"{hole(view.cards)} **{name}**", f"-# {small_print}"), rows=[buttons])


def no_cards(view: PublicView, user_id: int, *, returning: bool) -> Post:
    """For someone with a seat who was not dealt in."""
    text = sentences(
        _("You were not dealt into this hand."),
        _("You are no longer sitting out.") if returning else "",
        seats.prospect(view, user_id),
    )
    rebuy = Button(_("Rebuy"), Press(Verb.REBUY, view.id), ButtonStyle.primary)
    return Post(text, rows=[[rebuy]] if prospect_of(view, user_id) is Prospect.NEEDS_CHIPS else [])


def cards_by_dm(session: Session, user_id: int, message_id: int) -> Post:
    public = session.public
    where = _("Hand {number} in <#{channel}>").format(
        number=public.game.hand_number, channel=public.channel_id
    )
    link = link_back(public.guild_id, public.channel_id, message_id)
    return Post(lines(dotted(hole(session.own_view(user_id).cards), where), link))


def dms_closed() -> Post:
    return Post(
        _(
            "Your DMs are closed to me, so your cards come only here, and with **My cards**. "
            "To get them by DM too, allow direct messages in this server's Privacy Settings."
        )
    )

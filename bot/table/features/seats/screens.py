"""Builds replies about a seat. Each carries the button that it tells its reader to press."""

from discord import ButtonStyle

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import ComeBack, Rebuy
from bot.table.rules.play.prospects import Prospect, prospect_of
from bot.table.rules.session import PublicView


def about_seat(text: str, view: PublicView, person_id: int) -> Post:
    broke = prospect_of(view, person_id) is Prospect.NEEDS_CHIPS
    rebuy = Button(_("Rebuy"), Rebuy(view.id), ButtonStyle.primary)
    return Post(text, rows=[[rebuy]] if broke else [])


def sitting_out(view: PublicView, text: str) -> Post:
    return Post(text, rows=[[Button(_("I'm back"), ComeBack(view.id), ButtonStyle.primary)]])

"""A person's own two cards. These go out through `whisper` only."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.text import hole, lines
from bot.storage.records import PublicView, Table
from bot.tables.errors import Denied, Why
from bot.tables.moves import may_still_act
from engine.rules.errors import Reason, Refused
from engine.rules.ranking import hand_name, strength
from engine.rules.views import SeatView


def own_cards(table: Table, user_id: int) -> Post:
    view, number = own_view(table, user_id), table.game.hand_number
    name = hand_name(strength(view.cards + view.hand.board))
    status, buttons = " · you folded" * view.hand.seats[view.seat].folded, []
    if user_id in table.check_folds:
        status = " · on your turn you will check if it is free, and otherwise fold"
        buttons = [
            Button(
                "Cancel check/fold", Press(Verb.UNDO_CHECK_FOLD, table.id, number=number), ButtonStyle.primary
            )
        ]
    elif may_still_act(view):
        buttons = [Button("Check/fold", Press(Verb.CHECK_FOLD, table.id, number=number))]
    return Post(
        lines(f"{hole(view.cards)} **{name}**", f"-# Your cards in hand {number}{status}"), rows=[buttons]
    )


def cards_by_dm(table: Table, user_id: int, message_id: int) -> Post:
    where = f"Hand {table.game.hand_number} in <#{table.public.channel_id}>"
    return Post(
        lines(f"{hole(own_view(table, user_id).cards)} · {where}", link_back(table.public, message_id))
    )


def link_back(view: PublicView, message_id: int | None) -> str:
    address = f"https://discord.com/channels/{view.guild_id}/{view.channel_id}"
    return f"[Back to the table]({address}{f'/{message_id}' if message_id else ''})"


def own_view(table: Table, user_id: int) -> SeatView:
    if view := table.view_for(user_id):
        return view
    if table.game.ending:
        raise Refused(Reason.GAME_OVER)
    raise Denied(Why.NOT_DEALT_IN) if table.game.find(user_id) else Refused(Reason.NOT_SEATED)

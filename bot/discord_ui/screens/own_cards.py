"""A person's own two cards. These go out through `whisper` only."""

from bot.discord_ui.posts import Post
from bot.discord_ui.text import cards, lines
from bot.storage.records import Person, PublicView, Table
from bot.tables.errors import Denied, Why
from engine.rules.errors import Reason, Refused
from engine.rules.ranking import hand_name, strength
from engine.rules.views import SeatView


def own_cards(table: Table, person: Person) -> Post:
    view = _view(table, person)
    folded = " · you folded" * view.hand.seats[view.seat].folded
    name = hand_name(strength(view.cards + view.hand.board))
    return Post(
        lines(f"{_high_first(view)} **{name}**", f"-# Your cards in hand {table.game.hand_number}{folded}")
    )


def cards_by_dm(table: Table, person: Person, message_id: int) -> Post:
    where = f"Hand {table.game.hand_number} in <#{table.public.channel_id}>"
    return Post(lines(f"{_high_first(_view(table, person))} · {where}", link_back(table.public, message_id)))


def link_back(view: PublicView, message_id: int | None) -> str:
    address = f"https://discord.com/channels/{view.guild_id}/{view.channel_id}"
    return f"[Back to the table]({address}{f'/{message_id}' if message_id else ''})"


def _view(table: Table, person: Person) -> SeatView:
    if view := table.view_for(person.id):
        return view
    if table.game.ending:
        raise Refused(Reason.GAME_OVER)
    raise Denied(Why.NOT_DEALT_IN) if table.game.find(person.id) else Refused(Reason.NOT_SEATED)


def _high_first(view: SeatView) -> str:
    return cards(sorted(view.cards, reverse=True))

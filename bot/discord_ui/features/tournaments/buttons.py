"""Builds the buttons that a night's messages share, and the link to its card."""

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.domain.tournaments.night import Night
from bot.words.language import _
from bot.words.text import bold


def press(verb: Verb, night: Night, page: int = 0) -> Press:
    """Builds a button's payload. A tournament is no game, so its id goes in the number."""
    return Press(verb, turn=page, number=night.id)


def card_mark(night: Night) -> Press:
    """Returns the button that identifies the card.

    Only the card has this button, so a card that was posted just before a crash can be found by it.
    """
    return press(Verb.STRUCTURE, night)


def register(night: Night, label: str = "") -> Button:
    return Button(label or _("Register"), press(Verb.REGISTER, night), ButtonStyle.success)


def withdraw(night: Night) -> Button:
    return Button(_("Withdraw"), press(Verb.WITHDRAW, night))


def my_table(night: Night) -> Button:
    return Button(_("My table"), press(Verb.MY_TABLE, night), ButtonStyle.primary)


def add_on(night: Night) -> Button:
    return Button(_("Take the add-on"), press(Verb.ADD_ON, night), ButtonStyle.success)


def structure(night: Night) -> Button:
    return Button(_("Structure"), card_mark(night))


def page(night: Night, label: str, number: int, *, enabled: bool = True) -> Button:
    return Button(label, press(Verb.ENTRANTS, night, number), enabled=enabled)


def address(night: Night) -> str:
    """Returns the link to the tournament's channel, which outlasts any one message."""
    return f"https://discord.com/channels/{night.guild_id}/{night.channel_id}"


def card_link(night: Night) -> str:
    card = f"{address(night)}/{night.card.message_id}" if night.card.message_id else address(night)
    return _("[Its card]({address}) is in <#{channel}>").format(address=card, channel=night.channel_id)


def name_of(night: Night) -> str:
    return bold(night.plan.name)

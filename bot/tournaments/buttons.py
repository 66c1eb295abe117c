"""Builds the buttons that a tournament's messages share, and the link to its card."""

from discord import ButtonStyle

from bot.common.words.language import _
from bot.common.words.text import bold
from bot.discord_io.outgoing.buttons import Button, Press, Verb
from bot.tournaments.rules.club_tournament import ClubTournament


def press(verb: Verb, tournament: ClubTournament, page: int = 0) -> Press:
    """Builds a button's payload. A tournament is no game, so its id goes in the number."""
    return Press(verb, turn=page, number=tournament.id)


def card_mark(tournament: ClubTournament) -> Press:
    """Returns the button that identifies the card.

    Only the card has this button, so a card that was posted just before a crash can be found by it.
    """
    return press(Verb.STRUCTURE, tournament)


def register(tournament: ClubTournament, label: str = "") -> Button:
    return Button(label or _("Register"), press(Verb.REGISTER, tournament), ButtonStyle.success)


def withdraw(tournament: ClubTournament) -> Button:
    return Button(_("Withdraw"), press(Verb.WITHDRAW, tournament))


def my_table(tournament: ClubTournament) -> Button:
    return Button(_("My table"), press(Verb.MY_TABLE, tournament), ButtonStyle.primary)


def add_on(tournament: ClubTournament) -> Button:
    return Button(_("Take the add-on"), press(Verb.ADD_ON, tournament), ButtonStyle.success)


def structure(tournament: ClubTournament) -> Button:
    return Button(_("Structure"), card_mark(tournament))


def page(tournament: ClubTournament, label: str, number: int, *, enabled: bool = True) -> Button:
    return Button(label, press(Verb.ENTRANTS, tournament, number), enabled=enabled)


def address(tournament: ClubTournament) -> str:
    """Returns the link to the tournament's channel, which outlasts any one message."""
    return f"https://discord.com/channels/{tournament.guild_id}/{tournament.channel_id}"


def card_link(tournament: ClubTournament) -> str:
    card = (
        f"{address(tournament)}/{tournament.card.message_id}"
        if tournament.card.message_id
        else address(tournament)
    )
    return _("[Its card]({address}) is in <#{channel}>").format(address=card, channel=tournament.channel_id)


def name_of(tournament: ClubTournament) -> str:
    return bold(tournament.plan.name)

"""Declares and builds the buttons that a tournament's messages share, and the link to its card."""

from discord import ButtonStyle

from bot.common.words.language import _
from bot.common.words.text import bold
from bot.discord_io.outgoing.buttons import MAX_ID, Button, Press
from bot.tournaments.rules.club_tournament import ClubTournament


class TournamentPress(Press):
    tournament_id: int


class Register(TournamentPress, custom_id="0:0:register:{tournament_id}"):
    """Registers, or enters late or again."""


class EnterAgain(TournamentPress, custom_id="0:{tag}:re-enter:{tournament_id}"):
    """Offers another entry to one person."""

    tag: int  # The `tag_of` whom it is for.


class Withdraw(TournamentPress, custom_id="0:0:withdraw:{tournament_id}"):
    """Takes a registration back."""


class MyTable(TournamentPress, custom_id="0:0:my-table:{tournament_id}"):
    """Tells a player where they sit."""


class AddOn(TournamentPress, custom_id="0:0:add-on:{tournament_id}"):
    """Takes the add-on."""


class Structure(TournamentPress, custom_id="0:0:structure:{tournament_id}"):
    """Shows the levels and prizes. Only the card has one, so a card can be found by it after a crash."""


class Standings(TournamentPress, custom_id="0:{page}:entrants:{tournament_id}"):
    """Shows a page of the standings."""

    page: int


class Edit(TournamentPress, custom_id="0:0:edit:{tournament_id}"):
    """Shows a director what they can change."""


def tag_of(person_id: int) -> int:
    """Returns enough of a person's id to tell whose button it is, in the room that an id has."""
    return person_id % MAX_ID


def register(tournament: ClubTournament, label: str = "") -> Button:
    usual = _("I'm in") if tournament.plan.cash else _("Register")
    return Button(label or usual, Register(tournament.id), ButtonStyle.success)


def still_in(tournament: ClubTournament) -> list[Button]:
    """Returns the two answers of someone who is asked to agree to the buy-in."""
    return [register(tournament, _("I'm in")), withdraw(tournament)]


def edit(tournament: ClubTournament) -> Button:
    return Button(_("Edit"), Edit(tournament.id))


def withdraw(tournament: ClubTournament) -> Button:
    return Button(_("Withdraw"), Withdraw(tournament.id))


def my_table(tournament: ClubTournament) -> Button:
    return Button(_("My table"), MyTable(tournament.id), ButtonStyle.primary)


def add_on(tournament: ClubTournament) -> Button:
    return Button(_("Take the add-on"), AddOn(tournament.id), ButtonStyle.success)


def structure(tournament: ClubTournament) -> Button:
    return Button(_("Rules") if tournament.plan.cash else _("Structure"), Structure(tournament.id))


def page(tournament: ClubTournament, label: str, number: int, *, enabled: bool = True) -> Button:
    return Button(label, Standings(tournament.id, number), enabled=enabled)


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

"""Builds the panel of `/club settings`, and its forms."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

import discord

from bot.common.settings.club import Club, Dealers, Threading
from bot.common.words.catalogues import ENGLISH, closest
from bot.common.words.language import N_, _, listing, number, own_name
from bot.common.words.text import lines
from bot.common.words.typed.zones import LONGEST_ZONE, Place
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.requests.autocomplete import choice
from bot.table.words.table_rules import table_rules
from engine.rules.settings import Settings

MOST_CHANNELS = 25  # In one of Discord's menus.
_KINDS_OF_CHANNEL = "text", "news", "forum", "voice"
_ON_A_PHONES_ROW = 2


class ClubChoice(Press, custom_id="0:0:club:{choice}"):
    """Applies one of `CHOICES`."""

    choice: int


class ClassicTable(Press, custom_id="0:0:classic:0"):
    """Resets the server's default table."""


class AskChannels(Press, custom_id="0:0:channels:0"):
    """Opens the form for the channels that games may be played in."""


class ChannelsChosen(Press, custom_id="0:0:channels!:0"):
    """Carries the answer to the form for channels."""


class AskZone(Press, custom_id="0:0:zone:0"):
    """Opens the form for the time zone."""


class ZoneTyped(Press, custom_id="0:0:zone!:0"):
    """Carries the answer to the form for the time zone."""


class AskDirectors(Press, custom_id="0:0:directors:0"):
    """Opens the form for the directors' role."""


class DirectorsChosen(Press, custom_id="0:0:directors!:0"):
    """Carries the answer to the form for the directors' role."""


class Choice(NamedTuple):
    """Describes one value of a setting that has a few.

    The panel says which is in force, and offers the others.
    """

    field: str  # Of `Club`.
    value: object
    label: str
    meaning: str


# The numbers are in posted buttons.
CHOICES = {
    1: Choice(
        "threads",
        Threading.WHEN_NEEDED,
        N_("Threads when needed"),
        N_("A table gets a thread when its channel has a game already, or its host asks for one."),
    ),
    2: Choice("threads", Threading.ALWAYS, N_("Threads always"), N_("Every table gets a thread of its own.")),
    3: Choice("dealers", Dealers.SEATED, N_("Anyone deals"), N_("Anyone seated may press Deal.")),
    4: Choice(
        "dealers",
        Dealers.HOST,
        N_("The host deals"),
        N_("Only the host, or someone with Manage Messages, may press Deal."),
    ),
    21: Choice("bankroll", False, N_("Bankrolls off"), N_("Chips last for one game.")),
    22: Choice(
        "bankroll",
        True,
        N_("Bankrolls on"),
        N_("Each member has a bankroll, in `/club chips`. It cannot be bought, sent or redeemed."),
    ),
}


def club_panel(club: Club, channels: Sequence[int], linked: Sequence[Button], warning: str = "") -> Post:
    """Builds the club's settings panel. `channels` are those of the club's that still exist."""
    in_force = {key: each for key, each in CHOICES.items() if getattr(club, each.field) == each.value}
    buttons = [
        *(Button(_(each.label), ClubChoice(key)) for key, each in CHOICES.items() if key not in in_force),
        Button(_("Choose channels"), AskChannels()),
        Button(_("Time zone"), AskZone()),
        Button(_("Director role"), AskDirectors()),
        *linked,
    ]
    if club.table != Settings():
        buttons.append(Button(_("Classic table"), ClassicTable()))
    return Post(
        _where(club, channels),
        title=_("Club settings"),
        body=lines(*(_(each.meaning) for each in in_force.values()), _language(club), warning),
        fields=[(_("Tournaments"), _tournaments(club)), (_("The default table"), _default_table(club.table))],
        footer=_("Change it with /club table. A host's own options come first."),
        colour=SLATE,
        rows=[buttons[at : at + _ON_A_PHONES_ROW] for at in range(0, len(buttons), _ON_A_PHONES_ROW)],
    )


def channels_form(chosen: Sequence[int]) -> discord.ui.Modal:
    menu: discord.ui.ChannelSelect[discord.ui.Modal] = discord.ui.ChannelSelect(
        custom_id="channels",
        channel_types=[discord.ChannelType[kind] for kind in _KINDS_OF_CHANNEL],
        min_values=0,
        max_values=MOST_CHANNELS,
        required=False,
        default_values=[discord.Object(channel_id) for channel_id in chosen],
    )
    hint = _("Their threads count too. Choose none to allow every channel.")
    question = discord.ui.Label[discord.ui.Modal](
        text=_("Where games may start"), description=hint, component=menu
    )
    # Translators: At most 45 characters.
    return _form(_("Choose channels"), ChannelsChosen(), question)


def zone_form(zone: str) -> discord.ui.Modal:
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="zone", default=zone, max_length=LONGEST_ZONE
    )
    hint = _("Such as London, New York or Australia/Sydney.")
    question = discord.ui.Label[discord.ui.Modal](
        text=_("A large city in your time zone"), description=hint, component=box
    )
    # Translators: At most 45 characters.
    return _form(_("Time zone"), ZoneTyped(), question)


def directors_form(role_id: int | None) -> discord.ui.Modal:
    menu: discord.ui.RoleSelect[discord.ui.Modal] = discord.ui.RoleSelect(
        custom_id="role",
        min_values=0,
        required=False,
        default_values=[discord.Object(role_id)] if role_id else [],
    )
    hint = _("Anyone with Manage Events may too. Choose no role to leave it to them.")
    question = discord.ui.Label[discord.ui.Modal](
        text=_("Who may run tournaments"), description=hint, component=menu
    )
    # Translators: At most 45 characters.
    return _form(_("Director role"), DirectorsChosen(), question)


def _form(title: str, answer: Press, question: discord.ui.Label[discord.ui.Modal]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=answer.custom_id)
    form.add_item(question)
    form.stop()  # The router takes the answer, even after a restart.
    return form


def _where(club: Club, channels: Sequence[int]) -> str:
    if not club.channels:
        return _("Games may start in any channel.")
    if not channels:
        return _("No game can start, because the chosen channels have been deleted.")
    return _("Games may start only in {channels}.").format(
        channels=listing([f"<#{each}>" for each in channels])
    )


def _language(club: Club) -> str:
    speaks = _("Tables speak {language}. `/club settings language:` changes that.")
    return speaks.format(language=own_name(closest(club.language) or ENGLISH))


def zone_choice(place: Place, now: float) -> discord.app_commands.Choice[str]:
    """Builds a time zone's suggestion, with the time there to show whether it is the right one."""
    name = place.name.rpartition("/")[2].replace("_", " ")
    clock = datetime.fromtimestamp(now, ZoneInfo(place.zone))
    return choice(f"{name} ({place.zone}) {clock:%H:%M}", place.zone)


def _tournaments(club: Club) -> str:
    directors = (
        _("Anyone with <@&{role}> or Manage Events may run them.").format(role=club.director_role)
        if club.director_role
        else _("Anyone with Manage Events may run them.")
    )
    return lines(directors, _("Times and days go by `{zone}`.").format(zone=club.zone))


def _default_table(table: Settings) -> str:
    seats = _("Seats: {seats}. Computer players: {computers}.")
    return lines(
        table_rules(table),
        seats.format(seats=number(table.seats), computers=number(table.computers)),
    )

"""Finds the night that a button or a command means."""

from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.discord_ui.delivery.buttons import MAX_ID
from bot.discord_ui.features.tournaments.buttons import name_of
from bot.discord_ui.features.tournaments.screens import NONE_PLANNED
from bot.discord_ui.gateway.autocomplete import MOST_CHOICES
from bot.discord_ui.gateway.request import Request
from bot.domain.errors import Denial, Denied
from bot.domain.tournaments.night import Night
from bot.services.tournaments.nights import Nights
from bot.words.language import _, listing, ngettext
from bot.words.refusals import Declined
from bot.words.tournaments.names import name_key

_MOST_NAMED = 5


async def pressed(nights: Nights, request: Request) -> Night:
    """Finds the tournament that a button names. Someone who has gone out may be offered re-entry by DM."""
    if request.press.number <= MAX_ID:
        night = await nights.get(request.press.number)
        if night.guild_id == request.guild_id or (request.in_dm and night.tournament.find(request.asker.id)):
            request.require_posted_in(night.era)
            return night
    raise Denied(Denial.NO_SUCH_TOURNAMENT)


def in_sight(nights: Nights, interaction: discord.Interaction) -> list[Night]:
    """Returns the open tournaments that the person can see: those in play, and then the soonest."""
    guild, person = interaction.guild, interaction.user

    def visible(night: Night) -> bool:
        channel = guild and guild.get_channel(night.channel_id)
        return (
            not (channel and isinstance(person, discord.Member))
            or channel.permissions_for(person).view_channel
        )

    seen = filter(visible, nights.open_in(interaction.guild_id or 0))
    return sorted(seen, key=lambda night: (not night.tournament.begun, night.starts_at or 0, night.id))


def meant(nights: Nights, request: Request, name: str | None, *, begun: bool | None = None) -> Night:
    """Finds the tournament that a command means.

    With no name it is the only one, or the only one that the command suits, or the only one here.

    While one is in play, no other is started unless it is named: the director may not know that it has begun.
    """
    likely = in_sight(nights, request.interaction)
    if not likely:
        raise Declined(_(NONE_PLANNED))
    if name is not None:
        likely = [night for night in likely if name_key(night.plan.name) == name_key(name)][:1]
    if not likely:
        raise Denied(Denial.NO_SUCH_TOURNAMENT)
    if begun is False and len(likely) > 1 and likely[0].tournament.begun:
        running = _("{name} has started already. To start another now, choose it with the `name` option.")
        raise Declined(running.format(name=name_of(likely[0])))
    likely = [night for night in likely if _is_here(night, request.channel_id)] or likely
    likely = [night for night in likely if night.tournament.begun == begun] or likely
    if len(likely) > 1:
        unclear = _("There is more than one tournament: {names}. Choose one with the `name` option.")
        names = [name_of(night) for night in likely[:_MOST_NAMED]]
        if others := len(likely) - len(names):
            names.append(ngettext("{count} other", "{count} others", others).format(count=others))
        raise Declined(unclear.format(names=listing(names)))
    return likely[0]


def _is_here(night: Night, channel_id: int) -> bool:
    return channel_id == night.channel_id or channel_id in night.channels.values()


def suggestions(names: Iterable[str], typed: str) -> list[Choice[str]]:
    """Suggests the names that match what is being typed."""
    matching = [name for name in names if name_key(typed) in name_key(name)]
    return [Choice(name=name, value=name) for name in matching[:MOST_CHOICES]]

"""Finds the tournament that a button or a command means."""

from collections.abc import Iterable

import discord
from discord.app_commands import Choice

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import _, listing, ngettext
from bot.common.words.text import bold
from bot.discord_io.outgoing.buttons import MAX_ID
from bot.table.requests.autocomplete import MOST_CHOICES
from bot.table.requests.request import Request
from bot.tournaments.buttons import TournamentPress, name_of
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.screens import NONE_PLANNED
from bot.tournaments.words.names import name_key

_MOST_NAMED = 5


async def pressed(
    tournaments: TournamentRegistry, request: Request, press: TournamentPress
) -> ClubTournament:
    """Finds the tournament that a button names. Someone who has gone out may be offered re-entry by DM."""
    if press.tournament_id <= MAX_ID:
        tournament = await tournaments.get(press.tournament_id)
        if tournament.guild_id == request.guild_id or (
            request.in_dm and tournament.state.find(request.user.id)
        ):
            request.require_posted_in(tournament.era)
            return tournament
    raise Denied(Denial.NO_SUCH_TOURNAMENT)


def in_sight(tournaments: TournamentRegistry, interaction: discord.Interaction) -> list[ClubTournament]:
    """Returns the open tournaments that the person can see: those in play, and then the soonest."""
    guild, person = interaction.guild, interaction.user

    def visible(tournament: ClubTournament) -> bool:
        channel = guild and guild.get_channel(tournament.channel_id)
        return (
            not (channel and isinstance(person, discord.Member))
            or channel.permissions_for(person).view_channel
        )

    seen = filter(visible, tournaments.open_in(interaction.guild_id or 0))
    return sorted(
        seen, key=lambda tournament: (not tournament.state.begun, tournament.starts_at or 0, tournament.id)
    )


def meant(
    tournaments: TournamentRegistry, request: Request, name: str | None, *, begun: bool | None = None
) -> ClubTournament:
    """Finds the tournament that a command means.

    With no name it is the only one, or the only one that the command suits, or the only one here.

    While one is in play, no other is started unless it is named: the director may not know that it has begun.
    """
    likely = in_sight(tournaments, request.interaction)
    if not likely:
        raise Declined(_(NONE_PLANNED))
    if name is not None:
        likely = [tournament for tournament in likely if name_key(tournament.plan.name) == name_key(name)][:1]
    if not likely:
        raise Denied(Denial.NO_SUCH_TOURNAMENT)
    likely = [tournament for tournament in likely if not tournament.table] or likely  # Its host runs that.
    if begun is False and len(likely) > 1 and likely[0].state.begun:
        running = _("{name} has started already. To start another now, choose it with the `name` option.")
        raise Declined(running.format(name=name_of(likely[0])))
    likely = [tournament for tournament in likely if _is_here(tournament, request.channel_id)] or likely
    likely = [tournament for tournament in likely if tournament.state.begun == begun] or likely
    if len(likely) > 1:
        unclear = _("There is more than one tournament: {names}. Choose one with the `name` option.")
        names = [name_of(tournament) for tournament in likely[:_MOST_NAMED]]
        if others := len(likely) - len(names):
            names.append(ngettext("{count} other", "{count} others", others).format(count=others))
        raise Declined(unclear.format(names=listing(names)))
    return likely[0]


def unused_name(tournaments: TournamentRegistry, guild_id: int, name: str, *, but: int = 0) -> str:
    """Returns the name, unless another has it this week or from next week on."""
    others = (tournament for tournament in tournaments.open_in(guild_id) if tournament.id != but)
    for plan in (plan for other in others for plan in (other.plan, other.usual) if plan):
        if name_key(plan.name) == name_key(name):
            if plan.cash:
                taken = _(
                    "There is already a cash game called {name}. Choose another name, or cancel that one."
                )
            else:
                taken = _(
                    "There is already a tournament called {name}. Choose another name, or cancel that one."
                )
            raise Declined(taken.format(name=bold(name)))
    return name


def _is_here(tournament: ClubTournament, channel_id: int) -> bool:
    return channel_id == tournament.channel_id or channel_id in tournament.channels.values()


def suggestions(names: Iterable[str], typed: str) -> list[Choice[str]]:
    """Suggests the names that match what is being typed."""
    matching = [name for name in names if name_key(typed) in name_key(name)]
    return [Choice(name=name, value=name) for name in matching[:MOST_CHOICES]]

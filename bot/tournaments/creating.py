"""Handles `/tournament create` with the set-ups that it can save, and `/club schedule` for a cash game."""

from dataclasses import replace
from typing import Any

from discord import Interaction, Role
from discord.app_commands import Choice, Range, choices, describe

from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.club import Club
from bot.common.storage.errors import StorageError, Unconfirmed
from bot.common.words.language import N_, _
from bot.common.words.text import bold, lines
from bot.discord_io.incoming.permissions import require_director
from bot.discord_io.incoming.routes import command, suggesting
from bot.table.requests.autocomplete import choice
from bot.table.requests.request import Request
from bot.table.requests.table_options import settings_from
from bot.table.storage.clubs import Clubs
from bot.tournaments import buttons, screens
from bot.tournaments.card import when
from bot.tournaments.editing.screens import mention_button
from bot.tournaments.finding import suggestions, unused_name
from bot.tournaments.mentions import chosen_mention
from bot.tournaments.options import USUAL, format_from, format_options
from bot.tournaments.planning import Times, require_fit_channel
from bot.tournaments.rules import moves, timetable
from bot.tournaments.rules.club_tournament import ClubTournament, Plan
from bot.tournaments.running.registry import TournamentRegistry
from bot.tournaments.running.repeats import weekly
from bot.tournaments.storage.setups import Setups
from bot.tournaments.words.names import LONGEST_TITLE, name_key, read_name
from bot.tournaments.words.times import LONGEST_TIME, Start
from engine.rules.settings import MAX_CHIPS, Mode
from engine.tournament.format import Format

MOST_SETUPS = 20
Name = Range[str, 1, LONGEST_TITLE]
_REPEATS = [Choice(name="weekly", value="weekly"), Choice(name="never", value="never")]


class CreationHandlers:
    def __init__(self, tournaments: TournamentRegistry, clubs: Clubs, setups: Setups, times: Times) -> None:
        self._tournaments, self._clubs, self._setups, self._times = tournaments, clubs, setups, times

    async def _setup_names(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return suggestions(await self._setups.of(interaction.guild_id or 0), typed)

    async def _reading(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if not typed.strip():
            return []
        zone, repeat = (await self._clubs.get(interaction.guild_id or 0)).zone, interaction.namespace.repeat
        is_weekly = repeat == "weekly" if repeat else None
        return [choice(await self._times.reading(typed, zone, weekly=is_weekly), typed)]

    @command(
        "tournament create", N_("Announce a tournament in this channel, for up to 200 players (director)")
    )
    @describe(
        name=N_("What to call it"),
        starts=N_("Like Friday 20:00 or in 2 hours, in the server's time zone (waits for /tournament start)"),
        repeat=N_("Hold it again each week, at the same time (never)"),
        setup=N_("Begin from a saved set-up. The options that you give change it"),
        save_as=N_("Save how it is played as a set-up with this name"),
    )
    @choices(repeat=_REPEATS)
    @suggesting(starts=_reading, setup=_setup_names)
    @format_options
    async def create(
        self,
        request: Request,
        name: Name,
        starts: Range[str, 1, LONGEST_TIME] | None = None,
        repeat: str | None = None,
        setup: Name | None = None,
        save_as: Name | None = None,
        **options: Any,
    ) -> None:
        club, saved = await self._clubs.get(request.guild_id), await self._setups.of(request.guild_id)
        require_director(request.interaction, club)
        rules = format_from(saved[_saved_name(setup, saved)] if setup else USUAL, **options)
        if rules.buy_in and not club.bankroll:
            raise Denied(Denial.NO_BANKROLLS)
        require_fit_channel(request, club, plan := Plan(read_name(name), rules))
        setup_name = _name_to_save_as(save_as, saved) if save_as else ""
        tournament, news = await self._announce(request, club, plan, starts, repeat)
        await _welcome(
            request,
            tournament,
            lines(news, await self._save(request, setup_name, rules) if setup_name else ""),
        )

    @command("club schedule", N_("Announce a cash game in this channel, once or every week (director)"))
    @describe(
        name=N_("What to call it"),
        starts=N_("Like Friday 20:00 or in 2 hours, in the server's time zone"),
        repeat=N_("Hold it again each week, at the same time (never)"),
        mention=N_("A role for each new card to mention (none)"),
        blinds=N_("The first blinds, as small/big (10/20)"),
        chips=N_("Starting chips (1,000)"),
        bankroll=N_("Pay for seats from this server's bankrolls (no)"),
    )
    @choices(repeat=_REPEATS)
    @suggesting(starts=_reading)
    async def schedule(
        self,
        request: Request,
        name: Name,
        starts: Range[str, 1, LONGEST_TIME],
        repeat: str | None = None,
        mention: Role | None = None,
        blinds: Range[str, 1, 30] | None = None,
        chips: Range[int, 2, MAX_CHIPS] | None = None,
        bankroll: bool = False,
    ) -> None:
        club = await self._clubs.get(request.guild_id)
        require_director(request.interaction, club)
        if bankroll and not club.bankroll:
            raise Denied(Denial.NO_BANKROLLS)
        table = replace(club.table, bankroll=bankroll, computers=0)
        cash = settings_from(table, mode=Mode.CASH, blinds=blinds, chips=chips)
        plan = Plan(read_name(name), cash=cash, mention=chosen_mention(request, mention) if mention else None)
        require_fit_channel(request, club, plan)
        await _welcome(request, *await self._announce(request, club, plan, starts, repeat))

    @command("tournament setups", N_("List the saved set-ups, or delete one (director)"))
    @describe(delete=N_("The set-up to delete"))
    @suggesting(delete=_setup_names)
    async def setups(self, request: Request, delete: Name | None = None) -> None:
        require_director(request.interaction, await self._clubs.get(request.guild_id))
        saved, remark = await self._setups.of(request.guild_id), ""
        if delete:
            name = _saved_name(delete, saved)
            await self._setups.delete(request.guild_id, name)
            del saved[name]
            remark = _("The set-up {name} is deleted.").format(name=bold(name))
        await request.reply(screens.saved_setups(saved, remark))

    async def _announce(
        self, request: Request, club: Club, plan: Plan, starts: str | None, repeat: str | None
    ) -> tuple[ClubTournament, str]:
        """Gives the plan its time and announces it. Returns what to tell its director, too."""
        start = await self._times.read(starts, club.zone) if starts else None
        if repeat == "weekly" and not start:
            raise Declined(_("A weekly tournament needs a time. Give the first one in `starts`."))
        name = unused_name(self._tournaments, request.guild_id, plan.name)
        plan = replace(plan, starts_at=start.moment if start else None)
        if start and (repeat == "weekly" or (start.every_week and not repeat)):
            plan = replace(plan, repeat=weekly(start.moment, club.zone))
        tournament = moves.announce(request.guild_id, request.channel_id, request.user.id, plan)
        tournament = await self._tournaments.create(timetable.announced(tournament, self._times.now()))
        opened = _("{name} is open for registration.").format(name=bold(name))
        return tournament, lines(opened, when(tournament), _zone_remark(club, plan, start))

    async def _save(self, request: Request, name: str, rules: Format) -> str:
        try:
            await self._setups.save(request.guild_id, name, rules)
        except Unconfirmed:
            return _("The database did not confirm the set-up. If it was saved, the `setup` option lists it.")
        except StorageError:
            return _("The database is busy or out of reach, so the set-up was not saved.")
        return _("Its set-up is saved as {name}, for the `setup` option.").format(name=bold(name))


async def _welcome(request: Request, tournament: ClubTournament, news: str) -> None:
    row = [buttons.edit(tournament), *([] if tournament.plan.mention else [mention_button(tournament)])]
    await request.reply(replace(screens.structure(tournament), text=news, rows=[row]))


def _saved_name(typed: str, saved: dict[str, Format]) -> str:
    for name in saved:
        if name_key(name) == name_key(typed):
            return name
    raise Declined(_("No set-up is called {name}. `/tournament setups` lists them.").format(name=bold(typed)))


def _name_to_save_as(typed: str, saved: dict[str, Format]) -> str:
    """Returns the name to save a set-up under, which is that of any set-up that it replaces."""
    name = next((name for name in saved if name_key(name) == name_key(typed)), None)
    if name is None and len(saved) >= MOST_SETUPS:
        full = _("A server can keep {most} set-ups. Delete one with `/tournament setups`, or reuse its name.")
        raise Declined(full.format(most=MOST_SETUPS))
    return name or read_name(typed)


def _zone_remark(club: Club, plan: Plan, start: Start | None) -> str:
    if not start or not (start.by_local_clock or plan.repeat):
        return ""
    if club.zone == Club().zone:
        return _(
            "This server's time zone is UTC. Someone with Manage Server can change it in `/club settings`."
        )
    return _("This server's time zone is `{zone}`.").format(zone=club.zone)

"""Words a plan fact by fact, so that an edit can be told as the lines that differ."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, date_and_time
from bot.table.words.table_options import TABLE_OPTIONS, value_name
from bot.table.words.table_rules import table_rules
from bot.tournaments.rules.club_tournament import Mention, Plan
from engine.rules.settings import Settings
from engine.tournament.format import Format

AT_ANY_TABLE = {option.name: option for option in TABLE_OPTIONS}
_LEVELS_NAMED = 4


class Option(NamedTuple):
    """Describes an option of `/tournament create`, for **Edit**."""

    label: str
    read: Callable[[Format], Any]


def _blinds(rules: Format) -> str:
    levels = rules.blinds or [(rules.settings.small_blind, rules.settings.big_blind)]
    return ", ".join(f"{small}/{big}" for small, big in levels)


OPTIONS = {
    "blinds": Option(AT_ANY_TABLE["blinds"].label, _blinds),
    "minutes_per_level": Option(
        AT_ANY_TABLE["minutes_per_level"].label, lambda it: it.settings.minutes_per_level
    ),
    "chips": Option(AT_ANY_TABLE["chips"].label, lambda it: it.settings.chips),
    "structure": Option(AT_ANY_TABLE["structure"].label, lambda it: it.settings.structure),
    "ante": Option(AT_ANY_TABLE["ante"].label, lambda it: it.settings.ante),
    "buy_in": Option(N_("Buy-in"), lambda it: it.buy_in),
    "bounty": Option(N_("Knockout bounty"), lambda it: it.bounty),
    "late_entry": Option(N_("Levels of late entry"), lambda it: it.late_levels),
    "re_entries": Option(N_("Re-entries"), lambda it: it.re_entries),
    "add_on": Option(N_("Add-on"), lambda it: it.add_on),
    "min_players": Option(N_("Fewest players"), lambda it: it.least_entrants),
    "max_players": Option(N_("Most players"), lambda it: it.most_entrants),
    "table_size": Option(N_("Table size"), lambda it: it.settings.seats),
    "fill_to": Option(N_("Fill with computers up to"), lambda it: it.fill_to),
    "level": Option(AT_ANY_TABLE["level"].label, lambda it: it.settings.difficulty),
    "clock": Option(AT_ANY_TABLE["clock"].label, lambda it: it.settings.clock),
    "break_every": Option(N_("Levels between breaks"), lambda it: it.break_every),
    "break_minutes": Option(N_("Minutes in a break"), lambda it: it.break_minutes),
    "paid_places": Option(N_("Paid places"), lambda it: it.paid_places),
    "coaching": Option(AT_ANY_TABLE["coaching"].label, lambda it: it.settings.coaching),
}


def role_mention(guild_id: int, mention: Mention | None) -> str:
    """Writes a role's mention. Discord writes that of everyone, whose id is the server's, in its own way."""
    if mention is None:
        return ""
    return "@everyone" if mention.role_id == guild_id else f"<@&{mention.role_id}>"


def seats_line(settings: Settings) -> str:
    seats = _("Seats: {seats}. Computer players: {computers}.")
    return seats.format(seats=number(settings.seats), computers=number(settings.computers))


def changes(was: Plan, plan: Plan) -> list[str]:
    """Lists what a player would want to know of an edit. What no longer holds is struck through."""
    before, after = _facts(was), _facts(plan)
    return [
        *(f"~~{fact}~~" for fact in before if fact not in after),
        *(fact for fact in after if fact not in before),
    ]


def _facts(plan: Plan) -> list[str]:
    no_time = _("Starts when a director uses `/tournament start`")
    facts = [
        _fact(_("Name"), bold(plan.name)),
        _fact(_("Time"), date_and_time(plan.starts_at)) if plan.starts_at else no_time,
        *([_("Every week")] if plan.repeat else []),
    ]
    if plan.cash:
        fewest = _fact(_(OPTIONS["min_players"].label), number(plan.format.least_entrants))
        return [*facts, *table_rules(plan.cash).splitlines(), seats_line(plan.cash), fewest]
    return [
        *facts,
        *(_fact(_(option.label), _shown(name, option.read(plan.format))) for name, option in OPTIONS.items()),
    ]


def _fact(label: str, value: str) -> str:
    return _("{setting}: {value}").format(setting=label, value=value)


def _shown(name: str, value: Any) -> str:
    if name == "blinds":  # A whole list would not fit in a message with its mentions.
        levels = value.split(", ")
        return ", ".join([*levels[:_LEVELS_NAMED], *(["…"] if levels[_LEVELS_NAMED:] else [])])
    return number(value) if type(value) is int else value_name(AT_ANY_TABLE[name], value)

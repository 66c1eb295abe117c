"""Defines a table's options, as `/holdem start` and `/club table` both take them, and the settings that they
give.
"""

from dataclasses import replace
from enum import StrEnum
from inspect import Parameter, signature
from typing import Any, cast

from discord.app_commands import Choice, Range, choices, describe

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import sentences
from bot.common.words.typed.blinds import FractionalBlinds, parse_blinds
from bot.discord_io.incoming.routes import Method
from bot.table.words.table_options import SLASH_OPTIONS, TABLE_OPTIONS, TableOption
from engine.rules.settings import MAX_CHIPS, Settings
from engine.rules.state import Structure


def table_options(handler: Method) -> Method:
    """Gives a command the table's slash options, before its own. It takes them as `**options`."""
    self, request, *own = (
        p for p in signature(handler).parameters.values() if p.kind is not Parameter.VAR_KEYWORD
    )
    shared = map(_parameter, SLASH_OPTIONS)
    vars(handler)["__signature__"] = signature(handler).replace(parameters=[self, request, *shared, *own])
    offered = {
        option.name: [Choice(name=choice.value, value=choice.value) for choice in option.takes]
        for option in SLASH_OPTIONS
        if issubclass(option.takes, StrEnum)
    }
    described = describe(**{option.name: option.description for option in SLASH_OPTIONS})
    return choices(**offered)(described(handler))


def _parameter(option: TableOption) -> Parameter:
    takes: Any = str if issubclass(option.takes, StrEnum) else option.takes
    if option.bounds:
        takes = cast(Any, Range)[takes, *option.bounds]
    return Parameter(option.name, Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=takes | None)


def settings_from(base: Settings, **options: Any) -> Settings:
    """Builds table settings from the options of a command, or of Settings.

    Options left out are None. They keep their value in `base`, unless a chosen one rules that out.
    """
    given = (option for option in TABLE_OPTIONS if options.get(option.name) is not None)
    settings = _changed(base, {option.setting: option.takes(options[option.name]) for option in given})
    settings.check()
    return settings


def _changed(base: Settings, chosen: dict[str, Any]) -> Settings:
    if "blinds" in chosen:
        chosen["small_blind"], chosen["big_blind"] = _blinds(chosen.pop("blinds"), chosen.get("chips"))
    settings = replace(base, **chosen)

    rises = chosen.keys() & {"hands_per_level", "minutes_per_level"}
    if rises and not settings.blinds_rise:
        fixed = _("Blinds are fixed in a cash game. Leave out `{option}`, or play a tournament.")
        raise Declined(fixed.format(option=min(rises)))
    if len(rises) == 2:
        raise Declined(_("Blinds rise by hands or by minutes, not both. Leave one of the two out."))

    implied: dict[str, Any] = {"computers": min(settings.computers, settings.seats - 1)}
    implied |= {"computers": 0} if settings.bankroll else {"buy_in": 0}
    if chosen.keys() & {"least_buy_in", "most_buy_in"}:
        implied["chips"] = min(max(settings.chips, settings.least_buy_in), settings.most_buy_in or MAX_CHIPS)
    if not settings.has_prize_pool:
        implied["bounty"] = 0
    if "hands_per_level" in chosen:
        implied["minutes_per_level"] = 0
    if settings.structure is Structure.LIMIT:
        implied["doubled_late_bets"] = False
    implied |= {field: getattr(Settings(), field) for field in settings.ruled_out}
    return replace(settings, **(implied | chosen))


def _blinds(typed: str, chips: int | None) -> tuple[int, int]:
    """Reads the blinds. If they are in money, so are any chips that came with them."""
    try:
        return parse_blinds(typed)
    except FractionalBlinds as money:
        if chips is None or chips * money.scale > MAX_CHIPS:
            raise
        options = f"blinds:{money.small}/{money.big} chips:{chips * money.scale}"
        raise Declined(sentences(str(money), _("Use `{options}`.").format(options=options))) from None

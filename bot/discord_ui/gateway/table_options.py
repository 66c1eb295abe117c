"""Defines a table's options, as `/holdem start` and `/club table` both take them, and the settings that they
give.
"""

import re
from dataclasses import replace
from enum import StrEnum
from inspect import Parameter, signature
from typing import Any

from discord.app_commands import Choice, Range, choices, describe

from bot.discord_ui.gateway.routes import Method
from bot.words.language import N_, _
from bot.words.refusals import Declined
from bot.words.typed.amounts import AmountError, parse_amount
from engine.rules.settings import LONGEST_CLOCK, MAX_CHIPS, MAX_SEATS, Ante, Difficulty, House, Mode, Settings
from engine.rules.state import Structure


def _values(options: type[StrEnum]) -> list[Choice[str]]:
    return [Choice(name=option.value, value=option.value) for option in options]


_CHOICES = {
    "mode": _values(Mode),
    "structure": _values(Structure),
    "house": _values(House),
    "ante": _values(Ante),
    "level": _values(Difficulty),
}
_DESCRIPTIONS = {
    # Translators: the brackets give the default. The choices themselves stay in English.
    "mode": N_("A tournament is played to the last chip; a cash game lets people come and go (tournament)"),
    "structure": N_("How much may be bet: anything, up to the pot, or fixed amounts (no-limit)"),
    "house": N_(
        "Simple shows every hand at a showdown; cardroom mucks losers and has a dead button (simple)"
    ),
    "ante": N_("A forced bet besides the blinds: from everyone, or from the big blind alone (none)"),
    "doubled_late_bets": N_("Make the least bet two big blinds on the turn and river (no)"),
    "chips": N_("Starting chips (1,000)"),
    "blinds": N_("The first blinds, as small/big (10/20)"),
    "hands_per_level": N_("Hands between rises of the blinds (5)"),
    "minutes_per_level": N_("Raise the blinds by the clock instead: minutes between rises"),
    "seats": N_("The most players at the table (10)"),
    "computers": N_("Computer players, who give way to friends (3)"),
    "level": N_("How well the computer players play (normal)"),
    "clock": N_("Seconds for a turn with two or more people, 15 to 600, or 0 for no clock (60)"),
    "coaching": N_("Allow hints, verdicts and odds during the game (yes)"),
    "straddle": N_("Allow straddles, in a cash game (no)"),
    "run_it_twice": N_("Offer two boards when all in, in a cash game (no)"),
    "rabbit_hunt": N_("See the cards that would have come (no)"),
    "show_one": N_("Show one card or both after any hand (no)"),
    "refilling_bank": N_("Refill time banks a little every orbit (no)"),
}


def table_options(handler: Method) -> Method:
    """Give a command the options of `settings_from`, before its own. It takes them as `**options`."""
    self, request, *own = (
        p for p in signature(handler).parameters.values() if p.kind is not Parameter.VAR_KEYWORD
    )
    _base, *shared = signature(settings_from).parameters.values()
    vars(handler)["__signature__"] = signature(handler).replace(parameters=[self, request, *shared, *own])
    return choices(**_CHOICES)(describe(**_DESCRIPTIONS)(handler))


def settings_from(
    base: Settings,
    mode: str | None = None,
    structure: str | None = None,
    house: str | None = None,
    ante: str | None = None,
    doubled_late_bets: bool | None = None,
    chips: Range[int, 2, MAX_CHIPS] | None = None,
    blinds: Range[str, 1, 30] | None = None,
    hands_per_level: Range[int, 1, 1000] | None = None,
    minutes_per_level: Range[int, 1, 600] | None = None,
    seats: Range[int, 2, MAX_SEATS] | None = None,
    computers: Range[int, 0, MAX_SEATS - 1] | None = None,
    level: str | None = None,
    clock: Range[int, 0, LONGEST_CLOCK] | None = None,
    coaching: bool | None = None,
    straddle: bool | None = None,
    run_it_twice: bool | None = None,
    rabbit_hunt: bool | None = None,
    show_one: bool | None = None,
    refilling_bank: bool | None = None,
) -> Settings:
    """Builds table settings from a command's options.

    Options left out are None. They keep their value in `base`, unless a chosen one rules that out.
    """
    settings = _changed(
        base,
        mode=mode and Mode(mode),
        structure=structure and Structure(structure),
        house=house and House(house),
        ante=ante and Ante(ante),
        doubled_late_bets=doubled_late_bets,
        chips=chips,
        blinds=blinds,
        hands_per_level=hands_per_level,
        minutes_per_level=minutes_per_level,
        seats=seats,
        computers=computers,
        difficulty=level and Difficulty(level),
        clock=clock,
        coaching=coaching,
        straddle=straddle,
        run_it_twice=run_it_twice,
        rabbit_hunt=rabbit_hunt,
        show_one=show_one,
        refilling_bank=refilling_bank,
    )
    settings.check()
    return settings


def _changed(base: Settings, **options: Any) -> Settings:
    chosen = {name: value for name, value in options.items() if value is not None}
    if "blinds" in chosen:
        chosen["small_blind"], chosen["big_blind"] = _blinds(chosen.pop("blinds"))
    settings = replace(base, **chosen)

    rises = chosen.keys() & {"hands_per_level", "minutes_per_level"}
    if rises and settings.mode is Mode.CASH:
        fixed = _("Blinds are fixed in a cash game. Leave out `{option}`, or play a tournament.")
        raise Declined(fixed.format(option=min(rises)))
    if len(rises) == 2:
        raise Declined(_("Blinds rise by hands or by minutes, not both. Leave one of the two out."))

    implied: dict[str, Any] = {"computers": min(settings.computers, settings.seats - 1)}
    if "hands_per_level" in chosen:
        implied["minutes_per_level"] = 0
    if settings.structure is Structure.LIMIT:
        implied["doubled_late_bets"] = False
    if settings.mode is not Mode.CASH:
        implied |= {"straddle": False, "run_it_twice": False}
    return replace(settings, **(implied | chosen))


def _blinds(typed: str) -> tuple[int, int]:
    try:
        small, big = map(parse_amount, re.split(r"[/\\:–-]", typed))
    except (AmountError, ValueError):
        raise Declined(_("Write the blinds as small/big, in whole chips, as in 25/50.")) from None
    return small, big

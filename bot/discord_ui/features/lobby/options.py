"""From the options of `/holdem start` to a table's settings."""

import re
from dataclasses import replace
from typing import Any

from bot.words.amounts import AmountError, parse_amount
from bot.words.language import _
from bot.words.refusals import Declined
from engine.rules.settings import Mode, Settings
from engine.rules.state import Structure


def settings_from(base: Settings, **options: Any) -> Settings:
    """Options left out are None. They keep their value in `base`, unless a chosen one rules that out."""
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
    return replace(settings, **(implied | chosen))


def _blinds(typed: str) -> tuple[int, int]:
    try:
        small, big = map(parse_amount, re.split(r"[/\\:–-]", typed))
    except (AmountError, ValueError):
        raise Declined(_("Write the blinds as small/big, in whole chips, as in 25/50.")) from None
    return small, big

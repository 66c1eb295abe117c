"""Defines the options of `/tournament create` that say how it is played, and the format that they give."""

from dataclasses import replace
from enum import StrEnum
from inspect import Parameter, signature
from typing import Any, NamedTuple, TypeVar, get_args

from discord.app_commands import Choice, Range, choices, describe

from bot.common.errors import Declined
from bot.common.words.language import N_
from bot.discord_io.incoming.routes import Method
from bot.tournaments.words.blinds import LONGEST_LIST, read_blinds
from bot.tournaments.words.formats import format_problem
from engine.rules.settings import LONGEST_CLOCK, MAX_CHIPS, MAX_SEATS, SHORTEST_CLOCK, Ante, Difficulty
from engine.rules.state import Structure
from engine.tournament.format import (
    CLUB_TABLE,
    LONGEST_BREAK,
    MAX_ENTRANTS,
    MAX_LEVELS,
    MAX_RE_ENTRIES,
    BadFormat,
    Format,
)

Changed = TypeVar("Changed", bound=Any)


class Speed(NamedTuple):
    big_blinds: int  # In a starting stack, at least.
    minutes: int  # In a level.


SPEEDS = {"turbo": Speed(50, 5), "regular": Speed(100, 10), "slow": Speed(200, 15)}
USUAL = Format(
    replace(CLUB_TABLE, chips=5000, small_blind=25, big_blind=50, minutes_per_level=10),
    late_levels=3,
    break_every=6,
)
_MINUTES_BETWEEN_BREAKS = 60
_LONGEST_LEVEL = 120  # Minutes.
_ROUND_SMALL_BLINDS = 1, 2, 5, *(first * 10**zeros for zeros in range(6) for first in (10, 15, 20, 25, 50))


def _values(options: type[StrEnum]) -> list[Choice[str]]:
    return [Choice(name=option.value, value=option.value) for option in options]


_CHOICES = {"structure": _values(Structure), "ante": _values(Ante), "level": _values(Difficulty)}
DESCRIPTIONS = {
    "blinds": N_("turbo, regular or slow, or your own list, like 25/50, 50/100, 100/200 (regular)"),
    "minutes_per_level": N_("Minutes between rises of the blinds (turbo 5, regular 10, slow 15)"),
    "chips": N_("Starting chips (5,000)"),
    "table_size": N_("The most players at one table (9)"),
    "fill_to": N_("Add computer players at the start, until there are this many players (none)"),
    "level": N_("How well the computer players play (normal)"),
    "structure": N_("How much may be bet: anything, up to the pot, or fixed amounts (no-limit)"),
    "ante": N_("A forced bet besides the blinds: from everyone, or from the big blind alone (none)"),
    "clock": N_("Seconds for a turn (60)"),
    "coaching": N_("Allow hints, verdicts and odds during play (no)"),
    "late_entry": N_("How many levels entry stays open for, or 0 to close it at the start (3)"),
    "re_entries": N_("How often someone who is out may enter again, while entry is open (0)"),
    "add_on": N_("Chips that each player may add once, at a break when entry closes (none)"),
    "break_every": N_("Levels between breaks, or 0 for no breaks (about one an hour)"),
    "break_minutes": N_("Minutes in a break (5)"),
    "paid_places": N_("How many places are paid, or 0 to go by the number of entries (0)"),
    "buy_in": N_("What an entry, a re-entry and the add-on each cost, from bankrolls, for prizes (nothing)"),
    "bounty": N_("The part of each buy-in that goes to whoever knocks that player out (none)"),
    "min_players": N_("Call it off if there are fewer players than this at the start (2)"),
    "max_players": N_("The most players who may enter (200)"),
}


def format_options(handler: Method) -> Method:
    """Gives a command the options of `format_from`, after its own. It takes them as `**options`."""
    own = [p for p in signature(handler).parameters.values() if p.kind is not Parameter.VAR_KEYWORD]
    _base, *shared = signature(format_from).parameters.values()
    vars(handler)["__signature__"] = signature(handler).replace(parameters=[*own, *shared])
    return choices(**_CHOICES)(describe(**DESCRIPTIONS)(handler))


def format_from(
    base: Format,
    blinds: Range[str, 1, LONGEST_LIST] | None = None,
    minutes_per_level: Range[int, 1, _LONGEST_LEVEL] | None = None,
    chips: Range[int, 2, MAX_CHIPS] | None = None,
    table_size: Range[int, 2, MAX_SEATS] | None = None,
    fill_to: Range[int, 0, MAX_ENTRANTS] | None = None,
    level: str | None = None,
    structure: str | None = None,
    ante: str | None = None,
    clock: Range[int, SHORTEST_CLOCK, LONGEST_CLOCK] | None = None,
    coaching: bool | None = None,
    late_entry: Range[int, 0, MAX_LEVELS] | None = None,
    re_entries: Range[int, 0, MAX_RE_ENTRIES] | None = None,
    add_on: Range[int, 0, MAX_CHIPS] | None = None,
    break_every: Range[int, 0, MAX_LEVELS] | None = None,
    break_minutes: Range[int, 1, LONGEST_BREAK] | None = None,
    paid_places: Range[int, 0, MAX_ENTRANTS] | None = None,
    buy_in: Range[int, 0, MAX_CHIPS] | None = None,
    min_players: Range[int, 2, MAX_ENTRANTS] | None = None,
    max_players: Range[int, 2, MAX_ENTRANTS] | None = None,
    bounty: Range[int, 0, MAX_CHIPS] | None = None,
) -> Format:
    """Builds a format from a command's options.

    Options left out are None. They keep their value in `base`, or follow one that was chosen.
    """
    paced = _with_blinds(base, blinds, chips or base.settings.chips)
    settings = _changed(
        paced.settings,
        minutes_per_level=minutes_per_level,
        seats=table_size,
        difficulty=level and Difficulty(level),
        structure=structure and Structure(structure),
        ante=ante and Ante(ante),
        clock=clock,
        coaching=coaching,
    )
    if break_every is None and base.break_every == _hourly(base.settings.minutes_per_level):
        break_every = _hourly(settings.minutes_per_level)
    chosen = _changed(
        paced,
        settings=settings,
        fill_to=fill_to,
        late_levels=late_entry,
        re_entries=re_entries,
        add_on=add_on,
        break_every=break_every,
        break_minutes=break_minutes,
        paid_places=paid_places,
        buy_in=buy_in,
        bounty=0 if buy_in == 0 and bounty is None else bounty,
        least_entrants=min_players,
        most_entrants=max_players,
    )
    try:
        chosen.check()
    except BadFormat as error:
        raise Declined(format_problem(error.problem, chosen)) from None
    return chosen


def bounds_of(option: str) -> tuple[int, int]:
    """Returns the least and the most that an option takes, or for a text, its length."""
    limits, _none = get_args(signature(format_from).parameters[option].annotation)
    return limits.min_value, limits.max_value


def _with_blinds(base: Format, typed: str | None, chips: int) -> Format:
    """Applies the typed blinds.

    Unless they are listed, the blinds go with the chips, so that a tournament stays as long as it was.
    """
    was = base.settings
    speed = SPEEDS.get(typed.strip(" `\"'.").casefold()) if typed else None
    if not speed and (typed or base.blinds or chips == was.chips):
        return replace(
            base, settings=replace(was, chips=chips), blinds=read_blinds(typed) if typed else base.blinds
        )
    big_blinds, minutes = speed or Speed(was.chips // was.big_blind, was.minutes_per_level)
    small = max((each for each in _ROUND_SMALL_BLINDS if 2 * each * big_blinds <= chips), default=1)
    settings = replace(was, chips=chips, small_blind=small, big_blind=2 * small, minutes_per_level=minutes)
    return replace(base, settings=settings, blinds=())


def _hourly(minutes_per_level: int) -> int:
    return max(1, _MINUTES_BETWEEN_BREAKS // minutes_per_level)


def _changed(base: Changed, **options: Any) -> Changed:
    return replace(base, **{name: value for name, value in options.items() if value is not None})

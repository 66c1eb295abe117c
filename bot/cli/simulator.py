"""Runs simulated games on every core, and reports them."""

import json
import math
import sys
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache, partial
from pkgutil import resolve_name
from statistics import fmean

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.cores import every_core
from bot.common.console import progress
from engine.appraisal.appraisal import QUICK_EFFORT
from engine.players.characters import CHARACTERS, Character
from engine.rules.errors import RuleError
from engine.rules.settings import MAX_SEATS, Difficulty
from engine.simulation.games import PlayedGame, play_game
from engine.simulation.scripts import SCRIPTS
from engine.strategy.player import Player
from engine.strategy.style import Style

_Z = 1.96
_FEWER_SAMPLES = (
    f"The hint seat draws at most {QUICK_EFFORT.most_deals:,} samples, fewer than the Hint button."
)


class BadSeat(Exception):
    """A seat of the simulation names no usable player. The message says what is wrong."""


@cache
def player_named(name: str) -> Player:
    known = {key.lower(): player for key, player in {**CHARACTERS, **SCRIPTS}.items()}
    if ":" not in name:
        who, at, level = (part.strip() for part in name.lower().partition("@"))
        if who not in known:
            raise BadSeat(f"There is no player {who!r}. Choose from {', '.join(known)}, or give module:name.")
        return _at_level(known[who], who, level) if at else known[who]
    sys.path.append("")  # So that a module in the current folder is found.
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise BadSeat(f"Cannot load {name!r}: {error}.") from None
    player: Player = found() if isinstance(found, type) else found
    if not hasattr(player, "decide"):
        raise BadSeat(f"{name!r} is not a Player: it has no decide method.")
    return player


def _at_level(player: Player, name: str, level: str) -> Player:
    if not isinstance(player, Character):
        raise BadSeat(f"{name!r} is a script, and only computer players have levels. Leave out '@{level}'.")
    try:
        return player.at(Difficulty(level))
    except ValueError:
        raise BadSeat(f"There is no level {level!r}. Choose from {', '.join(Difficulty)}.") from None


def play(names: Sequence[str], games: int, seed: int) -> list[PlayedGame]:
    if not 2 <= len(names) <= MAX_SEATS:
        raise BadSeat(f"A table has 2 to {MAX_SEATS} seats, not {len(names)}. Try all-in,mabel,otto,june.")
    for name in names:
        player_named(name)
    outcomes: list[PlayedGame] = []
    with every_core() as in_order, progress("Playing", games) as reach:
        for outcome in in_order(partial(_play_one, names, seed), range(games)):
            outcomes.append(outcome)
            reach(len(outcomes))
    return outcomes


def _play_one(names: Sequence[str], seed: int, number: int) -> PlayedGame:
    try:
        return play_game([player_named(name) for name in names], seed, number)
    except RuleError as error:
        raise BadSeat(f"A player chose an illegal action in game {number + 1}: {error!r}.") from None


def interval(share: float, games: int) -> tuple[float, float]:
    """Returns wilson's 95% interval, which stays honest near 0 and 1."""
    weight = _Z**2 / games
    reach = _Z * math.sqrt(share * (1 - share) / games + weight / (4 * games))
    return max(0, (share + weight / 2 - reach) / (1 + weight)), min(
        1, (share + weight / 2 + reach) / (1 + weight)
    )


def print_json(names: Sequence[str], outcomes: Sequence[PlayedGame]) -> None:
    wins = _wins(outcomes)
    report = {
        "games": len(outcomes),
        "hands_per_game": fmean(outcome.hands for outcome in outcomes),
        "seats": names,
        "wins": wins,
        "intervals": [interval(share, len(outcomes)) for share in wins],
        "styles": [asdict(style) for style in _styles(outcomes)],
    }
    typer.echo(json.dumps(report | ({"note": _FEWER_SAMPLES} if "hint" in map(str.lower, names) else {})))


def print_table(names: Sequence[str], outcomes: Sequence[PlayedGame]) -> None:
    table = Table("Seat", box=None)
    for heading in "Wins", "95% interval", "Enters", "Raises", "Bluffs":
        table.add_column(heading, justify="right")
    for name, share, style in zip(names, _wins(outcomes), _styles(outcomes), strict=True):
        low, high = interval(share, len(outcomes))
        rates = style.entered / style.hands, style.raised / style.hands, style.bluffs / max(1, style.bets)
        table.add_row(name, f"{share:.1%}", f"{low:.1%} to {high:.1%}", *(f"{rate:.0%}" for rate in rates))
    Console(markup=False, emoji=False).print(table)
    typer.echo(f"\n{len(outcomes):,} games of {fmean(o.hands for o in outcomes):.1f} hands on average.")
    typer.echo("Enters and raises are before the flop. Bluffs are later bets made with no pair of one's own.")
    if "hint" in map(str.lower, names):
        typer.echo(_FEWER_SAMPLES)


def _wins(outcomes: Sequence[PlayedGame]) -> list[float]:
    return [fmean(outcome.winner == seat for outcome in outcomes) for seat in range(len(outcomes[0].styles))]


def _styles(outcomes: Sequence[PlayedGame]) -> list[Style]:
    return [sum(styles, Style()) for styles in zip(*(outcome.styles for outcome in outcomes), strict=True)]

"""One hand's PHH fields, checked for form. Whether its actions are legal is for `replay` to say."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from engine.cards import DECK, Cards, notation
from engine.history.amounts import MOST_DIGITS, Amount, Unit, is_amount, unit_for
from engine.history.export import VARIANTS
from engine.rules.settings import Mode
from engine.rules.state import Setup, Stakes, Structure

MOST_PLAYERS = 23  # As many as one deck can serve.
MOST_ACTIONS = 10_000

_STRUCTURES = {variant: structure for structure, variant in VARIANTS.items()}
_CARDS = {notation([card]).lower(): card for card in DECK}
_PLAYER = re.compile(r"p([0-9]{1,6})")
_NUMBER = re.compile(r"[+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?")
_INFINITY = Decimal("inf")


class Unreadable(Exception):
    """This is not a hand of Hold'em in PHH. The message names the cause."""


class Verb(StrEnum):
    DEAL = "dh"
    BOARD = "db"
    FOLD = "f"
    CHECK_OR_CALL = "cc"
    WAGER = "cbr"
    SHOW = "sm"
    SHOW_DEALT = "sm -"
    MUCK = "muck"


class Step(NamedTuple):
    number: int  # Its place in `actions`, from 1.
    verb: Verb
    seat: int = 0
    to: Amount = 0
    cards: Cards = ()
    unknown: int = 0  # How many more cards are written `??`.


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    steps: tuple[Step, ...] = field(repr=False)
    names: tuple[str, ...]
    mode: Mode
    unit: Unit
    finishing: tuple[int | None, ...] | None  # None for a seat whose result is unknown.
    unknown_stacks: frozenset[int]  # The seats that start with `inf`.


def read_record(fields: Mapping[str, Any]) -> Record:
    variant = _required(fields, "variant")
    structure = _STRUCTURES.get(variant.strip().upper()) if isinstance(variant, str) else None
    if structure is None:
        raise Unreadable(f"variant {_quoted(variant)} is not Texas Hold'em; only NT, PT and FT are played")

    stacks = _amounts(fields, "starting_stacks", unknown=True)
    count = len(stacks)
    if not 2 <= count <= MOST_PLAYERS or not all(stacks):
        raise Unreadable(f"starting_stacks must list 2 to {MOST_PLAYERS} players, each with chips")
    antes, blinds = _amounts(fields, "antes", count), _blinds(fields, count)
    if count == 2:
        antes, blinds = antes[::-1], blinds[::-1]
    nominal = _amounts(fields, "_nominal_blinds", 2) if "_nominal_blinds" in fields else [0, 0]
    recorded = "finishing_stacks" in fields
    finishing = _amounts(fields, "finishing_stacks", count, unknown=True) if recorded else []
    early, late = _least_bets(fields, structure)
    steps = _steps(_required(fields, "actions"))

    unit = unit_for([*stacks, *antes, *blinds, *nominal, *finishing, early, late, *(s.to for s in steps)])
    small, big = _blind_seats(blinds)
    small_blind = nominal[0] if small is None else blinds[small]
    chips = unit.chips
    stakes = Stakes(
        structure, chips(small_blind), chips(blinds[big]), chips(early), chips(late), _max_bets(fields)
    )
    matched = fields.get("ante_trimming_status", False)
    if not isinstance(matched, bool):
        raise Unreadable("ante_trimming_status must be true or false, without quotes")
    return Record(
        Setup(stakes, tuple(map(chips, stacks)), small, big, tuple(map(chips, antes)), matched),
        steps,
        _names(fields.get("players"), count),
        _mode(fields),
        unit,
        tuple(None if stack == _INFINITY else chips(stack) for stack in finishing) or None,
        frozenset(seat for seat, stack in enumerate(stacks) if stack == _INFINITY),
    )


def _required(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise Unreadable(f"the field {name} is missing")
    return fields[name]


def _amounts(
    fields: Mapping[str, Any], name: str, count: int | None = None, *, unknown: bool = False
) -> list[Amount]:
    values = _required(fields, name)
    if not isinstance(values, list):
        raise Unreadable(f"{name} must be a list of numbers")
    if count is not None and len(values) != count:
        raise Unreadable(f"{name} must hold {count} amounts, not {len(values)}")
    for value in values:
        if not ((is_amount(value) and value >= 0) or (unknown and value == _INFINITY)):
            raise Unreadable(f"{name} must hold numbers from 0 up, of at most {MOST_DIGITS} digits")
    return values


def _blinds(fields: Mapping[str, Any], count: int) -> list[Amount]:
    written = fields.get("blinds_or_straddles")
    if isinstance(written, list) and any(is_amount(blind) and blind < 0 for blind in written):
        raise Unreadable("a negative blind marks a newcomer's extra post, which is not played here")
    blinds = _amounts(fields, "blinds_or_straddles", count)
    for seat in range(2, count):
        if blinds[seat]:
            raise Unreadable(f"p{seat + 1} posts a straddle, which is not played here")
    return blinds


def _blind_seats(blinds: Sequence[Amount]) -> tuple[int | None, int]:
    if not any(blinds):
        return None, len(blinds) - 1  # Play opens left of the big blind's seat, so with p1.
    first_is_big = blinds[0] > blinds[1] or (blinds[0] == blinds[1] and len(blinds) == 2)
    small, big = (1, 0) if first_is_big else (0, 1)
    return small if blinds[small] else None, big


def _least_bets(fields: Mapping[str, Any], structure: Structure) -> tuple[Amount, Amount]:
    if structure is Structure.LIMIT:
        names = ("small_bet", "big_bet")
    else:
        names = ("min_bet", "_late_min_bet" if "_late_min_bet" in fields else "min_bet")
    for name in names:
        if not is_amount(_required(fields, name)) or fields[name] <= 0:
            raise Unreadable(f"{name} must be a number above 0, of at most {MOST_DIGITS} digits")
    return fields[names[0]], fields[names[1]]


def _max_bets(fields: Mapping[str, Any]) -> int:
    bets = fields.get("_limit_max_bets", 4)
    if type(bets) is not int or bets < 1:
        raise Unreadable("_limit_max_bets must be a whole number from 1 up")
    return bets


def _mode(fields: Mapping[str, Any]) -> Mode:
    mode = fields.get("_mode", Mode.CASH)
    if not isinstance(mode, str) or mode.strip().lower() not in tuple(Mode):
        raise Unreadable("_mode must be 'tournament' or 'cash'")
    return Mode(mode.strip().lower())


def _names(players: object, count: int) -> tuple[str, ...]:
    """Names decide nothing, so a hand with faulty ones is still played."""
    names = players if isinstance(players, list) and len(players) == count else [""] * count
    return tuple(
        name if isinstance(name, str) and name.strip() else f"p{place}" for place, name in enumerate(names, 1)
    )


def _steps(actions: object) -> tuple[Step, ...]:
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise Unreadable("actions must be a list of quoted actions")
    if len(actions) > MOST_ACTIONS:
        raise Unreadable(f"a hand may have at most {MOST_ACTIONS:,} actions")
    steps = []
    for number, action in enumerate(actions, 1):
        if words := action.partition("#")[0].lower().split():
            try:
                steps.append(_step(number, words))
            except Unreadable as error:
                raise Unreadable(f"action {number}, {_quoted(action)}: {error}") from None
    return tuple(steps)


def _step(number: int, words: list[str]) -> Step:
    match words:
        case [player, "f"]:
            return Step(number, Verb.FOLD, _seat(player))
        case [player, "cc"]:
            return Step(number, Verb.CHECK_OR_CALL, _seat(player))
        case ["d", "dh", player, *cards] if cards:
            return Step(number, Verb.DEAL, _seat(player), 0, *_cards(cards))
        case ["d", "db", *cards] if cards:
            board, unknown = _cards(cards)
            if unknown:
                raise Unreadable("board cards must be known")
            return Step(number, Verb.BOARD, cards=board)
        case [player, "cbr", amount]:
            return Step(number, Verb.WAGER, _seat(player), _amount(amount))
        case [player, "sm"]:
            return Step(number, Verb.MUCK, _seat(player))
        case [player, "sm", "-"]:
            return Step(number, Verb.SHOW_DEALT, _seat(player))
        case [player, "sm", *cards]:
            return Step(number, Verb.SHOW, _seat(player), 0, *_cards(cards))
    raise Unreadable("Hold'em has no such action")


def _seat(player: str) -> int:
    if not (found := _PLAYER.fullmatch(player)):
        raise Unreadable("players are written p1, p2 and so on")
    return int(found[1]) - 1


def _amount(word: str) -> Decimal:
    if not _NUMBER.fullmatch(word) or not is_amount(amount := Decimal(word.replace(",", ""))):
        raise Unreadable(f"the amount must be a number such as 60 or 0.25, of at most {MOST_DIGITS} digits")
    return amount


def _cards(words: list[str]) -> tuple[Cards, int]:
    text = "".join(words).replace("10", "t")
    names = [text[place : place + 2] for place in range(0, len(text), 2)]
    try:
        return tuple(_CARDS[name] for name in names if name != "??"), names.count("??")
    except KeyError:
        raise Unreadable("cards are written as in AsTd, or ?? if unknown") from None


def _quoted(value: object) -> str:
    if not isinstance(value, str):
        return f"of type {type(value).__name__}"
    return repr(value if len(value) <= 40 else value[:40] + "...")

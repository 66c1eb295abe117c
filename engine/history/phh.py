"""Reads one hand's PHH fields, checked for form. Whether its actions are legal is for `replay` to say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from typing import Any, NamedTuple

from engine.cards import DECK, FULL_BOARD, Cards, notation
from engine.history.amounts import Amount, Unit, is_amount, unit_for
from engine.history.blinds import blind_seats, extra_blinds
from engine.history.export import VARIANTS
from engine.history.problems import Flawed, Problem
from engine.rules.hand import usual_blind_seats
from engine.rules.settings import Mode
from engine.rules.state import Setup, Stakes, Structure

MOST_PLAYERS = 23  # As many as one deck can serve.
MOST_ACTIONS = 10_000
MOST_MORE_BOARDS = 2

_STRUCTURES = {variant: structure for structure, variant in VARIANTS.items()}
_CARDS = {notation([card]).lower(): card for card in DECK}
_PLAYER = re.compile(r"p([0-9]{1,6})")
_NUMBER = re.compile(r"[+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?")
_LONGEST_REMEMBERED = 20
_INFINITY = Decimal("inf")


class Code(StrEnum):
    """Says what an action does, as PHH abbreviates it."""

    DEAL = "dh"
    BOARD = "db"
    FOLD = "f"
    CHECK_OR_CALL = "cc"
    WAGER = "cbr"
    SHOW = "sm"
    SHOW_DEALT = "sm -"
    MUCK = "muck"


class WrittenAction(NamedTuple):
    number: int  # Its place in `actions`, from 1.
    code: Code
    seat: int = 0
    to: Amount = 0
    cards: Cards = ()
    unknown: int = 0  # How many more cards are written `??`.


@dataclass(frozen=True, slots=True)
class HandHistory:
    setup: Setup
    actions: tuple[WrittenAction, ...] = field(repr=False)
    names: tuple[str, ...]
    mode: Mode
    unit: Unit
    finishing: tuple[int | None, ...] | None  # None for a seat whose result is unknown.
    unknown_stacks: frozenset[int]  # The seats that start with `inf`.
    winnings: tuple[int, ...]  # What each seat collected after rake. Empty if the file does not say.
    rake: int | None  # All that the house kept, if the file says.
    aside: tuple[int, ...]  # What each seat ends with outside the pots. Empty if none has any.
    more_boards: tuple[Cards, ...]  # Those that `actions` leaves out.
    coachable: bool  # False for a double board, which the coach does not know.


def read_history(fields: Mapping[str, Any]) -> HandHistory:
    variant = _required(fields, "variant")
    if not isinstance(variant, str):
        raise Flawed(Problem.VARIANT_NOT_TEXT, type=type(variant).__name__)
    structure = _STRUCTURES.get(variant.strip().upper())
    if structure is None:
        raise Flawed(Problem.OTHER_VARIANT, text=variant)

    stacks = _amounts(fields, "starting_stacks", unknown=True)
    count = len(stacks)
    if not 2 <= count <= MOST_PLAYERS or not all(stacks):
        raise Flawed(Problem.PLAYER_COUNT)
    antes, blinds = _amounts(fields, "antes", count), _blinds(fields, count)
    if count == 2:
        antes, blinds = antes[::-1], blinds[::-1]
    nominal = _amounts(fields, "_nominal_blinds", 2) if "_nominal_blinds" in fields else [0, 0]
    recorded = "finishing_stacks" in fields
    finishing = _amounts(fields, "finishing_stacks", count, unknown=True) if recorded else []
    winnings = _amounts(fields, "winnings", count) if "winnings" in fields else []
    early, late = _least_bets(fields, structure)
    actions = _actions(_required(fields, "actions"))

    side = _signed(fields, "_side_payments", count) if "_side_payments" in fields else [0] * count
    rake, cap, house, bounty = (
        _optional(fields, name) for name in ("_rake", "_cap", "_house_chips", "_seven_deuce")
    )

    wagers = [action.to for action in actions if action.to]
    sums = [*finishing, *winnings, *side, rake, cap, house, bounty]
    unit = unit_for([*stacks, *antes, *blinds, *nominal, *sums, early, late, *wagers])
    chips = unit.chips
    posted = list(map(chips, blinds))
    small: int | None
    if bomb_pot := _is_bomb_pot(fields, antes, blinds):
        small, big = usual_blind_seats(count)
        small_blind, big_blind = chips(nominal[0]), chips(nominal[1] or early)
    elif "_blind_seats" in fields:
        small, big = _named_blind_seats(fields, count)
        small_blind, big_blind = map(chips, _amounts(fields, "_nominal_blinds", 2))
    else:
        small, big = blind_seats(posted, least_bet=chips(early), nominal_big=chips(nominal[1]))
        small_blind, big_blind = chips(nominal[0]) if small is None else posted[small], max(0, posted[big])
    stakes = Stakes(structure, small_blind, big_blind, chips(early), chips(late), _max_bets(fields))
    straddles, posts = extra_blinds(posted, small, big, big_blind)
    matched = fields.get("ante_trimming_status", False)
    if not isinstance(matched, bool):
        raise Flawed(Problem.BAD_ANTE_TRIMMING)
    in_play = tuple(map(chips, [min(stack, cap) for stack in stacks] if cap else stacks))
    aside = (
        chips(paid) + chips(stack) - kept for paid, stack, kept in zip(side, stacks, in_play, strict=True)
    )
    forced = small, big, tuple(map(chips, antes)), matched, straddles, posts
    return HandHistory(
        Setup(stakes, in_play, *forced, chips(house), bomb_pot, chips(bounty)),
        actions,
        _names(fields.get("players"), count),
        _mode(fields),
        unit,
        tuple(None if stack == _INFINITY else chips(stack) for stack in finishing) or None,
        frozenset(seat for seat, stack in enumerate(stacks) if stack == _INFINITY),
        tuple(map(chips, winnings)),
        chips(rake) if winnings and "_rake" in fields else None,
        tuple(aside) if cap or any(side) else (),
        _more_boards(fields["_more_boards"]) if "_more_boards" in fields else (),
        not fields.get("_double_board"),
    )


def _required(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise Flawed(Problem.MISSING_FIELD, field=name)
    return fields[name]


def _list(fields: Mapping[str, Any], name: str, count: int | None) -> list[Any]:
    values = _required(fields, name)
    if not isinstance(values, list):
        raise Flawed(Problem.NOT_A_LIST, field=name)
    if count is not None and len(values) != count:
        raise Flawed(Problem.LIST_LENGTH, field=name, due=count, count=len(values))
    return values


def _amounts(
    fields: Mapping[str, Any], name: str, count: int | None = None, *, unknown: bool = False
) -> list[Amount]:
    values = _list(fields, name, count)
    for value in values:
        if not (
            (is_amount(value) and value >= 0)
            or (unknown and isinstance(value, Decimal) and value == _INFINITY)
        ):
            raise Flawed(Problem.BAD_AMOUNTS, field=name)
    return values


def _blinds(fields: Mapping[str, Any], count: int) -> list[Amount]:
    """Reads the blinds, which alone may be negative."""
    blinds = _list(fields, "blinds_or_straddles", count)
    if not all(map(is_amount, blinds)):
        raise Flawed(Problem.BAD_BLINDS)
    return blinds


def _is_bomb_pot(fields: Mapping[str, Any], antes: list[Amount], blinds: list[Amount]) -> bool:
    bomb_pot = fields.get("_bomb_pot", False)
    if not isinstance(bomb_pot, bool) or (bomb_pot and (any(blinds) or not any(antes))):
        raise Flawed(Problem.BAD_FIELD, field="_bomb_pot")
    return bomb_pot


def _signed(fields: Mapping[str, Any], name: str, count: int) -> list[Amount]:
    values = _list(fields, name, count)
    if not all(map(is_amount, values)):
        raise Flawed(Problem.BAD_FIELD, field=name)
    return values


def _optional(fields: Mapping[str, Any], name: str) -> Amount:
    amount: Amount = fields.get(name, 0)
    if not is_amount(amount) or amount < 0:
        raise Flawed(Problem.BAD_FIELD, field=name)
    return amount


def _named_blind_seats(fields: Mapping[str, Any], count: int) -> tuple[int | None, int]:
    small, big = seats = _list(fields, "_blind_seats", 2)
    if any(type(seat) is not int or not 0 <= seat <= count for seat in seats) or big in (0, small):
        raise Flawed(Problem.BAD_FIELD, field="_blind_seats")
    return small - 1 if small else None, big - 1


def _more_boards(texts: object) -> tuple[Cards, ...]:
    if isinstance(texts, list) and len(texts) <= MOST_MORE_BOARDS and all(isinstance(t, str) for t in texts):
        try:
            boards = tuple(_cards(text.lower().split())[0] for text in texts)
        except Flawed:
            pass
        else:
            if all(len(board) == FULL_BOARD for board in boards):
                return boards
    raise Flawed(Problem.BAD_FIELD, field="_more_boards")


def _least_bets(fields: Mapping[str, Any], structure: Structure) -> tuple[Amount, Amount]:
    if structure is Structure.LIMIT:
        names = ("small_bet", "big_bet")
    else:
        names = ("min_bet", "_late_min_bet" if "_late_min_bet" in fields else "min_bet")
    for name in names:
        if not is_amount(_required(fields, name)) or fields[name] <= 0:
            raise Flawed(Problem.BAD_LEAST_BET, field=name)
    return fields[names[0]], fields[names[1]]


def _max_bets(fields: Mapping[str, Any]) -> int:
    bets = fields.get("_limit_max_bets", 4)
    if type(bets) is not int or bets < 1:
        raise Flawed(Problem.BAD_MAX_BETS)
    return bets


def _mode(fields: Mapping[str, Any]) -> Mode:
    if "_mode" not in fields:
        return Mode.CASH
    mode = fields["_mode"]
    if not isinstance(mode, str) or mode.strip().lower() not in tuple(Mode):
        raise Flawed(Problem.BAD_MODE)
    return Mode(mode.strip().lower())


def _names(players: object, count: int) -> tuple[str, ...]:
    """Reads the players' names. Names decide nothing, so a hand with faulty ones is still played."""
    names = players if isinstance(players, list) and len(players) == count else [""] * count
    return tuple(
        name if isinstance(name, str) and name.strip() else f"p{place}" for place, name in enumerate(names, 1)
    )


def _actions(texts: object) -> tuple[WrittenAction, ...]:
    if not isinstance(texts, list) or not all(isinstance(action, str) for action in texts):
        raise Flawed(Problem.ACTIONS_NOT_TEXT)
    if len(texts) > MOST_ACTIONS:
        raise Flawed(Problem.TOO_MANY_ACTIONS)
    actions = []
    for number, action in enumerate(texts, 1):
        try:
            written = (_remembered if len(action) <= _LONGEST_REMEMBERED else _written)(number, action)
        except Flawed as error:
            raise Flawed(error.diagnosis.problem, action=number, text=action) from None
        if written:
            actions.append(written)
    return tuple(actions)


def _written(number: int, text: str) -> WrittenAction | None:
    words = text.partition("#")[0].lower().split()
    return _action(number, words) if words else None


_remembered = lru_cache(maxsize=8192)(_written)  # Most actions are the same from hand to hand.


def _action(number: int, words: list[str]) -> WrittenAction:
    match words:
        case [player, "f"]:
            return WrittenAction(number, Code.FOLD, _seat(player))
        case [player, "cc"]:
            return WrittenAction(number, Code.CHECK_OR_CALL, _seat(player))
        case ["d", "dh", player, *cards] if cards:
            return WrittenAction(number, Code.DEAL, _seat(player), 0, *_cards(cards))
        case ["d", "db", *cards] if cards:
            board, unknown = _cards(cards)
            if unknown:
                raise Flawed(Problem.UNKNOWN_BOARD)
            return WrittenAction(number, Code.BOARD, cards=board)
        case [player, "cbr", amount]:
            return WrittenAction(number, Code.WAGER, _seat(player), _amount(amount))
        case [player, "sm"]:
            return WrittenAction(number, Code.MUCK, _seat(player))
        case [player, "sm", "-"]:
            return WrittenAction(number, Code.SHOW_DEALT, _seat(player))
        case [player, "sm", *cards]:
            return WrittenAction(number, Code.SHOW, _seat(player), 0, *_cards(cards))
    raise Flawed(Problem.UNKNOWN_ACTION)


def _seat(player: str) -> int:
    if not (found := _PLAYER.fullmatch(player)):
        raise Flawed(Problem.BAD_PLAYER)
    return int(found[1]) - 1


def _amount(word: str) -> Decimal:
    if not _NUMBER.fullmatch(word) or not is_amount(amount := Decimal(word.replace(",", ""))):
        raise Flawed(Problem.BAD_AMOUNT)
    return amount


def _cards(words: list[str]) -> tuple[Cards, int]:
    text = "".join(words).replace("10", "t")
    names = [text[place : place + 2] for place in range(0, len(text), 2)]
    try:
        return tuple(_CARDS[name] for name in names if name != "??"), names.count("??")
    except KeyError:
        raise Flawed(Problem.BAD_CARDS) from None

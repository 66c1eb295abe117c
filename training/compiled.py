"""Numba, and the engine's own functions made callable from compiled code."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from engine.odds import evaluator, ranges
from engine.strategy import evidence, inputs, menu, situation

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any  # One element of a structured array, whose fields Numba reads as attributes.

for shared in (
    evaluator.rank_one,
    ranges.index_of,
    situation.wager_weight,
    menu.at_stake,
    menu.wager_to,
    menu.stake,
    menu.size_in_pots,
    menu.value_unit,
    menu.is_open_limp,
    menu.is_ordinary,
    menu.is_allowed,
    inputs.flags,
    inputs.measures,
    evidence.shove_size,
    evidence.is_shove,
    evidence.faces_a_shove,
    evidence.traits_at,
    evidence.evidence,
    evidence.believable,
):
    register_jitable(shared)


def compiled(function: Function) -> Function:
    """Compiled code lets go of the interpreter's lock, so that two threads can use two cores."""
    return cast(Function, numba.njit(nogil=True, error_model="numpy")(function))

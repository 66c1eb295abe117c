"""Defines the learned model: three small networks, run with NumPy. `training/` makes their weights."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.strategy.inputs import CARDS_AT, PREFLOP_INPUTS, SITUATION_AT
from engine.strategy.menu import MENU
from engine.strategy.situation import Singles

Flags = NDArray[np.bool_]
# Each layer is a matrix whose last row is its bias.
Network = list[Singles]

NETWORKS = ("preflop", "postflop", "norms")


def activations(network: Network, rows: Singles) -> list[Singles]:
    """Returns the rows as each layer receives them, and last the network's output."""
    passed = [rows]
    for layer in network:
        if len(passed) > 1:
            np.maximum(passed[-1], 0, out=passed[-1])
        passed.append(passed[-1] @ layer[:-1])
        passed[-1] += layer[-1]
    return passed


def log_chances(scores: Singles, allowed: Flags) -> Singles:
    """Returns the logarithm of a softmax over the allowed actions."""
    scores = np.where(allowed, scores, np.float32(-1e4))
    scores -= scores.max(axis=-1, keepdims=True)
    scores -= np.log(np.exp(scores).sum(axis=-1, keepdims=True))
    return scores


@dataclass(frozen=True)
class Model:
    """Holds the two networks.

    `preflop` and `postflop` each give a score and then a value for every action on the menu.

    `norms` sees no cards and no reads, and scores how often sound play takes each action.
    """

    preflop: Network
    postflop: Network
    norms: Network
    errors: Singles  # By street: how far a value is typically off, in its own unit.

    def judge(self, rows: Singles, *, flopped: bool) -> tuple[Singles, Singles]:
        """Returns the scores and the values, for rows that are all before the flop or all after it."""
        network, seen = (self.postflop, rows) if flopped else (self.preflop, rows[..., :PREFLOP_INPUTS])
        output = activations(network, seen)[-1]
        return output[..., :MENU], output[..., MENU:]

    def judge_holdings(self, row: Singles, holdings: Singles, *, flopped: bool) -> tuple[Singles, Singles]:
        """Works as `judge`, for one row that has no cards, with each of the `holdings` in their place.

        All else in the row is the same for each, so it is weighed once and joins the first layer's bias.
        """
        first, *rest = self.postflop if flopped else self.preflop
        bias = row[: len(first) - 1] @ first[:-1] + first[-1]
        output = activations([np.vstack([first[CARDS_AT:SITUATION_AT], bias]), *rest], holdings)[-1]
        return output[:, :MENU], output[:, MENU:]

    def usual(self, rows: Singles, allowed: Flags) -> Singles:
        return np.exp(log_chances(activations(self.norms, rows[..., SITUATION_AT:])[-1], allowed))

    def arrays(self) -> dict[str, Any]:
        layers = {f"{name}{n}": layer for name in NETWORKS for n, layer in enumerate(getattr(self, name))}
        return {**layers, "errors": self.errors}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Singles]) -> "Model":
        preflop, postflop, norms = (
            [arrays[key] for key in sorted(arrays) if key.startswith(name)] for name in NETWORKS
        )
        return cls(preflop, postflop, norms, arrays["errors"])

    @cached_property
    def version(self) -> str:
        """Returns a version that changes whenever a weight does."""
        return sha256(b"".join(array.tobytes() for array in self.arrays().values())).hexdigest()[:12]


@cache
def shipped() -> Model:
    """Loads the shipped model.

    The weights are part of the package, as constants would be, and are read once.
    """
    with files("engine.strategy").joinpath("weights.npz").open("rb") as file:
        return Model.from_arrays(np.load(file, allow_pickle=False))

"""The training loop, its schedule and its checkpoints."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import default_rng

from engine.strategy.network import Model
from engine.strategy.situation import Singles
from training import learning, optimiser
from training.selfplay import Room

ROOMS, TABLES = 2, 1536
# Each falls from the first figure to the second as the run goes on.
_RATE = 0.003, 0.0001
_LOOSENESS = 0.03, 0.016
_WARM_UP = 100
_AVERAGED = 0.03  # The model that is kept is a running mean over about this share of the run.


@dataclass(slots=True)
class Progress:
    """Everything that a run needs in order to go on."""

    step: int
    playing: Model
    averaged: Model
    momenta: Model
    squares: Model

    @classmethod
    def fresh(cls, seed: int) -> "Progress":
        return cls.starting_from(learning.untrained(default_rng(seed)), 0)

    @classmethod
    def starting_from(cls, model: Model, step: int) -> "Progress":
        copies = ({key: array * share for key, array in model.arrays().items()} for share in (1, 0, 0))
        return cls(step, model, *map(Model.from_arrays, copies))

    def save(self, path: Path) -> None:
        arrays = {f"{part}.{key}": a for part in _PARTS for key, a in getattr(self, part).arrays().items()}
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, step=self.step, **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Progress":
        with np.load(path) as saved:
            parts = [{k.split(".")[1]: saved[k] for k in saved if k.startswith(f"{p}.")} for p in _PARTS]
            return cls(int(saved["step"]), *map(Model.from_arrays, parts))


_PARTS = ("playing", "averaged", "momenta", "squares")


def train(progress: Progress, seed: int, steps: int, threads: int) -> Iterator[int]:
    """Improve `progress` in place, and after each step give the hands dealt since this call."""
    rooms = [Room(TABLES, default_rng([seed, progress.step, number])) for number in range(ROOMS)]
    with ThreadPoolExecutor(threads) as pool:
        while progress.step < steps:
            done = progress.step / steps
            looseness = _LOOSENESS[0] * (_LOOSENESS[1] / _LOOSENESS[0]) ** min(1, done / 0.7) ** 0.7
            rate = (_RATE[1] + (_RATE[0] - _RATE[1]) * (1 - done) ** 2) * min(
                1, (progress.step + 1) / _WARM_UP
            )
            from_each_room = pool.map(partial(_study, progress, looseness), rooms)
            directions = [sum(parts) for parts in zip(*from_each_room, strict=True)]
            state = map(_layers, (progress.playing, progress.momenta, progress.squares))
            layers, momenta, squares = state
            list(pool.map(partial(optimiser.step, rate=rate), layers, directions, momenta, squares))
            progress.step += 1
            for mean, layer in zip(_layers(progress.averaged), layers, strict=True):
                mean += (layer - mean) / max(1, _AVERAGED * progress.step)
            yield sum(room.hands_dealt for room in rooms)


def _study(progress: Progress, looseness: float, room: Room) -> list[Singles]:
    return learning.directions(
        progress.playing, progress.averaged, room.play_turn(progress.playing), looseness
    )


def _layers(model: Model) -> list[Singles]:
    return [*model.preflop, *model.postflop, *model.norms]

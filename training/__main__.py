"""`python -m training` learns the strategy from nothing, and writes the weights that ship."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each room has a thread of its own.

import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from engine.strategy.network import Model
from training.errors import measure_errors
from training.run import ROOMS, Progress, train

SHIPPED = Path(__file__).parents[1] / "engine" / "strategy" / "weights.npz"
_CHECKPOINT_EVERY = 250


def main(
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same weights.")] = 1,
    steps: Annotated[int, typer.Option(min=1, help="Each learns from about 2,500 decisions.")] = 22_000,
    out: Annotated[Path, typer.Option(help="Where to write the weights.")] = SHIPPED,
    start: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="Weights that stand in for the first half of the run."
        ),
    ] = None,
    checkpoints: Annotated[Path, typer.Option(help="A run that was stopped goes on from here.")] = Path(
        "build"
    ),
    threads: Annotated[int, typer.Option(min=1, max=ROOMS, help="It does not change the result.")] = ROOMS,
    boards: Annotated[int, typer.Option(min=1, help="For each street, to measure the values' error.")] = 40,
) -> None:
    """Learn the strategy by self-play."""
    checkpoints.mkdir(parents=True, exist_ok=True)
    out.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = checkpoints / f"training-seed-{seed}-steps-{steps}.npz"
    if checkpoint.exists():
        progress = Progress.load(checkpoint)
    elif start:
        progress = Progress.starting_from(Model.from_arrays(np.load(start)), steps // 2)
    else:
        progress = Progress.fresh(seed)
    first, began = progress.step, time.monotonic()
    _say(f"Starting at step {first:,} of {steps:,}. Compiling takes about a minute.")
    for hands in train(progress, seed, steps, threads):
        if progress.step % _CHECKPOINT_EVERY == 0 or progress.step == steps:
            progress.save(checkpoint)
            minutes = (time.monotonic() - began) / 60
            left = minutes * (steps - progress.step) / (progress.step - first)
            _say(f"Step {progress.step:,}: {hands:,} hands in {minutes:.0f} min, about {left:.0f} min to go")

    errors = measure_errors(progress.averaged, boards, np.random.default_rng(seed))
    model = replace(progress.averaged, errors=errors)
    with out.open("wb") as file:
        np.savez(file, **model.arrays())
    by_street = ", ".join(f"{error:.3f}" for error in errors)
    _say(f"Wrote model {model.version} to {out}. Its values' error by street: {by_street}")


def _say(message: str) -> None:
    typer.echo(message, err=True)


if __name__ == "__main__":
    typer.run(main)

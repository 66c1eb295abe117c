import numpy as np
import pytest
from typer import Typer
from typer.testing import CliRunner

from engine.cards import parse_cards
from engine.strategy.menu import FOLDS, STAYS
from engine.strategy.network import Model
from engine.strategy.policy import Decision
from engine.strategy.reads import Read
from tests.engine.telling import play, table
from training import run
from training.__main__ import SHIPPED, main

pytestmark = [pytest.mark.long, pytest.mark.xdist_group("training")]


@pytest.fixture(autouse=True)
def small_rooms(monkeypatch):
    monkeypatch.setattr(run, "TABLES", 128)
    monkeypatch.setattr("training.selfplay._BOARDS", 32)


def trained(steps, threads):
    progress = run.Progress.fresh(7)
    list(run.train(progress, 7, steps, threads))
    return progress


def test_a_seed_gives_the_same_weights_on_one_thread_or_two():
    assert trained(3, 1).averaged.version == trained(3, 2).averaged.version != trained(4, 2).averaged.version


def test_the_command_goes_on_from_a_checkpoint_and_learns_to_fold_junk(tmp_path, monkeypatch):
    trained(2, 1).save(tmp_path / "training-seed-7-steps-320.npz")
    (command := Typer()).command()(main)
    options = f"--seed 7 --steps 320 --boards 1 --threads 1 --checkpoints {tmp_path} --out {tmp_path}/new.npz"
    result = CliRunner().invoke(command, options.split(), catch_exceptions=False)
    assert "Starting at step 2 of 320" in result.stderr
    assert "Step 320: " in result.stderr

    model = Model.from_arrays(np.load(tmp_path / "new.npz", allow_pickle=False))
    monkeypatch.setattr("engine.strategy.policy.shipped", lambda: model)
    shoved = Decision(play(table(400, 400), "raise 400"))
    junk, aces = (shoved.outlook(parse_cards(own), [Read()] * 2) for own in ("7s2h", "AsAh"))
    assert junk.frequencies[FOLDS] > 0.8
    assert aces.frequencies[STAYS] > 0.8
    assert junk.values[STAYS] < 0 < aces.values[STAYS]
    assert model.errors.max() > 0


def test_the_shipped_weights_are_small():
    assert SHIPPED.stat().st_size <= 2_000_000

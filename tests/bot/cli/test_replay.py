import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.hand_files import SIZE_LIMIT
from tests.engine.history.records import BOARD, DEALT, SHOVE, phh

WALK = phh(DEALT, "p3 f, p1 f", players=["Zoë", "Ben", "Cy"], finishing_stacks=[990, 1010, 1000])
BY_STATUS = {
    "ok": WALK,
    "mismatch": WALK.replace("1010", "1011"),
    "illegal": phh(DEALT, "p1 f"),
    "unfinished": phh(DEALT),
    "unreadable": phh(DEALT, variant="'PO'"),
}
MIXED = "".join(f"[{number}]\n{text}" for number, text in enumerate(BY_STATUS.values(), 1))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def holdem(*arguments):
    return CliRunner().invoke(app, ["replay", *arguments], catch_exceptions=False)


def saved(text, name="a.phh", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def objects(result):
    return [json.loads(line, parse_float=Decimal) for line in result.stdout.splitlines()]


def test_one_hand_is_told():
    told = holdem(saved(phh(DEALT, SHOVE, "p1 sm -, p2 sm -", BOARD, players=["Ada", "Ben", "Cy"]))).stdout
    assert "  Ada (p1) starts with 1,000 and holds A♠ A♥\n" in told
    assert "  Ben calls 980 and is all in\n" in told
    assert "Pot 2,000: Ada wins 2,000 (Pair of aces)\nStacks: Ada 2,000; Ben 0; Cy 1,000\n" in told


def test_many_hands_are_summed_up_unless_asked():
    lines = holdem(saved(MIXED, "a.phhs")).stdout.splitlines()
    assert [line.split(":")[0] for line in lines[:-1]] == ["a.phhs [2]", "a.phhs [3]", "a.phhs [5]"]
    assert lines[-1] == "5 hands: 1 ok, 1 mismatch, 1 illegal, 1 unfinished, 1 unreadable"
    assert holdem("--tell", "a.phhs").stdout.count("Before the flop") == 4


def test_json_is_one_line_for_each_hand():
    lines = objects(holdem("--json", saved(MIXED, "a.phhs")))
    assert [line["status"] for line in lines] == list(BY_STATUS)
    assert [line.get("stacks") for line in lines] == [[990, 1010, 1000]] * 2 + [None] * 3
    assert (lines[2]["action"], lines[2]["error"]) == (4, "p1 acts out of turn: it is p3's turn")


def test_json_amounts_are_exact_numbers():
    text = phh(DEALT, "p3 f, p1 f", starting_stacks="[12345678901234567.89, inf, 20.1]")
    [line] = objects(holdem("--json", saved(text)))
    assert line["stacks"] == [Decimal("12345678901234557.89"), None, Decimal("20.1")]


@pytest.mark.parametrize("status", BY_STATUS)
def test_the_exit_code(status):
    assert holdem(saved(BY_STATUS[status])).exit_code == (status not in ("ok", "unfinished"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_files_read_alike_however_they_were_saved(encoding):
    windows = holdem(saved(f"[1]\n{WALK}".replace("\n", "\r\n"), "B.PHHS", encoding))
    assert windows.stdout.replace("B.PHHS [1]", "a.phh") == holdem(saved(WALK)).stdout


def test_bad_files_do_not_stop_the_others():
    Path("folder").mkdir()
    with Path("huge.phhs").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    causes = {
        "missing.phh": "cannot read it",
        "folder": "is a folder",
        "huge.phhs": "limit of 64 MB",
        saved("", "empty.phh"): "no hand",
        saved("PK\3\4\0\0", "zip.phh"): "zip is damaged",
        saved("\0\1\2\0\0", "picture.png"): "not a text file",
        saved("Seat 1: Ada ($5 in chips)", "stars.txt"): "no heading",
    }
    *bad, good = objects(holdem("--json", *causes, saved(WALK)))
    assert good["status"] == "ok"
    for line, (name, cause) in zip(bad, causes.items(), strict=True):
        assert (line["hand"], line["status"]) == (name, "unreadable")
        assert cause in line["error"]


def test_names_cannot_drive_the_terminal():
    told = holdem(saved(phh(DEALT, players='["\\u001b[2J", "a\\nb", "\\u202e"]'))).stdout
    assert "\\x1b[2J (p1)" in told
    assert "a\\nb (p2)" in told
    assert told.replace("\n", "").isprintable()


def test_it_loads_nothing_slow_and_prints_to_an_ascii_terminal():
    command = [sys.executable, "-X", "importtime", "-m", "bot.cli", "replay", saved(WALK)]
    run = subprocess.run(
        command, capture_output=True, text=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}
    )
    assert "holds As Ah" in run.stdout
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"discord", "numpy", "sqlalchemy"}

import json
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from pokerkit import HandHistory
from typer.testing import CliRunner

from bot.cli.app import app
from tests.engine.history.sites.written import EVERY_SITE, NOW_STEAL, STEAL, now_hand, poker_now, stars


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hands/deeper").mkdir(parents=True)
    for name, text in zip(("a.txt", "b.csv", "deeper/c", "d.phh"), EVERY_SITE, strict=True):
        Path("hands", name).write_text(text, "utf-8")
    Path("hands/.DS_Store").write_bytes(b"\0\0\1")


def holdem(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def replayed(path):
    lines = map(json.loads, holdem("replay", "--json", path).stdout.splitlines())
    return [(line["status"], line.get("stacks"), line.get("rake")) for line in lines]


def test_a_folder_and_its_zip_read_alike_whatever_the_files_are_called():
    with ZipFile("hands.zip", "w") as archive:
        for path in Path("hands").rglob("*"):
            archive.write(path)
    assert [status for status, *_ in replayed("hands")] == ["ok"] * 5
    assert replayed("hands.zip") == replayed("hands")


def test_converted_hands_replay_to_the_same_stacks():
    result = holdem("convert", "hands", "-o", "hands/all.phhs")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "5 hands: 5 ok\n")
    Path("hands/all.phhs").rename("all.phhs")
    assert replayed("all.phhs") == replayed("hands")
    assert holdem("convert", "hands").stdout == Path("all.phhs").read_text("utf-8")


@pytest.mark.filterwarnings("ignore:The field")
def test_pokerkit_plays_a_converted_hand():
    [history] = HandHistory.loads_all(holdem("convert", "hands/a.txt").stdout)
    *_, state = history
    assert (history.players, list(map(float, state.stacks))) == (["Ben", "Cy", "Ada"], [99.5, 0, 200.5])


def test_a_bad_hand_is_reported_and_left_out():
    omaha = stars(STEAL).replace("Hold'em No", "Omaha Pot")
    Path("mixed.txt").write_text(stars(STEAL.replace("2.50", "2")) + omaha + stars(STEAL))
    result = holdem("convert", "mixed.txt")
    assert (result.exit_code, result.stdout.count("variant")) == (1, 1)
    assert result.stderr.splitlines() == [
        "mixed.txt [71]: mismatch: line 14: Ada wins 2.50 before a rake of 0.00, but the site pays 2.00",
        "3 hands: 1 ok, 1 mismatch, 1 skipped",
    ]


def test_no_file_is_written_over():
    result = holdem("convert", "hands/a.txt", "-o", "hands/a.txt")
    assert (result.exit_code, Path("hands/a.txt").read_text("utf-8")) == (1, EVERY_SITE[0])


def test_it_asks_whose_a_log_is_and_loses_no_card_meanwhile():
    Path("log.csv").write_text(poker_now(now_hand(NOW_STEAL)), "utf-8")
    unknown, known = holdem("convert", "log.csv"), holdem("convert", "log.csv", "--player", "Cy")
    assert "Give --player one of: Ada, Ben, Cy" in unknown.stderr
    assert '_your_hand = "AsAh"' in unknown.stdout
    assert ("d dh p2 AsAh" in known.stdout, known.stderr) == (True, "1 hand: 1 ok\n")


def test_names_stay_text():
    name = '\x1b[2J"]\\ \x9b\u202e{0} p1'
    Path("odd.txt").write_text(stars(STEAL).replace("Ben", name), "utf-8")
    converted = holdem("convert", "odd.txt").stdout
    assert tomllib.loads(converted)["1"]["players"][0] == name
    Path("bad.txt").write_text(stars(STEAL.replace("Ben: folds; ", "")).replace("Ben", name), "utf-8")
    for told in converted, holdem("replay", "odd.txt").stdout, holdem("convert", "bad.txt").stderr:
        assert "{0} p1" in told
        assert told.replace("\n", "").isprintable()


def test_a_log_that_stops_at_its_owner_s_turn_gets_a_hint():
    Path("log.csv").write_text(poker_now(now_hand().replace("-- ending hand #N --\n", "")), "utf-8")
    assert "Give --player one of: Ada, Ben, Cy" in holdem("hint", "log.csv").stderr
    assert "Ada to act with A♠ A♥" in holdem("hint", "log.csv", "--player", "Ada").stdout

import os
import shlex
import shutil
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path
from stat import S_IMODE
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.common.background import Background
from bot.common.storage.database import Database
from bot.upkeep.backups import DailyBackups
from tests.bot.room import said

NEW_YEAR, DAY = 1767225600, 24 * 60 * 60


@pytest.fixture
def folder(tmp_path, monkeypatch, empty_database):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///holdem.db")
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    shutil.copy(empty_database, tmp_path)
    before = os.umask(0o022)
    yield Path("holdem.db.backups")
    os.umask(before)


async def run_on(*days):
    """The bot is started afresh for each."""
    for day in days:
        background = Background()
        async with aclosing(Database("sqlite:///holdem.db")) as database:
            await DailyBackups(database, background, lambda day=day: NEW_YEAR + day * DAY).make_if_due()
        await background.close()


def days_in(folder):
    return sorted(int(file.name[13:15]) for file in folder.iterdir())


def damage(file):
    data = Path(file).read_bytes()
    Path(file).write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def holdem(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


async def test_one_is_made_each_day_and_the_last_seven_are_kept_for_their_owner(folder):
    await run_on(0, 0.1, 0.9)
    assert days_in(folder) == [1]
    await run_on(*range(1, 9))
    assert days_in(folder) == [3, 4, 5, 6, 7, 8, 9]
    assert {S_IMODE(each.stat().st_mode) for each in (folder, *folder.iterdir())} == {0o700, 0o600}


async def test_a_damaged_database_pushes_no_good_backup_out(folder, caplog):
    await run_on(*range(7))
    damage("holdem.db")
    await run_on(7, 8)
    assert days_in(folder) == [1, 2, 3, 4, 5, 6, 7]
    assert caplog.text.count("The daily backup failed") == 2


async def test_a_backup_never_fills_the_disk(folder, monkeypatch, caplog):
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=10_000))
    await run_on(0)
    assert days_in(folder) == []
    assert "too little room" in caplog.text


@pytest.fixture
async def three_days(folder):
    await run_on(0, 1, 2)
    return sorted(folder.iterdir())


@pytest.mark.parametrize("loss", [damage, os.remove, lambda file: os.truncate(file, 0)])
def test_the_doctor_names_the_latest_good_one_and_its_command_works(three_days, loss):
    damage(three_days[-1])
    loss("holdem.db")
    command = holdem("doctor").output.partition("Stop the bot, and run: ")[2].splitlines()[0]
    assert command == f"holdem restore {three_days[-2]}"
    assert holdem(*shlex.split(command)[1:]).exit_code == 0
    with closing(sqlite3.connect("holdem.db")) as restored:
        assert restored.execute("SELECT count(*) FROM games").fetchall() == [(0,)]


async def test_privacy_says_how_long_an_erased_person_stays_in_them(room):
    assert "until 7 newer ones have been made" in said(await room.slash(room.ada, "privacy"))

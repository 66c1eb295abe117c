import asyncio
import os
import shutil
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path
from stat import S_IMODE

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.common.settings.people import People
from bot.common.storage.database import Database

RELEASED = Path(__file__).parents[2] / "fixtures" / "releases" / "7cb2866" / "holdem.sqlite"


@pytest.fixture(autouse=True)
def bots_folder(tmp_path, monkeypatch, empty_database):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///holdem.db")
    shutil.copy(empty_database, tmp_path)
    before = os.umask(0o022)
    yield
    os.umask(before)


def holdem(*words):
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    return result.exit_code, result.output


def modes(pattern):
    return {path.name: S_IMODE(path.stat().st_mode) for path in Path().glob(pattern)}


async def test_a_new_database_and_its_log_are_for_their_owner_alone():
    async with aclosing(Database("sqlite:///data/new.db")) as database:
        await database.migrate()
        await People(database).change(7, dms=False)
        assert modes("data/*") == {"new.db": 0o600, "new.db-wal": 0o600, "new.db-shm": 0o600}


async def test_files_that_others_could_read_are_closed_to_them_at_start_up():
    await asyncio.to_thread(Path("holdem.db").chmod, 0o664)
    await asyncio.to_thread(Path("link.db").symlink_to, "holdem.db")
    with closing(sqlite3.connect("holdem.db")) as last_run:
        last_run.execute("SELECT * FROM games")
        assert set(modes("holdem.db*").values()) == {0o664}
        async with aclosing(Database("sqlite:///link.db")) as database:
            await database.migrate()
        assert modes("holdem.db*") == {"holdem.db": 0o600, "holdem.db-wal": 0o600, "holdem.db-shm": 0o600}


def test_copies_and_backups_are_for_their_owner_alone():
    assert holdem("copy-db", "holdem.db", "copy.db")[0] == holdem("backup", "copy.bak")[0] == 0
    assert modes("copy*") == {"copy.db": 0o600, "copy.bak": 0o600}


@pytest.mark.parametrize("folder", ["backups/", "backups/."])
def test_a_missing_folder_is_never_taken_for_a_file(folder):
    assert holdem("backup", folder) == (1, "There is no folder backups. Make it first.\n")
    assert "is a folder" in holdem("copy-db", "holdem.db", folder)[1]
    assert not Path("backups").exists()

    Path("backups").mkdir()
    code, named = holdem("backup", folder)
    assert code == 0
    assert list(Path("backups").iterdir()) == [Path(named.strip())]


def test_a_file_is_never_taken_for_a_folder():
    Path("backups").write_text("an earlier backup")
    assert "backups is a file, and not a folder" in holdem("backup", "backups/")[1]
    assert Path("backups").read_text() == "an earlier backup"


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_restore_keeps_what_it_replaces_and_uses_no_game_number_again():
    shutil.copy(RELEASED, "holdem.db")
    holdem("backup", "night.bak")
    sql("holdem.db", "UPDATE sqlite_sequence SET seq = 40 WHERE name = 'games'")
    sql("holdem.db", "DELETE FROM hands")
    code, said = holdem("restore", "night.bak")
    (kept,) = Path().glob("holdem.db.before-restore-*")
    assert (code, kept.name in said) == (0, True)
    assert (sql(kept, "SELECT * FROM hands"), len(sql("holdem.db", "SELECT * FROM hands")) > 10) == ([], True)
    assert sql("holdem.db", "SELECT seq FROM sqlite_sequence WHERE name = 'games'") == [(40,)]
    assert sql("holdem.db", "SELECT DISTINCT restored FROM games WHERE NOT published") == [(1,)]
    assert set(modes("holdem.db*").values()) == {0o600}

    assert holdem("restore", "night.bak")[0] == 0
    assert len(list(Path().glob("holdem.db.before-restore-*"))) == 2


def test_a_damaged_database_and_its_log_are_moved_aside():
    holdem("backup", "night.bak")
    Path("holdem.db").write_text("shopping list" * 100)
    assert holdem("restore", "night.bak")[0] == 0
    assert sql("holdem.db", "SELECT count(*) FROM games") == [(0,)]
    assert next(Path().glob("holdem.db.before-restore-*.bak")).read_text().startswith("shopping list")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("missing", "there is no file"),
        ("empty", "not a backup of holdem-bot"),
        ("text", "not a backup of holdem-bot"),
        ("cut short", "is damaged"),
        ("another program's", "not a backup of holdem-bot"),
        ("newer", "newer release"),
    ],
)
def test_a_file_that_will_not_do_changes_nothing(fault, words):
    whole, before = RELEASED.read_bytes(), Path("holdem.db").read_bytes()
    contents = {"empty": b"", "text": b"shopping list" * 100, "cut short": whole[:50_000], "newer": whole}
    if fault in contents:
        Path("night.bak").write_bytes(contents[fault])
    if fault == "newer":
        sql("night.bak", "UPDATE alembic_version SET version_num = '99'")
    if fault == "another program's":
        sql("night.bak", "CREATE TABLE recipes (name)")
    code, said = holdem("restore", "night.bak")
    assert (code, words in said) == (1, True), said
    assert Path("holdem.db").read_bytes() == before
    assert {path.name for path in Path().iterdir()} <= {"holdem.db", "night.bak"}

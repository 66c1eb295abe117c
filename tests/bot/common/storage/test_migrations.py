import shutil
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

import migrations
from bot.common.settings.people import People
from bot.common.storage.database import Database
from bot.common.storage.errors import NewerDatabase, StorageError
from bot.common.storage.schema import metadata


async def test_the_migrations_build_what_the_models_say(database):
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def test_a_newer_database_is_refused(database):
    async with database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = 'v99'"))
    with pytest.raises(NewerDatabase, match="v99"):
        await database.migrate()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Call it with the statements of one more migration."""

    def install(*statements):
        folder = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "next")
        last = ScriptDirectory(folder).get_current_head()
        steps = "".join(f"    op.execute({statement!r})\n" for statement in statements)
        script = (
            f"from alembic import op\nrevision, down_revision = 'next', {last!r}\ndef upgrade():\n{steps}"
        )
        (folder / "versions" / "next.py").write_text(script)
        monkeypatch.setattr(migrations, "__file__", str(folder / "__init__.py"))

    return install


async def test_a_sqlite_file_is_backed_up_before_a_migration(tmp_path, next_release):
    async with aclosing(Database.at(tmp_path / "holdem.db")) as database:
        await database.migrate()
        await People(database).change(7, dms=False)
        await database.migrate()
        assert not list(tmp_path.glob("*.bak"))
        next_release("DELETE FROM people")
        await database.migrate()
        assert (await People(database).get(7)).dms
    (backup,) = tmp_path.glob("holdem.db.before-upgrade-from-*.bak")
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT id, dms FROM people").fetchall() == [(7, 0)]


async def test_a_migration_that_fails_changes_nothing(database, next_release):
    await People(database).change(7, dms=False)
    next_release("DROP TABLE people", "DROP TABLE no_such_table")
    with pytest.raises(StorageError, match="no_such_table"):
        await database.migrate()
    assert not (await People(database).get(7)).dms


async def test_options_in_a_postgres_url_reach_the_server_or_are_named(postgres_url):
    options = "sslmode=prefer&connect_timeout=10&application_name=club"
    async with aclosing(Database(f"{postgres_url}?{options}")) as database, database.read() as connection:
        assert await connection.scalar(text("SHOW application_name")) == "club"
    for options, cause in ("sslmode=sure", "sslmode"), ("colour=green", "colour"):
        async with aclosing(Database(f"{postgres_url}?{options}")) as database:
            with pytest.raises(StorageError, match=cause):
                await database.migrate()

"""Fixtures that run a test on SQLite, and again on PostgreSQL."""

import pytest

from bot.common.storage.database import Database


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, database_url):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else database_url


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await database.migrate()
    yield database
    await database.aclose()

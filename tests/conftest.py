import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.standin.postgres import new_database

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.

# No test may fail because the machine is busy.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


def pytest_collection_finish():
    """Spares the collector from walking every imported module, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.lines = []

    def emit(self, record):
        self.lines.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """The bot answers its own bugs politely, so a test would not otherwise notice one."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.lines
    logging.getLogger().removeHandler(handler)
    assert not handler.lines, handler.lines[0]


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/holdem.db"


@pytest.fixture
async def postgres_url():
    """A new, empty database."""
    if not (server := os.environ.get("HOLDEM_TEST_POSTGRES")):
        pytest.skip(
            "set HOLDEM_TEST_POSTGRES to the URL of a PostgreSQL server where tests may make databases"
        )
    async with new_database(server) as url:
        yield url

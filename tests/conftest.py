import logging
import os

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the `holdem` command does.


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

import pytest

from tests.standin.simulated import add_quirks


@pytest.fixture(params=["running", "restarted"])
def interlude(request, room):
    """Run a test twice: `await interlude()` does nothing the first time, and restarts the bot the second."""
    return room.restart if request.param == "restarted" else room.env.settle


@pytest.fixture
async def three(room):
    """Ada, Ben and Cy with no computers. Ada is the host, and first to act."""
    await room.start(room.ada, room.ben, room.cy, computers=0)
    return room.ada, room.ben, room.cy


@pytest.fixture
def quirks(room, monkeypatch):
    quirks = add_quirks(room.env, monkeypatch)
    yield quirks
    assert not quirks.deprecated

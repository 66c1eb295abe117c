import pytest

from tests.bot.evenings.powers import Powers


@pytest.fixture(autouse=True)
async def nobody_gains(bankrolls, monkeypatch):
    powers = Powers(monkeypatch)
    yield
    await powers([])

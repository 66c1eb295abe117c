import pytest

from tests.bot.tournaments.club import Club


@pytest.fixture
def club(room):
    return Club(room)

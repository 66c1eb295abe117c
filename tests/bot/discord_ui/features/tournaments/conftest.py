import pytest

from tests.bot.discord_ui.features.tournaments.club import Club


@pytest.fixture
def club(room):
    return Club(room)

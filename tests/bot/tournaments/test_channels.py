"""The channel that a tournament is held in: its kind, and its loss."""

import asyncio

import pytest
from simcord.backend.errors import BackendError

from bot.app.client import Client
from bot.tournaments.rules.club_tournament import CalledOff
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long


async def test_tables_get_threads_in_an_announcement_channel(room, quirks):
    room.channel = room.guild.create_news_channel("announcements")
    await room.env.settle()
    club = await TournamentDriver.open(room, 9)
    assert len(room.channel.threads) == 3
    await room.app.background.close()
    await club.delete(club.channel(1))
    await room.restart()
    assert {club.channel(table).id for table in (1, 2, 3)} == {each.id for each in room.channel.threads}


@pytest.mark.parametrize(("entrants", "start"), [(3, False), (3, True), (9, True)])
async def test_a_channel_deleted_while_the_bot_is_down_ends_its_tournament(room, quirks, entrants, start):
    club = await TournamentDriver.open(room, entrants, start=start)
    await room.app.background.close()
    for channel in *room.channel.threads, room.channel:
        await club.delete(channel)
    await room.restart()
    await room.wait(60)
    assert (await club.tournament()).called_off is CalledOff.CHANNEL_GONE
    assert (room.app.tournaments.open, await room.app.games.unfinished()) == ([], {})


async def test_a_thread_that_is_refused_before_the_servers_are_listed_ends_nothing(room, quirks, monkeypatch):
    club = await TournamentDriver.open(room, 9)
    await room.app.background.close()
    await club.delete(club.channel(1))
    quirks.trouble(BackendError(403, 50013, "Missing Permissions"), "POST /channels/*/threads")
    start = Client.setup_hook

    async def slow_to_connect(client):
        await start(client)
        await asyncio.sleep(1)

    monkeypatch.setattr(Client, "setup_hook", slow_to_connect)
    await room.restart()
    await room.wait(60)
    assert (await club.tournament()).called_off is None
    assert club.channel(1).id == room.channel.id

import asyncio
import os
import signal
import socket
from pathlib import Path

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.common.lag import FEWEST_TABLES
from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel, Regulars
from tests.standin.process import Bot, free_port, until

pytestmark = pytest.mark.long


async def get(port, page):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{page}") as response:
        return response.status, await response.text()


async def metrics(port):
    families = text_string_to_metric_families((await get(port, "metrics"))[1])
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


def listening_at(bot):
    """From the kernel's table, which writes an address and its port in hex."""
    process = Path(f"/proc/{bot.process.pid}")
    if not process.exists():
        pytest.skip("needs Linux")
    own = {os.path.realpath(file).rpartition("/")[2] for file in process.glob("fd/*")}
    rows = [row.split() for table in process.glob("net/tcp*") for row in table.read_text().splitlines()[1:]]
    return [row[1] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in own]


async def test_no_port_is_open_unless_one_is_set(bot):
    assert listening_at(bot) == []
    code, said = await Bot(bot.discord, bot.folder).command("health")
    assert (code, said.split(".")[0]) == (1, "The health endpoint is off")


async def test_health_and_metrics_follow_play_and_an_outage(discord, tmp_path, database_url):
    port = free_port()
    settings = {"holdem_pace": 0, "database_url": database_url, "holdem_health_port": port}
    probe = Bot(discord, tmp_path, **settings)
    async with Bot(discord, tmp_path, **settings) as bot:
        audit = Audit(Channel(discord, "Ada", "Ben"), database_url)
        await audit.channel.start(**ENDLESS, computers=0)
        await audit.play(hands=2)
        await audit.check()
        assert await probe.command("health") == (0, '{"discord": true, "database": true, "full": false}\n')
        well = await metrics(port)
        assert well["holdem_hands_total",] == len(audit.channel.results) + 1
        assert (well["holdem_tables",], well["holdem_max_tables",], well["holdem_connected",]) == (1, 400, 1)
        assert well["holdem_discord_requests_total", "200"] > 5
        assert well["holdem_discord_requests_total", "429"] == well["holdem_log_messages_total", "error"] == 0
        assert well["holdem_lag_seconds_count",] > 0

        discord.failing = 1
        async with audit.regulars:
            await until(lambda: discord.faults[429] and "WARNING" in bot.log)
        discord.set_outage(True)
        await asyncio.sleep(0.5)
        assert await probe.command("health") == (1, '{"discord": false, "database": true, "full": false}\n')
        unwell = await metrics(port)
        assert unwell["holdem_discord_requests_total", "429"] == discord.faults[429]
        assert unwell["holdem_log_messages_total", "warning"] > 0
        assert not unwell["holdem_connected",]
        assert listening_at(bot) == [f"0100007F:{port:04X}"]


async def test_a_starved_bot_says_that_it_is_full_and_plays_on(discord, tmp_path, database_url):
    port = free_port()
    async with Bot(
        discord, tmp_path, finds_its_limit=True, database_url=database_url, holdem_health_port=port
    ) as bot:

        async def starve():
            while "The bot is full" not in bot.log:
                bot.process.send_signal(signal.SIGSTOP)
                await asyncio.sleep(0.9)
                bot.process.send_signal(signal.SIGCONT)
                await asyncio.sleep(0.05)

        playing, late = Channel(discord, "Ada"), Channel(discord, "Ben")
        await playing.start()
        for lobby in (Channel(discord, "Cy") for _ in range(FEWEST_TABLES)):
            lobby.slash("Cy", "start")
            await lobby.sees("**Cy** · host")
        await asyncio.wait_for(starve(), 60)
        assert "as many tables as I can" in await late.said(late.slash("Ben", "start"))
        assert await get(port, "health") == (200, '{"discord": true, "database": true, "full": true}')
        assert (await metrics(port))["holdem_full",] == 1
        async with Regulars(playing):
            await until(lambda: playing.results)


async def test_a_port_that_is_taken_or_silent_is_named(discord, tmp_path):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        bot = Bot(discord, tmp_path, holdem_health_port=taken.getsockname()[1])
        (ran, refusal), (asked, silence) = await bot.command("run"), await bot.command("health")
    assert (ran, asked, discord.gateway.logins) == (1, 1, 0)
    assert refusal.endswith("Address already in use. Check HOLDEM_HEALTH_PORT and HOLDEM_HEALTH_HOST.\n")
    assert silence.startswith("The bot does not answer at 127.0.0.1")

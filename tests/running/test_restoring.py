"""An older copy of the database is put back, by `holdem restore` and by PostgreSQL's own tools."""

import asyncio
import shutil

import pytest
from simcord.backend.errors import BackendError

from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel, words
from tests.standin.process import Bot, until

pytestmark = pytest.mark.long


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, database_url):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else database_url


async def plays_on_with_new_decks(bot, audit, kept, lost):
    """Call it with the bot stopped."""
    channel, last = audit.channel, audit.channel.messages[-1].id
    before = {message.id: words(message) for message in channel.posts}
    audit.regulars.chosen.clear()  # Those turns come again, with other cards.
    audit.regulars.after = last
    await bot.start()
    await until(lambda: any("That hand is void" in message.content for message in channel.messages))
    await audit.play(hands=4)
    table, records = await audit.saved()
    assert not {record.deal for record in records[kept:]} & lost
    assert sum(player.stack for player in table.game.all_players) == 2_000_000
    assert {message.id: words(message) for message in channel.posts if message.id <= last} == before
    await audit.check_proofs()


async def play_hands_to_lose(audit):
    """Gives the number of hands played before them, and every deal that has been seen."""
    kept = (await audit.saved())[0].game.hands_played
    await audit.play(hands=3)
    await until(lambda: audit.channel.actor)
    await asyncio.sleep(1)
    table, records = await audit.saved()
    return kept, {each.deal for each in (table, *records)}


async def opened(channel, database_url):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS, computers=0)
    await audit.play(hands=1)
    await until(lambda: channel.actor)
    await asyncio.sleep(1)  # For a click that was on its way.
    return audit


async def test_holdem_restore_puts_a_backup_back(discord, bot, channel, database_url, tmp_path):
    shell, audit = Bot(discord, tmp_path, database_url=database_url), await opened(channel, database_url)
    assert await shell.command("backup", "night.bak") == (0, "night.bak\n")
    kept, lost = await play_hands_to_lose(audit)
    code, said = await shell.command("restore", "night.bak")
    if database_url.startswith("sqlite"):
        assert (code, "Stop the bot first" in said) == (1, True), said
        await bot.kill()
        code, said = await shell.command("restore", "night.bak")
    else:
        assert await bot.ended() == 1
        assert "an older copy was put back while the bot was running" in bot.log
    assert code == 0, said
    (aside,) = tmp_path.glob("*.before-restore-*.bak")
    assert aside.name in said
    assert len((await Audit(channel, f"sqlite:///{aside}").saved())[1]) >= kept + 3
    await plays_on_with_new_decks(bot, audit, kept, lost)


@pytest.mark.parametrize("stopped_first", [True, False])
async def test_pg_restore_is_noticed(discord, postgres_url, tmp_path, stopped_first):
    async def run(program, *arguments):
        if not shutil.which(program):
            pytest.skip(f"needs {program}")
        process = await asyncio.create_subprocess_exec(program, "-d", postgres_url, *arguments, cwd=tmp_path)
        assert await process.wait() == 0

    async with Bot(discord, tmp_path, holdem_pace=0, database_url=postgres_url) as bot:
        audit = await opened(Channel(discord, "Ada", "Ben"), postgres_url)
        await run("pg_dump", "-Fc", "-f", "dump")
        kept, lost = await play_hands_to_lose(audit)
        if stopped_first:
            await bot.kill()
        await run("pg_restore", "--clean", "--single-transaction", "dump")
        if not stopped_first:
            audit.channel.press(audit.channel.actor, "Fold")
            assert await bot.ended() == 1
            assert "an older copy was put back" in bot.log
        await plays_on_with_new_decks(bot, audit, kept, lost)
    assert "Traceback" not in bot.log, bot.log


async def test_no_game_runs_until_discord_has_let_a_channel_be_read(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        channel = Channel(discord, "Ada", "Ben")
        await channel.start(computers=0)
    discord.quirks.trouble(BackendError(503, 0, "Service Unavailable"), "GET /channels/*/messages")
    code, said = await bot.command("run")
    assert (code, "Cannot reach Discord (HTTP 503" in said, "Traceback" in said) == (1, True, False), said
    assert discord.gateway.logins == 1

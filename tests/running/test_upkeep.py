import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.standin.process import Bot, until
from tests.standin.server import TOKEN

pytestmark = pytest.mark.long


@pytest.fixture
def shell(discord, tmp_path):
    return Bot(discord, tmp_path)


async def test_a_backup_made_during_play_restores_and_plays_on(bot, channel, database_url, shell, tmp_path):
    audit = Audit(channel, database_url)
    await channel.start(**ENDLESS)
    await audit.play(hands=1)
    async with audit.regulars:
        assert await shell.command("backup", "night.bak") == (0, "night.bak\n")
    await bot.kill()
    _, played = await audit.saved()
    for path in tmp_path.glob("holdem.db*"):
        path.unlink()
    shutil.copy(tmp_path / "night.bak", tmp_path / "holdem.db")
    _, restored = await audit.saved()
    assert restored
    assert restored == played[: len(restored)]

    audit.regulars.chosen.clear()  # Those turns come again, with other cards.
    audit.regulars.after = channel.table.id  # The lost play is still in the channel.
    await bot.start()
    await until(lambda: any("restored from a backup" in message.content for message in channel.messages))
    await audit.play(hands=3)
    table, _ = await audit.saved()
    assert table.game.hands_played > len(restored)
    assert sum(player.stack for player in table.game.all_players) == 4_000_000


async def test_doctor_changes_nothing_and_finds_a_sound_setup_sound(discord, shell, tmp_path):
    code, said = await shell.command("doctor")
    assert (code, said.count("ok ")) == (0, 3), said
    assert "oauth2/authorize" in said
    assert not list(tmp_path.iterdir())
    assert discord.gateway.logins == 0


async def test_doctor_names_each_fault_and_its_fix(bot, channel, shell, tmp_path):
    await channel.start()
    await bot.kill()
    with closing(sqlite3.connect(tmp_path / "holdem.db")) as connection, connection:
        connection.execute("UPDATE games SET snapshot = '{'")
    (tmp_path / ".env").write_text("DATABASE_URI=sqlite:///other.db\n")
    shell.env["DISCORD_TOKEN"] = f"not-{TOKEN}"
    code, said = await shell.command("doctor")
    assert code == 1
    for finding in "Rename it to DATABASE_URL", "1 stored, 1 open", "Game 1 cannot be read", "Reset Token":
        assert finding in said
    assert TOKEN not in said


async def test_doctor_on_a_file_that_is_no_database_and_no_network(discord, shell, tmp_path):
    (tmp_path / "holdem.db").write_text("shopping list" * 100)
    discord.down = True
    code, said = await shell.command("doctor")
    assert code == 1
    assert "holdem.db is damaged. It has no good daily backup" in said
    assert "Cannot reach Discord (HTTP 503" in said

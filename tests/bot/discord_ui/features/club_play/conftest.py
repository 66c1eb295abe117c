import discord
import pytest

from bot.storage.bankroll.audit import discrepancies


@pytest.fixture
def manager(room):
    role = room.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    return room.person("Max", roles=[role])


@pytest.fixture
async def bankrolls(room, manager):
    """Turns them on. Whatever the test then does, the books must balance."""
    await manager.slash(room.channel, "club settings", bankroll=True)
    yield
    assert await discrepancies(room.app.database) == []

"""What moderators do to a channel while a game is on."""

import asyncio
from functools import partial

import discord as library
import pytest
from simcord.backend.models import Overwrite

from bot.table.rules.session import Pause
from engine.game import Ending
from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel, buttons, turn_of
from tests.standin.process import until

pytestmark = pytest.mark.long


async def saved_when(audit, condition):
    async with asyncio.timeout(60):
        while not condition(table := (await audit.saved())[0]):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return table


async def opened(discord, database_url, **options):
    audit = Audit(Channel(discord, "Ada", "Ben", **options), database_url)
    await audit.channel.start(**ENDLESS, computers=0)
    return audit


async def quiet(discord):
    """No storm of retries."""
    await asyncio.sleep(0.5)
    before = discord.counted
    await asyncio.sleep(2)
    return discord.counted == before


async def resume_and_play_on(audit):
    channel = audit.channel
    await channel.sees("I could not post here")
    channel.press("Ben", "Resume")
    await until(lambda: "Resume" not in buttons(channel.table))
    await audit.play(hands=1)
    await audit.check()


async def test_a_deleted_table_is_reposted_but_not_for_ever(discord, bot, database_url):
    audit = await opened(discord, database_url)
    channel, turn = audit.channel, turn_of(audit.channel.table)
    for _ in range(3):
        discord.backend.delete_message(channel.id, channel.table.id)
        await until(lambda: turn_of(channel.table) == turn)
        await asyncio.sleep(0.1)
    await audit.check()

    delete = partial(asyncio.get_running_loop().call_soon, discord.backend.delete_message, channel.id)
    channel.on_posted.append(lambda message: delete(message.id))  # Before the post has been answered.
    discord.backend.delete_message(channel.id, channel.table.id)
    await saved_when(audit, lambda table: table.public.pause)
    assert await quiet(discord)
    channel.on_posted.pop()
    channel.slash("Ada", "table")
    await resume_and_play_on(audit)


async def test_a_deleted_channel_or_a_lost_server_closes_its_game(discord, bot, database_url):
    channel, thread, server = [await opened(discord, database_url, thread=n == 1) for n in range(3)]
    discord.backend.delete_channel(channel.channel.id)
    discord.backend.delete_channel(thread.channel.id)
    discord.backend.remove_guild(server.channel.guild.id)
    for audit in channel, thread, server:
        game = (await saved_when(audit, lambda table: table.game.ending)).game
        assert game.ending is Ending.ABANDONED
        assert [player.stack for player in game.all_players] == [1_000_000] * 2
    assert await quiet(discord)


@pytest.mark.parametrize("locked", [False, True])
async def test_an_archived_thread_pauses_its_game(discord, bot, database_url, locked):
    audit = await opened(discord, database_url, thread=True)
    discord.backend.edit_channel(audit.channel.id, {}, thread_metadata={"archived": True, "locked": locked})
    await saved_when(audit, lambda table: table.public.pause is Pause.UNREACHABLE)
    assert await quiet(discord)
    discord.backend.edit_channel(audit.channel.id, {}, thread_metadata={"archived": False, "locked": False})
    await resume_and_play_on(audit)


async def test_lost_permissions_pause_a_game_until_they_return(discord, bot, database_url):
    audit = await opened(discord, database_url)
    channel, me = audit.channel, discord.backend.bot_user.id
    discord.backend.set_overwrite(
        channel.id, Overwrite(me, 1, 0, library.Permissions(send_messages=True).value)
    )
    audit.regulars.chosen[turn_of(channel.table)] = "Fold"
    channel.press(channel.actor, "Fold")
    await saved_when(audit, lambda table: table.public.pause is Pause.UNREACHABLE)
    assert await quiet(discord)
    assert discord.refused[403] == 1
    assert "Game 1, hand 2: cannot post (HTTP 403, code 50013)" in bot.log
    discord.backend.delete_overwrite(channel.id, me)
    await resume_and_play_on(audit)


async def test_lost_answers_refused_uploads_and_a_removed_embed_stop_no_game(discord, bot, database_url):
    audit, quirks = Audit(Channel(discord, "Ada", "Ben"), database_url), discord.quirks
    channel = audit.channel
    quirks.shut_out.add(channel.id)
    assert "No table was opened" in await channel.said(channel.slash("Ada", "start"))
    quirks.shut_out.clear()
    quirks.uploads_limited = True
    await channel.start(**ENDLESS, computers=0)

    # discord.py sends a request again after a 502, and is then told that it has been acknowledged.
    for fault in "answer lost", "answer is 502":
        quirks.trouble(fault, "POST /interactions/*", times=1)
        assert "Raise to" in await channel.said(channel.press(channel.actor, "Raise"))

    hidden = channel.table.id
    quirks.remove_embeds(channel.id, hidden)
    await until(lambda: channel.table.id > hidden)
    await audit.play(hands=1)
    await audit.check()
    assert not channel.table.attachments

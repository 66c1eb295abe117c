"""The discord.py client: start-up, shutdown, and the gateway events that concern a table."""

import logging
from collections.abc import Callable
from random import Random
from typing import Any

import discord
from discord import app_commands

from bot.config import Config
from bot.discord_ui.app import App
from bot.discord_ui.commands import add_commands
from bot.discord_ui.permissions import invite_link
from bot.discord_ui.router import route
from bot.discord_ui.transport import FAILURES, GLOBAL_RATE, describe
from bot.storage.database import Database
from bot.tables import schedule

log = logging.getLogger(__name__)


class Dealer(discord.Client):
    def __init__(self, config: Config, rate: float, rng: Random | None, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.config = config
        self._down = set(config.shards)
        self.app = App(self, Database(config.database_url), config.holdem_pace, rate, rng)
        self.announce: Callable[[str], None] = log.info
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(self.tree, self.app)

    async def setup_hook(self) -> None:
        await self.app.database.migrate()
        await self.app.tables.restore(self.config.owns)
        await self.app.grader.restore(self.config.owns)
        await self._sync_commands()
        self.announce(f"Invite the bot to a server with this link:\n{invite_link(self.application_id or 0)}")

    async def close(self) -> None:
        await self.app.background.close()
        await super().close()
        await self.app.database.aclose()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.app.publisher.chatted(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.app.publisher.deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.app.publisher.deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._gone(guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        state = event.data["thread_metadata"]
        if not state["archived"] and not state.get("locked"):
            return self._may_work_again(event.thread_id)
        for game_id in self.app.publisher.games_in(event.thread_id):
            await self.app.tables.apply(game_id, schedule.cut_off)  # Nobody can press a button there.
        return None

    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        self._may_work_again(channel.guild.id)  # Its threads follow its permissions.

    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        self._may_work_again(role.guild.id)

    async def on_member_update(self, _before: object, me: discord.Member) -> None:
        self._may_work_again(me.guild.id)

    async def on_connect(self) -> None:
        self._connected(None, up=True)

    on_resumed = on_connect

    async def on_disconnect(self) -> None:
        self._connected(None, up=False)

    def _connected(self, shard_id: int | None, *, up: bool) -> None:
        if shard_id is not None or self.config.shard_count is None:  # Shards report themselves as well.
            was_listening = not self._down
            self._down = self._down - {shard_id or 0} if up else self._down | {shard_id or 0}
            if was_listening == bool(self._down):
                self.app.tables.set_listening(not self._down)

    async def _gone(self, place_id: int) -> None:
        for game_id in self.app.publisher.games_in(place_id):
            await self.app.publisher.drop(game_id)

    def _may_work_again(self, place_id: int) -> None:
        for game_id in self.app.publisher.games_in(place_id):
            self.app.publisher.retry(game_id)

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except FAILURES as error:
            log.warning("Cannot register the commands (%s); trying again in a minute", describe(error))
            self.app.background.after(60, "sync", self._sync_commands)


class ShardedDealer(Dealer, discord.AutoShardedClient):
    """A dealer for some or all of several shards."""

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected(shard_id, up=True)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected(shard_id, up=False)


def make_dealer(config: Config, *, rate: float = GLOBAL_RATE, rng: Random | None = None) -> Dealer:
    """`rng` replaces the system's randomness, for tests."""
    if config.shard_count is None:
        return Dealer(config, rate, rng)
    # The global limit is the bot's, so its processes share it.
    share = len(config.shards) / config.shard_count
    return ShardedDealer(config, rate * share, rng, shard_ids=config.shards, shard_count=config.shard_count)

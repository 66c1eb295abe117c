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
        await self.app.database.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(self.app, interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.app.publisher.chatted(message.channel.id)

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except FAILURES as error:
            log.warning("Cannot register the commands (%s); trying again in a minute", describe(error))
            self.app.background.after(60, "sync", self._sync_commands)


class ShardedDealer(Dealer, discord.AutoShardedClient):
    """A dealer for some or all of several shards."""


def make_dealer(config: Config, *, rate: float = GLOBAL_RATE, rng: Random | None = None) -> Dealer:
    """`rng` replaces the system's randomness, for tests."""
    if config.shard_count is None:
        return Dealer(config, rate, rng)
    # The global limit is the bot's, so its processes share it.
    share = len(config.shards) / config.shard_count
    return ShardedDealer(config, rate * share, rng, shard_ids=config.shards, shard_count=config.shard_count)

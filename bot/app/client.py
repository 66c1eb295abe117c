"""Implements the discord.py client: start-up, shutdown, and the gateway events that concern a table."""

import asyncio
import logging
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from bot.common.config import Config
from bot.discord_io.incoming.client import BaseClient
from bot.discord_io.incoming.permissions import invite_link
from bot.discord_io.incoming.repairs import GlobalGate, hear_only_removed_embeds, ignore_own_messages
from bot.discord_io.incoming.translator import Descriptions
from bot.discord_io.outgoing.transport import FAILURES, bounded, describe
from bot.table.requests.autocomplete import Tree

if TYPE_CHECKING:
    from bot.app.wiring import App

log = logging.getLogger(__name__)

# All in seconds.
LOGIN_WITHIN = 30
SYNC_RETRY = 60
LONGEST_RATE_LIMIT = 30  # discord.py takes no less. It raises, rather than sleep through a longer 429.


class Client(BaseClient):
    def __init__(self, config: Config, build: Callable[["Client"], "App"], **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **options,
        )
        hear_only_removed_embeds(self)
        ignore_own_messages(self)
        self.config = config
        self._shutting_down = False
        self._shards_down = set(config.shards)
        self.announce: Callable[[str], None] = log.info
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.app = build(self)
        self.tree.languages = self.app.languages

    async def login(self, token: str) -> None:
        async with asyncio.timeout(LOGIN_WITHIN) as self._logging_in:
            await super().login(token)

    async def setup_hook(self) -> None:
        self._logging_in.reschedule(None)  # Discord has answered, and there may be many games to restore.
        self.http._global_over = GlobalGate()
        await self.app.start()
        await self.tree.set_translator(Descriptions())
        await self._sync_commands()
        self.announce(f"Invite the bot to a server with this link:\n{invite_link(self.application_id or 0)}")

    async def close(self) -> None:
        self._shutting_down = True
        await self.app.background.close()
        await super().close()
        await self.app.database.aclose()

    @property
    def connected(self) -> bool:
        return not self._shards_down

    async def on_ready(self) -> None:
        self.app.retention.review()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._servers_changed()
        self.app.greeter.joined(guild)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._shutting_down:
            return  # It could not be answered in time. During a deploy, the new process takes it.
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.app.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        self.app.publisher.chatted(message.channel.id)
        self.app.greeter.heard(message)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, [event.message_id])

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        """Treats a message whose embeds were removed as deleted. See `hear_only_removed_embeds`."""
        await self._deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._servers_changed()
        await self._gone(guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        state = event.data["thread_metadata"]
        if not state["archived"] and not state.get("locked"):
            return self._may_work_again(event.thread_id)
        for game_id in self.app.publisher.games_in(event.thread_id):
            await self.app.reports.refused(game_id)  # Nobody can press a button there.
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
            was_listening = not self._shards_down
            self._shards_down = (
                self._shards_down - {shard_id or 0} if up else self._shards_down | {shard_id or 0}
            )
            if was_listening == bool(self._shards_down):
                self.app.reports.set_listening(not self._shards_down)

    def _servers_changed(self) -> None:
        if self.is_ready():
            self.app.retention.review()

    async def _deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        self.app.cards.deleted(message_ids)
        await self.app.publisher.deleted(channel_id, message_ids)

    async def _gone(self, place_id: int) -> None:
        self.app.cards.retry(place_id)
        for game_id in self.app.publisher.games_in(place_id):
            await self.app.publisher.drop(game_id)

    def _may_work_again(self, place_id: int) -> None:
        self.app.cards.retry(place_id)
        for game_id in self.app.publisher.games_in(place_id):
            self.app.publisher.retry(game_id)

    async def _sync_commands(self) -> None:
        try:
            await bounded(self.tree.sync())
        except FAILURES as error:
            log.warning("Cannot register the commands (%s); trying again in a minute", describe(error))
            self.app.background.after(SYNC_RETRY, "sync", self._sync_commands)


class ShardedClient(Client, discord.AutoShardedClient):
    """Connects to some or all of several shards."""

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected(shard_id, up=True)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected(shard_id, up=False)

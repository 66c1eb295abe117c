"""Answers questions about the connection to Discord. `app.client` starts it and hears its events."""

import discord
from discord import app_commands

from bot.discord_io.incoming.permissions import why_no_thread
from bot.discord_io.incoming.repairs import Socket


class BaseClient(discord.Client):
    tree: app_commands.CommandTree

    async def hears(self, guild_id: int) -> bool:
        """Returns whether a server's clicks are getting through. A connection can die without a sign."""
        socket = self._get_websocket(guild_id)
        return await socket.answers() if isinstance(socket, Socket) else True  # Else it is a simulation.

    def is_in(self, guild_id: int) -> bool:
        """Returns whether the bot is in a server. A server that is only having an outage counts."""
        return self.get_guild(guild_id) is not None

    async def was_removed_from(self, guild_id: int) -> bool:
        """Games start before Discord has listed the bot's servers, so it waits for that."""
        await self.wait_until_ready()
        return not self.is_in(guild_id)

    def can_open_thread(self, channel_id: int) -> bool:
        channel = self.get_channel(channel_id)
        return isinstance(channel, discord.TextChannel) and not why_no_thread(
            channel, channel.permissions_for(channel.guild.me)
        )

    def can_add_event(self, guild_id: int) -> bool:
        guild = self.get_guild(guild_id)
        return guild is not None and not guild.unavailable and guild.me.guild_permissions.create_events

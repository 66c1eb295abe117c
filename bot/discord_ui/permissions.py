"""What the bot must be allowed to do."""

import discord

from bot.discord_ui.refusals import Told
from bot.discord_ui.text import listing

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(_NAMES, True))
    )


def require_permissions(interaction: discord.Interaction) -> None:
    """An answer to a command can work where a post cannot, so ask before opening a table."""
    channel = interaction.channel
    if interaction.guild_id is None:
        raise Told("Games are played in a server's channels. Use `/holdem start` in one.")
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Told(
            "This thread is locked, so I cannot post a table in it. Unlock it, or use another channel."
        )
    unneeded = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    granted = interaction.app_permissions
    if missing := [
        f"**{name}**" for flag, name in _NAMES.items() if flag != unneeded and not getattr(granted, flag)
    ]:
        raise Told(f"I need {listing(missing)} here. Ask a moderator to allow that, or use another channel.")

"""Says what the bot must be allowed to do, and where."""

import discord

from bot.common.errors import Declined
from bot.common.settings.club import Club
from bot.common.words.language import N_, _, listing

_NAMES = {
    # Translators: permissions are named as Discord names them in your language.
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "create_public_threads": N_("Create Public Threads"),
}
_FOR_THREADS = "create_public_threads", "send_messages_in_threads"


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(**dict.fromkeys(_NAMES, True), create_events=True)
    )


def may_direct(interaction: discord.Interaction, club: Club) -> bool:
    """Returns whether they may run the club's tournaments."""
    person, role_id = interaction.user, club.director_role
    everyone = role_id is not None and role_id == interaction.guild_id
    has_role = isinstance(person, discord.Member) and role_id and person.get_role(role_id)
    return bool(interaction.permissions.manage_events or everyone or has_role)


def require_director(interaction: discord.Interaction, club: Club) -> None:
    if not may_direct(interaction, club):
        raise Declined(
            _(
                "Only a director can do that: someone with Manage Events, or with the director role "
                "in `/club settings`."
            )
        )


def may_organise(interaction: discord.Interaction, club: Club) -> bool:
    return interaction.permissions.manage_guild or may_direct(interaction, club)


def games_channels(interaction: discord.Interaction, club: Club) -> list[int]:
    """Returns those of the club's channels that have not been deleted."""
    guild = interaction.guild
    return [each for each in club.channels if guild is None or guild.unavailable or guild.get_channel(each)]


def require_games_channel(interaction: discord.Interaction, club: Club) -> None:
    channel = interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id
    if not club.channels or here in club.channels:
        return
    if channels := games_channels(interaction, club):
        sentence = _("This server keeps its games to {channels}. Start yours there.")
        raise Declined(sentence.format(channels=listing([f"<#{each}>" for each in channels])))
    raise Declined(
        _(
            "This server's channels for games are gone. "
            "Someone with Manage Server can choose others in `/club settings`."
        )
    )


def why_no_thread(channel: object, granted: discord.Permissions) -> str:
    """Returns why the bot cannot open a thread here, or an empty string if it can."""
    if not isinstance(channel, discord.TextChannel):
        return _("Discord allows a new thread only in a text channel.")
    if missing := [f"**{_(_NAMES[flag])}**" for flag in _FOR_THREADS if not getattr(granted, flag)]:
        return _(
            "To open a thread for a table I need {permissions}. A moderator can allow that in this "
            "channel's permissions, or for my role under Server Settings."
        ).format(permissions=listing(missing))
    return ""


def require_permissions(interaction: discord.Interaction) -> None:
    """Refuses a channel where the bot cannot post.

    An answer to a command can work where a post cannot, so ask before opening a table.
    """
    channel = interaction.channel
    if interaction.guild_id is None:
        return
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Declined(
            _("This thread is locked, so I cannot post a table in it. Unlock it, or use another channel.")
        )
    unneeded = (
        ("send_messages", "create_public_threads") if isinstance(channel, discord.Thread) else _FOR_THREADS
    )
    granted = interaction.app_permissions
    if missing := [
        name for flag, name in _NAMES.items() if flag not in unneeded and not getattr(granted, flag)
    ]:
        sentence = _("I need {permissions} here. Ask a moderator to allow that, or use another channel.")
        raise Declined(sentence.format(permissions=listing([f"**{_(name)}**" for name in missing])))

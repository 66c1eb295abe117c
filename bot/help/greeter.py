"""Greets a new server, and points whoever mentions the bot or writes to it to the help.

Neither needs a privileged intent: Discord gives every bot its DMs, and the text of messages that mention it.
The text is searched only for the mention, and is not kept.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.common.background import Background
from bot.common.errors import Denial, Denied
from bot.common.settings.people import People
from bot.common.words.catalogues import closest
from bot.common.words.language import _, speaking
from bot.discord_io.incoming.limits import RateLimit
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe
from bot.discord_io.outgoing.wording import own_language
from bot.help.screens import pointer
from bot.table.publishing.languages import Languages
from bot.table.storage.clubs import Clubs

log = logging.getLogger(__name__)

QUIET = 10 * 60  # Seconds after a pointer, in which neither that person nor that channel gets another.
MOST_A_MINUTE = 30  # Pointers in all. They spend requests from the limit that the tables share.
_EVERYONE = 0


class Greeter:
    def __init__(
        self,
        screen: Callable[[], Post],
        clubs: Clubs,
        people: People,
        languages: Languages,
        transport: Transport,
        background: Background,
        now: Callable[[], float],
    ) -> None:
        self._screen, self._clubs, self._people, self._languages = screen, clubs, people, languages
        self._transport, self._background = transport, background
        self._each = RateLimit(1, QUIET, Denial.TOO_FAST, now)  # People and channels never share an id.
        self._in_all = RateLimit(MOST_A_MINUTE, 60, Denial.TOO_FAST, now)

    def joined(self, guild: discord.Guild) -> None:
        if channel := _greeting_channel(guild):
            key, failure = ("greeting", guild.id), f"Server {guild.id}: the greeting was not posted"
            greet = partial(self._greet, channel)
            self._background.start(key, partial(keep_trying, self._background, key, greet, failure))

    def heard(self, message: discord.Message) -> None:
        """Answers a message if it is for the bot. Every message comes here, so it waits for nothing."""
        if message.author.bot or not _is_for_me(message) or message.is_system() or not _may_answer(message):
            return
        with (
            suppress(Denied),
            self._each.attempt(message.author.id),
            self._each.attempt(message.channel.id),
            self._in_all.attempt(_EVERYONE),
        ):
            self._background.start("pointer", partial(self._point, message))

    async def _greet(self, channel: discord.TextChannel) -> None:
        guild = channel.guild
        if (await self._clubs.get(guild.id)).greeted:
            return
        with speaking(closest(guild.preferred_locale.value) or self._languages.of_server(guild.id)):
            post = replace(self._screen(), text=_("Thanks for having me! Here is where to start."))
        await self._transport.send(channel.id, post, once="greeting")
        await self._clubs.change(guild.id, greeted=True)

    async def _point(self, message: discord.Message) -> None:
        if message.guild:
            language = self._languages.of_server(message.guild.id)
        else:
            language = own_language(await self._people.get(message.author.id))
        with speaking(language):
            post = pointer()
        try:
            await self._transport.send(message.channel.id, post, once=message.id)
        except FAILURES as error:
            log.info(
                "Channel %s: a pointer to the help was not sent (%s)", message.channel.id, describe(error)
            )


def _greeting_channel(guild: discord.Guild) -> discord.TextChannel | None:
    """Returns the server's channel for welcomes, or else the first in which everyone may talk."""
    public = (c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages)
    for channel in filter(None, (guild.system_channel, *public)):
        granted = channel.permissions_for(guild.me)
        if granted.send_messages and granted.embed_links:
            return channel
    return None


def _is_for_me(message: discord.Message) -> bool:
    """Returns whether it is a DM, or names the bot or its own role.

    A reply to one of the bot's messages counts among its `mentions`, but is talk about the game.
    """
    if (guild := message.guild) is None:
        return isinstance(message.channel, discord.DMChannel)
    if message.role_mentions and guild.self_role in message.role_mentions:
        return True
    return bool(message.mentions) and guild.me.id in message.raw_mentions


def _may_answer(message: discord.Message) -> bool:
    """Returns whether the bot may post there. Too many refused requests get a bot banned."""
    channel = message.channel
    if message.guild is None:
        return True
    if isinstance(channel, discord.Thread):
        return bool(channel.parent) and channel.permissions_for(message.guild.me).send_messages_in_threads
    return channel.permissions_for(message.guild.me).send_messages

"""Adds `/holdem help` to the bot."""

from functools import partial

from bot.discord_io.outgoing.transport import steady
from bot.help.greeter import Greeter
from bot.help.handlers import HelpHandlers
from bot.help.screens import Reader
from bot.table.parts import Parts


def setup(parts: Parts) -> Greeter:
    """Gives back the greeter, which the app tells of messages and of new servers."""
    handlers = HelpHandlers(parts.router.commands, parts.clubs, parts.links)
    parts.router.add(handlers)
    greeting = partial(handlers.screen, Reader.MANAGER)  # It takes Manage Server to add a bot.
    return Greeter(
        greeting, parts.clubs, parts.people, parts.languages, parts.transport, parts.background, steady
    )

"""Handles `/holdem help` and its buttons."""

from collections.abc import Mapping

from bot.common.errors import Denial, Denied
from bot.common.words.language import N_
from bot.discord_io.incoming.permissions import may_organise
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.posts import Post
from bot.help.screens import (
    SHORTCUTS,
    Reader,
    Shortcut,
    ShowHelp,
    ShowOrganising,
    help_screen,
    organising_screen,
)
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.requests.router import Handler
from bot.table.storage.clubs import Clubs


class HelpHandlers:
    def __init__(self, commands: Mapping[str, Handler], clubs: Clubs, links: Links) -> None:
        self._commands, self._clubs, self._links = commands, clubs, links

    @command("holdem help", N_("Start here"))
    @button(ShowHelp)
    async def help(self, request: Request) -> None:
        await request.update(self.screen(await self._reader(request)))

    @button(ShowOrganising)
    async def organise(self, request: Request) -> None:
        reader = await self._reader(request)
        await request.update(organising_screen(reader, self._commands, self._links.practice.for_organisers()))

    @button(Shortcut)
    async def run_command(self, request: Request, press: Shortcut) -> None:
        path, _label = SHORTCUTS.get(press.number, ("", ""))
        if path not in self._commands:
            raise Denied(Denial.LOST_BUTTON)
        await self._commands[path](request)

    def screen(self, reader: Reader) -> Post:
        return help_screen(reader, self._commands)

    async def _reader(self, request: Request) -> Reader:
        if request.in_dm:
            return Reader.IN_A_DM
        if request.interaction.permissions.manage_guild:
            return Reader.MANAGER
        club = await self._clubs.get(request.guild_id)
        return Reader.DIRECTOR if may_organise(request.interaction, club) else Reader.MEMBER

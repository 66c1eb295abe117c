"""One command or click, as a handler sees it."""

from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.discord_ui.app import App
from bot.discord_ui.buttons import Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.private import is_private, whisper
from bot.discord_ui.text import tidy
from bot.discord_ui.transport import FAILURES
from bot.storage.records import Table
from bot.tables.errors import Denied, Why
from bot.tables.moves import Asker
from bot.tables.service import Move


@dataclass(slots=True)
class Request:
    app: App
    interaction: discord.Interaction
    press: Press = field(default=Press(Verb.DISMISS))  # A command's holds only a game, if it names one.

    @property
    def asker(self) -> Asker:
        user = self.interaction.user
        return Asker(user.id, tidy(user.display_name), self.interaction.permissions.manage_messages)

    @property
    def guild_id(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    async def table(self, *, begun: bool = False) -> Table:
        """The game that the button names, or for a command the channel's current or last game."""
        if not self.press.game_id:
            return await self.app.tables.in_channel(self.channel_id, begun=begun)
        table = await self.app.tables.get(self.press.game_id)
        if table.public.channel_id != self.channel_id:
            raise Denied(Why.NO_SUCH_GAME)
        if self.press.turn > table.game.turn:  # Another process posted this button.
            table = await self.app.tables.refresh(table.id)
        return table

    async def finished_hand(self, table: Table, number: int) -> Table:
        record = await self.app.tables.games.hand(table.id, number)
        if record is None:
            raise Denied(Why.NO_SUCH_HAND)
        return record

    async def apply(self, move: Move) -> Table:
        return await self.app.tables.apply((await self.table()).id, move)

    async def reply(self, post: Post | str) -> None:
        """Answer with a new private message."""
        await whisper(self.interaction.user.id, self.interaction, _as_post(post))

    async def update(self, post: Post | str, over: discord.Message | None = None) -> discord.Message | None:
        """Answer in place of the private message that was clicked, or of `over`, or else with a new one."""
        if is_private(self.interaction.message):
            over = self.interaction.message
        return await whisper(self.interaction.user.id, self.interaction, _as_post(post), over=over)

    async def dismiss(self) -> None:
        """Remove the private message that was clicked, if one was."""
        if is_private(self.interaction.message):
            with suppress(*FAILURES):
                await self.interaction.delete_original_response()


def _as_post(post: Post | str) -> Post:
    return Post(post) if isinstance(post, str) else post

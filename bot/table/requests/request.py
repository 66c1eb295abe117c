"""Defines one command or click, as a handler sees it."""

from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from random import Random
from typing import Any

import discord

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import _, speaking, spoken
from bot.common.words.text import tidy
from bot.discord_io.incoming.limits import ConcurrencyLimit
from bot.discord_io.incoming.permissions import why_no_thread
from bot.discord_io.outgoing.buttons import Press
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import is_private, whisper
from bot.discord_io.outgoing.transport import FAILURES, bounded, or_as_text
from bot.table.buttons import GamePress, TurnPress
from bot.table.publishing.languages import Languages
from bot.table.rules.events import Move
from bot.table.rules.play import moves
from bot.table.rules.play.moves import User
from bot.table.rules.session import NO_SERVER, HandRecord, PublicView, Session
from bot.table.running.registry import Registry
from engine.table.seats import PlayerId


class Request:
    def __init__(
        self,
        interaction: discord.Interaction,
        press: Press,
        registry: Registry,
        notes: Notes,
        heavy: ConcurrencyLimit,
        languages: Languages,
    ) -> None:
        self.interaction, self.press = interaction, press
        self.game_id = (
            press.game_id if isinstance(press, GamePress) else 0
        )  # Of the game that a button names.
        user = interaction.user
        self.user = User(PlayerId(user.id), tidy(user.display_name), interaction.permissions.manage_messages)
        self.guild_id, self.channel_id = interaction.guild_id or NO_SERVER, interaction.channel_id or 0
        self.in_dm = interaction.guild_id is None
        self.in_thread = isinstance(interaction.channel, discord.Thread)
        self._registry, self._notes, self._heavy = registry, notes, heavy
        self._languages = languages

    @property
    def typed(self) -> str:
        """Returns the text of a form's only box, which Discord nests in a label or in a row."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            raise Denied(Denial.LOST_BUTTON)
        form: Any = self.interaction.data
        while "value" not in form:
            form = form.get("component") or form["components"][0]
        return str(form["value"])

    async def session(self, game_id: int | None = None, *, begun: bool = False) -> Session:
        """Returns the game of that id, or the one that the button names, or else the channel's current or
        last.
        """
        if not (game_id := game_id or self.game_id):
            return await self._registry.in_channel(self.channel_id, begun=begun, user_id=self.user.id)
        session = await self._registry.get(game_id)
        if not self._is_near(session.public):
            raise Denied(Denial.NO_SUCH_GAME)
        if isinstance(self.press, TurnPress) and self.press.turn > session.game.turn:
            # Another process posted this button.
            session = await self._registry.runner(game_id).refresh()
        return session

    def require_posted_in(self, era: int) -> None:
        """Refuses a button from before this era, in which the thing that it names was made or restored."""
        if self.press.era < era:
            raise Denied(Denial.LOST_BUTTON)

    async def finished_hand(self, session: Session, number: int) -> HandRecord:
        if not session.game.hands_played and not number:  # They asked for the latest.
            raise Declined(_("No hand has finished yet."))
        return await self._registry.finished_hand(session.id, number)

    async def apply(self, move: Move) -> Session:
        return await self._registry.apply((await self.session()).id, move)

    async def join(self, rng: Random) -> Session:
        """Seats whoever is asking."""
        user = await self._registry.arriving(self.user)
        return await self.apply(lambda session: moves.join(session, user, rng))

    async def require_coached(self) -> None:
        """Refuses someone at a table with coaching off. Call it before any advice that belongs to no game."""
        await self._registry.require_coached(self.user.id)

    def bring(self, chips: int | None) -> None:
        """Has the seat that this request takes come with that stack."""
        self.user = replace(self.user, buy_in=chips)

    def why_no_thread(self) -> str:
        """Returns why the bot cannot open a thread here, or an empty string if it can."""
        return why_no_thread(self.interaction.channel, self.interaction.app_permissions)

    def heavy_work(self) -> AbstractContextManager[None]:
        """Wrap whatever takes real work in this. One person may have one such running."""
        return self._heavy.slot(self.user.id)

    def in_public(self) -> AbstractContextManager[None]:
        """Word in this whatever the whole channel will read. All else is in the user's own language."""
        return speaking(spoken() if self.in_dm else self._languages.of_server(self.guild_id))

    async def reply(self, post: Post | str) -> None:
        """Answers with a new private message."""
        await self._answer(post, None)

    async def update(self, post: Post | str, over: discord.Message | None = None) -> discord.Message | None:
        """Answers in place of the private message that was clicked, or of `over`, or else with a new one."""
        if is_private(self.interaction.message):
            over = self.interaction.message
        return await self._answer(post, over)

    async def open_form(self, form: discord.ui.Modal) -> None:
        await bounded(self.interaction.response.send_modal(form))

    async def edit_clicked(self, post: Post) -> None:
        """Changes the message that was clicked, for everyone who can see it."""
        await or_as_text(lambda it: bounded(self.interaction.edit_original_response(**it.to_edit())), post)

    async def dismiss(self) -> None:
        """Removes the private message that was clicked, if one was."""
        if is_private(self.interaction.message):
            await self.delete_clicked()

    async def delete_clicked(self) -> None:
        """Removes the message that was clicked, for everyone who can see it."""
        with suppress(*FAILURES):
            await bounded(self.interaction.delete_original_response())

    async def say_nothing(self) -> None:
        """Takes back a command's "thinking", when what it has posted is answer enough."""
        if self.interaction.message is None:
            with suppress(*FAILURES):
                await bounded(self.interaction.delete_original_response())

    def _is_near(self, view: PublicView) -> bool:
        """Returns whether a game may be named from this channel.

        A tournament's players go from thread to thread, so its tables can be named in any of them.
        """
        places, here = (view.channel_id, view.parent_id), self.interaction.channel
        beside = not view.game.standalone and isinstance(here, discord.Thread) and here.parent_id in places
        return beside or self.channel_id in places

    async def _answer(self, post: Post | str, over: discord.Message | None) -> discord.Message | None:
        post = Post(post) if isinstance(post, str) else post
        sent = await whisper(self.user.id, self.interaction, post, over=over)
        if self.interaction.message is None:
            # Any sooner, and a note could take the place of the command's answer.
            self._notes.clicked(self.interaction)
        return sent

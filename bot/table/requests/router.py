"""Implements the one way in for commands, buttons, menus and forms, and the one place where errors stop."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial, wraps
from inspect import signature
from types import MethodType
from typing import Any

import discord
from discord import app_commands

from bot.common.background import Background
from bot.common.errors import Declined
from bot.common.storage.era import current_era
from bot.common.storage.errors import StorageError, Unconfirmed
from bot.common.words.catalogues import closest
from bot.common.words.language import N_, _, in_language, speaking
from bot.discord_io.incoming.limits import HEAVY_AT_ONCE, REQUESTS_AT_ONCE, ConcurrencyLimit
from bot.discord_io.incoming.routes import ButtonRoute, CommandRoute, MessageRoute, routes_of
from bot.discord_io.outgoing.buttons import Dismiss, Press
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.private import acknowledge
from bot.discord_io.outgoing.transport import (
    ALREADY_ACKNOWLEDGED,
    FAILURES,
    describe,
    error_code,
    is_refusal,
    steady,
)
from bot.table.publishing.languages import Languages
from bot.table.publishing.publisher import Publisher
from bot.table.requests.request import Request
from bot.table.requests.unconfirmed import tell_outcome
from bot.table.running.registry import Registry
from bot.table.running.reports import DeliveryReports
from bot.table.words.refusals import BUG, explain

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]

ACKNOWLEDGE_WITHIN = 3  # Discord takes no first answer after this, and discord.py would retry for 25 s.
ACKNOWLEDGE_TRIES = 3
_LIBRARY_RETRY = 1  # Seconds after which discord.py sends a request again.
GROUPS = {
    # Translators: At most 100 characters.
    "holdem": N_("Play Texas Hold'em, with play chips"),
    # Translators: At most 100 characters.
    "practice": N_("Puzzles, lessons and your own mistakes, in private"),
    # Translators: At most 100 characters.
    "tournament": N_("Tournaments for a whole club, at as many tables as it takes"),
    # Translators: At most 100 characters.
    "club": N_("How poker is played in this server"),
}
_NO_BUTTON = Dismiss()  # It names no game.
_PLAIN = ButtonRoute(())


class Router:
    def __init__(
        self,
        tree: app_commands.CommandTree,
        registry: Registry,
        notes: Notes,
        publisher: Publisher,
        reports: DeliveryReports,
        languages: Languages,
        background: Background,
    ) -> None:
        self.handlers: dict[type[Press], Handler] = {Dismiss: Request.dismiss}
        self.commands: dict[str, Handler] = {}  # By path. Each takes the request, and its options by name.
        self.heavy = ConcurrencyLimit(1, HEAVY_AT_ONCE)
        self._requests: dict[str, ConcurrencyLimit] = defaultdict(partial(ConcurrencyLimit, REQUESTS_AT_ONCE))
        self._routes: dict[type[Press], ButtonRoute] = {}
        self._tree, self._registry, self._notes = tree, registry, notes
        self._publisher, self._reports, self._languages = publisher, reports, languages
        self._background = background
        self._groups = {
            name: app_commands.Group(name=name, description=text) for name, text in GROUPS.items()
        }
        for name in "tournament", "club":
            self._groups[name].allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)

    def add(self, *features: object) -> None:
        """Routes to each of their methods that is marked with `button`, `command` or `message_command`."""
        for feature in features:
            self._add(feature)

    def _add(self, feature: object) -> None:
        for name, method in vars(type(feature)).items():
            for route in routes_of(method):
                if isinstance(route, ButtonRoute):
                    self.handlers |= dict.fromkeys(route.kinds, _given_press(getattr(feature, name)))
                    self._routes |= dict.fromkeys(route.kinds, route)
                elif isinstance(route, MessageRoute):
                    self._add_message_command(route, getattr(feature, name))
                else:
                    self.commands[route.path] = getattr(feature, name)
                    self._add_command(route, feature, method)

    async def route(self, interaction: discord.Interaction) -> None:
        """Serves a button, a form, or a choice in a menu, whose value is the id of its press."""
        data: Any = interaction.data or {}
        (custom_id, *_others) = data.get("values") or [interaction.custom_id or ""]
        if (press := Press.parse(custom_id)) and type(press) in self.handlers:
            await self._serve(interaction, press, self.handlers[type(press)])
        else:
            await self._serve(interaction, _NO_BUTTON, _unknown_button)

    def _add_command(
        self, route: CommandRoute, feature: object, method: Callable[..., Awaitable[None]]
    ) -> None:
        @wraps(method)  # So that discord.py finds the options in the handler's own signature.
        async def callback(owner: object, interaction: discord.Interaction, /, **options: Any) -> None:
            await self._serve(interaction, _NO_BUTTON, lambda request: method(owner, request, **options))

        group, _space, name = route.path.rpartition(" ")
        parent = self._groups[group] if group else self._tree
        if group and not self._tree.get_command(group):
            self._tree.add_command(self._groups[group])
        parent.add_command(
            app_commands.Command(
                name=name, description=route.description, callback=MethodType(callback, feature)
            )
        )

    def _add_message_command(self, route: MessageRoute, handler: Handler) -> None:
        async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
            await self._serve(interaction, _NO_BUTTON, lambda request: handler(request, message))

        self._tree.add_command(app_commands.ContextMenu(name=route.name, callback=callback))

    async def _serve(self, interaction: discord.Interaction, press: Press, handler: Handler) -> None:
        """Answers a request. Shutdown waits for it, since it needs the connection and the database."""
        await self._background.run(partial(self._answer, interaction, press, handler))

    async def _answer(self, interaction: discord.Interaction, press: Press, handler: Handler) -> None:
        """Acknowledges at once, runs the handler, and answers whatever goes wrong."""
        request = Request(interaction, press, self._registry, self._notes, self.heavy, self._languages)
        route, game_id = self._routes.get(type(press), _PLAIN), request.game_id
        where = self._registry.where(game_id) if game_id else f"Channel {request.channel_id}"
        kind = interaction.command.qualified_name if interaction.command else press.verb
        locale = interaction.locale.value
        language = closest(locale) or self._languages.of_server(request.guild_id)
        try:
            with nullcontext() if route.clocked else self._requests[kind].slot(request.user.id):
                with speaking(language):  # A guess, since acknowledging must not wait for the database.
                    if not route.opens_form and not await self._acknowledged(request, where):
                        return
                    language = await self._languages.heard_from(request.user.id, locale)
                with speaking(language):
                    self._notes.speak_to(interaction)
                    if game_id and press.era < current_era():
                        request.require_posted_in((await self._registry.get(game_id)).public.era)
                    await handler(request)
        except FAILURES as error:
            log.warning("%s: an answer was lost (%s)", where, describe(error))
        except Unconfirmed as error:
            log.warning("%s: a request is in doubt (%s)", where, error)
            self._reports.hidden(game_id)
            with speaking(language):
                await tell_outcome(request, error)
        except Exception as error:
            words = in_language(language, explain, error)
            if words is None:
                log.exception("%s: a request failed", where)
            elif isinstance(error, StorageError):
                log.warning("%s: a request was refused by the database (%s)", where, error)
                self._reports.hidden(game_id)
            with suppress(*FAILURES), speaking(language):
                await request.reply(words or _(BUG))

    async def _acknowledged(self, request: Request, where: str) -> bool:
        """Acknowledges the interaction, and returns whether to go on.

        A press still counts when its acknowledgement is lost.
        """
        began = steady()
        for tries in range(ACKNOWLEDGE_TRIES):
            try:
                async with asyncio.timeout_at(began + ACKNOWLEDGE_WITHIN):
                    await acknowledge(request.interaction)
                break
            except FAILURES as error:
                if error_code(error) == ALREADY_ACKNOWLEDGED:
                    if not tries and steady() - began < _LIBRARY_RETRY:
                        return False  # No earlier try of ours did it, so another process has this one.
                    break
                log.warning("%s: cannot acknowledge (%s)", where, describe(error))
                if is_refusal(error):
                    return True  # The token is of no use.
                if isinstance(error, TimeoutError):
                    break
        if request.interaction.message:
            self._notes.clicked(request.interaction)
        self._publisher.clicked(request.game_id, request.interaction)
        return True


def _given_press(handler: Handler) -> Handler:
    """Passes the request's press to a handler that takes one."""
    if "press" in signature(handler).parameters:
        return lambda request: handler(request, request.press)
    return handler


async def _unknown_button(_request: Request) -> None:
    raise Declined(_("I do not know that button. Use the table's latest buttons, or `/holdem table`."))

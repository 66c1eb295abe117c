"""The one way in for commands, buttons and forms, and the one place where their errors stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import wraps
from types import MethodType
from typing import Any

import discord
from discord import app_commands

from bot.discord_ui.delivery.buttons import Press, Verb
from bot.discord_ui.delivery.notes import Notes
from bot.discord_ui.delivery.private import acknowledge
from bot.discord_ui.delivery.publisher import Publisher, Reports
from bot.discord_ui.delivery.transport import ALREADY_ACKNOWLEDGED, FAILURES, describe, error_code
from bot.discord_ui.gateway.limits import HEAVY_AT_ONCE, REQUESTS_AT_ONCE, ConcurrencyLimit
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import ButtonRoute, CommandRoute, routes_of
from bot.services.registry import Registry
from bot.storage.errors import StorageError
from bot.words.language import N_, _
from bot.words.refusals import BUG, Declined, explain

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[None]]

ACKNOWLEDGE_WITHIN = 3  # Discord takes no first answer after this, and discord.py would retry for 25 s.
GROUPS = {"holdem": N_("Play Texas Hold'em, with play chips")}
_NO_BUTTON = Press(Verb.DISMISS)  # It names no game, turn or number.


class Router:
    def __init__(
        self,
        tree: app_commands.CommandTree,
        registry: Registry,
        notes: Notes,
        publisher: Publisher,
        reports: Reports,
    ) -> None:
        self.handlers: dict[Verb, Handler] = {Verb.DISMISS: Request.dismiss}
        self.heavy = ConcurrencyLimit(1, HEAVY_AT_ONCE)
        self._requests = ConcurrencyLimit(REQUESTS_AT_ONCE)
        self._opening_forms: set[Verb] = set()
        self._tree, self._registry, self._notes = tree, registry, notes
        self._publisher, self._reports = publisher, reports
        self._groups = {
            name: app_commands.Group(name=name, description=text) for name, text in GROUPS.items()
        }
        for group in self._groups.values():
            tree.add_command(group)

    def add(self, feature: object) -> None:
        """Route to each of its methods that is marked with `button` or `command`."""
        for name, method in vars(type(feature)).items():
            for route in routes_of(method):
                if isinstance(route, ButtonRoute):
                    self.handlers |= dict.fromkeys(route.verbs, getattr(feature, name))
                    self._opening_forms.update(route.verbs if route.opens_form else ())
                else:
                    self._add_command(route, feature, method)

    async def route(self, interaction: discord.Interaction) -> None:
        """Serve a button or a form."""
        if press := Press.parse(interaction.custom_id or ""):
            await self._serve(interaction, press, self.handlers[press.verb])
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
        parent.add_command(
            app_commands.Command(
                name=name, description=route.description, callback=MethodType(callback, feature)
            )
        )

    async def _serve(self, interaction: discord.Interaction, press: Press, handler: Handler) -> None:
        """Acknowledge at once, run the handler, and answer whatever goes wrong."""
        request = Request(interaction, press, self._registry, self.heavy)
        where = self._registry.where(press.game_id) if press.game_id else f"Channel {request.channel_id}"
        try:
            with self._requests.slot(request.asker.id):
                if press.verb in self._opening_forms or await self._acknowledged(request, where):
                    await handler(request)
                    if interaction.message is None:
                        # Any sooner, and a note could take the place of the command's answer.
                        self._notes.clicked(interaction)
        except FAILURES as error:
            log.warning("%s: an answer was lost (%s)", where, describe(error))
        except Exception as error:
            words = explain(error)
            if words is None:
                log.exception("%s: a request failed", where)
            elif isinstance(error, StorageError):
                log.warning("%s: a request was refused by the database (%s)", where, error)
                self._reports.hidden(press.game_id)
            with suppress(*FAILURES):
                await request.reply(words or _(BUG))

    async def _acknowledged(self, request: Request, where: str) -> bool:
        """Whether to go on. A press still counts when its acknowledgement is lost."""
        deadline = asyncio.get_running_loop().time() + ACKNOWLEDGE_WITHIN
        for retry in (False, True):
            try:
                async with asyncio.timeout_at(deadline):
                    await acknowledge(request.interaction)
            except FAILURES as error:
                if error_code(error) == ALREADY_ACKNOWLEDGED:
                    return retry  # At the first try, it means that another process has this one.
                log.warning("%s: cannot acknowledge (%s)", where, describe(error))
                if isinstance(error, TimeoutError):
                    break
            else:
                if request.interaction.message:
                    self._notes.clicked(request.interaction)
                self._publisher.clicked(request.press.game_id, request.interaction)
                break
        return True


async def _unknown_button(_request: Request) -> None:
    raise Declined(_("I do not know that button. Use the table's latest buttons, or `/holdem table`."))

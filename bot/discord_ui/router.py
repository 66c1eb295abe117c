"""The one way in for commands, buttons and forms, and the one place where their errors stop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec

import discord

from bot.discord_ui.app import App
from bot.discord_ui.buttons import Press, Verb
from bot.discord_ui.private import acknowledge
from bot.discord_ui.refusals import BUG, Told, explain
from bot.discord_ui.request import Request
from bot.discord_ui.transport import ALREADY_ACKNOWLEDGED, FAILURES, describe, error_code
from bot.storage.errors import StorageError

log = logging.getLogger(__name__)

Handler = Callable[[Request], Awaitable[None]]
P = ParamSpec("P")

HANDLERS: dict[Verb, Handler] = {}
ACKNOWLEDGE_WITHIN = 3  # Discord takes no first answer after this, and discord.py would retry for 25 s.


def on(*verbs: Verb) -> Callable[[Handler], Handler]:
    """Make a function the handler of these buttons."""

    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(verbs, handler))
        return handler

    return register


def heavy(
    handler: Callable[Concatenate[Request, P], Awaitable[None]],
) -> Callable[Concatenate[Request, P], Awaitable[None]]:
    """Mark a handler that takes real work. One person may have one such running."""

    async def limited(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> None:
        with request.app.limits.heavy.slot(request.interaction.user.id):
            await handler(request, *args, **kwargs)

    return limited


async def route(app: App, interaction: discord.Interaction) -> None:
    """Serve a button or a form."""
    press = Press.parse(interaction.custom_id or "")
    if press is None:
        await serve(Request(app, interaction), _unknown_button)
    else:
        await serve(Request(app, interaction, press), HANDLERS[press.verb])


async def serve(request: Request, handler: Handler) -> None:
    """Acknowledge at once, run the handler, and answer whatever goes wrong."""
    game_id = request.press.game_id
    where = request.app.tables.where(game_id) if game_id else f"Channel {request.channel_id}"
    try:
        with request.app.limits.requests.slot(request.interaction.user.id):
            # A form must itself be the first answer.
            if request.press.verb is Verb.TYPE or await _acknowledged(request, where):
                await handler(request)
                if request.interaction.message is None:
                    # Any sooner, and a note could take the place of the command's answer.
                    request.app.notes.clicked(request.interaction)
    except FAILURES as error:
        log.warning("%s: an answer was lost (%s)", where, describe(error))
    except Exception as error:
        words = explain(error)
        if words is None:
            log.exception("%s: a request failed", where)
        elif isinstance(error, StorageError):
            log.warning("%s: a request was refused by the database (%s)", where, error)
            request.app.tables.hidden(game_id)
        with suppress(*FAILURES):
            await request.reply(words or BUG)


async def _acknowledged(request: Request, where: str) -> bool:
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
                request.app.notes.clicked(request.interaction)
            request.app.publisher.clicked(request.press.game_id, request.interaction)
            break
    return True


async def _unknown_button(_request: Request) -> None:
    raise Told("I do not know that button. Use the table's latest buttons, or `/holdem table`.")

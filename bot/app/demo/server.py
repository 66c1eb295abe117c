"""Runs the real bot against simcord's simulated Discord and its local page."""

import asyncio
import logging
import math
import signal
import time
import webbrowser
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

import simcord
import typer
from discord import Permissions
from pydantic import SecretStr
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.app.demo.places import PlacesServer
from bot.app.logs import start_logging
from bot.app.wiring import make_client
from bot.common.config import Config
from bot.common.console import fail, say
from bot.tournaments.words.times import read_start

log = logging.getLogger(__name__)

BOT, HOST, FRIEND = "Hold'em Dealer", "Ada", "Ben"
TICK = 0.2
# simcord holds back a click's answer for any timer due this soon, so it must be shorter than a pause.
SETTLE_TIMEOUT = 1
SHUTDOWN_TIMEOUT = 10
MESSAGES_SHOWN = 50  # By simcord's page.

_STYLES = """
/* Its emoji font has spades and clubs in black on grey. */
:root { --preview-font-mono: "Noto Sans Mono", monospace; }
.embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1lh; }
.channel-composer { grid-template-columns: minmax(0, 1fr); }
"""

WELCOME = f"""\
You are {HOST}: press Deal to play. "Place" opens the DMs, and any thread that a second /holdem start makes.
For a second person, choose {FRIEND} under "Viewing as" and press Join.
For a tournament, use /tournament create with fill_to 14 and blinds turbo, press Register, and use
/tournament start. My table then links to your seat.
To have a hand of your own reviewed, give /holdem review a file or some text.
Nothing is kept. Press Ctrl+C to stop."""


def run_demo(config: Config, *, browser: bool, port: int) -> None:
    start_logging(config, logging.WARNING)
    look_like_discord()
    with TemporaryDirectory(prefix="holdem-demo-") as folder, suppress(KeyboardInterrupt):
        own = {
            "discord_token": SecretStr(""),
            "database_url": f"sqlite:///{Path(folder, 'demo.db').as_posix()}",
            "shard_count": None,
            "shard_ids": (),
        }
        asyncio.run(_serve(config.model_copy(update=own), browser, port))


def look_like_discord() -> None:
    """Mends simcord's page where it draws a message otherwise than Discord does."""
    serve = PreviewServer._static

    async def restyled(server: PreviewServer, request: Any) -> Any:
        response = await serve(server, request)
        if request.path == "/preview.css":
            response.text += _STYLES
        return response

    PreviewServer._static = restyled  # type: ignore[method-assign, assignment]
    for part in "embed_description", "embed_field_value":
        _FIELD_POLICIES[part]["mentions"] = True


async def _serve(config: Config, browser: bool, port: int) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has none, and raises KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    client = make_client(config, rate=math.inf)  # A simulated Discord has no limit.
    async with AsyncExitStack() as stack:
        # simcord stops the bot's tasks and timers, but does not close it.
        stack.push_async_callback(client.app.database.aclose)
        env = await stack.enter_async_context(simcord.run(client, check_errors=False))
        env.backend.bot_user.name = BOT
        guild = env.create_guild("Hold'em demo")
        channel = guild.create_text_channel("poker")
        managing = Permissions(manage_guild=True, manage_events=True)
        managers = guild.create_role("Managers", permissions=managing)
        people = [
            guild.add_member(env.create_user(HOST), roles=[managers]),
            guild.add_member(env.create_user(FRIEND)),
        ]
        await people[0].slash(channel, "holdem start")

        preview = env.preview(channel, viewers=people, layout="channel", port=port)
        page = _LivePage(env, preview)
        preview._server = PlacesServer(preview, port, people, page.turn)
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            fail(f"Cannot serve the page: {error}. If the port is taken, choose another with --port.")
        typer.echo(f"The demo is at {preview.url}")
        say(WELCOME)
        if browser:  # Opening some browsers blocks until they exit.
            Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()

        # The first time that is read takes longer than the page waits for an answer.
        Thread(target=read_start, args=["in 1 hour", "UTC", time.time()], daemon=True).start()

        env.settle_timeout = SETTLE_TIMEOUT
        closed = asyncio.create_task(preview.wait_closed())  # The page has a button for it.
        while not (stop.is_set() or closed.done()):
            await page.tick()
            await asyncio.sleep(TICK)
        env.settle_timeout = SHUTDOWN_TIMEOUT


class _LivePage:
    """Makes simcord's page, which is built to stand still between clicks, follow real time.

    simcord has no public way to queue behind a click, so this uses some of its private names.
    That, and `look_like_discord`, is why its version is pinned.
    """

    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self._env, self._preview = env, preview
        self._began, self._began_simulated = time.perf_counter(), env.now()
        self._shown = self._messages()
        self._errors_logged = 0
        self.turn = asyncio.Lock()
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]
        self._finish = preview._finish_action
        preview._finish_action = self._finish_slow_command  # type: ignore[method-assign]

    async def tick(self) -> None:
        async with self.turn:
            await self._catch_up()
        for error in self._env.errors_since(self._errors_logged):
            log.error("The bot raised an error", exc_info=error)
        self._errors_logged = self._env.error_cursor

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Waits for any tick to end before acting, since simcord refuses a click that arrives during one."""
        async with self.turn:
            receipt = await self._act(context_id, body)
            if receipt.get("presentation") == "stale":
                self._shown = ""  # The bot outlasted the click, and the page waits for a refresh.
            await self._catch_up()  # Now, or the next tick's refresh would void a quick second click.
            return receipt

    def _finish_slow_command(
        self, page: Any, action: Any, settlement: str, *details: Any, **more: Any
    ) -> dict[str, Any]:
        """Counts a command as sent while the bot is still at work on it, or the page would offer it again."""
        slow = settlement == "timeout" and action.kind == "run_command"
        return self._finish(page, action, "settled" if slow else settlement, *details, **more)

    async def _catch_up(self) -> None:
        if self._preview._closed:
            return
        try:
            # Left alone, the simulated clock only jumps from timer to timer.
            simulated = (self._env.now() - self._began_simulated).total_seconds()
            await self._env.advance_time(max(0, time.perf_counter() - self._began - simulated))
            # A refresh voids any click made before the browser has fetched it, so none is made idly.
            if self._messages() != self._shown and not self._preview._closed:
                await self._preview.refresh()
                self._shown = self._messages()
        except TimeoutError:
            self._shown = ""  # The bot is still at work, which simcord lets it finish.

    def _messages(self) -> str:
        messages = self._env.backend.messages.get(self._preview.channel.id, {})
        return repr(list(messages.values())[-MESSAGES_SHOWN:])

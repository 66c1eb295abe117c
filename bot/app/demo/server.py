"""Runs the real bot against simcord's simulated Discord and its local page."""

import asyncio
import logging
import math
import signal
import time
import webbrowser
from contextlib import AsyncExitStack, closing, suppress
from threading import Thread
from typing import Any

import simcord
import typer
from discord import Permissions
from pydantic import SecretStr
from simcord import ChannelHandle, GuildHandle, MemberActor, UserHandle
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._server import PreviewServer

from bot.app.demo.live import LivePages
from bot.app.demo.places import Places, PlacesServer
from bot.app.demo.saved import FOLDER, GAMES, CannotKeep, SavedDemo
from bot.app.logs import start_logging
from bot.app.wiring import make_client
from bot.common.config import Config
from bot.common.console import fail, say
from bot.common.storage.errors import StorageError
from bot.tournaments.words.times import read_start

BOT, HOST, FRIENDS = "Hold'em Dealer", "Ada", ("Ben", "Cy", "Dee", "Eli", "Flo")
TICK, SAVE_EVERY = 0.2, 3  # In seconds.
# simcord holds back a click's answer for any timer due this soon, so it must be shorter than a pause.
SETTLE_TIMEOUT = 1
START_TIMEOUT, SHUTDOWN_TIMEOUT = 60, 10

_STYLES = """
/* Its emoji font has spades and clubs in black on grey. */
:root { --preview-font-mono: "Noto Sans Mono", monospace; }
.embed-card .markdown-paragraph + .markdown-paragraph { margin-top: 1lh; }
.embed-footer { overflow-wrap: anywhere; }
.channel-composer { grid-template-columns: minmax(0, 1fr); }
"""

WELCOME = f"""\
"Place" opens the DMs, and any thread that a second /holdem start makes.
{", ".join(FRIENDS[:-1])} and {FRIENDS[-1]} are under "Viewing as", and each can have a page of their own.
For a tournament, use /tournament create with fill_to 14 and blinds turbo, press Register, and use
/tournament start. My table then links to your seat.
/holdem help leads to the lessons, and to a review of a hand of your own.
Games are kept in {FOLDER}, until you run holdem demo --fresh. Press Ctrl+C to stop."""


def run_demo(config: Config, *, browser: bool, port: int, fresh: bool) -> None:
    start_logging(config, logging.WARNING)
    look_like_discord()
    own = {
        "discord_token": SecretStr(""),
        "database_url": f"sqlite:///{GAMES.as_posix()}",
        "shard_count": None,
        "shard_ids": (),
    }
    try:
        with closing(SavedDemo(config.database_url, fresh=fresh)) as saved, suppress(KeyboardInterrupt):
            asyncio.run(_serve(config.model_copy(update=own), saved, browser, port))
    except CannotKeep as error:
        fail(str(error))
    except StorageError as error:
        fail(f"Cannot use {GAMES}: {str(error).rstrip('.')}. To start afresh, run: holdem demo --fresh")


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


async def _serve(config: Config, saved: SavedDemo, browser: bool, port: int) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has none, and raises KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    client = make_client(config, rate=math.inf)  # A simulated Discord has no limit.
    simulation = simcord.run(client, check_errors=False, settle_timeout=START_TIMEOUT)
    env = simulation._env
    env.backend.bot_user.name = BOT
    saved.restore(env.backend)
    async with AsyncExitStack() as stack:
        # simcord stops the bot's tasks and timers, but does not close it.
        stack.push_async_callback(client.app.database.aclose)
        await stack.enter_async_context(simulation)
        if first_run := not env.backend.guilds:
            _make_server(env)
        stack.callback(saved.save, env.backend)
        channel, people = _find_server(env)
        if first_run:
            await people[0].slash(channel, "holdem start")

        preview = env.preview(channel, viewers=people, layout="channel", port=port)
        places = Places(preview, people)
        pages, preview._server = LivePages(env, preview, places), PlacesServer(preview, port, places)
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            fail(f"Cannot serve the page: {error}. If the port is taken, choose another with --port.")
        typer.echo(f"The demo is at {preview.url}")
        first_step = (
            "press Deal to play" if first_run else "all is as you left it, and My cards shows your hand"
        )
        say(f"You are {HOST}: {first_step}.")
        say(WELCOME)
        if browser:  # Opening some browsers blocks until they exit.
            Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()

        # The first time that is read takes longer than the page waits for an answer.
        Thread(target=read_start, args=["in 1 hour", "UTC", time.time()], daemon=True).start()

        env.settle_timeout, save_at = SETTLE_TIMEOUT, 0.0
        closed = asyncio.create_task(preview.wait_closed())  # The page has a button for it.
        while not (stop.is_set() or closed.done()):
            await pages.tick()
            if env.backend.clock.elapsed >= save_at:
                saved.save(env.backend)
                save_at = env.backend.clock.elapsed + SAVE_EVERY
            await asyncio.sleep(TICK)
        env.settle_timeout = SHUTDOWN_TIMEOUT


def _make_server(env: simcord.Env) -> None:
    guild = env.create_guild("Hold'em demo")
    guild.create_text_channel("poker")
    managers = guild.create_role("Managers", permissions=Permissions(manage_guild=True, manage_events=True))
    for name in HOST, *FRIENDS:
        guild.add_member(env.create_user(name), roles=[managers] if name == HOST else [])


def _find_server(env: simcord.Env) -> tuple[ChannelHandle, list[MemberActor]]:
    """Returns the channel, and the people with the host first."""
    (server,) = env.backend.guilds.values()
    guild, users = GuildHandle(env, server), {user.name: user for user in env.backend.users.values()}
    people = [MemberActor(env, guild, UserHandle(env, users[name])) for name in (HOST, *FRIENDS)]
    return ChannelHandle(env, guild, env.backend.get_channel(server.channel_ids[0])), people

"""Implements `holdem run` and `holdem demo`."""

import gc
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from bot.app.logs import start_logging
from bot.common.config import Config, ConfigError, load_config
from bot.common.console import fail, say

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # It takes less of a busy bot's one thread.

if TYPE_CHECKING:
    from bot.app.client import Client

MISCONFIGURED = 78  # EX_CONFIG: restarting will not help.

TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and make or choose an application.
  2. Under Bot, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.
To play without a token, run: holdem demo"""
NO_TOKEN = f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}"
BAD_TOKEN = f"Discord refused DISCORD_TOKEN. It may have been reset, or be the client secret.\n{TOKEN_STEPS}"


def configured() -> Config:
    try:
        return load_config()
    except ConfigError as error:
        fail(str(error), MISCONFIGURED)


def run() -> None:
    """Connect to Discord and deal."""
    config = configured()
    if not config.token:
        fail(NO_TOKEN, MISCONFIGURED)
    start_logging(config)
    # A save changes threads many times, and at the default 5 ms each change can wait that long.
    sys.setswitchinterval(0.001)
    from bot.app.connection import TokenRefused, Unreachable
    from bot.app.wiring import make_client
    from bot.common.storage.errors import NewerDatabase, StorageError

    try:
        client = make_client(config, processes=True)
        client.announce = typer.echo
        # Or each full collection walks all that has been imported, and a busy bot makes many.
        gc.freeze()
        # Each click leaves cycles that outlive the young collections, so a full one must not be rare.
        gc.set_threshold(10_000, 2, 2)
        run_loop(_serve(client))
    except TokenRefused:
        fail(BAD_TOKEN, MISCONFIGURED)
    except Unreachable as error:
        fail(str(error))
    except StorageError as error:
        fail(
            f"Cannot use the database: {str(error).rstrip('.')}.",
            MISCONFIGURED if isinstance(error, NewerDatabase) else 1,
        )


async def _serve(client: "Client") -> None:
    from bot.app.connection import serve

    if client.config.holdem_health_port is None:
        return await serve(client)
    from bot.app.monitoring.endpoint import endpoint

    async with endpoint(client):
        return await serve(client)


def demo(
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The local port; 0 takes a free one.")] = 0,
    fresh: Annotated[bool, typer.Option("--fresh", help="Delete the demo's games, and start again.")] = False,
) -> None:
    """Play in your browser against a simulated Discord. Needs no token."""
    if find_spec("simcord") is None:
        fail('The demo needs an extra. In the checkout, run: pip install ".[demo]"')
    from bot.app.demo.server import run_demo

    run_demo(configured(), browser=browser, port=port, fresh=fresh)


def run_or_demo() -> None:
    """Runs the bot, or else the demo, for `make run`."""
    if configured().token:
        say("DISCORD_TOKEN is set, so starting `holdem run`.")
        run()
    else:
        say("No DISCORD_TOKEN is set, so starting `holdem demo`.")
        demo()

"""Implements `holdem health`. A slim image has no curl."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import typer

from bot.cli.hand_files import echo
from bot.cli.running.serving import configured
from bot.common.console import fail

_WITHIN = 10  # Seconds.


def health() -> None:
    """Ask the running bot whether it is well. Exits 1 if it is not, or does not answer."""
    config = configured()
    host, port = config.holdem_health_host, config.holdem_health_port
    if port is None:
        fail("The health endpoint is off. Set HOLDEM_HEALTH_PORT, for the bot and for this command.")
    if host.is_unspecified:  # It listens at every address.
        host = type(host)("::1" if host.version == 6 else "127.0.0.1")
    try:
        with closing(HTTPConnection(str(host), port, timeout=_WITHIN)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            echo(response.read(200).decode(errors="replace"))
    except (OSError, HTTPException) as error:
        fail(f"The bot does not answer at {host}, port {port} ({type(error).__name__}).")
    if response.status != HTTPStatus.OK:
        raise typer.Exit(1)

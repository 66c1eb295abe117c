"""Serves `/health` and `/metrics` from the bot's own event loop, so a bot that has hung does not answer."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.app.client import Client
from bot.app.monitoring.metrics import measure
from bot.common.console import fail
from bot.upkeep.storage.health import answers

log = logging.getLogger(__name__)


@asynccontextmanager
async def endpoint(client: Client) -> AsyncIterator[None]:
    host, port = str(client.config.holdem_health_host), client.config.holdem_health_port
    app = web.Application()
    app.router.add_get("/health", partial(_health, client))
    app.router.add_get("/metrics", make_aiohttp_handler(measure(client)))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    site = web.TCPSite(runner, host, port)
    try:
        try:
            await site.start()
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            fail(f"Cannot listen at {site.name}: {cause}. Check HOLDEM_HEALTH_PORT and HOLDEM_HEALTH_HOST.")
        log.info("Serving /health and /metrics at %s", site.name)
        yield
    finally:
        await runner.cleanup()


async def _health(client: Client, _request: web.Request) -> web.Response:
    parts = {"discord": client.connected, "database": await answers(client.app.database)}
    # A full bot is serving its tables, and a restart would not help it.
    status = HTTPStatus.OK if all(parts.values()) else HTTPStatus.SERVICE_UNAVAILABLE
    return web.json_response(parts | {"full": client.app.registry.capacity.full}, status=status)

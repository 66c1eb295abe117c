"""Discord's HTTP API over simcord's backend, with the limits and faults that simcord leaves out."""

import asyncio
import re
import time
from collections import Counter, defaultdict, deque
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from io import BytesIO
from random import Random
from types import SimpleNamespace

import orjson
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError

from tests.standin.gateway import Gateway
from tests.standin.quirks import Quirks

TOKEN = "stand.in-token"
# Requests in so many seconds. Only the first is published; the others are as commonly reported.
GLOBAL_LIMIT, CHANNEL_LIMIT, TOKEN_LIMIT = (50, 1), (5, 5), (5, 2)
THREAD_LIMIT = 50, 300
FAULTS = (429, 500, 502, 503, "reset before", "reset after")
_FILE_NAME = re.compile('filename="(.*)"')


class WallClock:
    ahead = 0

    def now(self):
        return datetime.now(UTC) + timedelta(seconds=self.ahead)


class Window:
    def __init__(self, limit, seconds):
        self.limit, self.seconds, self.left, self.ends = limit, seconds, limit, 0

    def take(self):
        if time.monotonic() >= self.ends:
            self.left, self.ends = self.limit, time.monotonic() + self.seconds
        self.left -= 1
        return self.left >= 0

    @property
    def wait(self):
        return round(max(0, self.ends - time.monotonic()) + 0.001, 3)

    def headers(self, bucket):
        values = {
            "Bucket": bucket,
            "Limit": self.limit,
            "Remaining": max(0, self.left),
            "Reset-After": self.wait,
        }
        return {f"X-RateLimit-{name}": str(value) for name, value in values.items()}


class Discord:
    def __init__(self, *, limited):
        self.backend = backend = Backend(clock=WallClock())
        # These would fill memory.
        backend.transcript = backend.http_requests = backend.cdn._blobs = _Nothing()
        self.gateway, self.quirks = Gateway(backend), Quirks(backend)
        self.limited, self.port = limited, 0
        self.thread_limit = THREAD_LIMIT  # It holds even where the others are off.
        self.failing, self.down = 0.0, False  # The share of requests that fail; a whole outage.
        self.faults = Counter()
        self.refused = Counter()  # By status.
        self.over_limits = Counter()  # By the limit.
        self.files = {}  # What people have attached, by name.
        self.counted = 0  # Against the global limit.
        self.acknowledges_in = 0  # Seconds.
        self.on_acknowledged = lambda interaction_id: None
        self.on_followed_up = lambda: None
        self._global, self._windows = Window(*GLOBAL_LIMIT), {}
        self._rng, self._next_faults = Random(1), deque(FAULTS)
        self.readers = defaultdict(list)  # By channel. Each is given every version of each public message.
        backend.subscribers.append(self._show_readers)

    def _show_readers(self, event, payload):
        if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            message = self.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            for reader in self.readers.get(message.channel_id, ()) if not message.is_ephemeral else ():
                reader(message)

    def set_outage(self, down):
        self.down = self.gateway.down = down
        if down:
            self.gateway.drop()

    async def serve(self, request):
        method, path = request.method, "/" + request.match_info["path"]
        body, files = await _read(request)
        fault = 503 if self.down else self._draw_fault()
        if fault == 429:
            return self._too_many(0.2)
        if isinstance(fault, int):
            return web.Response(status=fault, text="upstream connect error")
        if fault != "reset before":
            try:
                response = await self.quirks.carry(
                    method, path, partial(self._answer, request, method, path, body, files)
                )
            except BackendError as error:
                response = _json(error.to_json(), error.status)
            except ConnectionResetError:
                fault = "reset after"
        if fault:
            request.transport.abort()
            return web.Response()
        if response.status >= 400:
            self.refused[response.status] += 1
        return response

    async def serve_file(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    def _draw_fault(self):
        if self._rng.random() >= self.failing:
            return None
        self._next_faults.rotate()
        self.faults[self._next_faults[0]] += 1
        return self._next_faults[0]

    async def _answer(self, request, method, path, body, files):
        kind, major, token, *_ = [*path[1:].split("/"), "", ""]
        exempt = kind in ("interactions", "webhooks")
        if not exempt and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        self.counted += not exempt
        if self.limited and not exempt and not self._global.take():
            self.over_limits["global"] += 1
            return self._too_many(self._global.wait, everywhere=True)
        bucket, headers = "threads" if path.endswith("/threads") else kind, {}
        if window := self._window(bucket, method, major, token):
            allowed, headers = window.take(), window.headers(f"{bucket}-{method}")
            if not allowed:
                self.over_limits[f"{method} {bucket}"] += 1
                return self._too_many(window.wait, headers=headers)
        try:
            result = self._dispatch(method, path, dict(request.query), body, files)
        except BackendError as error:
            return _json(error.to_json(), error.status, headers)
        if kind == "interactions":
            self.on_acknowledged(int(major))
            if self.acknowledges_in:
                await asyncio.sleep(self.acknowledges_in)
        elif kind == "webhooks":
            self.on_followed_up()
        return web.Response(status=204, headers=headers) if result is None else _json(result, 200, headers)

    def _window(self, bucket, method, major, token):
        if bucket == "threads":
            key, limit = (bucket, major), self.thread_limit
        elif self.limited and bucket == "channels":
            key, limit = (method, major), CHANNEL_LIMIT
        elif self.limited and bucket == "webhooks":
            key, limit = token, TOKEN_LIMIT
        else:
            return None
        return self._windows.setdefault(key, Window(*limit))

    def _dispatch(self, method, path, params, body, files):
        if path.startswith("/gateway"):
            allowance = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self.gateway.url, "shards": 1, "session_start_limit": allowance}
        return self.quirks.dispatch(self.backend, method, path, json=body, params=params, files=files)

    @staticmethod
    def _too_many(wait, *, everywhere=False, headers=()):
        headers = {**dict(headers), "Via": "1.1 google"}  # Without Via, discord.py takes it for a ban.
        return _json({"message": "Rate limited", "retry_after": wait, "global": everywhere}, 429, headers)


class _Nothing:
    def append(self, item):
        pass

    def __setitem__(self, key, value):
        pass


def _json(payload, status, headers=()):
    # discord.py parses only this exact type, with no charset.
    headers = {**dict(headers), "Content-Type": "application/json"}
    return web.Response(body=orjson.dumps(payload), status=status, headers=headers)


async def _read(request):
    # `request.content_type` would take a seventh of the stand-in's time.
    if not request.headers.get("Content-Type", "").startswith("multipart"):
        return (orjson.loads(await request.read()) if request.can_read_body else None), []
    body, uploads = None, []
    async for part in await request.multipart():
        # As would `part.filename`.
        if named := _FILE_NAME.search(part.headers["Content-Disposition"]):
            uploads.append((named[1], bytes(await part.read())))
        else:
            body = orjson.loads(await part.read())
    described = {
        file.get("filename"): file.get("description") for file in (body or {}).get("attachments", ())
    }
    return body, [
        SimpleNamespace(filename=name, fp=BytesIO(data), description=described.get(name))
        for name, data in uploads
    ]


@asynccontextmanager
async def stand_in(*, limited=True):
    discord, app = Discord(limited=limited), web.Application(client_max_size=10 << 20)
    app.router.add_route("*", "/api/v10/{path:.*}", discord.serve)
    app.router.add_get("/attachments/{name}", discord.serve_file)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/resume", discord.gateway.serve)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    discord.port = runner.addresses[0][1]
    discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
    try:
        yield discord
    finally:
        await runner.cleanup()

"""The websocket: hello, identify, heartbeats, events by shard, and resuming."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from itertools import count

import orjson
from aiohttp import WSMsgType, web
from simcord.backend import serializers

from tests.standin.payloads import as_discord_gives

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 7, 9, 10, 11


class Session:
    def __init__(self, shard):
        self.shard_id, self.shard_count = shard
        self.sent = deque(maxlen=500)
        self.outbox = None  # While it is connected.
        self._sequence = count(1)

    def serves(self, guild_id):
        return (int(guild_id) >> 22) % self.shard_count == self.shard_id

    def send(self, event, payload):
        number = next(self._sequence)
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": number, "d": payload}).decode()
        self.sent.append((number, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, backend):
        self.backend, self.url, self.down = backend, "", False
        self.sessions, self.logins = {}, 0
        self.resumable = True  # Whether the address for resuming works.
        self._connections, self._silent = {}, set()
        backend.subscribers.append(self._broadcast)

    @property
    def connected(self):
        return sum(session.outbox is not None for session in self.sessions.values())

    def drop(self):
        for request in self._connections.values():
            if request.transport:
                request.transport.abort()

    def fall_silent(self):
        """Each connection stays open, and carries nothing either way."""
        self._silent.update(self._connections)
        for session in self.sessions.values():
            session.outbox = None

    async def ask_to_reconnect(self):
        for socket in list(self._connections):
            await socket.send_json({"op": RECONNECT})

    def _broadcast(self, event, payload):
        guild_id = payload["id"] if event in ("GUILD_CREATE", "GUILD_DELETE") else payload.get("guild_id")
        if guild_id and not event.startswith("GUILD_MEMBER"):  # The bot has no intent for DMs or members.
            for session in self.sessions.values():
                # A click that finds nobody listening just fails.
                if session.serves(guild_id) and (session.outbox or event != "INTERACTION_CREATE"):
                    session.send(event, as_discord_gives(payload))

    async def serve(self, request):
        if self.down or (request.path == "/resume" and not self.resumable):
            return web.Response(status=503)
        socket, outbox = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._connections[socket] = request
        writer = asyncio.create_task(self._write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and socket not in self._silent:
                    self._hear(frame.json(), outbox)
        finally:
            writer.cancel()
            del self._connections[socket]
            for session in self.sessions.values():
                session.outbox = None if session.outbox is outbox else session.outbox
        return socket

    @staticmethod
    async def _write(socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await outbox.get())

    def _hear(self, frame, outbox):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": ACK}))
        elif op == IDENTIFY:
            self._identify(Session(data.get("shard", (0, 1))), outbox)
        elif op == RESUME and (session := self.sessions.get(data["session_id"])):
            session.outbox = outbox
            for number, missed in session.sent:
                if number > data["seq"]:
                    outbox.put_nowait(missed)
            session.send("RESUMED", {})
        elif op == RESUME:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))

    def _identify(self, session, outbox):
        backend, self.logins = self.backend, self.logins + 1
        self.sessions = {name: other for name, other in self.sessions.items() if other.outbox}
        self.sessions[str(self.logins)], session.outbox = session, outbox
        guilds = [guild for guild in backend.guilds.values() if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": str(self.logins),
            "resume_gateway_url": self.url.replace("/gateway", "/resume"),
            "shard": [session.shard_id, session.shard_count],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.send("READY", ready)
        for guild in guilds:
            session.send(
                "GUILD_CREATE", serializers.guild_create_payload(backend, guild) | {"unavailable": False}
            )

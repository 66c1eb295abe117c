"""What Discord does and simcord does not, for the loopback server and for simulated rooms alike."""

import asyncio
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatch
from unittest.mock import patch

from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from tests.standin.payloads import as_discord_gives

SUPPRESS_EMBEDS = 1 << 2
NONCE_SECONDS = 120
ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, PUBLIC_THREAD = 5, 10, 11  # Types of channel.


@dataclass
class Trouble:
    """For the requests that match `route`, such as `POST /webhooks/*`, and `person`'s tokens or DMs."""

    kind: str  # "hangs", "answer lost", "answer hangs", "answer is 502", or a `BackendError` to refuse with.
    route: str = "*"
    person: int | None = None
    times: float = float("inf")


class Quirks:
    def __init__(self, backend):
        self.backend, self.nonces, self.troubles = backend, {}, []
        self.shut_out = set()  # Private threads and voice chats: commands come from them, and posts fail.
        self.closed_dms = set()  # Of people.
        self.uploads_limited = False
        self.deprecated = 0  # Follow-ups that took the place of "thinking".

    def trouble(self, kind, route="*", *, person=None, times=float("inf")):
        self.troubles.append(Trouble(kind, route, person.id if hasattr(person, "id") else person, times))

    def remove_embeds(self, channel_id, message_id):
        message = self.backend.get_message(channel_id, message_id)
        message.flags |= SUPPRESS_EMBEDS
        self.backend.emit("MESSAGE_UPDATE", dict(serializers.message_payload(self.backend, message)))

    async def carry(self, method, path, answer):
        """Gives what `answer()` does, unless the request meets trouble."""
        kind = self._trouble_for(method, path)
        if isinstance(kind, BackendError):
            raise kind
        result = None if kind == "hangs" else await answer()
        if kind == "answer lost":
            raise ConnectionResetError
        if kind == "answer is 502":
            raise BackendError(502, 0, "Bad Gateway")
        if kind:
            await asyncio.sleep(10**9)
        return result

    def dispatch(self, backend, method, path, *, json=None, files=None, **others):
        kind, major, token, *_ = [*path[1:].split("/"), "", ""]
        if kind == "channels":
            self._check_channel(method, backend.get_channel(int(major)), path)
            if (method, token) == ("POST", "threads"):
                _check_thread_type(backend.get_channel(int(major)), json.get("type"))
                json = json | {"type": PUBLIC_THREAD}  # simcord has no other kind.
        elif kind == "webhooks" and method == "POST":
            self.deprecated += backend.interaction_by_token(token).loading
        elif "/scheduled-events" in path:
            return self._schedule(backend, int(major), method, path, json)
        if files and self.uploads_limited:
            raise BackendError(403, 400001, "Access to file uploads has been limited for this guild")
        nonce = json.get("nonce") if isinstance(json, dict) and json.get("enforce_nonce") else None
        now = backend.clock.now().timestamp()
        if nonce in self.nonces and now < self.nonces[nonce][0]:
            return self.nonces[nonce][1]
        result = as_discord_gives(dispatch(backend, method, path, json=json, files=files, **others))
        if nonce:
            self.nonces[nonce] = now + NONCE_SECONDS, result
        return result

    def _schedule(self, backend, guild_id, method, path, json):
        """simcord asks for Manage Events, where a bot's own events need Create Events, and takes any time."""
        backend.require_permissions(guild_id, backend.bot_user.id, None, "create_events")
        if method == "POST":
            start, end = (datetime.fromisoformat(json[f"scheduled_{at}_time"]) for at in ("start", "end"))
            if not backend.clock.now() < start < end:
                raise BackendError(400, 50035, "Invalid Form Body")
        with patch.object(backend, "require_permissions"):
            return dispatch(backend, method, path, json=json)

    def _check_channel(self, method, channel, path):
        if channel.id in self.shut_out:
            raise BackendError(403, 50001, "Missing Access")
        if self.closed_dms.intersection(channel.recipient_ids):
            raise BackendError(403, 50007, "Cannot send messages to this user")
        if thread := channel.thread_metadata:
            if thread.locked and method == "POST":
                raise BackendError(403, 160005, "Thread is locked")
            if thread.archived and method == "PATCH":
                raise BackendError(400, 50083, "Thread is archived")
            if thread.archived and method == "POST" and path.endswith("/messages"):
                self.backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})

    def _trouble_for(self, method, path):
        for trouble in self.troubles:
            matches = trouble.times > 0 and fnmatch(f"{method} {path}", trouble.route)
            if matches and trouble.person in (None, *self._people_behind(path)):
                trouble.times -= 1
                return trouble.kind
        return None

    def _people_behind(self, path):
        kind, major, token, *_ = [*path[1:].split("/"), "", ""]
        if kind == "channels":
            return self.backend.get_channel(int(major)).recipient_ids
        return (
            [self.backend.interaction_by_token(token).user_id] if kind in ("webhooks", "interactions") else []
        )


def _check_thread_type(parent, kind):
    if (parent.type == ANNOUNCEMENTS) != (kind == ANNOUNCEMENT_THREAD):
        raise BackendError(400, 50035, "Invalid Form Body")

"""Lets the demo's page go between the channel, its threads and the DMs. simcord binds it to one of them.

This leans on simcord's private names, which is one reason why its version is pinned.
"""

import asyncio
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord import ChannelHandle, MemberActor
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_SCRIPT, _LIST = "/places.js", "/places"


class PlacesServer(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | {_SCRIPT: "", _LIST: ""}

    def __init__(
        self, preview: Preview, port: int, people: Sequence[MemberActor], turn: asyncio.Lock
    ) -> None:
        """`turn` is held by whatever else changes the page."""
        super().__init__(preview, port)
        self._home, self._people, self._turn = preview.channel, people, turn

    async def _static(self, request: Any) -> Any:
        if request.path == _SCRIPT:
            script = files(__package__).joinpath(_SCRIPT[1:]).read_text(encoding="utf-8")
            return web.Response(
                text=script, content_type="application/javascript", headers=self._SECURITY_HEADERS
            )
        if request.path == _LIST:
            self._require_authorized(request)
            shown = self.preview.channel.id
            places = [
                {"id": str(place.id), "name": name, "shown": place.id == shown}
                for name, place in self._places()
            ]
            return web.json_response(places, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if request.path == "/":
            response.text = response.text.replace(
                "</body>", f'<script type="module" src="{_SCRIPT}"></script></body>'
            )
        elif request.path == "/preview.css":
            response.text += ".thread-summary, .mention { cursor: pointer; }"
        return response

    async def _pages(self, request: Any) -> Any:
        if "place" not in request.query:
            return await super()._pages(request)
        self._require_authorized(request)
        place = next(
            (place for _name, place in self._places() if str(place.id) == request.query["place"]), None
        )
        if place is None:
            raise web.HTTPNotFound
        async with self._turn:
            self._go_to(place, request.query.get("viewer"))
        return web.Response(headers=self._SECURITY_HEADERS)

    def _require_authorized(self, request: Any) -> None:
        if not self._authorized(request):
            raise web.HTTPUnauthorized

    def _places(self) -> list[tuple[str, ChannelHandle]]:
        return [
            (f"#{self._home.name}", self._home),
            *(
                (f"Thread {number}: {thread.name}", thread)
                for number, thread in enumerate(self._home.threads, 1)
            ),
            *((f"{person.name}'s DM", person.user.dm_channel) for person in self._people),
        ]

    def _go_to(self, place: ChannelHandle, viewer_id: str | None) -> None:
        """Switches the preview to another channel.

        Pages that are open are closed, since what they sent would go to the new place.
        """
        preview = self.preview
        for page_id in [page_id for page_id, page in preview._pages.items() if page is not preview._python]:
            preview._close_page(page_id)
        if place.guild:
            preview.viewers = tuple(sorted(self._people, key=lambda person: str(person.id) != viewer_id))
        else:
            preview.viewers = tuple(p.user for p in self._people if p.user.dm_channel.id == place.id)
        preview.channel = place
        # New pages start as copies of this one.
        preview._python = preview._pages["python"] = _Page(preview, "python", preview.viewers[0], place.id)
        preview._python.layout = preview.layout

"""Lets each of the demo's pages be in the channel, a thread or a DM. simcord binds them all to one.

This leans on simcord's private names, which is one reason why its version is pinned.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, ClassVar

from aiohttp import web
from simcord import ChannelHandle, MemberActor, SetupError
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

_SCRIPTS, _STYLES, _LIST = ("/places.js", "/chat.js"), "/demo.css", "/places"
_TYPES = {_STYLES: "text/css"} | dict.fromkeys(_SCRIPTS, "application/javascript")

# An edit resets a message's menus in Discord. simcord keeps the last choice, which then cannot be made again.
_ON_AN_UPDATE = "function observe(snapshot, validatedControl) {"
_RESET_MENUS = """
    for (const key of state.drafts.keys()) {
      const [was, is] = [state.snapshot, snapshot].map((each) => each?.messages[key.split(":")[1]]);
      if (key !== state.dropdown?.key && fingerprint(was) !== fingerprint(is)) {
        state.drafts.delete(key);
        state.selectDrafts.delete(key);
      }
    }"""


class Places:
    def __init__(self, preview: Preview, people: Sequence[MemberActor]) -> None:
        self._preview, self._home, self._people = preview, preview.channel, people

    def by_name(self) -> dict[str, ChannelHandle]:
        threads = enumerate(self._home.threads, 1)
        return {
            f"#{self._home.name}": self._home,
            **{f"Thread {number}: {thread.name}": thread for number, thread in threads},
            **{f"{person.name}'s DM": person.user.dm_channel for person in self._people},
        }

    @contextmanager
    def at(self, place_id: int | str, viewer_id: str = "") -> Iterator[None]:
        """Binds the preview to one place for a while. A place that it does not know is the channel."""
        preview = self._preview
        before = preview.channel, preview.viewers
        place = next((each for each in self.by_name().values() if str(each.id) == str(place_id)), self._home)
        if place.guild:  # A new page is the first viewer's.
            preview.viewers = tuple(sorted(self._people, key=lambda person: str(person.id) != viewer_id))
        else:
            preview.viewers = tuple(p.user for p in self._people if p.user.dm_channel.id == place.id)
        preview.channel = place
        try:
            yield
        finally:
            preview.channel, preview.viewers = before


class PlacesServer(PreviewServer):
    _STATIC_FILES: ClassVar[dict[str, str]] = PreviewServer._STATIC_FILES | dict.fromkeys(
        [*_TYPES, _LIST], ""
    )

    def __init__(self, preview: Preview, port: int, places: Places) -> None:
        super().__init__(preview, port)
        self._places = places

    async def _static(self, request: Any) -> Any:
        if kind := _TYPES.get(request.path):
            text = files(__package__).joinpath(request.path[1:]).read_text(encoding="utf-8")
            return web.Response(text=text, content_type=kind, headers=self._SECURITY_HEADERS)
        if request.path == _LIST:
            self._require_authorized(request)
            places = [{"id": str(place.id), "name": name} for name, place in self._places.by_name().items()]
            return web.json_response(places, headers=self._SECURITY_HEADERS)
        response = await super()._static(request)
        if request.path == "/":  # These scripts run before simcord's.
            scripts = "".join(f'<script type="module" src="{script}"></script>' for script in _SCRIPTS)
            styles = f'<link rel="stylesheet" href="{_STYLES}">'
            page = response.text.replace("</head>", f"{styles}{scripts}</head>")
            response.text = page.replace("<title>SimCord Preview", "<title>Hold'em demo")
        elif request.path == "/select-drafts.js":
            response.text = response.text.replace(_ON_AN_UPDATE, _ON_AN_UPDATE + _RESET_MENUS)
        return response

    async def _pages(self, request: Any) -> Any:
        """Opens a page at the latest messages of the place that its address names."""
        self._require_authorized(request)
        preview = self.preview
        if preview._python:  # New pages start as copies of this one.
            preview._python.target_id = preview._python.window_end_id = None
        try:
            with self._places.at(request.query.get("place", ""), request.query.get("viewer", "")):
                page = preview._open_page()
        except SetupError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response(preview._page_payload(page), headers=self._SECURITY_HEADERS)

    def _require_authorized(self, request: Any) -> None:
        if not self._authorized(request):
            raise web.HTTPUnauthorized

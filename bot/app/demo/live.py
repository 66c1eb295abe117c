"""Makes simcord's pages, which are built to stand still between clicks, follow real time.

simcord refuses a click from a page that has missed an update, which a second page or a computer's move soon
brings about. So each click is taken for the button that its page was showing, wherever that is now.
This leans on simcord's private names, which is one reason why its version is pinned.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import simcord
from cachetools import LRUCache
from simcord.preview import Preview
from simcord.preview._action_plans import _component_key, _component_paths
from simcord.preview._pages import HISTORY_WINDOW_SIZE, _Page
from simcord.results import InteractionResult

from bot.app.demo.places import Places

log = logging.getLogger(__name__)

_UPDATES_REMEMBERED = 256


class LivePages:
    def __init__(self, env: simcord.Env, preview: Preview, places: Places) -> None:
        self._env, self._preview, self._places = env, preview, places
        self._began, self._began_simulated = time.perf_counter(), env.now()
        self._shown: LRUCache[str, str] = LRUCache(_UPDATES_REMEMBERED)  # By page.
        # The id of each button and menu, by its position. By page and revision.
        self._controls: LRUCache[tuple[str, object], dict[str, str]] = LRUCache(_UPDATES_REMEMBERED)
        self._errors_logged = 0
        self._turn = asyncio.Lock()  # simcord does one thing at a time, and refuses a second.
        self._act, self._finish = preview._action, preview._finish_action
        self._read, self._publish = preview._page_payload, preview._publish
        preview._page_payload = self._read_afresh  # type: ignore[method-assign]
        preview._action = self._act_in_turn  # type: ignore[method-assign]
        preview._finish_action = self._finish_while_busy  # type: ignore[method-assign]
        preview._publish = self._publish_in_place  # type: ignore[method-assign]

    async def tick(self) -> None:
        async with self._turn:
            # Left alone, the simulated clock only jumps from timer to timer.
            simulated = (self._env.now() - self._began_simulated).total_seconds()
            with suppress(TimeoutError):  # The bot is still at work, which simcord lets it finish.
                await self._env.advance_time(max(0, time.perf_counter() - self._began - simulated))
        for error in self._env.errors_since(self._errors_logged):
            log.error("The bot raised an error", exc_info=error)
        self._errors_logged = self._env.error_cursor

    def _refresh(self, page: _Page) -> None:
        if page.status == "stale" or self._shown.get(page.id) != self._messages(page):
            self._publish_in_place(page, reason="refresh")

    def _read_afresh(self, page: _Page) -> dict[str, Any]:
        """Answers a page's poll with what the channel holds now."""
        self._refresh(page)
        return self._read(page)

    def _publish_in_place(self, page: _Page, **why: Any) -> None:
        self._preview._advance_presentation_time()
        with self._places.at(page.channel_id):
            self._publish(page, **why)
        self._shown[page.id] = self._messages(page)
        self._controls[page.id, page.revision] = self._controls_on(page)

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._preview._get_page(context_id)
            self._refresh(page)
            with self._places.at(page.channel_id):
                return await self._act(context_id, self._brought_up_to_date(page, body))

    def _brought_up_to_date(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """Restates what a page asks in terms of its latest update. A button that has gone is refused."""
        if body.get("kind") in ("click", "select"):
            seen = self._controls.get((page.id, body.get("published_revision")), {})
            position = str(body.get("control_key"))
            on_its_message = position.rpartition(":")[0] + ":"
            now = {
                custom_id: key
                for key, custom_id in self._controls_on(page).items()
                if key.startswith(on_its_message)
            }
            body = {**body, "control_key": now.get(seen.get(position, ""))}
        return {**body, "published_revision": page.revision}

    def _finish_while_busy(
        self, page: _Page, action: Any, settlement: str, *details: Any, **more: Any
    ) -> dict[str, Any]:
        """Counts a click or a command as done while the bot is still at work, on it or on the next move."""
        if settlement == "timeout" and action.interaction:
            settlement = "settled"
            if action.interaction.modal:
                page.modal = InteractionResult(self._env, action.interaction)
                page.modal_handle = f"m_{secrets.token_urlsafe()}"
        return self._finish(page, action, settlement, *details, **more)

    def _controls_on(self, page: _Page) -> dict[str, str]:
        messages = self._env.backend.messages.get(page.channel_id, {})
        return {
            key: control["custom_id"]
            for message in filter(None, map(messages.get, map(int, page.snapshot["timeline"])))
            for number, row in enumerate(message.components)
            for path, control in _component_paths(row, str(number))
            if "custom_id" in control and (key := _component_key(control, path, message.id))
        }

    def _messages(self, page: _Page) -> str:
        messages = self._env.backend.messages.get(page.channel_id, {}).values()
        return repr([each for each in messages if each.visible_to(page.viewer.id)][-HISTORY_WINDOW_SIZE:])

"""Defines what has table options that the Settings screen can change: a lobby, or a game still to come.

A subject adds its `SettingsOwner` to `Links.settings_owners`, and shows a `ShowSettings` button.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from bot.discord_io.outgoing.buttons import Button, Press
from bot.table.requests.request import Request
from engine.rules.settings import Settings

LOBBY, SCHEDULED_GAME = 0, 1  # The kinds of owner. They are in posted buttons.

Edit = Callable[[Settings], Settings]


class SettingsPress(Press):
    """A button, or a choice in a menu, of the Settings screen."""

    kind: int
    owner_id: int


class ShowSettings(SettingsPress, custom_id="{owner_id}:{kind}:options:{option}"):
    """Shows the values of the option with that key, or with 0, all the options."""

    option: int = 0


class SettingsOwner(ABC):
    fixed: ClassVar[frozenset[str]] = frozenset()  # The names of the options that it does not offer.

    @abstractmethod
    async def read(self, request: Request, owner_id: int) -> Settings:
        """Returns the settings, or refuses if it is too late to change them."""

    @abstractmethod
    async def change(self, request: Request, owner_id: int, edit: Edit) -> None:
        """Saves what `edit` makes of the settings, or refuses someone who may not change them."""

    @abstractmethod
    async def note(self, request: Request, owner_id: int) -> str:
        """Says who may change them, and what a change does to those who have joined."""

    def buttons(self, owner_id: int) -> list[Button]:
        """Returns its own buttons for the screen."""
        return []

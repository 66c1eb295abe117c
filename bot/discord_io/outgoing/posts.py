"""Defines a message as plain data, and translates it for discord.py."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any

import discord

from bot.common.words.language import _
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import Button, Menu

FELT, GOLD, SLATE = 0x1F7A4D, 0xF0B429, 0x5B6B7F
_CUT = "\n…"
_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value
_MENU = discord.ComponentType.string_select.value

# Discord's limits.
MOST_FIELDS, _BUTTONS_IN_A_ROW = 25, 5
_LONGEST_TEXT, _LONGEST_IN_A_MENU = 2000, 100
_LONGEST_BODY, _LONGEST_FIELD, _LONGEST_ALT, _LONGEST_EMBED = 4096, 1024, 1024, 6000


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes = field(repr=False)
    alt: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Post:
    """Holds a message as data: text, an embed (when there is a `title`), or both."""

    text: str = ""
    title: str = ""
    body: str = ""
    fields: Sequence[tuple[str, str]] = ()
    footer: str = ""
    colour: int = FELT
    rows: Sequence[Sequence[Button]] = ()
    menus: Sequence[Menu] = ()  # Above the buttons.
    picture: Attachment | None = None
    file: Attachment | None = None
    silent: bool = False  # Sent with no notification.
    keeps_attachments: bool = False  # In an edit: those that the message already has.
    keeps_words: bool = False  # In an edit: its embed and buttons, and its text unless there is new text.

    def without_uploads(self) -> "Post":
        """Returns the post without its picture.

        A picture only repeats the words, but a file would be missed.
        """
        missed = _("Discord does not let me upload files here, so the file is left out.") if self.file else ""
        return replace(self, text=lines(self.text, missed), picture=None, file=None, keeps_attachments=False)

    def to_send(self) -> dict[str, Any]:
        parts = {
            "content": self._text(),
            "embed": self._embed(),
            "view": self._view(),
            "files": self._files(),
        }
        given = {name: part for name, part in parts.items() if part not in (None, "", [])}
        return {**given, "silent": True} if self.silent else given

    def to_edit(self) -> dict[str, Any]:
        if self.keeps_words:
            return {"attachments": self._files()} | ({"content": self._text()} if self.text else {})
        parts = {"content": self._text() or None, "embed": self._embed(), "view": self._view()}
        return parts if self.keeps_attachments else {**parts, "attachments": self._files()}

    def _text(self) -> str:
        return _fit(self.text, _LONGEST_TEXT)

    def _embed(self) -> discord.Embed | None:
        if not self.title:
            return None
        embed = discord.Embed(
            title=self.title, description=_fit(self.body, _LONGEST_BODY) or None, colour=self.colour
        )
        if self.footer:
            embed.set_footer(text=self.footer)
        for name, value in self.fields:
            # Discord refuses the whole message for one character too many.
            if (room := min(_LONGEST_FIELD, _LONGEST_EMBED - len(embed) - len(name))) > 1:
                embed.add_field(name=name, value=_fit(value, room), inline=False)
        if self.picture:
            embed.set_image(url=f"attachment://{self.picture.name}")
        return embed

    def _view(self) -> discord.ui.View | None:
        return _Components(self.menus, self.rows) if self.menus or any(self.rows) else None

    def _files(self) -> list[discord.File]:
        attached = filter(None, (self.picture, self.file))
        return [
            discord.File(BytesIO(a.data), a.name, description=a.alt[:_LONGEST_ALT] or None) for a in attached
        ]


class _Components(discord.ui.View):
    """Holds rows as Discord takes them. discord.py's own buttons are slow to make, and do nothing that we
    need.
    """

    def __init__(self, menus: Sequence[Menu], rows: Sequence[Sequence[Button]]) -> None:
        super().__init__(timeout=None)
        self._menus, self._rows = menus, rows
        self.stop()  # discord.py keeps no stopped view, which leaves every click to the router.

    def to_components(self) -> list[dict[str, Any]]:
        seen: set[str] = set()

        def component(button: Button) -> dict[str, Any]:
            custom_id = button.press.custom_id
            if custom_id in seen:  # Two sizes can be equal, and two ids cannot.
                custom_id += f":{len(seen)}"
            seen.add(custom_id)
            look = {"label": button.label, "style": button.style.value, "disabled": not button.enabled}
            return {"type": _BUTTON, "custom_id": custom_id, **look}

        menus = [{"type": _ROW, "components": [_menu(menu, at)]} for at, menu in enumerate(self._menus)]
        return menus + [
            {"type": _ROW, "components": list(map(component, row[start : start + _BUTTONS_IN_A_ROW]))}
            for row in self._rows
            for start in range(0, len(row), _BUTTONS_IN_A_ROW)
        ]


def _menu(menu: Menu, place: int) -> dict[str, Any]:
    options = [
        {"label": it.label[:_LONGEST_IN_A_MENU], "value": it.press.custom_id, "default": it.selected}
        | ({"description": it.description[:_LONGEST_IN_A_MENU]} if it.description else {})
        for it in menu.choices
    ]
    placeholder = menu.placeholder[:_LONGEST_IN_A_MENU]
    return {"type": _MENU, "custom_id": f"menu:{place}", "placeholder": placeholder, "options": options}


def _fit(text: str, limit: int) -> str:
    """Shortens text to a limit, at the end of a line unless the first is too long."""
    if len(text) <= limit:
        return text
    kept = text[: limit - len(_CUT)]
    return (kept.rpartition("\n")[0] or kept) + _CUT

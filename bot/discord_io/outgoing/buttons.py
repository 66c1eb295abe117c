"""Defines buttons. They hold no state: the `custom_id` says everything, so they work across restarts.

Each kind of button is a subclass of `Press`. Its fields are its payload, and its `custom_id` places them:

    class Review(GamePress, custom_id="{game_id}:0:review:{hand}"):
        hand: int

An id has four parts. The third is a verb that no other button has, and the rest are whole numbers, of at most
9, 9 and 19 digits. The verb may be a field too, and `verbs` then gives the value that each verb stands for.
Ids stay in channels for ever, so the meaning of one never changes.

Each choice in a select menu has a `Press` too. Its id is the value, and it is handled as a button is.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, dataclass_transform

from discord import ButtonStyle

from bot.common.storage.era import current_era

MAX_ID = 999_999_999
_ID = re.compile(r"h1:(\d{1,9}):(\d{1,9}):([a-z!-]+):(\d{1,19})(?:@(\d{1,11}))?(?::\d+)?", re.ASCII)
_VERB = 2  # Its place among the parts of an id.
KINDS: dict[str, type["Press"]] = {}  # Every kind of button, by each of its verbs.


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Press(_Frozen):
    """What a button says when it is pressed."""

    era: int = field(default_factory=current_era, compare=False, kw_only=True)  # 0 if its id has none.
    _parts: ClassVar[list[str]]
    _verbs: ClassVar[Mapping[str, object]]

    def __init_subclass__(cls, custom_id: str = "", verbs: Mapping[str, object] | None = None) -> None:
        super().__init_subclass__()
        if custom_id:
            cls._parts = custom_id.split(":")
            cls._verbs = verbs or {cls._parts[_VERB]: None}
            for verb in cls._verbs:
                if KINDS.setdefault(verb, cls) is not cls:
                    raise TypeError(f"{cls.__name__} and {KINDS[verb].__name__} both have the verb {verb}")

    @property
    def verb(self) -> str:
        if (part := self._parts[_VERB]) in self._verbs:
            return part
        value = getattr(self, part.strip("{}"))
        return next(verb for verb, meaning in self._verbs.items() if meaning == value)

    @property
    def custom_id(self) -> str:
        first, second, _verb, last = self._parts
        return f"h1:{first}:{second}:{self.verb}:{last}@{{era}}".format_map(vars(self))

    @staticmethod
    def parse(custom_id: str) -> "Press | None":
        """Reads an id. Returns None unless it is that of a known button, with a payload that it can have."""
        match = _ID.fullmatch(custom_id)
        if match is None or (kind := KINDS.get(match[3])) is None:
            return None
        types: dict[str, Any] = {f"{{{each.name}}}": each.type for each in fields(kind)}
        try:
            payload: dict[str, Any] = {
                part.strip("{}"): kind._verbs[text] if place == _VERB else types[part](int(text))
                for place, (part, text) in enumerate(zip(kind._parts, match.groups(), strict=False))
                if part in types
            }
        except ValueError:
            return None
        return kind(**payload, era=int(match[5] or 0))


class Dismiss(Press, custom_id="0:0:dismiss:0"):
    """Removes the private message that it is on."""


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    press: Press
    description: str = ""
    selected: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """A select menu of 1 to 25 choices, of which one is taken. It fills one of a message's five rows.

    Discord shows a choice as taken until the message is edited, so its handler should redraw the message.
    """

    placeholder: str
    choices: Sequence[Choice]

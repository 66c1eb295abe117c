"""Defines how a feature marks its methods as the handlers of commands and buttons.

A handler takes the `Request`. A button's handler then takes its `press`, if it needs the payload. A command's
takes its options, which are declared as discord.py reads them: by annotation, with `describe` and `choices`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from discord.app_commands import Choice, Range, autocomplete

from bot.common.words.language import N_
from bot.discord_io.outgoing.buttons import MAX_ID, Press
from engine.rules.settings import MAX_CHIPS

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])

Number = Range[int, 1, MAX_ID]  # Of a game or a hand, as an option.
Chips = Range[int, 1, MAX_CHIPS]
SeasonName = Range[str, 1, 60]
SEASON_NAME = N_("A past season, by its name or a part of it")
# Translators: At most 100 characters.
EARLIER_GAME = N_("An earlier game in this channel, by the number under its standings")


@dataclass(frozen=True, slots=True)
class ButtonRoute:
    kinds: tuple[type[Press], ...]
    opens_form: bool = False
    clocked: bool = False


@dataclass(frozen=True, slots=True)
class CommandRoute:
    path: str
    description: str


@dataclass(frozen=True, slots=True)
class MessageRoute:
    name: str


Route = ButtonRoute | CommandRoute | MessageRoute


def button(
    *kinds: type[Press], opens_form: bool = False, clocked: bool = False
) -> Callable[[Method], Method]:
    """Marks a method as a button's handler.

    A form must be the first answer to a click, so a handler that `opens_form` is not acknowledged.
    A turn's clock may be running on one that is `clocked`, so it is never refused as too fast.
    """
    return _marker(ButtonRoute(kinds, opens_form, clocked))


def command(path: str, description: str) -> Callable[[Method], Method]:
    """Marks a method as a command's handler.

    `path` is as it is typed: `holdem start`. A method with no options may also take a button.
    """
    return _marker(CommandRoute(path, description))


def message_command(name: str) -> Callable[[Method], Method]:
    """Marks a method as the handler of an entry in a message's menu, which takes that `message`.

    Discord sends its text and files along, with no privileged intent.
    """
    return _marker(MessageRoute(name))


def suggesting(**by_option: Callable[..., Awaitable[list[Choice[str]]]]) -> Callable[[Method], Method]:
    """Wraps discord.py's `autocomplete`, whose types allow only the methods of its own groups."""
    return autocomplete(**by_option)  # type: ignore[arg-type]


def routes_of(method: object) -> list[Route]:
    return getattr(method, "routes", [])


def _marker(route: Route) -> Callable[[Method], Method]:
    def mark(method: Method) -> Method:
        vars(method).setdefault("routes", []).append(route)
        return method

    return mark

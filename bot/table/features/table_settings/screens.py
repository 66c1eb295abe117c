"""Builds Settings from the declared table options: a menu of options, and then a menu of one's values."""

import re
from collections.abc import Sequence
from typing import Any
from zlib import crc32

import discord

from bot.common.words.language import _
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import MAX_ID, Button, Choice, Dismiss, Menu
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress
from bot.table.requests.settings_owners import SettingsPress, ShowSettings
from bot.table.words.table_options import MENUS, TABLE_OPTIONS, TableOption, value_name
from bot.table.words.table_rules import table_rules
from engine.rules.settings import Settings

_DEFAULT_IN_BRACKETS = re.compile(r" \([^()]*\)$")
_LONGEST_TYPED = 30


class SetOption(SettingsPress, custom_id="{owner_id}:{kind}:option:{choice}"):
    """Gives an option one of the values that it offers."""

    choice: int


class AskForValue(SettingsPress, custom_id="{owner_id}:{kind}:value:{option}"):
    """Opens the form for a value that no menu offers."""

    option: int


class ValueTyped(SettingsPress, custom_id="{owner_id}:{kind}:value!:{option}"):
    """Carries the answer to that form."""

    option: int


class SaveAsDefault(SettingsPress, custom_id="{owner_id}:{kind}:default:0"):
    """Makes these settings the server's default table."""


class SetRule(GamePress, custom_id="{game_id}:0:{on}:{rule}", verbs={"rule-on": True, "rule-off": False}):
    """Turns one of `NUMBERED_RULES` on or off. Only messages from earlier releases have it."""

    on: bool
    rule: int


NUMBERED_RULES = {1: "straddle", 2: "run_it_twice", 3: "rabbit_hunt", 4: "show_one", 5: "refilling_bank"}


def key_of(option: TableOption, *value: Any) -> int:
    """Returns what stands for an option, or for one of its values, in an id. No new option moves it."""
    return crc32("=".join(map(str, (option.name, *value))).encode()) % MAX_ID + 1


OPTIONS = {key_of(option): option for option in TABLE_OPTIONS}
CHOICES = {key_of(option, value): (option, value) for option in TABLE_OPTIONS for value in option.offered}


def all_options(
    at: SettingsPress,
    settings: Settings,
    options: Sequence[TableOption],
    buttons: Sequence[Button],
    *,
    note: str,
    remark: str,
) -> Post:
    menus = [
        Menu(_(menu), [_entry(at, option, settings) for option in options if option.menu == menu])
        for menu in MENUS
    ]
    more_for_cash = _("A cash game has more home rules.") if settings.ruled_out else ""
    return Post(
        remark,
        title=_("Settings"),
        body=table_rules(settings),
        footer=lines(note, more_for_cash),
        colour=SLATE,
        menus=[menu for menu in menus if menu.choices],
        rows=[[*buttons, Button(_("Close"), Dismiss())]],
    )


def one_option(at: SettingsPress, settings: Settings, option: TableOption, *, note: str, remark: str) -> Post:
    now = option.value_in(settings)
    choices = [
        Choice(value_name(option, value), _setting(at, option, value), selected=value == now)
        for value in option.offered
    ]
    typing = Button(_("Type a value"), AskForValue(at.kind, at.owner_id, key_of(option)))
    back = Button(_("Back"), ShowSettings(at.kind, at.owner_id))
    return Post(
        remark,
        title=_(option.label),
        body=_meaning(option),
        footer=note,
        colour=SLATE,
        menus=[Menu(value_name(option, now), choices)] if choices else [],
        rows=[[typing, back] if _has_other_values(option) else [back]],
    )


def value_form(at: SettingsPress, settings: Settings, option: TableOption) -> discord.ui.Modal:
    answer = ValueTyped(at.kind, at.owner_id, key_of(option))
    form = discord.ui.Modal(title=_("Settings"), custom_id=answer.custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="value", default=str(option.value_in(settings)), max_length=_LONGEST_TYPED
    )
    form.add_item(discord.ui.Label(text=_(option.label), description=_meaning(option), component=box))
    form.stop()  # The router takes the answer, even after a restart.
    return form


def save_button(at: SettingsPress) -> Button:
    return Button(_("Save as default"), SaveAsDefault(at.kind, at.owner_id))


def _entry(at: SettingsPress, option: TableOption, settings: Settings) -> Choice:
    """Builds an option's line in a menu. Choosing it flips a switch, and opens any other option."""
    now = option.value_in(settings)
    opening = ShowSettings(at.kind, at.owner_id, key_of(option))
    return Choice(
        _("{setting}: {value}").format(setting=_(option.label), value=value_name(option, now)),
        _setting(at, option, not now) if option.takes is bool else opening,
        _meaning(option),
    )


def _meaning(option: TableOption) -> str:
    """Returns an option's description without its default, which would be misread as its present value."""
    return _DEFAULT_IN_BRACKETS.sub("", _(option.description))


def _setting(at: SettingsPress, option: TableOption, value: Any) -> SetOption:
    return SetOption(at.kind, at.owner_id, key_of(option, value))


def _has_other_values(option: TableOption) -> bool:
    if option.takes is int and option.bounds:
        least, most = option.bounds
        return any(value not in option.usual for value in range(least, most + 1))
    return option.takes is str

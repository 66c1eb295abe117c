"""A person's own settings, each with a button that flips it."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import lines
from bot.storage.records import Person


class Switch(NamedTuple):
    field: str  # Of `Person`.
    label: str
    meaning: str


# The numbers are in posted buttons.
SWITCHES = {
    1: Switch("dms", "DMs", "your cards and hints also come by DM"),
    2: Switch("pings", "Turn pings", "a ping when others are waiting for you"),
    3: Switch("four_colours", "Four-colour deck", "your own cards have blue diamonds and green clubs"),
    4: Switch("auto_hints", "Hint every turn", "it comes without your asking"),
    5: Switch(
        "auto_verdicts", "Verdicts", "your review comes unasked, after each move, or with friends each hand"
    ),
}


def settings_panel(person: Person) -> Post:
    buttons = [
        Button(f"{switch.label}: on", Press(Verb.SWITCH_OFF, number=number), ButtonStyle.success)
        if getattr(person, switch.field)
        else Button(f"{switch.label}: off", Press(Verb.SWITCH_ON, number=number))
        for number, switch in SWITCHES.items()
    ]
    return Post(
        title="Your settings",
        body=lines(*(f"**{switch.label}**: {switch.meaning}." for switch in SWITCHES.values())),
        footer="Press one to change it. They follow you to every table.",
        colour=SLATE,
        rows=[buttons[:3], buttons[3:]],
    )

"""Shows a person's own settings, and the form for their language."""

from typing import Any, NamedTuple

from discord import ButtonStyle, SelectOption
from discord.ui import Label, Modal, Select

from bot.common.settings.preferences import Preferences
from bot.common.words.catalogues import LANGUAGES, closest
from bot.common.words.language import N_, _, own_name
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Post

_ON_A_PHONES_ROW = 2
_AS_DISCORD = "auto"


class SetPreference(Press, custom_id="0:0:{on}:{setting}", verbs={"on": True, "off": False}):
    """Turns one of `SWITCHES` on or off."""

    on: bool
    setting: int


class SetRunItTwice(Press, custom_id="0:0:twice-set:{answer}"):
    """Saves one of `TWICE_ANSWERS`."""

    answer: int


class AskLanguage(Press, custom_id="0:0:language:0"):
    """Opens the form for the language."""


class LanguageChosen(Press, custom_id="0:0:language!:0"):
    """Carries the answer to the form for the language."""


class Switch(NamedTuple):
    field: str  # Of `Preferences`.
    label: str
    meaning: str


# The numbers are in posted buttons.
SWITCHES = {
    # Translators: each setting's name is on a button, and is followed by its meaning: "**DMs**: your cards…".
    1: Switch("dms", N_("DMs"), N_("your cards, and hints that you ask for, also come by DM.")),
    2: Switch("pings", N_("Turn pings"), N_("a ping when others are waiting for you.")),
    3: Switch(
        "four_colours", N_("Four-colour deck"), N_("your own cards have blue diamonds and green clubs.")
    ),
    4: Switch("auto_hints", N_("Hint every turn"), N_("it comes without your asking.")),
    5: Switch(
        "auto_verdicts",
        N_("Verdicts"),
        N_("your review comes unasked, after each move, or with friends each hand."),
    ),
    6: Switch("table_as_text", N_("Always as text"), N_("the whole table, in words, comes with your cards.")),
}
# Each answer to "Run it twice?" that can be saved, by the number in its button.
TWICE_ANSWERS = {0: None, 1: True, 2: False}
_TWICE_LABELS = {
    None: N_("Run it twice: ask"),
    True: N_("Run it twice: always"),
    False: N_("Run it twice: never"),
}


def settings_panel(preferences: Preferences) -> Post:
    buttons = [
        _flipping(number, on=getattr(preferences, switch.field)) for number, switch in SWITCHES.items()
    ]
    # The globe is for someone who has chosen a language that they cannot read.
    buttons.append(Button("🌐 " + _("Language"), AskLanguage()))
    following = (list(TWICE_ANSWERS.values()).index(preferences.run_twice) + 1) % len(TWICE_ANSWERS)
    buttons.append(Button(_(_TWICE_LABELS[preferences.run_twice]), SetRunItTwice(following)))
    return Post(
        title=_("Your settings"),
        body=lines(
            *(f"**{_(switch.label)}**: {_(switch.meaning)}" for switch in SWITCHES.values()),
            _("**Run it twice**: your answer in an all-in, at tables that have that rule."),
        ),
        footer=_("Press one to change it. They follow you to every table."),
        colour=SLATE,
        rows=[buttons[n : n + _ON_A_PHONES_ROW] for n in range(0, len(buttons), _ON_A_PHONES_ROW)],
    )


def language_form(preferences: Preferences) -> Modal:
    names = {_AS_DISCORD: _("The same as my Discord")} | {code: own_name(code) for code in LANGUAGES}
    chosen = closest(preferences.language) or _AS_DISCORD
    menu: Select[Modal] = Select(
        custom_id="language",
        options=[
            SelectOption(label=name, value=code, default=code == chosen) for code, name in names.items()
        ],
    )
    hint = _("For all that only you see. A table speaks its server's language.")
    form = Modal(title=_("Language"), custom_id=LanguageChosen().custom_id)
    form.add_item(Label(text=_("Your language"), description=hint, component=menu))
    form.stop()  # The router takes the answer, even after a restart.
    return form


def language_chosen(form: Any) -> str:
    """Returns the language chosen in the form, or an empty string for their Discord's."""
    values = (value for part in form.get("components", ()) for value in part["component"].get("values", ()))
    return next((value for value in values if value in LANGUAGES), "")


def dms_stopped() -> Post:
    return Post(
        _(
            "I will send you no more DMs. Your cards still come under the table, and with **My cards**. "
            "`/holdem settings` turns DMs back on."
        )
    )


def _flipping(number: int, *, on: bool) -> Button:
    name = _(SWITCHES[number].label)
    if on:
        label = _("{setting}: on").format(setting=name)
        return Button(label, SetPreference(on=False, setting=number), ButtonStyle.success)
    return Button(_("{setting}: off").format(setting=name), SetPreference(on=True, setting=number))

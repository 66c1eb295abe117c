"""Builds the one screen of help, and the short message that points to it."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from functools import partial

from discord import ButtonStyle

from bot.common.words.language import N_, _
from bot.common.words.text import paragraphs
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Guide, NewPracticeGame, PasteHand

# The commands that have a button here, and its label. The numbers are in posted buttons.
SHORTCUTS = {
    1: ("holdem start", N_("Start a game")),
    2: ("practice lessons", N_("Lessons")),
    3: ("practice daily", N_("Daily puzzle")),
    4: ("holdem review", N_("Last game")),
    5: ("holdem stats", N_("My record")),
    6: ("tournament list", N_("What's on")),
    7: ("club season", N_("Season")),
    8: ("club settings", N_("Club settings")),
}


class Reader(Enum):
    IN_A_DM = auto()
    MEMBER = auto()
    DIRECTOR = auto()
    MANAGER = auto()


class ShowHelp(Press, custom_id="0:0:help:0"):
    """Shows the help, in private."""


class ShowOrganising(Press, custom_id="0:0:organise:0"):
    """Shows the organisers' page of the help, in private."""


class Shortcut(Press, custom_id="0:0:shortcut:{number}"):
    """Runs one of `SHORTCUTS`, with no options."""

    number: int


def help_screen(reader: Reader, commands: Container[str]) -> Post:
    """Builds the help. A row has two buttons at most, since a third would wrap on a phone."""
    shortcuts = partial(_shortcuts, commands)
    in_dm, organises = reader is Reader.IN_A_DM, reader in (Reader.DIRECTOR, Reader.MANAGER)
    play = (
        _("**Play** the computers right here. For a game with friends, use `/holdem start` in a server.")
        if in_dm
        else _("**Play** with friends or the computers. Friends press Join, and Settings changes the game.")
    )
    learn = _("**Learn** from the very start. A Practice game has easy opponents and a hint every turn.")
    review = _("**Review** your last game here, or a hand from anywhere else, with the coach.")
    return Post(
        title=_("Texas Hold'em"),
        body=paragraphs(play, learn, review),
        footer=_("Play chips only. /holdem help brings this back."),
        rows=[
            [
                *shortcuts("holdem start", style=ButtonStyle.success),
                Button(_("Practice game"), NewPracticeGame(), ButtonStyle.primary),
            ],
            [Button(_("How to play"), Guide()), *shortcuts("practice lessons")],
            shortcuts("practice daily", "holdem stats"),
            [*shortcuts("holdem review"), Button(_("Paste a hand"), PasteHand())],
            [
                *([] if in_dm else shortcuts("tournament list")),
                *([Button(_("Organise"), ShowOrganising())] if organises else []),
            ],
        ],
    )


def organising_screen(reader: Reader, commands: Container[str], from_others: Sequence[Button]) -> Post:
    """Builds the organisers' page of the help, with the buttons that other subjects add to it."""
    settings = _shortcuts(commands, "club settings") if reader is Reader.MANAGER else []
    return Post(
        title=_("Texas Hold'em"),
        body=_("**Organise** a tournament with `/tournament create`, or a cash game with `/club schedule`."),
        rows=[
            [*_shortcuts(commands, "club season"), *settings],
            [*from_others, Button(_("Back"), ShowHelp())],
        ],
    )


def pointer() -> Post:
    text = _("I deal poker, with commands and buttons. Press **Help**, or type `/holdem help`.")
    return Post(text, rows=[[Button(_("Help"), ShowHelp(), ButtonStyle.primary)]], silent=True)


def _shortcuts(
    commands: Container[str], *paths: str, style: ButtonStyle = ButtonStyle.secondary
) -> list[Button]:
    """Builds a button for each path that is among this bot's `commands`."""
    return [
        Button(_(label), Shortcut(number), style)
        for number, (path, label) in SHORTCUTS.items()
        if path in paths and path in commands
    ]

"""Builds the Host panel, which has all that a host can do to a game in play. It is private."""

from discord import ButtonStyle

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress, Resume
from bot.table.rules.session import Pause, PublicView


class PauseGame(GamePress, custom_id="{game_id}:0:pause:0"):
    """Pauses the game."""


class AskForLastHand(GamePress, custom_id="{game_id}:0:ask-last-hand:0"):
    """Calls the last hand, or asks first where that shares out a prize pool."""


class AskToStop(GamePress, custom_id="{game_id}:0:ask-stop:0"):
    """Asks whether to stop the game."""


def host_panel(view: PublicView) -> Post:
    paused = view.pause is Pause.ASKED or view.pausing
    return Post(
        title=_("Host"),
        footer=_("Changes apply between hands, and the table is told."),
        colour=SLATE,
        rows=[
            _next_hand_row(view),
            [
                Button(_("Resume"), Resume(view.id)) if paused else Button(_("Pause"), PauseGame(view.id)),
                Button(_("Last hand"), AskForLastHand(view.id), enabled=view.game.last_hand is None),
                Button(_("Stop"), AskToStop(view.id), ButtonStyle.danger),
            ],
            [Button(_("Close"), Dismiss())],
        ],
    )


def _next_hand_row(view: PublicView) -> list[Button]:
    """Builds the buttons that change how the next hand is dealt."""
    return []

"""Declares the buttons of Share. The first two name one of the presser's hands, and the rest a shared one."""

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Press
from bot.table.buttons import GamePress


class Share(
    GamePress, custom_id="{game_id}:{hand}:{turning}:{step}", verbs={"share": False, "share-at": True}
):
    """Shows a person what the channel would see of one of their decisions."""

    hand: int
    step: int
    turning: bool = False  # Whether it takes the place of another such preview.


class PostShare(GamePress, custom_id="{game_id}:{hand}:share!:{step}"):
    """Posts that decision in the channel."""

    hand: int
    step: int


class Vote(Press, custom_id="0:{share}:vote:{option}"):
    share: int
    option: int  # From 0.


class SharedFrame(Press, custom_id="0:{share}:shared-frame:{frame}"):
    """Opens the replay of a shared hand, or turns to a frame of it."""

    share: int
    frame: int


class TakeDown(Press, custom_id="0:{share}:unshare:{message_id}"):
    """Deletes a shared hand, with its votes and its message."""

    share: int
    message_id: int


def share_button(game_id: int, hand: int, step: int) -> Button:
    return Button(_("Share"), Share(game_id, hand, step))

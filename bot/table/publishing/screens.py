"""Defines the screens of a game's pages.

The features supply them, so that delivery knows none of their words.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.discord_io.outgoing.posts import Post
from bot.table.rules.pages import Notice, content_of
from bot.table.rules.scene import Scene, scene_of
from bot.table.rules.sealing.runs import SealedRun
from bot.table.rules.session import PublicView
from engine.table.table import TableHand


@dataclass(frozen=True, slots=True)
class Screens:
    notices: Mapping[Notice, Callable[[PublicView], Post]]
    live_hand: Callable[[PublicView, Scene], Post]
    result: Callable[[PublicView, Scene], Post]
    fingerprint: Callable[[PublicView, SealedRun], Post]

    def hand(self, view: PublicView, scene: Scene) -> Post:
        return (self.result if scene.hand.over else self.live_hand)(view, scene)

    def page(self, view: PublicView, page: int) -> Post | None:
        """Builds a page without its picture, or returns None while it has nothing to show."""
        content = content_of(view, page)
        if isinstance(content, TableHand):
            return self.hand(view, scene_of(view.game, content))
        return self.notices[content](view) if content else None

"""Adds the pictures to posts. All drawing is done off the event loop."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from bot.discord_ui.delivery.posts import Attachment, Post
from bot.discord_ui.delivery.screens import Screens
from bot.domain.pages import content_of
from bot.domain.scene import scene_of
from bot.domain.session import PublicView
from bot.pictures.cards import draw_cards
from bot.pictures.table import draw_table
from bot.services.background import Worker
from bot.words.alt_text import alt_text
from bot.words.language import _
from engine.cards import Cards, high_first, labels
from engine.table.table import TableHand

# Past this many pictures a second, a move that leaves a computer to act changes only the text.
BUSY = 15


class Painter:
    def __init__(self, screens: Screens, now: Callable[[], float]) -> None:
        self._screens, self._now = screens, now
        self._drawn_at: deque[float] = deque(maxlen=BUSY)
        self._thread = Worker("pictures")

    async def page(self, view: PublicView, page: int, showing: Post | None = None) -> Post | None:
        """A page with its picture. `showing` is what its message holds now."""
        content, actor = content_of(view, page), view.game.actor
        if not isinstance(content, TableHand):
            return self._screens.page(view, page)
        busy = len(self._drawn_at) == BUSY and self._now() - self._drawn_at[0] < 1
        if showing and busy and actor and actor.computer:
            return replace(self._screens.hand(view, scene_of(view.game, content)), picture=showing.picture)
        return await self.hand(view, content)

    async def hand(self, view: PublicView, played: TableHand) -> Post:
        self._drawn_at.append(self._now())
        return await self._thread.run(self._illustrated, view, played)

    async def with_cards(self, post: Post, cards: Cards, *, four_colours: bool) -> Post:
        ordered = high_first(cards)
        drawn = await self._thread.run(draw_cards, ordered, four_colours=four_colours)
        alt = _("Your cards: {cards}").format(cards=labels(ordered))
        return replace(post, picture=Attachment("cards.png", drawn, alt))

    def _illustrated(self, view: PublicView, played: TableHand) -> Post:
        scene = scene_of(view.game, played)
        picture = Attachment("table.png", draw_table(scene), alt_text(scene))
        return replace(self._screens.hand(view, scene), picture=picture)

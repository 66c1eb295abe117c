"""Adds the pictures to posts."""

from collections.abc import Mapping
from dataclasses import replace

from bot.common.background import QuickWork, Worker
from bot.common.words.language import _
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.table.pictures.cards import draw_cards
from bot.table.pictures.faces import Face
from bot.table.pictures.picture import draw_table
from bot.table.publishing.avatars import Avatars
from bot.table.publishing.screens import Screens
from bot.table.rules.pages import content_of
from bot.table.rules.scene import Scene, Viewer, scene_of
from bot.table.rules.session import PublicView
from bot.table.words.alt_text import alt_text
from engine.cards import Cards, high_first, labels
from engine.table.seats import PlayerId
from engine.table.table import TableHand


class Painter:
    def __init__(self, screens: Screens, avatars: Avatars, quick: QuickWork) -> None:
        self.screens, self.avatars, self._quick = screens, avatars, quick
        self._thread = Worker("chances")

    async def page(self, view: PublicView, page: int, viewer: Viewer | None = None) -> Post | None:
        """Builds a page with its picture. Give a `viewer` only for a message that nobody else can see."""
        content = content_of(view, page)
        if isinstance(content, TableHand):
            return await self.hand(view, content, viewer)
        self._faces(view)  # Sent for now, they are here by the first hand.
        return self.screens.page(view, page)

    async def hand(self, view: PublicView, played: TableHand, viewer: Viewer | None = None) -> Post:
        """Builds a hand's post.

        The words, the buttons and the picture come from one scene, so none can lag behind another.
        """
        scene = await self.scene(view, played)
        return await self._quick.run(self._illustrated, view, scene, viewer, self._faces(view, played))

    async def scene(self, view: PublicView, played: TableHand) -> Scene:
        """Builds a hand's scene.

        The chances of an all-in are worked out off the event loop, as they are slow.
        """
        if played.hand.over or not any(seat.shown for seat in played.hand.seats):
            return scene_of(view.game, played)
        return await self._thread.run(scene_of, view.game, played)

    async def with_cards(self, post: Post, cards: Cards, *, four_colours: bool) -> Post:
        ordered = high_first(cards)
        drawn = draw_cards(ordered, four_colours=four_colours)
        alt = _("Your cards: {cards}").format(cards=labels(ordered))
        return replace(post, picture=Attachment("cards.png", drawn, alt))

    def _faces(self, view: PublicView, played: TableHand | None = None) -> dict[PlayerId, Face]:
        at_table = (*view.game.seated, *(played.players if played else ()))
        return self.avatars.faces(view.guild_id, {player.id for player in at_table})

    def _illustrated(
        self, view: PublicView, scene: Scene, viewer: Viewer | None, faces: Mapping[PlayerId, Face]
    ) -> Post:
        if scene.hand.over and not (
            viewer or scene.hand.rabbit or any(player.shown for player in scene.players)
        ):
            return self.screens.hand(view, scene)  # With no cards to see, a result is only its words.
        seen = scene.seen_by(viewer) if viewer else scene
        picture = Attachment("table.png", draw_table(seen, faces), alt_text(seen))
        return replace(self.screens.hand(view, scene), picture=picture)

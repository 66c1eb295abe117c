"""Adds a spot's picture to a post, on a thread that no table's picture uses."""

from dataclasses import replace

from bot.common.background import Worker
from bot.common.settings.people import People
from bot.common.settings.preferences import Preferences
from bot.common.words.language import _
from bot.common.words.text import paragraphs
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.practice.rules.spots import Spot, scene_at
from bot.table.pictures.picture import draw_table
from bot.table.requests.request import Request
from bot.table.words.alt_text import alt_text
from bot.table.words.table import seat_lines


class Illustrator:
    def __init__(self, people: People, thread: Worker) -> None:
        self._people, self._thread = people, thread

    async def show(self, request: Request, post: Post, spot: Spot, *, anew: bool = False) -> None:
        """Shows a post with its picture, in place of the clicked message unless `anew`."""
        own = await self._people.get(request.user.id)
        drawn = await self._thread.run(illustrated, post, spot, own)
        await (request.reply if anew else request.update)(drawn)


def illustrated(post: Post, spot: Spot, own: Preferences) -> Post:
    scene = scene_at(spot, _("You"), four_colours=own.four_colours)
    body = paragraphs(post.body, seat_lines(scene) if own.table_as_text else "")
    return replace(post, body=body, picture=Attachment("spot.png", draw_table(scene), alt_text(scene)))

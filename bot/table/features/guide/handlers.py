"""Handles `/holdem rules`, and the buttons that turn its pages."""

from dataclasses import replace

from bot.common.background import Worker
from bot.common.words.language import N_, _, spoken
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.posts import Attachment
from bot.table.buttons import Guide
from bot.table.features.guide.screens import RANKING_PAGE, guide_page
from bot.table.pictures.ranking import draw_ranking
from bot.table.requests.request import Request


class GuideHandlers:
    def __init__(self, thread: Worker) -> None:
        self._thread = thread

    @command("holdem rules", N_("How to play, and the hand ranking"))
    async def rules(self, request: Request) -> None:
        await self.turn_to(request, Guide())

    @button(Guide)
    async def turn_to(self, request: Request, press: Guide) -> None:
        post = guide_page(press.page)
        if press.page == RANKING_PAGE:
            alt = _("An example of each kind of hand, in the order of the list.")
            post = replace(
                post, picture=Attachment("ranking.png", await self._thread.run(draw_ranking, spoken()), alt)
            )
        await request.update(post)

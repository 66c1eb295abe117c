"""Handles the buttons with which organisers choose where the daily puzzle is posted."""

from bot.common.errors import Declined
from bot.common.settings.club import Club
from bot.common.words.language import _
from bot.discord_io.incoming.permissions import may_organise, require_permissions
from bot.discord_io.incoming.routes import button
from bot.practice.buttons import ShowDailyPost
from bot.practice.daily_post.poster import DailyPoster
from bot.practice.daily_post.screens import SetDailyPost, daily_post_panel
from bot.practice.storage.daily_posts import DailyPosts
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs


class DailyPostHandlers:
    def __init__(self, posts: DailyPosts, poster: DailyPoster, clubs: Clubs) -> None:
        self._posts, self._poster, self._clubs = posts, poster, clubs

    @button(ShowDailyPost)
    async def show(self, request: Request) -> None:
        club, post = await self._organised(request), await self._posts.get(request.guild_id)
        await request.update(
            daily_post_panel(post.channel_id if post else None, request.channel_id, club.zone)
        )

    @button(SetDailyPost)
    async def switch(self, request: Request, press: SetDailyPost) -> None:
        await self._organised(request)
        if press.on:
            require_permissions(request.interaction)
            post = await self._posts.get(request.guild_id)
            if post is None or post.channel_id != request.channel_id:
                await self._posts.start(request.guild_id, request.channel_id)
        else:
            await self._posts.stop(request.guild_id)
        self._poster.wake(request.guild_id)
        await self.show(request)

    async def _organised(self, request: Request) -> Club:
        club = await self._clubs.get(request.guild_id)
        if request.in_dm or not may_organise(request.interaction, club):
            raise Declined(_("Only a director, or someone with Manage Server, can have the puzzle posted."))
        return club

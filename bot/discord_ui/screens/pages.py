"""Which screen each page of a game shows."""

from bot.discord_ui.posts import Post
from bot.discord_ui.screens.lobby import lobby
from bot.discord_ui.screens.result import result
from bot.discord_ui.screens.standings import final_standings
from bot.discord_ui.screens.table import live_table, paused_table
from bot.storage.records import PublicView


def page_for(view: PublicView, page: int) -> Post | None:
    """None while the page has nothing to show yet."""
    game = view.game
    if page == 0:
        return lobby(view)
    if page <= game.hands_played:
        return result(view)
    if page > game.hands_played + 1:
        return None  # Another process is ahead of this one.
    if game.ending:
        return final_standings(view)
    if game.live_hand:
        return live_table(view)
    return paused_table(view) if view.pause else None

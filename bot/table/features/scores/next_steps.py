"""Offers someone who has played alone what to do next, under the standings."""

from dataclasses import replace

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import WorstDecision
from bot.table.features.scores.standings import final_standings
from bot.table.requests.links import Links
from bot.table.rules.session import PublicView


def closing_card(links: Links, view: PublicView) -> Post:
    post = final_standings(view)
    if not view.game.solo:
        return post
    worst = [Button(_("Worst decision"), WorstDecision(view.id))] if view.game.hands_played else []
    return replace(post, rows=[*post.rows, [*worst, *links.practice.after_solo_game()]])

"""Everyone's chips after each hand."""

from collections.abc import Mapping, Sequence

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.screens.standings import standing_lines
from bot.discord_ui.text import paragraphs, plain
from bot.storage.records import PublicView

_STACKS_A_PAGE = 40


def scores_page(view: PublicView, stacks: Sequence[Mapping[int, int]], page: int = 0) -> Post:
    """Pages count from 1, and 0 asks for the latest."""
    game = view.game
    size = max(1, min(10, _STACKS_A_PAGE // max(map(len, stacks), default=1)))
    pages = max(1, -(-len(stacks) // size))
    page = min(page, pages) or pages
    fields = [
        (
            f"After hand {number}",
            " · ".join(f"{plain(e.name)} {chips[e.id]:,}" for e in game.entrants if e.id in chips),
        )
        for number, chips in list(enumerate(stacks, 1))[(page - 1) * size : page * size]
    ]
    turning = [
        Button("Earlier", Press(Verb.SCORES_PAGE, view.id, number=max(1, page - 1)), enabled=page > 1),
        Button("Later", Press(Verb.SCORES_PAGE, view.id, number=page + 1), enabled=page < pages),
    ]
    return Post(
        title="Scores",
        body=paragraphs(standing_lines(game), "" if stacks else "No hand has finished yet."),
        fields=fields,
        footer=f"Game {view.id} · page {page} of {pages}",
        rows=[[*(turning if pages > 1 else []), Button("Leaderboard", Press(Verb.LEADERBOARD))]],
    )

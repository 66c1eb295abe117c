"""Lists everyone's chips after each hand."""

from math import ceil

from bot.common.words.language import _, number, signed
from bot.common.words.text import dotted, paragraphs, plain
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import GamePress
from bot.table.features.scores.charts import Stacks
from bot.table.features.scores.standings import leaderboard_button, standing_lines, tournament_lines
from bot.table.rules.scores.holdings import Holding
from bot.table.rules.session import PublicView
from engine.tournament.tournament import Tournament

_HANDS_A_PAGE, _STACKS_A_PAGE = 10, 40  # A page ends at whichever comes first.


class ScoresPage(GamePress, custom_id="{game_id}:0:page:{page}"):
    """Turns to a page of a game's scores."""

    page: int


def scores_page(
    view: PublicView,
    stacks: Stacks,
    page: int = 0,
    *,
    reader: int | None = None,
    tournament: Tournament | None = None,
) -> Post:
    """Builds a page of hand-by-hand scores.

    Pages count from 1, and 0 asks for the latest. The hands are one table's, even in a `tournament`.
    """
    size = max(1, min(_HANDS_A_PAGE, _STACKS_A_PAGE // max(map(len, stacks), default=1)))
    pages = max(1, ceil(len(stacks) / size))
    page, players = min(page, pages) or pages, view.game.all_players
    buy_in = None if tournament else view.game.settings.chips
    standing = tournament_lines(tournament, reader) if tournament else standing_lines(view.game, reader)
    fields = [
        (
            _("After hand {number}").format(number=hand),
            dotted(*(_held(e.name, chips[e.id], buy_in) for e in players if e.id in chips)),
        )
        for hand, chips in list(enumerate(stacks, 1))[(page - 1) * size : page * size]
    ]
    turning = [
        Button(_("Earlier"), ScoresPage(view.id, max(1, page - 1)), enabled=page > 1),
        Button(_("Later"), ScoresPage(view.id, page + 1), enabled=page < pages),
    ]
    return Post(
        title=_("Scores"),
        body=paragraphs(standing, "" if stacks else _("No hand has finished yet.")),
        fields=fields,
        footer=_("Game {number} · page {page} of {pages}").format(number=view.id, page=page, pages=pages),
        rows=[[*(turning if pages > 1 else []), leaderboard_button(tournament or view.game)]],
    )


def _held(name: str, held: Holding, buy_in: int | None) -> str:
    """Writes what a player holds. After a top-up, the stack alone no longer says how they are doing."""
    told = _("{name} {stack}") if buy_in in (None, held.bought) else _("{name} {stack} (net {net})")
    return told.format(name=plain(name), stack=number(held.stack), net=signed(held.net))

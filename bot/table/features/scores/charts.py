"""Draws the chart under a game's scores. It is slow to draw, so the latest are kept."""

from collections.abc import Sequence

from cachetools import FIFOCache

from bot.common.background import Worker
from bot.common.words.counts import count_hands
from bot.common.words.language import _, spoken
from bot.discord_io.outgoing.posts import Attachment
from bot.table.pictures.race import draw_chart
from bot.table.rules.scores.holdings import Holding, Holdings
from bot.table.rules.session import PublicView
from engine.game import Game

CHARTS_KEPT = 32

Stacks = Sequence[Holdings]  # After each hand.


class Charts:
    def __init__(self, thread: Worker) -> None:
        self._thread = thread
        # By game, hands played and language.
        self._kept: FIFOCache[tuple[int, int, str], Attachment] = FIFOCache(CHARTS_KEPT)

    def ready(self, game_id: int, stacks: Stacks) -> Attachment | None:
        return self._kept.get((game_id, len(stacks), spoken()))

    async def draw(self, view: PublicView, stacks: Stacks) -> Attachment:
        chart = self._kept[view.id, len(stacks), spoken()] = await self._thread.run(_chart, view.game, stacks)
        return chart

    def forget(self, game_id: int) -> None:
        """Drops a game's chart, since it holds its players' names."""
        for key in [key for key in self._kept if key[0] == game_id]:
            del self._kept[key]


def chart_lines(game: Game, stacks: Stacks) -> list[tuple[str, list[int | None]]]:
    """Returns each player's line. With rebuys it plots results, or a top-up would draw a loss as a gain."""

    def height(held: Holding | None) -> int | None:
        if held is None:
            return None
        return held.net if game.allows_rebuys else held.stack

    rounds = [dict.fromkeys(stacks[0], Holding(game.settings.chips, game.settings.chips)), *stacks]
    return [(player.name, [height(held.get(player.id)) for held in rounds]) for player in game.all_players]


def _chart(game: Game, stacks: Stacks) -> Attachment:
    if game.allows_rebuys:
        label = _("Chips won or lost")
        alt = _("A line chart of what each player won or lost over {hands}. The figures are in the message.")
    else:
        label = _("Chips")
        alt = _("A line chart of each player's chips over {hands}. The figures are in the message.")
    picture = draw_chart(chart_lines(game, stacks), label=label)
    return Attachment("scores.png", picture, alt.format(hands=count_hands(len(stacks))))

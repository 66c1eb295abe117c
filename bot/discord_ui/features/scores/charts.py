"""The chart under a game's scores. It is slow to draw, so the latest are kept."""

from collections import OrderedDict
from collections.abc import Mapping, Sequence

from bot.discord_ui.delivery.posts import Attachment
from bot.domain.session import PublicView
from bot.pictures.chart import draw_chart
from bot.services.background import Worker
from bot.words.counts import count_hands
from bot.words.language import _
from engine.game import Game

CHARTS_KEPT = 32

Stacks = Sequence[Mapping[int, int]]  # Each player's chips after each hand.


class Charts:
    def __init__(self, thread: Worker) -> None:
        self._thread = thread
        self._kept: OrderedDict[tuple[int, int], Attachment] = OrderedDict()  # By game and hands played.

    def ready(self, game_id: int, stacks: Stacks) -> Attachment | None:
        return self._kept.get((game_id, len(stacks)))

    async def draw(self, view: PublicView, stacks: Stacks) -> Attachment:
        chart = self._kept[view.id, len(stacks)] = await self._thread.run(_chart, view.game, stacks)
        if len(self._kept) > CHARTS_KEPT:
            self._kept.popitem(last=False)
        return chart

    def forget(self, game_id: int) -> None:
        """A chart holds its players' names."""
        for key in [key for key in self._kept if key[0] == game_id]:
            del self._kept[key]


def _chart(game: Game, stacks: Stacks) -> Attachment:
    rounds = [dict.fromkeys(stacks[0], game.settings.chips), *stacks]
    lines = [(entrant.name, [chips.get(entrant.id) for chips in rounds]) for entrant in game.entrants]
    alt = _("A line chart of each player's chips over {hands}. The figures are in the message.")
    return Attachment(
        "scores.png", draw_chart(lines, label=_("Chips")), alt.format(hands=count_hands(len(stacks)))
    )

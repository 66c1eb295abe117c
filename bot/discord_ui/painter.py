"""Adds the pictures to posts. All drawing is done off the event loop."""

from collections import OrderedDict, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.discord_ui.posts import Attachment, Post
from bot.discord_ui.screens.alt_text import describe_table
from bot.discord_ui.screens.pages import page_for
from bot.pictures.cards import draw_cards
from bot.pictures.chart import draw_chart
from bot.pictures.ranking import draw_ranking
from bot.pictures.table import draw_table
from bot.storage.records import PublicView
from bot.tables.background import Worker
from engine.cards import Cards, labels
from engine.odds.all_in import chances
from engine.rules.game import Game

# Past this many pictures a second, a move that leaves a computer to act changes only the text.
BUSY = 15
CHARTS_KEPT = 32


class Painter:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._drawn_at: deque[float] = deque(maxlen=BUSY)
        self._easel, self._charter = Worker("pictures"), Worker("charts")
        self._charts: OrderedDict[tuple[int, int], Attachment] = OrderedDict()

    async def page(self, view: PublicView, page: int, showing: Post | None = None) -> Post | None:
        """A page with its picture. `showing` is what its message holds now."""
        game = view.game
        if game.hand is None or page != game.hand_number:
            return page_for(view, page)
        busy = len(self._drawn_at) == BUSY and self._now() - self._drawn_at[0] < 1
        if showing and busy and game.actor and game.actor.computer:
            post = page_for(view, page)
            return post and replace(post, picture=showing.picture)
        self._drawn_at.append(self._now())
        return await self._easel.run(_illustrated, view, page)

    async def with_cards(self, post: Post, cards: Cards, *, four_colours: bool) -> Post:
        ordered = tuple(sorted(cards, reverse=True))
        drawn = await self._easel.run(draw_cards, ordered, four_colours=four_colours)
        return replace(post, picture=Attachment("cards.png", drawn, f"Your cards: {labels(ordered)}"))

    async def ranking(self) -> Attachment:
        alt = "An example of each kind of hand, in the order of the list."
        return Attachment("ranking.png", await self._charter.run(draw_ranking), alt)

    def ready_chart(self, view: PublicView, hands: int) -> Attachment | None:
        return self._charts.get((view.id, hands))

    def forget(self, game_id: int) -> None:
        """A chart holds its players' names."""
        for key in [key for key in self._charts if key[0] == game_id]:
            del self._charts[key]

    async def chart(self, view: PublicView, stacks: Sequence[Mapping[int, int]]) -> Attachment:
        chart = self._charts[view.id, len(stacks)] = await self._charter.run(_chart, view.game, stacks)
        if len(self._charts) > CHARTS_KEPT:
            self._charts.popitem(last=False)
        return chart


def _illustrated(view: PublicView, page: int) -> Post | None:
    game, post = view.game, page_for(view, page)
    assert game.hand is not None
    picture = Attachment("table.png", draw_table(game, chances(game.hand)), describe_table(game))
    return post and replace(post, picture=picture)


def _chart(game: Game, stacks: Sequence[Mapping[int, int]]) -> Attachment:
    rounds = [dict.fromkeys(stacks[0], game.settings.chips), *stacks]
    lines = [(entrant.name, [chips.get(entrant.id) for chips in rounds]) for entrant in game.entrants]
    alt = f"A line chart of each player's chips over {len(stacks):,} hands. The figures are in the message."
    return Attachment("scores.png", draw_chart(lines, label="Chips"), alt)

"""A finished hand, action by action."""

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.screens.result import pot_fields
from bot.discord_ui.screens.table import blinds_line
from bot.discord_ui.text import cards, hole, lines, paragraphs, plain
from bot.storage.records import PublicView
from engine.history.telling import tell
from engine.rules.state import Kind
from engine.rules.views import SeatView


def retelling(view: PublicView, own: SeatView | None, hands_played: int) -> Post:
    game, hand, number = view.game, view.game.hand, view.game.hands_played
    assert hand is not None
    names = [plain(player.name) for player in game.players]
    stacks = " · ".join(f"{name} {stack:,}" for name, stack in zip(names, hand.setup.stacks, strict=True))
    story = [("\n" if event.kind is Kind.BOARD else "") + tell(event, names, cards) for event in hand.log]
    turning = [
        Button("Earlier", Press(Verb.HISTORY, view.id, number=number - 1), enabled=number > 1),
        Button("Later", Press(Verb.HISTORY, view.id, number=number + 1), enabled=number < hands_played),
    ]
    return Post(
        title=f"Hand {number}, retold",
        body=paragraphs(
            lines(blinds_line(view, hand), stacks, f"Your cards: {hole(own.cards)}" if own else ""),
            lines(*story),
        ),
        fields=pot_fields(game),
        footer=f"Game {view.id} · the file, for poker tools, holds your cards and those that were shown",
        colour=SLATE,
        rows=[turning],
    )

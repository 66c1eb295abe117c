"""Holds what a seat message shows besides the cards: a panel, and the coach's verdict.

A panel is what the player to act has turned it into: the sizing row, the Hint or a question.
"""

from collections.abc import Callable
from dataclasses import dataclass

from bot.discord_io.outgoing.posts import Post
from bot.table.features.seat_message.screens import turn_to_choose
from bot.table.rules.session import Session


@dataclass(frozen=True, slots=True)
class ShortVerdict:
    hand: int
    words: Callable[[], list[str]]  # Its lines, in the language being spoken. The first can stand alone.


class Panels(dict[int, tuple[int, Post]]):
    """Holds each game's panel, with the number of its turn."""

    def __init__(self) -> None:
        super().__init__()
        self.verdicts: dict[int, dict[int, ShortVerdict]] = {}  # By game and person.

    def open_for(self, session: Session, user_id: int) -> Post | None:
        turn_number, panel = self.get(session.id, (None, None))
        return panel if turn_number == session.game.turn and turn_to_choose(session, user_id) else None

    def verdict_for(self, session: Session, user_id: int) -> list[str]:
        """Returns the lines of a person's verdict, unless it is older than the last hand."""
        game, verdict = session.game, self.verdicts.get(session.id, {}).get(user_id)
        fresh = verdict is not None and verdict.hand >= game.hand_number - 1 and game.settings.coaching
        return verdict.words() if verdict and fresh else []

    def take_verdict(self, game_id: int, user_id: int) -> ShortVerdict | None:
        return self.verdicts.get(game_id, {}).pop(user_id, None)

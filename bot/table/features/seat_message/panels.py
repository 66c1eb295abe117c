"""Holds what each player to act has turned their seat message into: the sizing row, the Hint or a
question.
"""

from bot.discord_io.outgoing.posts import Post
from bot.table.features.seat_message.screens import turn_to_choose
from bot.table.rules.session import Session


class Panels(dict[int, tuple[int, Post]]):
    """Holds each game's panel, with the number of its turn."""

    def open_for(self, session: Session, user_id: int) -> Post | None:
        turn_number, panel = self.get(session.id, (None, None))
        return panel if turn_number == session.game.turn and turn_to_choose(session, user_id) else None

"""Holds the state of one game's posting: how far it has come, what has disturbed it, and when to try next.

A game is a run of pages: the lobby, one for each hand, and the standings. The feed holds the newest view, and
the saved cursor that names the page and the message which the channel has reached. The publisher marks it as
behind and runs its rounds, and the writer moves its cursor. Only the cursor outlasts a restart.
"""

import asyncio
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.common.background import Rounds
from bot.discord_io.outgoing.live_message import LiveMessage
from bot.table.rules.pages import Cursor
from bot.table.rules.session import PublicView

BURIED = 10  # Other people's messages below the table, before it moves down.
DELETIONS, DELETION_SECONDS = 3, 60  # Any more is another bot at work, and reposting would only feed it.
# Seconds until the first retry, and the most that it may double to.
RETRY_AFTER_FAULT = 1, 15
RETRY_AFTER_REFUSAL = 30, 15 * 60  # Too many refusals get a bot banned.


class Attempt(Enum):
    POSTED = auto()
    FAILED = auto()  # Discord or the database did.
    REFUSED = auto()


@dataclass(slots=True)
class Feed:
    view: PublicView  # The newest.
    live: LiveMessage
    rounds: Rounds
    cursor: Cursor | None = None  # Until it has been read from storage.
    opened_hand: int = 0  # The latest that the channel has been shown.

    # What others have done in the channel.
    chat: int = 0  # Their messages below the live one.
    burials: int = 0
    deleted_at: list[float] = field(default_factory=list)
    deleted_meanwhile: set[int] = field(default_factory=set)  # During this round of posting.

    # How its rounds of posting have gone.
    failures: int = 0  # In a row.
    outcome: Attempt = Attempt.FAILED  # Of the last round.
    round_ended: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def message_id(self) -> int | None:
        return self.cursor.message_id if self.cursor else None

    @property
    def buried(self) -> bool:
        """Returns whether chat has pushed the table out of sight. A paused table stays where it is."""
        return self.chat >= BURIED and not self.view.pause and not self.failures

    @property
    def deleted_too_often(self) -> bool:
        return len(self.deleted_at) > DELETIONS

    def count_deletion(self, now: float) -> None:
        self.deleted_at = [*(then for then in self.deleted_at if then > now - DELETION_SECONDS), now]

    def take_cursor(self, cursor: Cursor) -> None:
        if cursor.message_id != self.message_id:
            self.live.start_afresh()
        self.cursor, self.chat = cursor, 0

    def back_off(self, now: float, *, refused: bool) -> float:
        """Notes that a round has failed, and returns the seconds until the next."""
        first, longest = RETRY_AFTER_REFUSAL if refused else RETRY_AFTER_FAULT
        wait: float = min(longest, first * 2**self.failures)
        if refused and self.live.channel_id != self.view.channel_id:
            wait = 0  # It has moved meanwhile.
        self.failures, self.rounds.not_before = self.failures + 1, now + wait
        self.rounds.wake()
        self.outcome = Attempt.REFUSED if refused else Attempt.FAILED
        return wait

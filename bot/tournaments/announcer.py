"""Posts a tournament's announcements in the background, and tries again when Discord fails."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.common.background import Background
from bot.common.words.text import lines
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.tournaments.rules.club_tournament import ClubTournament

RETRIES = 3, 10, 30  # In seconds.
_MENTIONS_AT_ONCE = 50  # They fit in one message with its words.


class Announcer:
    def __init__(self, transport: Transport, background: Background) -> None:
        self._transport, self._background = transport, background

    def call(
        self,
        tournament: ClubTournament,
        words: str,
        people: Sequence[int] = (),
        row: Sequence[Button] = (),
        *,
        silent: bool = False,
    ) -> None:
        """Posts in the card's channel, with a mention of each of the people."""
        for start in range(0, len(people) or 1, _MENTIONS_AT_ONCE):
            some = people[start : start + _MENTIONS_AT_ONCE]
            post = Post(lines(words, " ".join(f"<@{person}>" for person in some)), rows=[row], silent=silent)
            self.send(tournament, tournament.channel_id, post, some)

    def send(
        self, tournament: ClubTournament, channel_id: int, post: Post, people: Collection[int] = ()
    ) -> None:
        once = tournament.id, tournament.moved_at, post.text
        send = partial(self._transport.send, channel_id, post, once=once, ping=people or None)
        failure = f"Tournament {tournament.id}: an announcement was not sent"
        trying = partial(keep_trying, self._background, (channel_id, once), send, failure, RETRIES)
        self._background.start(("announce tournament", tournament.id), trying)

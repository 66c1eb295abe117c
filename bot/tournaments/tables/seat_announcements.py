"""Tells people where their seat is, and where they have finished."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.table.publishing.events import AllPosted
from bot.table.rules.events import NeedsShowing
from bot.table.rules.session import PublicView, Session
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import KnockedOut, Moved, TournamentChanged
from bot.tournaments.tables import screens
from engine.table.seats import PlayerId

AFTER_THE_RESULT = 2  # Seconds, which `HOLDEM_PACE` scales. Or the news would come before its hand's end.


class SeatAnnouncements:
    def __init__(self, transport: Transport, background: Background, pace: float) -> None:
        self._transport, self._background, self._delay = transport, background, AFTER_THE_RESULT * pace
        self._called: dict[int, tuple[int, frozenset[PlayerId]]] = {}  # Where to, and who, by game.
        self._leaving: dict[int, list[Moved]] = {}  # By tournament, until their new table has a channel.
        self._tournaments: dict[int, ClubTournament] = {}  # Of those.

    def listen(
        self, events: Bus[Session], deliveries: Bus[PublicView], tournaments: Bus[ClubTournament]
    ) -> None:
        events.listen(NeedsShowing, lambda session, _event: self._welcome(session.public))
        deliveries.listen(AllPosted, self._table_gone)
        tournaments.listen(Moved, self._moved)
        tournaments.listen(
            TournamentChanged, lambda tournament, _event: self._announce_moves_soon(tournament)
        )
        tournaments.listen(KnockedOut, self._knocked_out)

    def _welcome(self, view: PublicView) -> None:
        """Welcomes the players who are arriving at a table.

        A mention also adds them to the thread. It goes by who is awaited, so a restart loses none.
        """
        if not view.tournament_id or not view.has_channel or view.game.ending:
            return
        channel_id, called = self._called.get(view.id, (0, frozenset()))
        self._called[view.id] = view.channel_id, view.arriving
        if people := sorted(view.arriving - called if channel_id == view.channel_id else view.arriving):
            once = view.id, view.game.hands_played, "welcome", people
            self._say(view.channel_id, screens.welcome(people), once, people)

    def _table_gone(self, view: PublicView, _posted: AllPosted) -> None:
        self._called.pop(view.id, None)

    def _moved(self, tournament: ClubTournament, moved: Moved) -> None:
        self._leaving.setdefault(tournament.id, []).append(moved)
        self._announce_moves_soon(tournament)

    def _announce_moves_soon(self, tournament: ClubTournament) -> None:
        """Announces moves after a moment, so that those who leave a table together share a message."""
        if tournament.id in self._leaving:
            self._tournaments[tournament.id] = tournament
            self._background.start(("moves", tournament.id), partial(self._announce_moves, tournament.id))

    async def _announce_moves(self, tournament_id: int) -> None:
        if (tournament := self._tournaments.pop(tournament_id, None)) is None:
            return
        ways: defaultdict[int, defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for moved in self._leaving.pop(tournament_id):
            if (to := tournament.channel_of(moved.person_id)) is None:
                if tournament.state.table_of(moved.person_id) is not None:
                    self._leaving.setdefault(tournament_id, []).append(moved)
            elif moved.from_channel_id and moved.from_channel_id != to:
                ways[moved.from_channel_id][to].append(moved.person_id)
        for channel_id, by_channel in ways.items():
            once = tournament_id, tournament.state.hands_played, "moved", dict(by_channel)
            self._say(channel_id, screens.moved(by_channel), once, after=self._delay)

    def _knocked_out(self, tournament: ClubTournament, out: KnockedOut) -> None:
        once = tournament.id, tournament.state.hands_played, "out", out.person_id
        post = screens.knocked_out(tournament, out.person_id)
        self._say(out.channel_id or tournament.channel_id, post, once, [out.person_id], after=self._delay)

    def _say(
        self, channel_id: int, post: Post, once: object, ping: Collection[int] | None = None, after: float = 0
    ) -> None:
        key, send = (
            ("seat announcement", object()),
            partial(self._transport.send, channel_id, post, once=once, ping=ping),
        )
        failure = f"Channel {channel_id}: word of a seat was not sent"
        self._background.after(after, key, partial(keep_trying, self._background, key, send, failure))

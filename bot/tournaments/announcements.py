"""Says aloud what happens to a tournament, and who did it. Its card alone would change unseen."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.words.counts import count_chips
from bot.common.words.language import _
from bot.common.words.text import lines, relative, sentences, time_of_day
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.tournaments import buttons
from bot.tournaments.card import next_week, why_called_off
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Phase
from bot.tournaments.rules.events import (
    AddOnOpened,
    Cancelled,
    FinishCalled,
    Paused,
    PauseRanOut,
    PauseRunningOut,
    PlayerRemoved,
    ReminderDue,
    Resumed,
    Started,
    StartPutBack,
    TournamentEnded,
)
from bot.tournaments.words import buy_ins

RETRIES = 3, 10, 30  # In seconds.
_MENTIONS_AT_ONCE = 50  # They fit in one message with its words.


class TournamentAnnouncements:
    def __init__(self, transport: Transport, background: Background) -> None:
        self._transport, self._background = transport, background

    def listen(self, events: Bus[ClubTournament]) -> None:
        events.listen(ReminderDue, self._remind)
        events.listen(StartPutBack, self._put_back)
        events.listen(Started, self._started)
        events.listen(Paused, self._paused)
        events.listen(Resumed, self._resumed)
        events.listen(FinishCalled, self._finish_called)
        events.listen(PauseRunningOut, self._warn)
        events.listen(PauseRanOut, self._pause_ran_out)
        events.listen(Cancelled, self._cancelled)
        events.listen(PlayerRemoved, self._removed)
        events.listen(TournamentEnded, self._ended)
        events.listen(AddOnOpened, self._offer_add_on)

    def _remind(self, tournament: ClubTournament, event: ReminderDue) -> None:
        if event.late:
            words = _("⏰ I was offline, so {name} starts late, at {time} ({countdown}).")
        else:
            words = _("⏰ {name} starts at {time} ({countdown}).")
        moment = tournament.starts_at or 0
        words = words.format(
            name=buttons.name_of(tournament), time=time_of_day(moment), countdown=relative(moment)
        )
        self._call(
            tournament,
            words,
            list(tournament.state.registered),
            [buttons.register(tournament), buttons.withdraw(tournament)],
        )

    def _put_back(self, tournament: ClubTournament, _event: StartPutBack) -> None:
        words = _(
            "⏰ I have no room for the tables of {name} yet. I will try every five minutes, for an hour."
        )
        self._call(
            tournament, words.format(name=buttons.name_of(tournament)), list(tournament.state.registered)
        )

    def _started(self, tournament: ClubTournament, event: Started) -> None:
        words = _("<@{by}> started {name}.") if event.by else _("{name} has started.")
        self._call(
            tournament,
            words.format(by=event.by, name=buttons.name_of(tournament)),
            row=[buttons.my_table(tournament)],
        )

    def _paused(self, tournament: ClubTournament, event: Paused) -> None:
        if tournament.state.format.buy_in:
            words = _("⏸️ <@{by}> paused {name}. Any hands in play are played out first.")
        else:
            words = _("⏸️ <@{by}> paused {name}. All its clocks have stopped.")
        self._everywhere(tournament, words, by=event.by)

    def _resumed(self, tournament: ClubTournament, event: Resumed) -> None:
        self._everywhere(tournament, _("▶️ <@{by}> resumed {name}."), by=event.by)

    def _finish_called(self, tournament: ClubTournament, event: FinishCalled) -> None:
        if tournament.state.ending:
            words = _("<@{by}> ended {name} early. The places go by chips.")
        else:
            words = _("<@{by}> is ending {name} early. This hand is the last, and the places go by chips.")
        self._everywhere(tournament, words, by=event.by)

    def _warn(self, tournament: ClubTournament, _event: PauseRunningOut) -> None:
        words = _(
            "⏰ {name} has been paused for nearly two weeks. It ends {countdown}, with places by chips."
        )
        if tournament.state.paused:
            remedy = _("To play on, a director can use `/tournament resume`.")
        else:
            remedy = _("To play on, press **I'm back** at your table.")
        words = words.format(name=buttons.name_of(tournament), countdown=relative(tournament.pause_ends or 0))
        people = [tournament.director, *(person.id for person in tournament.state.people)]
        self._call(tournament, sentences(words, remedy), [who for who in dict.fromkeys(people) if who])

    def _pause_ran_out(self, tournament: ClubTournament, _event: PauseRanOut) -> None:
        words = _(
            "{name} was paused for two weeks, so it ends with any hands in play. The places go by chips."
        )
        self._everywhere(tournament, words)

    def _cancelled(self, tournament: ClubTournament, event: Cancelled) -> None:
        words = sentences(_("<@{by}> cancelled {name}."), next_week(tournament))
        if tournament.state.begun:
            self._everywhere(tournament, words, by=event.by)
        else:
            self._call(
                tournament,
                words.format(by=event.by, name=buttons.name_of(tournament)),
                list(tournament.state.registered),
            )

    def _removed(self, tournament: ClubTournament, event: PlayerRemoved) -> None:
        words = _("<@{by}> removed <@{person}> from {name}.")
        words = words.format(by=event.by, person=event.person_id, name=buttons.name_of(tournament))
        in_a_hand = any(table.holds_cards(event.person_id) for table in tournament.state.tables.values())
        first = _("They play this hand to its end first.") if in_a_hand else ""
        self._send(tournament, tournament.channel_id, Post(sentences(words, first)), [event.person_id])

    def _ended(self, tournament: ClubTournament, _event: TournamentEnded) -> None:
        if tournament.phase is Phase.CALLED_OFF and tournament.called_off not in (
            CalledOff.CANCELLED,
            CalledOff.CHANNEL_GONE,
        ):
            words = sentences(
                _("{name} is called off.").format(name=buttons.name_of(tournament)),
                why_called_off(tournament),
                next_week(tournament),
            )
            self._call(tournament, words, list(tournament.state.registered))

    def _offer_add_on(self, tournament: ClubTournament, _event: AddOnOpened) -> None:
        rules = tournament.state.format
        words = _("Until this break ends, each player may add {chips} to their stack.")
        text = sentences(words.format(chips=count_chips(rules.add_on)), buy_ins.cost(rules))
        for channel_id in _tables(tournament):
            self._send(tournament, channel_id, Post(text, rows=[[buttons.add_on(tournament)]]))

    def _everywhere(self, tournament: ClubTournament, words: str, *, by: int = 0) -> None:
        post = Post(words.format(by=by, name=buttons.name_of(tournament)))
        for channel_id in {tournament.channel_id, *_tables(tournament)}:
            self._send(tournament, channel_id, post)

    def _call(
        self, tournament: ClubTournament, words: str, people: Sequence[int] = (), row: Sequence[Button] = ()
    ) -> None:
        """Posts in the card's channel, with a mention of each of the people."""
        for start in range(0, len(people) or 1, _MENTIONS_AT_ONCE):
            some = people[start : start + _MENTIONS_AT_ONCE]
            post = Post(lines(words, " ".join(f"<@{person}>" for person in some)), rows=[row])
            self._send(tournament, tournament.channel_id, post, some)

    def _send(
        self, tournament: ClubTournament, channel_id: int, post: Post, people: Collection[int] = ()
    ) -> None:
        once = tournament.id, tournament.moved_at, post.text
        send = partial(self._transport.send, channel_id, post, once=once, ping=people or None)
        failure = f"Tournament {tournament.id}: an announcement was not sent"
        trying = partial(keep_trying, self._background, (channel_id, once), send, failure, RETRIES)
        self._background.start(("announce tournament", tournament.id), trying)


def _tables(tournament: ClubTournament) -> set[int]:
    return {tournament.channels[table] for table in tournament.state.tables if table in tournament.channels}

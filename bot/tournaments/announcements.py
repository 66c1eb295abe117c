"""Says aloud what happens to a tournament, and who did it. Its card alone would change unseen."""

from bot.common.bus import Bus
from bot.common.words.counts import count_chips
from bot.common.words.language import _, number
from bot.common.words.text import relative, sentences, time_of_day
from bot.discord_io.outgoing.posts import Post
from bot.tournaments import buttons
from bot.tournaments.announcer import Announcer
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


class TournamentAnnouncements:
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer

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
        self._announcer.call(
            tournament,
            words,
            list(tournament.state.registered),
            [buttons.register(tournament), buttons.withdraw(tournament)],
        )
        if tournament.asked:
            unconfirmed = _("⏰ To play in {name}, press **I'm in** before it starts. Its buy-in is {chips}.")
            words = unconfirmed.format(name=buttons.name_of(tournament), chips=number(tournament.plan.buy_in))
            self._announcer.call(tournament, words, tournament.asked, buttons.still_in(tournament))

    def _put_back(self, tournament: ClubTournament, event: StartPutBack) -> None:
        words = _(
            "⏰ I have no room for the tables of {name} yet. I will try every five minutes, for an hour."
        )
        if event.channel_busy:
            words = _(
                "⏰ {name} is waiting for the game in this channel to end, since I cannot open a thread. "
                "I will try every five minutes, for an hour."
            )
        self._announcer.call(
            tournament, words.format(name=buttons.name_of(tournament)), list(tournament.state.registered)
        )

    def _started(self, tournament: ClubTournament, event: Started) -> None:
        words = _("<@{by}> started {name}.") if event.by else _("{name} has started.")
        self._announcer.call(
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
        self._announcer.call(
            tournament, sentences(words, remedy), [who for who in dict.fromkeys(people) if who]
        )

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
            self._announcer.call(
                tournament,
                words.format(by=event.by, name=buttons.name_of(tournament)),
                list(tournament.signed_up),
            )

    def _removed(self, tournament: ClubTournament, event: PlayerRemoved) -> None:
        words = _("<@{by}> removed <@{person}> from {name}.")
        words = words.format(by=event.by, person=event.person_id, name=buttons.name_of(tournament))
        in_a_hand = any(table.holds_cards(event.person_id) for table in tournament.state.tables.values())
        first = _("They play this hand to its end first.") if in_a_hand else ""
        self._announcer.send(
            tournament, tournament.channel_id, Post(sentences(words, first)), [event.person_id]
        )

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
            self._announcer.call(tournament, words, list(tournament.signed_up))

    def _offer_add_on(self, tournament: ClubTournament, _event: AddOnOpened) -> None:
        rules = tournament.state.format
        words = _("Until this break ends, each player may add {chips} to their stack.")
        text = sentences(words.format(chips=count_chips(rules.add_on)), buy_ins.cost(rules))
        for channel_id in _tables(tournament):
            self._announcer.send(tournament, channel_id, Post(text, rows=[[buttons.add_on(tournament)]]))

    def _everywhere(self, tournament: ClubTournament, words: str, *, by: int = 0) -> None:
        post = Post(words.format(by=by, name=buttons.name_of(tournament)))
        for channel_id in {tournament.channel_id, *_tables(tournament)}:
            self._announcer.send(tournament, channel_id, post)


def _tables(tournament: ClubTournament) -> set[int]:
    return {tournament.channels[table] for table in tournament.state.tables if table in tournament.channels}

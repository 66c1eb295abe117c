"""Says aloud what happens to a night, and who did it. Its card alone would change unseen."""

from collections.abc import Collection, Sequence
from functools import partial

from bot.discord_ui.delivery.buttons import Button
from bot.discord_ui.delivery.posts import Post
from bot.discord_ui.delivery.retries import keep_trying
from bot.discord_ui.delivery.transport import Transport
from bot.discord_ui.features.tournaments import buttons
from bot.discord_ui.features.tournaments.card import next_week, why_called_off
from bot.domain.tournaments.events import (
    AddOnOpened,
    Cancelled,
    EntrantRemoved,
    FinishCalled,
    NightEnded,
    Paused,
    PauseRanOut,
    PauseRunningOut,
    ReminderDue,
    Resumed,
    Started,
    StartPutBack,
)
from bot.domain.tournaments.night import CalledOff, Night, Phase
from bot.services.background import Background
from bot.services.bus import Bus
from bot.words.counts import count_chips
from bot.words.language import _
from bot.words.text import lines, relative, sentences, time_of_day
from bot.words.tournaments import buy_ins

RETRIES = 3, 10, 30  # In seconds.
_MENTIONS_AT_ONCE = 50  # They fit in one message with its words.


class NightAnnouncements:
    def __init__(self, transport: Transport, background: Background) -> None:
        self._transport, self._background = transport, background

    def listen(self, events: Bus[Night]) -> None:
        events.listen(ReminderDue, self._remind)
        events.listen(StartPutBack, self._put_back)
        events.listen(Started, self._started)
        events.listen(Paused, self._paused)
        events.listen(Resumed, self._resumed)
        events.listen(FinishCalled, self._finish_called)
        events.listen(PauseRunningOut, self._warn)
        events.listen(PauseRanOut, self._pause_ran_out)
        events.listen(Cancelled, self._cancelled)
        events.listen(EntrantRemoved, self._removed)
        events.listen(NightEnded, self._ended)
        events.listen(AddOnOpened, self._offer_add_on)

    def _remind(self, night: Night, event: ReminderDue) -> None:
        if event.late:
            words = _("⏰ I was offline, so {name} starts late, at {time} ({countdown}).")
        else:
            words = _("⏰ {name} starts at {time} ({countdown}).")
        moment = night.starts_at or 0
        words = words.format(
            name=buttons.name_of(night), time=time_of_day(moment), countdown=relative(moment)
        )
        self._call(
            night,
            words,
            list(night.tournament.registered),
            [buttons.register(night), buttons.withdraw(night)],
        )

    def _put_back(self, night: Night, _event: StartPutBack) -> None:
        words = _(
            "⏰ I have no room for the tables of {name} yet. I will try every five minutes, for an hour."
        )
        self._call(night, words.format(name=buttons.name_of(night)), list(night.tournament.registered))

    def _started(self, night: Night, event: Started) -> None:
        words = _("<@{by}> started {name}.") if event.by else _("{name} has started.")
        self._call(
            night, words.format(by=event.by, name=buttons.name_of(night)), row=[buttons.my_table(night)]
        )

    def _paused(self, night: Night, event: Paused) -> None:
        if night.tournament.format.buy_in:
            words = _("⏸️ <@{by}> paused {name}. Any hands in play are played out first.")
        else:
            words = _("⏸️ <@{by}> paused {name}. All its clocks have stopped.")
        self._everywhere(night, words, by=event.by)

    def _resumed(self, night: Night, event: Resumed) -> None:
        self._everywhere(night, _("▶️ <@{by}> resumed {name}."), by=event.by)

    def _finish_called(self, night: Night, event: FinishCalled) -> None:
        if night.tournament.ending:
            words = _("<@{by}> ended {name} early. The places go by chips.")
        else:
            words = _("<@{by}> is ending {name} early. This hand is the last, and the places go by chips.")
        self._everywhere(night, words, by=event.by)

    def _warn(self, night: Night, _event: PauseRunningOut) -> None:
        words = _(
            "⏰ {name} has been paused for nearly two weeks. It ends {countdown}, with places by chips."
        )
        if night.tournament.paused:
            remedy = _("To play on, a director can use `/tournament resume`.")
        else:
            remedy = _("To play on, press **I'm back** at your table.")
        words = words.format(name=buttons.name_of(night), countdown=relative(night.pause_ends or 0))
        people = [night.director, *(person.id for person in night.tournament.people)]
        self._call(night, sentences(words, remedy), [who for who in dict.fromkeys(people) if who])

    def _pause_ran_out(self, night: Night, _event: PauseRanOut) -> None:
        words = _(
            "{name} was paused for two weeks, so it ends with any hands in play. The places go by chips."
        )
        self._everywhere(night, words)

    def _cancelled(self, night: Night, event: Cancelled) -> None:
        words = sentences(_("<@{by}> cancelled {name}."), next_week(night))
        if night.tournament.begun:
            self._everywhere(night, words, by=event.by)
        else:
            self._call(
                night,
                words.format(by=event.by, name=buttons.name_of(night)),
                list(night.tournament.registered),
            )

    def _removed(self, night: Night, event: EntrantRemoved) -> None:
        words = _("<@{by}> removed <@{person}> from {name}.")
        words = words.format(by=event.by, person=event.person_id, name=buttons.name_of(night))
        in_a_hand = any(table.holds_cards(event.person_id) for table in night.tournament.tables.values())
        first = _("They play this hand to its end first.") if in_a_hand else ""
        self._send(night, night.channel_id, Post(sentences(words, first)), [event.person_id])

    def _ended(self, night: Night, _event: NightEnded) -> None:
        if night.phase is Phase.CALLED_OFF and night.called_off not in (
            CalledOff.CANCELLED,
            CalledOff.CHANNEL_GONE,
        ):
            words = sentences(
                _("{name} is called off.").format(name=buttons.name_of(night)),
                why_called_off(night),
                next_week(night),
            )
            self._call(night, words, list(night.tournament.registered))

    def _offer_add_on(self, night: Night, _event: AddOnOpened) -> None:
        rules = night.tournament.format
        words = _("Until this break ends, each player may add {chips} to their stack.")
        text = sentences(words.format(chips=count_chips(rules.add_on)), buy_ins.cost(rules))
        for channel_id in _tables(night):
            self._send(night, channel_id, Post(text, rows=[[buttons.add_on(night)]]))

    def _everywhere(self, night: Night, words: str, *, by: int = 0) -> None:
        post = Post(words.format(by=by, name=buttons.name_of(night)))
        for channel_id in {night.channel_id, *_tables(night)}:
            self._send(night, channel_id, post)

    def _call(self, night: Night, words: str, people: Sequence[int] = (), row: Sequence[Button] = ()) -> None:
        """In the card's channel, with a mention of each of the people."""
        for start in range(0, len(people) or 1, _MENTIONS_AT_ONCE):
            some = people[start : start + _MENTIONS_AT_ONCE]
            post = Post(lines(words, " ".join(f"<@{person}>" for person in some)), rows=[row])
            self._send(night, night.channel_id, post, some)

    def _send(self, night: Night, channel_id: int, post: Post, people: Collection[int] = ()) -> None:
        once = night.id, night.moved_at, post.text
        send = partial(self._transport.send, channel_id, post, once=once, ping=people or None)
        failure = f"Tournament {night.id}: an announcement was not sent"
        trying = partial(keep_trying, self._background, (channel_id, once), send, failure, RETRIES)
        self._background.start(("announce night", night.id), trying)


def _tables(night: Night) -> set[int]:
    return {night.channels[table] for table in night.tournament.tables if table in night.channels}

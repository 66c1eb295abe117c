"""Tells those who signed up when they gain a place, lose one, or are given a seat."""

from bot.common.bus import Bus
from bot.common.words.language import _, number
from bot.common.words.text import relative, sentences
from bot.table.rules.play.schedule import IDLE
from bot.tournaments import buttons
from bot.tournaments.announcer import Announcer
from bot.tournaments.card import where_the_table_is
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.events import LeftOut, MovedDown, MovedUp, SeatFree, TableOpened


class ListAnnouncements:
    def __init__(self, announcer: Announcer) -> None:
        self._call = announcer.call

    def listen(self, events: Bus[ClubTournament]) -> None:
        events.listen(MovedUp, self._moved_up)
        events.listen(MovedDown, self._moved_down)
        events.listen(LeftOut, self._left_out)
        events.listen(TableOpened, self._table_opened)
        events.listen(SeatFree, self._seat_free)

    def _moved_up(self, tournament: ClubTournament, event: MovedUp) -> None:
        name = buttons.name_of(tournament)
        if placed := [who for who in event.people if who not in tournament.unconfirmed]:
            words = _("A place in {name} has come free, and it is yours.").format(name=name)
            self._call(tournament, words, placed, [buttons.withdraw(tournament)])
        if asked := [who for who in event.people if who in tournament.unconfirmed]:
            words = _("A place in {name} has come free. To take it, press **I'm in**. Its buy-in is {chips}.")
            words = words.format(name=name, chips=number(tournament.plan.buy_in))
            self._call(tournament, words, asked, buttons.still_in(tournament))

    def _moved_down(self, tournament: ClubTournament, event: MovedDown) -> None:
        words = _("{name} has fewer places now, so you are on its waiting list.")
        refunded = _("Any buy-in that you paid has been refunded.") if tournament.plan.format.buy_in else ""
        self._call(
            tournament, sentences(words.format(name=buttons.name_of(tournament)), refunded), event.people
        )

    def _left_out(self, tournament: ClubTournament, event: LeftOut) -> None:
        words = _("{name} has started, and you had no confirmed place. You have paid nothing.")
        still_open = tournament.table or tournament.state.entry_open
        row = [buttons.register(tournament)] if still_open else []
        self._call(tournament, words.format(name=buttons.name_of(tournament)), event.people, row)

    def _table_opened(self, tournament: ClubTournament, event: TableOpened) -> None:
        name = buttons.name_of(tournament)
        words = sentences(
            _("🃏 It is time for {name}.").format(name=name),
            where_the_table_is(tournament),
            _(
                "You are seated, and <@{host}> is the host. Press **Deal** there when everyone has come. "
                "It closes if nothing happens for {minutes} minutes."
            ).format(host=event.seated[0], minutes=IDLE // 60),
        )
        self._call(tournament, words, event.seated)
        if event.cannot_afford:
            words = _(
                "A seat in {name} takes {chips}, which is more than your balance, so you are not seated. "
                "`/club chips` has a daily top-up for anyone who is low."
            ).format(name=name, chips=number(tournament.plan.buy_in))
            self._call(tournament, words, event.cannot_afford, [buttons.register(tournament)])

    def _seat_free(self, tournament: ClubTournament, event: SeatFree) -> None:
        words = _(
            "A seat in {name} is free. Press **I'm in** to take it, or I call the next person {countdown}."
        )
        until = tournament.table.next_call if tournament.table else 0
        words = words.format(name=buttons.name_of(tournament), countdown=relative(until))
        self._call(tournament, words, event.people, buttons.still_in(tournament))

"""Defines cards that are turned up after a hand.

They go into its record, which exists only once it is over.
"""

from dataclasses import replace

from bot.common.errors import Denial, Denied
from bot.table.rules.session import HandRecord
from engine.cards import high_first
from engine.rules import dealer
from engine.rules.state import Hand
from engine.rules.views import SeatView
from engine.table.seats import PlayerId

HIGH, LOW, BOTH = slice(0, 1), slice(1, 2), slice(0, 2)


def showable(record: HandRecord, person_id: PlayerId) -> SeatView:
    """Returns the view of a player who may show their cards.

    Without the home rule, only the winner of an uncalled pot may show.
    """
    view = record.session.view_for(person_id)
    if not record.session.game.settings.show_one and (view is None or view.hand.live != [view.seat]):
        raise Denied(Denial.NOTHING_TO_SHOW)
    return _dealt_in(view)


def show_cards(record: HandRecord, person_id: PlayerId, which: slice = BOTH) -> HandRecord:
    if which != BOTH and not record.session.game.settings.show_one:
        raise Denied(Denial.RULE_OFF)
    view = showable(record, person_id)
    return _amended(record, dealer.expose(view, high_first(view.cards)[which]))


def hunt_rabbit(record: HandRecord, person_id: PlayerId) -> HandRecord:
    if not record.session.game.settings.rabbit_hunt:
        raise Denied(Denial.RULE_OFF)
    view = _dealt_in(record.session.view_for(person_id))
    return _amended(record, dealer.hunt_rabbit(view.hand, record.session.deal))


def _dealt_in(view: SeatView | None) -> SeatView:
    if view is None:
        raise Denied(Denial.NOT_THEIR_HAND)
    return view


def _amended(record: HandRecord, hand: Hand) -> HandRecord:
    played, game = replace(record.played, hand=hand), record.session.game
    amended = replace(game, table=replace(game.table, latest=played))
    return HandRecord(played, record.session.with_public(game=amended))

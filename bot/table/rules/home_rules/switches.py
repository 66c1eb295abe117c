"""Switches what a player chooses for their own seat: the straddle, and showing seven-deuce."""

from dataclasses import replace

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Change, advance
from bot.table.rules.play.moves import own_seat
from bot.table.rules.session import Session
from engine.table.seats import PlayerId


def set_straddle(session: Session, person_id: PlayerId, *, on: bool) -> Change:
    """Switches a player's straddle on or off.

    It stands until they change it or leave, because there is no time to ask between hands.
    """
    game, person = session.game, own_seat(session, person_id)
    game.require_playing()
    if not game.settings.straddle:
        raise Denied(Denial.RULE_OFF)
    return advance(session, replace(game, table=game.table.updated([replace(person, straddles=on)])))


def set_showing_seven_deuce(session: Session, person_id: PlayerId, *, on: bool) -> Change:
    """Chooses whether a player's 7-2 is shown for the bounty when it wins uncalled, from this hand on."""
    game, person = session.game, own_seat(session, person_id)
    game.require_playing()
    if not game.settings.seven_deuce:
        raise Denied(Denial.RULE_OFF)
    table = game.table.updated([replace(person, hides_seven_deuce=not on)])
    return advance(session, replace(game, table=table))

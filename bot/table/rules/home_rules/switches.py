"""Switches the straddle on or off for one's own seat."""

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

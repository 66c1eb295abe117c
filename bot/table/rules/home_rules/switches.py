"""Switches a home rule on for a table, and the straddle on for one's own seat."""

from dataclasses import replace
from typing import Any

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Change, advance
from bot.table.rules.play.hosting import require_host
from bot.table.rules.play.moves import User, note_activity, own_seat
from bot.table.rules.session import Session
from engine.lobby import lobby_of
from engine.table.seats import PlayerId


def set_rule(session: Session, user: User, rule: str, *, on: bool) -> Change:
    """Switches a home rule on or off.

    `rule` is a field of `Settings`. Rules are agreed before the first deal.
    """
    lobby = lobby_of(session.game)
    require_host(session, user)
    change: dict[str, Any] = {rule: on}
    settings = replace(lobby.settings, **change)
    settings.check()
    return advance(note_activity(session), replace(lobby, settings=settings))


def set_straddle(session: Session, person_id: PlayerId, *, on: bool) -> Change:
    """Switches a player's straddle on or off.

    It stands until they change it or leave, because there is no time to ask between hands.
    """
    game, person = session.game, own_seat(session, person_id)
    game.require_playing()
    if not game.settings.straddle:
        raise Denied(Denial.RULE_OFF)
    return advance(session, replace(game, table=game.table.updated([replace(person, straddles=on)])))

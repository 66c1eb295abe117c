"""Changes a lobby's settings. Nobody's bankroll is staked on terms that they did not join under."""

from collections.abc import Callable
from dataclasses import fields

from bot.common.errors import Denial, Denied
from bot.table.rules.events import AskedToRejoin, Change, advance
from bot.table.rules.play.hosting import require_host
from bot.table.rules.play.moves import User, note_activity
from bot.table.rules.session import Session
from engine.lobby import lobby_of
from engine.rules.settings import Settings

# Any other field, a new one too, is part of the stakes.
_NOT_STAKES = {"seats", "clock", "coaching", "rabbit_hunt", "show_one", "refilling_bank"}


def change_settings(session: Session, user: User, edit: Callable[[Settings], Settings]) -> Change:
    """Changes the settings. New stakes for bankrolls unseat the host's friends, which refunds them."""
    lobby, host = lobby_of(session.game), session.public.host
    require_host(session, user)
    settings, friends = edit(lobby.settings), []
    if changes_stakes(lobby.settings, settings):
        if user.id != host:
            raise Denied(Denial.HOSTS_OWN_STAKE)
        friends = [person.id for person in lobby.people if person.id != host]
    for friend in friends:
        lobby = lobby.leave(friend)
    if len(lobby.people) > settings.seats:
        raise Denied(Denial.SEATS_TAKEN, people=len(lobby.people))
    events = [AskedToRejoin(tuple(friends))] if friends else []
    return advance(note_activity(session), lobby.with_settings(settings), *events)


def changes_stakes(before: Settings, after: Settings) -> bool:
    """Returns whether bankrolls would be staked on new terms."""
    stakes = (field.name for field in fields(Settings) if field.name not in _NOT_STAKES)
    return after.bankroll and any(getattr(before, name) != getattr(after, name) for name in stakes)

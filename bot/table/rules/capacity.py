"""Works out how one process's tables are shared out, so that no server or person can shut the others out.

A share is measured against what is left free, so it is large on a quiet bot and shrinks as the bot fills.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from bot.common.errors import Denial, Denied
from bot.table.rules.play.schedule import Due, pending
from bot.table.rules.session import NO_SERVER, Session
from engine.table.seats import PlayerId

NO_ROOM = frozenset({Denial.AT_CAPACITY, Denial.SERVERS_SHARE, Denial.PERSONS_SHARE})
RESTING = 5 * 60  # Seconds. A table that has waited so long for a person, with no clock, is idle.
_FREE_FOR_EACH_OF_A_PERSONS = 3  # So one person has at most a quarter of the tables, and one server half.


class Load(NamedTuple):
    """Counts what a game or a tournament has in play."""

    guild_id: int
    owner: PlayerId | None  # Its host or director. Those who have been forgotten count as one.
    tables: int = 0
    weight: int = 0  # A table counts once for every two people, who each have private messages to update.


def load_of_game(session: Session, now: float) -> Load:
    view = session.public
    quiet = now - (view.moved_at if view.quiet_since is None else view.quiet_since)
    idle = view.pause or (quiet >= RESTING and pending(session) in (Due.CLOSE, Due.WAIT))
    return load_of_tables(view.guild_id, view.host, [] if idle else [len(view.game.people)])


def require_capacity(limit: float, others: Iterable[Load], wanted: Load) -> None:
    """Refuses a table past the bot's limit, since it would slow every one in play."""
    if sum(load.weight for load in others) + wanted.weight > limit:
        raise Denied(Denial.AT_CAPACITY)


def require_share(limit: float, others: Sequence[Load], wanted: Load) -> None:
    """Refuses more than a fair share of the tables. A first table is always a fair share."""
    loads = [*others, wanted]
    free = limit - sum(load.weight for load in loads)
    in_server = [load for load in loads if _same_server(load, wanted)]
    if sum(load.tables for load in in_server) > 1 and sum(load.weight for load in in_server) > free:
        raise Denied(Denial.SERVERS_SHARE)
    owned = sum(load.tables for load in loads if load.owner == wanted.owner)
    if owned > 1 and owned * _FREE_FOR_EACH_OF_A_PERSONS > free:
        raise Denied(Denial.PERSONS_SHARE)


def require_room_to_go_on(limit: float, others: Sequence[Load], wanted: Load) -> None:
    """Checks that there is room for a tournament to resume or grow.

    Only the tables of its own server and director can stop it.
    """
    own = [load for load in others if _same_server(load, wanted) or load.owner == wanted.owner]
    if any(load.tables for load in own):
        require_share(limit, own, wanted)


def _same_server(load: Load, other: Load) -> bool:
    return load.guild_id == other.guild_id != NO_SERVER


def load_of_tables(guild_id: int, owner: PlayerId | None, people: Sequence[int]) -> Load:
    """Returns the load of some tables. `people` is how many sit at each table."""
    return Load(guild_id, owner, len(people), sum(max(1, ceil(count / 2)) for count in people))

"""Gives out finishing places from the bottom up. Equals share the better one."""

from collections.abc import Mapping
from dataclasses import replace

from engine.roster import FormerPlayer
from engine.table.seats import PlayerId
from engine.table.table import TableHand

Finishers = Mapping[PlayerId, FormerPlayer]
Claims = Mapping[PlayerId, int]  # Of players who go out together. The higher claim gets the better place.


def knocked_out(played: TableHand) -> Claims:
    """Ranks the players whom a hand has knocked out.

    Of two who run out in one hand, the one who began it with more places higher.

    The best claim is always 0, so that it ties with the best from another table.
    """
    began_with = zip(played.players, played.hand.setup.stacks, strict=True)
    out = {player.id: chips for player, chips in began_with if not player.stack}
    return {who: -sum(other > chips for other in out.values()) for who, chips in out.items()}


def placed(former: Finishers, claims: Claims, still_in: int) -> Finishers:
    places = {
        who: still_in + 1 + sum(other > own for other in claims.values()) for who, own in claims.items()
    }
    return {**former, **{who: replace(former[who], place=place) for who, place in places.items()}}


def after_entry(former: Finishers, player: PlayerId) -> Finishers:
    """Adjusts the places after a new entry.

    Whoever the new entry has now outlasted finishes one lower. Only their own last finish will count.
    """
    earlier = former[player].place if player in former else None
    return {
        who: out if earlier and (out.place or 0) > earlier else replace(out, place=(out.place or 0) + 1)
        for who, out in former.items()
        if who != player
    }

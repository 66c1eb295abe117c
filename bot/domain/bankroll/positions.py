"""What a game has taken from each person's balance, and what it has given back.

No move pays anyone. The ledger's rows are the difference between a game's positions before and after a
change, so a seat is settled however it ends, and a move that changes nothing pays nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.domain.bankroll.accounts import MovementKind
from engine.cash import CashGame
from engine.game import Ending, Game
from engine.roster import Entrant
from engine.rules.settings import Mode
from engine.table.seats import PlayerId
from engine.tournament.prizes import prizes
from engine.tournament.sit_and_go import SitAndGo
from engine.tournament.tournament import Tournament


class Position(NamedTuple):
    """One person's, added up over the whole game."""

    name: str = ""
    paid: int = 0
    in_play: int = 0  # On the table, or in the prize pool.
    cashed_out: int = 0
    prize: int = 0


Positions = Mapping[PlayerId, Position]


def positions_in(game: Game) -> Positions:
    if not game.settings.bankroll or (game.ending and not game.begun):
        return {}
    if game.settings.mode is Mode.CASH:
        return _at_cash(game)
    if isinstance(game, SitAndGo):
        return _in_pool(game.tournament, game.settings.price)
    return _entered({person.id: person.name for person in game.people}, game.settings.price)


def positions_in_night(tournament: Tournament) -> Positions:
    """Its tables have none of their own."""
    return _in_pool(tournament, tournament.format.buy_in) if tournament.format.buy_in else {}


def movements(before: Position, after: Position) -> list[tuple[MovementKind, int]]:
    """Someone who comes back to a cash game buys in with the stack that they cashed out."""
    paid, cashed_out = after.paid - before.paid, after.cashed_out - before.cashed_out
    by_kind = {
        MovementKind.BUY_IN: min(0, -paid) + min(0, cashed_out),
        MovementKind.REFUND: max(0, -paid),
        MovementKind.CASH_OUT: max(0, cashed_out),
        MovementKind.PRIZE: after.prize - before.prize,
    }
    return [(kind, chips) for kind, chips in by_kind.items() if chips]


def _at_cash(game: Game) -> Positions:
    positions = {}
    for person in game.entrants:
        if game.ending or not person.seated:
            positions[person.id] = Position(person.name, person.bought, cashed_out=person.stack)
        else:
            reserved = game.reserved.get(person.id, 0) if isinstance(game, CashGame) else 0
            positions[person.id] = Position(person.name, person.bought + reserved, person.stack + reserved)
    return positions


def _in_pool(tournament: Tournament, price: int) -> Positions:
    """Each entry and each add-on costs the price."""
    if tournament.ending not in (None, Ending.PLAYED_OUT, Ending.LAST_HAND):
        return {}
    if not tournament.begun:
        return {} if tournament.ending else _entered(tournament.registered, price)
    payers = [entrant for entrant in tournament.entrants if not _refunded(entrant, tournament)]
    paid = {
        p.id: price * (1 + tournament.re_entries.get(p.id, 0) + (p.id in tournament.added_on)) for p in payers
    }
    if tournament.ending is None or not payers:
        return {p.id: Position(p.name, paid[p.id], in_play=paid[p.id]) for p in payers}
    places = {payer.id: payer.place or 0 for payer in payers}
    won = prizes(sum(paid.values()), places, tournament.entries, tournament.paid_places)
    return {payer.id: Position(payer.name, paid[payer.id], prize=won[payer.id]) for payer in payers}


def _entered(names: Mapping[PlayerId, str], price: int) -> Positions:
    return {who: Position(name, price, in_play=price) for who, name in names.items()}


def _refunded(entrant: Entrant, tournament: Tournament) -> bool:
    """Who went without playing a hand, or was removed with chips left.

    Without the second, a host could win the pool by removing the others.
    """
    put_out = entrant.removed and entrant.left and entrant.stack > 0
    return put_out or (not entrant.seated and entrant.id in tournament.newcomers)

"""What a game has taken from each person's balance, and what it has given back.

No move pays anyone. The ledger's rows are the difference between a game's positions before and after a
change, so a seat is settled however it ends, and a move that changes nothing pays nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.domain.bankroll.accounts import Kind
from engine.cash import CashGame
from engine.game import Ending, Game
from engine.rules.settings import Mode
from engine.table.seats import PlayerId
from engine.tournament.prizes import prizes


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
    return _at_cash(game) if game.settings.mode is Mode.CASH else _in_tournament(game)


def movements(before: Position, after: Position) -> list[tuple[Kind, int]]:
    """Someone who comes back to a cash game buys in with the stack that they cashed out."""
    paid, cashed_out = after.paid - before.paid, after.cashed_out - before.cashed_out
    by_kind = {
        Kind.BUY_IN: min(0, -paid) + min(0, cashed_out),
        Kind.REFUND: max(0, -paid),
        Kind.CASH_OUT: max(0, cashed_out),
        Kind.PRIZE: after.prize - before.prize,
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


def _in_tournament(game: Game) -> Positions:
    """Someone who is removed is refunded, or a host could win the pool by removing the others."""
    price = game.settings.price
    payers = [e for e in game.entrants if e.seated or not (e.removed or e.id in game.newcomers)]
    if game.ending is None:
        return {payer.id: Position(payer.name, price, in_play=price) for payer in payers}
    if game.ending not in (Ending.PLAYED_OUT, Ending.LAST_HAND) or not payers:
        return {}
    places = {p.id: 1 + sum((other.place or 0) < (p.place or 0) for other in payers) for p in payers}
    won = prizes(price * len(payers), places, len(payers))
    return {payer.id: Position(payer.name, price, prize=won.get(payer.id, 0)) for payer in payers}

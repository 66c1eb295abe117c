"""Works out what a game has taken from each person's balance, and what it has given back.

No move pays anyone. The ledger's rows are the difference between a game's positions before and after a
change, so a seat is settled however it ends, and a move that changes nothing pays nothing.
"""

from collections.abc import Mapping
from typing import NamedTuple

from bot.table.rules.bankroll.accounts import MovementKind
from engine.game import Ending, Game
from engine.table.seats import PlayerId
from engine.tournament.pool import apportion
from engine.tournament.sit_and_go import tournament_in
from engine.tournament.tournament import Tournament


class Position(NamedTuple):
    """Holds one person's chips in and out, added up over the whole game."""

    name: str = ""
    paid: int = 0
    in_play: int = 0  # On the table, or in the prize pool.
    cashed_out: int = 0
    prize: int = 0


Positions = Mapping[PlayerId, Position]


def positions_in(game: Game) -> Positions:
    if not game.settings.bankroll or (game.ending and not game.begun):
        return {}
    if game.settings.stacks_from_bankroll:
        return _at_cash(game)
    if tournament := tournament_in(game):
        return _in_pool(tournament)
    return _entered({person.id: person.name for person in game.people}, game.settings.price)


def positions_in_tournament(tournament: Tournament) -> Positions:
    """Returns the positions in a tournament's prize pool. Its tables have none of their own."""
    return _in_pool(tournament) if tournament.format.buy_in else {}


def movements(before: Position, after: Position) -> list[tuple[MovementKind, int]]:
    """Returns the ledger's movements between two positions.

    Someone who comes back to a cash game buys in with the stack that they cashed out.
    """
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
    for person in game.all_players:
        if game.ending or not person.seated:
            positions[person.id] = Position(person.name, person.bought, cashed_out=person.stack)
        else:
            reserved = game.reserved_for(person.id)
            positions[person.id] = Position(person.name, person.bought + reserved, person.stack + reserved)
    return positions


def _in_pool(tournament: Tournament) -> Positions:
    """Returns each player's position in the prize pool. Whoever is left out has been refunded."""
    if tournament.ending not in (None, Ending.PLAYED_OUT, Ending.LAST_HAND):
        return {}
    if not tournament.begun:
        return {} if tournament.ending else _entered(tournament.registered, tournament.format.buy_in)
    pool, players = tournament.pool, {player.id: player for player in tournament.all_players}
    if tournament.ending:
        won = pool.winnings({who: player.place or 0 for who, player in players.items()})
        return {who: Position(players[who].name, paid, prize=won[who]) for who, paid in pool.paid_in.items()}
    claimants = pool.claimants
    held = dict(zip(claimants, apportion(pool.chips, (pool.paid_in[who] for who in claimants)), strict=True))
    waiting = {p.id: tournament.paid_in(p.id) for p in tournament.seated if p.id not in pool.paid_in}
    held |= waiting | {who: held[who] + bounty for who, bounty in tournament.heads.items()}
    return {
        who: Position(players[who].name, paid, held.get(who, 0), prize=pool.payouts.paid_to(who))
        for who, paid in {**pool.paid_in, **waiting}.items()
    }


def _entered(names: Mapping[PlayerId, str], price: int) -> Positions:
    return {who: Position(name, price, in_play=price) for who, name in names.items()}

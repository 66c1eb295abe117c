"""Writes what a site said of a hand as PHH's fields."""

from decimal import Decimal
from typing import Any

from engine.cards import FULL_BOARD
from engine.history.amounts import Amount
from engine.history.blinds import blind_seats
from engine.history.problems import Flawed, Problem
from engine.history.sites.record import Move, Player, Record

_LEAST_POT_TO_RAKE = 5  # No site keeps more than a fifth of what it pays.
_WHOLE_BOARD = 2 * FULL_BOARD  # In characters.


def as_phh(record: Record, first_line: int) -> tuple[dict[str, Any], tuple[int, ...]]:
    """Returns the fields, and the line that each action came from."""
    players = _in_order(record)
    moves = _moves(record, players, first_line)
    codes: dict[Player | None, str] = {player: f"p{place} " for place, player in enumerate(players, 1)}
    codes[None] = ""
    fields = {
        "variant": record.variant,
        **_forced_bets(record, players),
        "starting_stacks": [player.stack for player in players],
        "actions": [codes[player] + move for player, move, _ in moves],
        "players": [player.name for player in players],
        "seats": [player.chair for player in players],
        "_owner": players.index(record.owner) + 1 if record.owner in players else 0,
    }
    side = [player.side for player in players]
    rare = {
        "_cap": record.cap,
        "_house_chips": record.house_chips,
        "_bomb_pot": record.bomb_pot,
        "_seven_deuce": record.seven_deuce,
        "_double_board": record.double_board,
        "_more_boards": _more_boards(record),
        "_side_payments": any(side) and side,
    }
    fields |= {name: value for name, value in rare.items() if value}
    if record.paid_at:
        fields["winnings"], fields["_rake"] = _payouts(record, players)
    return fields, tuple([line for _, _, line in moves])


def _in_order(record: Record) -> list[Player]:
    """Returns those who were dealt in, from the button's left."""
    all_have_spoken = record.paid_at or record.boards[0]
    players = [p for p in record.players if p.dealt_in or (p.stack and not (all_have_spoken or p.away))]
    if len(players) < 2 or not (record.big or any(player.ante or player.blind for player in players)):
        raise Flawed(Problem.NO_TABLE)
    button = record.button
    if button is None:
        first = record.big if len(players) == 2 else record.small or record.big
        first = first or next((player for player, _, _ in record.moves if player), None)
        if first is None:
            raise Flawed(Problem.NO_TABLE)
        button = first.chair - 1
    return sorted(players, key=lambda player: (player.chair <= button, player.chair))


def _forced_bets(record: Record, players: list[Player]) -> dict[str, Any]:
    small, big = record.small, record.big or _big_blind_all_in_by_ante(record, players)
    ante = max([player.ante for player in players])
    # With equal antes, a player who is short of one wins only a matching share.
    equal = bool(ante) and all(not p.dead and p.ante == min(ante, p.stack) for p in players)
    antes = [ante if equal else player.ante + player.dead for player in players]
    blinds = [-player.blind if player.posted_in else player.blind for player in players]
    for player, in_full in (small, record.small_blind), (big, record.big_blind):
        if player:
            blinds[players.index(player)] = max(player.blind, in_full)
    least = record.big_blind or ante or max(blinds)
    step = -1 if len(players) == 2 else 1  # PHH reverses these heads-up.
    fields: dict[str, Any] = {
        "ante_trimming_status": equal,
        "antes": antes[::step],
        "blinds_or_straddles": blinds[::step],
    }
    if record.variant == "FT":
        fields |= {"small_bet": least, "big_bet": record.late_bet if record.late_bet > least else 2 * least}
    else:
        fields["min_bet"] = least if big else min(least, ante or least)
    if record.bomb_pot:
        fields["_nominal_blinds"] = [record.small_blind, least]
    elif big:
        seats = players.index(small) if small else None, players.index(big)
        straddled = big.blind > record.big_blind or (small and small.blind > record.small_blind)
        if straddled or blind_seats(blinds, least_bet=least, nominal_big=0) != seats:
            fields["_blind_seats"] = [0 if seat is None else seat + 1 for seat in seats]
        if small is None or "_blind_seats" in fields:
            fields["_nominal_blinds"] = [record.small_blind, record.big_blind]
    return fields


def _big_blind_all_in_by_ante(record: Record, players: list[Player]) -> Player | None:
    """Returns the big blind who has no line, since the ante took their last chip."""
    if record.small:
        seats = [(players.index(record.small) + 1) % len(players)]
    else:  # The small blind is all in too, or else dead.
        seats = [0] if len(players) == 2 or players[0].ante < players[0].stack else [1, 0]
    spent = (players[seat] for seat in seats if players[seat].ante == players[seat].stack)
    return None if record.bomb_pot or not record.big_blind else next(spent, None)


def _moves(record: Record, players: list[Player], first_line: int) -> list[Move]:
    """Returns the deal, the play and the showdown, with the shows where PHH has them."""
    live, last = [player for player in players if not player.folded], record.paid_at or first_line
    shows = [p for p in live if p.showed and not p.gave_up] if record.paid_at else []
    dealt = [p.cards if p.cards and (p is record.owner or p not in shows) else "????" for p in players]
    moves: list[Move] = [(None, f"d dh p{place} {cards}", first_line) for place, cards in enumerate(dealt, 1)]
    if record.bomb_pot and len(able := [player for player in players if player.stack > player.ante]) > 1:
        moves += [(player, "cc", first_line) for player in able]  # PHH cannot leave a round out.
    moves += record.moves[: record.after_betting]
    moves += [(player, f"sm {player.cards}", last) for player in shows]
    moves += record.moves[record.after_betting :]
    if _is_run_twice(record):
        second = record.boards[1]
        moves += [
            (None, f"d db {cards}", last) for cards in (second[:-4], second[-4:-2], second[-2:]) if cards
        ]
    if record.paid_at and len(live) > 1:
        dealt_out = len(record.boards[0]) == _WHOLE_BOARD
        # A winner who never shows is the last to give up, by when the pot is theirs.
        hidden = sorted((player for player in live if player not in shows), key=lambda p: p.collected)
        mucks = hidden[: None if shows else -1]
        moves += [(player, "sm", last) for player in mucks if dealt_out or shows or player.gave_up]
    return moves


def _is_run_twice(record: Record) -> bool:
    """Returns whether just the cards that follow the betting were dealt again, and only once."""
    if not record.boards[1] or record.boards[2] or record.double_board:
        return False
    after = sum(len(move.removeprefix("d db ")) for _, move, _ in record.moves[record.after_betting :])
    return after == len(record.boards[1])


def _more_boards(record: Record) -> list[str]:
    first, *others = record.boards
    if len(first) < _WHOLE_BOARD or _is_run_twice(record):
        return []
    return [first[: max(0, len(first) - len(cards))] + cards for cards in others if cards]


def _payouts(record: Record, players: list[Player]) -> tuple[list[Amount], Amount]:
    """Returns what each took from the pots, and what the house did.

    Some sites count a bet that nobody matched as won, and some hand back a whole blind and count less. The
    sum of the pots says which this one does.
    """
    winnings = [player.collected for player in players]
    paid = [record.paid(player) for player in players]
    all_ante = all(player.ante for player in players)
    live = [chips - p.dead - (0 if all_ante else p.ante) for chips, p in zip(paid, players, strict=True)]
    second, most = sorted(live)[-2:]
    top, uncalled = live.index(most), most - second
    collected: Amount = sum(winnings)
    over: Amount = collected + (record.fees or 0) - (sum(paid) + record.house_chips - uncalled)
    counted: Amount = uncalled - players[top].returned
    if counted and abs(Decimal(over - counted)) < abs(Decimal(over)) and winnings[top] >= counted:
        winnings[top] -= counted
        over -= counted
    if record.rounds_payouts and -1 <= 2 * over <= 1:
        rounded = top if counted % 1 and players[top].collected else winnings.index(max(winnings))
        winnings[rounded] -= over
    if record.fees is not None:
        return winnings, record.fees
    # A hand that was pasted without its summary does not state its rake.
    return winnings, -over if 0 < -over * _LEAST_POT_TO_RAKE <= collected else 0

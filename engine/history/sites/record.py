"""Gathers what a site says of one hand, line by line, and writes it as PHH's fields.

It counts the chips only to turn each line into PHH's terms. The rules are for `replay` to apply.
"""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from engine.cards import FULL_BOARD
from engine.history.amounts import Amount
from engine.history.blinds import blind_seats
from engine.history.problems import Flawed, Problem

_LEAST_POT_TO_RAKE = 5  # No site keeps more than a fifth of what it pays.
_GROUPED = re.compile(r"(?:\d{1,15}|\d{1,3}(?:,\d{2,3}){0,3},\d{3})(?:\.\d{1,8})?")
_DECIMAL_COMMA = re.compile(r"(?:\d{1,15}|\d{1,3}(?:\.\d{3}){1,4}),\d\d?")


@lru_cache(maxsize=4096)
def money(text: str) -> Amount:
    """Reads `1,250.50` or `0,05`."""
    if _GROUPED.fullmatch(digits := text.removesuffix(".")):
        amount = Decimal(digits.replace(",", ""))
    elif _DECIMAL_COMMA.fullmatch(digits):
        amount = Decimal(digits.replace(".", "").replace(",", "."))
    else:
        raise Flawed(Problem.BAD_LINE)
    return int(amount) if amount == int(amount) else amount


@dataclass(slots=True, eq=False)
class Player:
    name: str
    chair: int
    stack: Amount
    left: Amount  # What they can still bet.
    away: bool = False
    dealt_in: bool = False  # Sites also list players who sit out, not always saying so.
    ante: Amount = 0
    blind: Amount = 0  # The live part of what they posted.
    dead: Amount = 0
    posted_in: bool = False  # Whether `blind` is a newcomer's, which leaves the order of play alone.
    bet: Amount = 0  # In this round.
    folded: bool = False
    gave_up: bool = False  # They folded with nothing to decide, which is to muck.
    cards: str = ""
    showed: bool = False
    collected: Amount = 0
    returned: Amount = 0
    side: Amount = 0  # Paid to them, or by them, outside the pot.


class Record:
    def __init__(self, variant: str) -> None:
        self.variant = variant
        self.line = 0  # The one being read.
        self.players: list[Player] = []
        self.button: int | None = None
        self.owner: Player | None = None
        self.small_blind: Amount = 0  # In full, until a post says otherwise.
        self.big_blind: Amount = 0
        self.late_bet: Amount = 0  # In limit.
        self.cap: Amount = 0
        self.house_chips: Amount = 0
        self.fees: Amount | None = None  # None until the site states them.
        self.rounds_payouts = False
        self.paid_at = 0  # The first line that pays a pot.
        self.small: Player | None = None
        self.big: Player | None = None
        self._highest: Amount = 0
        self._moves: list[tuple[Player | None, str, int]] = []  # The dealer's have no player.
        self._after_betting = 0  # The place in `_moves`.
        self._boards = ["", "", ""]
        self._bomb_pot = self._double_board = False

    def seat(self, name: str, chair: int, stack: Amount) -> Player:
        player = Player(name, chair, stack, min(stack, self.cap or stack))
        self.players.append(player)
        return player

    def post_ante(self, player: Player, chips: Amount) -> None:
        self._post(player, chips)
        player.ante += chips

    def post_dead(self, player: Player, chips: Amount) -> None:
        self._post(player, chips)
        player.dead += chips

    def post_small(self, player: Player, chips: Amount) -> None:
        if self.small or self.big:
            self.post_dead(player, chips)
            return
        self._post_live(player, chips)
        self.small, self.small_blind = player, chips if player.left else max(chips, self.small_blind)

    def post_big(self, player: Player, chips: Amount) -> None:
        if self.big is None:
            self._post_live(player, chips)
            self.big, self.big_blind = player, chips if player.left else max(chips, self.big_blind)
        elif chips > self.big_blind:
            self.straddle(player, chips)
        else:
            self.post_in(player, chips)

    def post_in(self, player: Player, chips: Amount) -> None:
        """Takes the post of a player who joins or returns. A big blind's worth is live, and the rest dead."""
        self.post_dead(player, chips)
        live = min(player.dead, self.big_blind - player.blind)
        if live > 0:
            player.dead, player.left = player.dead - live, player.left + live
            self._post_live(player, live)
            player.posted_in = True

    def straddle(self, player: Player, to: Amount) -> None:
        self._post_live(player, to - player.blind)
        player.posted_in = False

    def fold(self, player: Player) -> None:
        if (not player.left or player.bet >= self._highest) and self._has_no_turn(player):
            player.gave_up = player.dealt_in = True
        else:
            player.folded = True
            self._move(player, "f")

    def check(self, player: Player) -> None:
        if player.bet < self._highest:
            raise Flawed(Problem.LINE_DISAGREES)
        self._move(player, "cc")

    def call(self, player: Player, to: Amount) -> None:
        price = self._highest if self._boards[0] else max(self._highest, self.big_blind)
        all_in = to - player.bet == player.left
        if to not in (price, self._highest) and not (all_in and to < price):
            raise Flawed(Problem.LINE_DISAGREES)
        self._bet(player, to)
        self._move(player, "cc")

    def wager(self, player: Player, to: Amount) -> None:
        """Takes a bet or a raise. Some sites let a player raise when nobody can answer, which is to call."""
        highest = self._highest if self._boards[0] else max(self._highest, self.big_blind)
        answerable = any(
            other.bet + other.left > highest and not other.folded and other is not player
            for other in self.players
            if other.dealt_in or not (other.away or self._boards[0])
        )
        all_in = to - player.bet == player.left
        only_calls = (all_in and to <= highest) or (highest and to > highest and not answerable)
        self._bet(player, to)
        self._move(player, "cc" if only_calls else f"cbr {to}")

    def deal(self, run: int, cards: str) -> None:
        if not run:
            if not self._moves and self.big is None:
                self._bomb_pot = True
            self._moves.append((None, f"d db {cards}", self.line))
            self._highest = 0
            for player in self.players:
                player.bet = 0
        self._boards[run] += cards

    def see(self, player: Player, cards: list[str], *, shown: bool) -> None:
        """Notes hole cards. One alone tells the engine nothing."""
        if len(cards) > 2:
            raise Flawed(Problem.BAD_LINE)
        if len(cards) == 2:
            if player.cards and player.cards not in (cards[0] + cards[1], cards[1] + cards[0]):
                raise Flawed(Problem.LINE_DISAGREES)
            player.cards = player.cards or cards[0] + cards[1]
            player.showed |= shown

    def collect(self, player: Player, chips: Amount) -> None:
        player.collected += chips
        player.dealt_in = True
        self.paid_at = self.paid_at or self.line

    def written(self, first_line: int) -> tuple[dict[str, Any], tuple[int, ...]]:
        """Returns the PHH fields, and the line that each action came from."""
        players = self._in_order()
        moves = self._all_moves(players, first_line)
        codes: dict[Player | None, str] = {player: f"p{place} " for place, player in enumerate(players, 1)}
        fields = {
            "variant": self.variant,
            **self._forced_bets(players),
            "starting_stacks": [player.stack for player in players],
            "actions": [codes.get(player, "") + move for player, move, _ in moves],
            "players": [player.name for player in players],
            "seats": [player.chair for player in players],
            "_owner": players.index(self.owner) + 1 if self.owner in players else 0,
        }
        rare = {
            "_cap": self.cap,
            "_house_chips": self.house_chips,
            "_bomb_pot": self._bomb_pot,
            "_double_board": self._double_board,
            "_more_boards": self._more_boards(),
            "_side_payments": any(p.side for p in players) and [player.side for player in players],
        }
        fields |= {name: value for name, value in rare.items() if value}
        if self.paid_at:
            fields["winnings"], fields["_rake"] = self._winnings(players)
        return fields, tuple(line for _, _, line in moves)

    def _post(self, player: Player, chips: Amount) -> None:
        if self._moves or not 0 <= chips <= player.left:
            raise Flawed(Problem.LINE_DISAGREES)
        player.left -= chips
        player.dealt_in = True

    def _post_live(self, player: Player, chips: Amount) -> None:
        self._post(player, chips)
        player.bet = player.blind = player.blind + chips
        self._highest = max(self._highest, player.bet)

    def _bet(self, player: Player, to: Amount) -> None:
        if not 0 <= to - player.bet <= player.left:
            raise Flawed(Problem.LINE_DISAGREES)
        player.left, player.bet = player.left - (to - player.bet), to
        self._highest = max(self._highest, to)

    def _move(self, player: Player, move: str) -> None:
        player.dealt_in = True
        self._moves.append((player, move, self.line))
        self._after_betting = len(self._moves)
        if self._boards[1]:
            self._double_board = True

    def _has_no_turn(self, player: Player) -> bool:
        """Returns whether they are all in, or have matched rivals who all are."""
        rivals = (other for other in self.players if other is not player and not other.folded)
        return not player.left or not any(
            other.left for other in rivals if other.dealt_in or not (other.away or self._boards[0])
        )

    def _in_order(self) -> list[Player]:
        """Returns those who were dealt in, from the button's left."""
        all_have_spoken = self.paid_at or self._boards[0]
        players = [p for p in self.players if p.dealt_in or (p.stack and not (all_have_spoken or p.away))]
        if len(players) < 2 or not (self.big or any(player.ante or player.blind for player in players)):
            raise Flawed(Problem.NO_TABLE)
        button = self.button
        if button is None:
            first = self.big if len(players) == 2 else self.small or self.big
            first = first or next((player for player, _, _ in self._moves if player), None)
            if first is None:
                raise Flawed(Problem.NO_TABLE)
            button = first.chair - 1
        return sorted(players, key=lambda player: (player.chair <= button, player.chair))

    def _forced_bets(self, players: list[Player]) -> dict[str, Any]:
        ante = max(player.ante for player in players)
        # With equal antes, a player who is short of one wins only a matching share.
        equal = all(not p.dead and p.ante == min(ante, p.stack) for p in players) and bool(ante)
        antes = [ante if equal else player.ante + player.dead for player in players]
        full = {self.small: self.small_blind, self.big: self.big_blind}
        blinds = [
            -p.blind if p.posted_in and p not in full else max(p.blind, full.get(p, 0)) for p in players
        ]
        least = self.big_blind or ante or max(blinds)
        step = -1 if len(players) == 2 else 1  # PHH reverses these heads-up.
        fields: dict[str, Any] = {
            "ante_trimming_status": equal,
            "antes": antes[::step],
            "blinds_or_straddles": blinds[::step],
        }
        if self.variant == "FT":
            fields |= {"small_bet": least, "big_bet": self.late_bet if self.late_bet > least else 2 * least}
        else:
            fields["min_bet"] = min(least, ante or least) if self.big is None else least
        if self.big:
            small, big = players.index(self.small) if self.small else None, players.index(self.big)
            plain = blinds[big] == self.big_blind and (small is None or blinds[small] == self.small_blind)
            if not plain or blind_seats(blinds, least_bet=least, nominal_big=0) != (small, big):
                fields["_blind_seats"] = [0 if small is None else small + 1, big + 1]
            if small is None or "_blind_seats" in fields:
                fields["_nominal_blinds"] = [self.small_blind, self.big_blind]
        return fields

    def _all_moves(self, players: list[Player], first_line: int) -> list[tuple[Player | None, str, int]]:
        """Returns the deal, the play and the showdown, with the shows where PHH has them."""
        live, last = [player for player in players if not player.folded], self.paid_at or self.line
        shows = [p for p in live if p.showed and not p.gave_up] if self.paid_at else []
        dealt = ("" if p in shows and p is not self.owner else p.cards for p in players)
        moves: list[tuple[Player | None, str, int]] = [
            (None, f"d dh p{place} {cards or '????'}", first_line) for place, cards in enumerate(dealt, 1)
        ]
        able = [player for player in players if player.stack > player.ante]
        if self._bomb_pot and len(able) > 1:  # PHH has no way to leave out a round but to check it.
            moves += [(player, "cc", first_line) for player in able]
        moves += self._moves[: self._after_betting]
        moves += [(player, f"sm {player.cards}", last) for player in shows]
        moves += self._moves[self._after_betting :]
        if self._is_run_twice():
            second = self._boards[1]
            streets = (second[:-4], second[-4:-2], second[-2:])
            moves += [(None, f"d db {cards}", last) for cards in streets if cards]
        if self.paid_at and len(live) > 1 and (shows or self._betting_is_over(live)):
            # A winner who never shows is the last to give up, by when the pot is theirs.
            hidden = sorted((p for p in live if p not in shows), key=lambda player: player.collected)
            moves += [(player, "sm", last) for player in hidden[: None if shows else -1]]
        return moves

    def _betting_is_over(self, live: list[Player]) -> bool:
        return len(self._boards[0]) == 2 * FULL_BOARD or any(player.gave_up for player in live)

    def _is_run_twice(self) -> bool:
        """Returns whether just the cards that follow the betting were dealt again, and only once."""
        if not self._boards[1] or self._boards[2] or self._double_board:
            return False
        after = sum(len(move.removeprefix("d db ")) for _, move, _ in self._moves[self._after_betting :])
        return after == len(self._boards[1])

    def _more_boards(self) -> list[str]:
        first, *others = self._boards
        if self._is_run_twice() or len(first) < 2 * FULL_BOARD:
            return []
        return [first[: max(0, len(first) - len(cards))] + cards for cards in others if cards]

    def _winnings(self, players: list[Player]) -> tuple[list[Amount], Amount]:
        """Returns what each took from the pots, and what the house did.

        Some sites count a bet that nobody matched as won, and some hand back a whole blind and count less.
        The sum of the pots says which this one does.
        """
        winnings = [player.collected for player in players]
        paid = [min(p.stack, self.cap or p.stack) - p.left for p in players]
        live = [chips - p.dead - p.ante for chips, p in zip(paid, players, strict=True)]
        if len({player.ante for player in players if player.ante}) > 1:
            live = [chips + player.ante for chips, player in zip(live, players, strict=True)]
        second, most = sorted(live)[-2:]
        top, uncalled = live.index(most), most - second
        collected: Amount = sum(winnings)
        over: Amount = collected + (self.fees or 0) - (sum(paid) + self.house_chips - uncalled)
        counted: Amount = uncalled - players[top].returned
        if abs(Decimal(over - counted)) < abs(Decimal(over)) and winnings[top] >= counted:
            winnings[top] -= counted
            over -= counted
        if self.rounds_payouts and -1 <= 2 * over <= 1:
            rounded = top if counted % 1 and players[top].collected else winnings.index(max(winnings))
            winnings[rounded] -= over
        if self.fees is not None:
            return winnings, self.fees
        # A hand that was pasted without its summary does not state its rake.
        return winnings, -over if 0 < -over * _LEAST_POT_TO_RAKE <= collected else 0

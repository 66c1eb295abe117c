"""Gathers what a site says of one hand, line by line.

It counts the chips only to turn each line into PHH's terms. The rules are for `replay` to apply.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from engine.history.amounts import Amount
from engine.history.problems import Flawed, Problem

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


Move = tuple[Player | None, str, int]  # Who made it, unless the dealer did; its PHH; and its line.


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
        self.seven_deuce: Amount = 0  # Known only from its payments.
        self.fees: Amount | None = None  # None until the site states them.
        self.rounds_payouts = False
        self.paid_at = 0  # The first line that pays a pot.
        self.small: Player | None = None
        self.big: Player | None = None
        self._highest: Amount = 0
        self.moves: list[Move] = []
        self.after_betting = 0  # The place in `moves`.
        self.boards = ["", "", ""]
        self.bomb_pot = self.double_board = False

    @property
    def price(self) -> Amount:
        """Returns the bet to match. A short big blind does not lower it."""
        return self._highest if self.boards[0] else max(self._highest, self.big_blind)

    def seat(self, name: str, chair: int, stack: Amount) -> Player:
        player = Player(name, chair, stack, min(stack, self.cap or stack))
        self.players.append(player)
        return player

    def post_ante(self, player: Player, chips: Amount) -> None:
        chips = min(chips, player.left)  # GGPoker may write the whole ante of a player who has less.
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
        price = self.price
        all_in = to - player.bet == player.left
        if to not in (price, self._highest) and not (all_in and to < price):
            raise Flawed(Problem.LINE_DISAGREES)
        self._bet(player, to)
        self._move(player, "cc")

    def wager(self, player: Player, to: Amount) -> None:
        """Takes a bet or a raise. Some sites let a player raise when nobody can answer, which is to call."""
        highest = self.price
        all_in = to - player.bet == player.left
        only_calls = (all_in and to <= highest) or (
            highest and to > highest and not self._can_exceed(player, highest)
        )
        self._bet(player, to)
        self._move(player, "cc" if only_calls else f"cbr {to}")

    def deal(self, run: int, cards: str) -> None:
        if not run:
            if not (self.moves or any(p.blind for p in self.players)) and any(p.ante for p in self.players):
                self.bomb_pot = True
            self.moves.append((None, f"d db {cards}", self.line))
            self._highest = 0
            for player in self.players:
                player.bet = 0
        self.boards[run] += cards

    def see(self, player: Player, cards: list[str], *, shown: bool) -> None:
        """Notes hole cards. One alone tells the engine nothing."""
        if len(cards) > 2:
            raise Flawed(Problem.BAD_LINE)
        if len(cards) == 2:
            if player.cards and player.cards not in (cards[0] + cards[1], cards[1] + cards[0]):
                raise Flawed(Problem.LINE_DISAGREES)
            player.cards = player.cards or cards[0] + cards[1]
            player.showed |= shown

    def give_back(self, player: Player, chips: Amount) -> None:
        """Takes the return of a bet that nobody matched. Some converters return the whole of it."""
        unmatched = self._wagered(player) - max(
            [0, *(self._wagered(p) for p in self.players if p is not player)]
        )
        # Part of an ante may come back with it, and one site misstates it when it has added to the pot.
        unsure = self.house_chips or any(0 < other.ante == other.stack for other in self.players)
        if chips not in (unmatched, player.bet) and not unsure:
            raise Flawed(Problem.LINE_DISAGREES)
        player.returned += chips

    def paid(self, player: Player) -> Amount:
        """Returns all that they have put in."""
        return (min(player.stack, self.cap) if self.cap else player.stack) - player.left

    def collect(self, player: Player, chips: Amount) -> None:
        player.collected += chips
        player.dealt_in = True
        self.paid_at = self.paid_at or self.line

    def pay_bounty(self, player: Player, winner: Player, chips: Amount) -> None:
        """Takes a payment for seven-deuce. Its winner has shown, even if only after the hand's last line."""
        player.side -= chips
        winner.side += chips
        winner.showed |= bool(winner.cards and winner.collected)
        self.seven_deuce = max(self.seven_deuce, chips)

    def _wagered(self, player: Player) -> Amount:
        return self.paid(player) - player.dead - player.ante

    def _post(self, player: Player, chips: Amount) -> None:
        if self.moves or not 0 <= chips <= player.left:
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
        self.moves.append((player, move, self.line))
        self.after_betting = len(self.moves)
        if self.boards[1]:
            self.double_board = True

    def _has_no_turn(self, player: Player) -> bool:
        """Returns whether they are all in, or have matched rivals who all are."""
        return not player.left or not any(rival.left for rival in self._rivals(player))

    def _can_exceed(self, player: Player, bet: Amount) -> bool:
        return any(rival.bet + rival.left > bet for rival in self._rivals(player))

    def _rivals(self, player: Player) -> Iterator[Player]:
        """Yields the others who are still in. Before the flop, one who has not spoken yet may be."""
        for other in self.players:
            if (
                not other.folded
                and other is not player
                and (other.dealt_in or not (other.away or self.boards[0]))
            ):
                yield other

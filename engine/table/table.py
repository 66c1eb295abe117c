"""Defines one table: it is given stakes, seats and unseats players between hands, and deals.

Like `Hand`, a `Table` cannot hold an unshown card.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.blinds import ante_for
from engine.rules.dealer import Deal, dealer_step
from engine.rules.errors import Reason, Refused
from engine.rules.settings import MAX_SEATS, Ante, House
from engine.rules.seven_deuce import claim_bounty, pay_bounty
from engine.rules.state import Action, Blind, Hand, Setup, Stakes
from engine.table.button import Markers, clockwise, missed_blind, move_markers
from engine.table.seats import Chair, PlayerId, SeatChange, SeatedPlayer

CHAIRS = tuple(map(Chair, range(MAX_SEATS)))


@dataclass(frozen=True, slots=True)
class Terms:
    """Holds what a table is told before each hand."""

    stakes: Stakes
    ante: Ante
    house: House
    absent_pay_blinds: bool  # Whether those sitting out are dealt in all the same.
    bomb_pot_ante: int = 0  # When set, the hand is a bomb pot.
    seven_deuce: int = 0


class Absence(Enum):
    """Says why the table checked or folded for a player."""

    TIMED_OUT = auto()
    AWAY = auto()  # Sitting out, or leaving.


@dataclass(frozen=True, slots=True)
class TableHand:
    """Holds a hand, with its number at the table and the player in each of its seats."""

    number: int
    hand: Hand
    players: tuple[SeatedPlayer, ...]  # One who has since got up is kept as they were then.
    unchosen: Mapping[int, Absence] = field(default_factory=dict)  # By step.
    decimals: int = 0  # Of its amounts. In a hand that was played elsewhere, a chip may be a cent.

    @property
    def dealt(self) -> tuple[PlayerId, ...]:
        return tuple(player.id for player in self.players)

    def seat_of(self, player_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == player_id), None)


@dataclass(frozen=True, slots=True)
class Turn:
    """Represents a player's turn to act."""

    number: int
    player: SeatedPlayer
    seat: int
    hand: Hand


@dataclass(frozen=True, slots=True)
class Table:
    players: tuple[SeatedPlayer, ...] = ()
    markers: Markers | None = None
    latest: TableHand | None = None  # The hand in play, or the one just finished.
    hands_played: int = 0
    turn: int = 0  # Grows whenever the hand moves on, so that a late choice can be told from a fresh one.
    # Where the last bomb pot had the button. With the usual one, every so many hands could mean one player.
    bomb_pot_button: Chair | None = None

    @property
    def button(self) -> Chair | None:
        if self.latest and self.latest.hand.setup.bomb_pot:
            return self.latest.players[-1].chair
        return self.markers.button if self.markers else None

    @property
    def in_play(self) -> TableHand | None:
        return self.latest if self.latest and not self.latest.hand.over else None

    @property
    def to_act(self) -> Turn | None:
        if self.latest is None or (seat := self.latest.hand.actor) is None:
            return None
        return Turn(self.turn, self.latest.players[seat], seat, self.latest.hand)

    @property
    def free_chairs(self) -> list[Chair]:
        taken = {player.chair for player in self.players}
        return [chair for chair in CHAIRS if chair not in taken]

    def find(self, player_id: int) -> SeatedPlayer | None:
        return next((player for player in self.players if player.id == player_id), None)

    def player(self, player_id: int) -> SeatedPlayer:
        if found := self.find(player_id):
            return found
        raise Refused(Reason.NOT_SEATED)

    def holds_cards(self, player_id: int) -> bool:
        """Returns whether they are in a hand, and have not folded."""
        return self.in_play is not None and self.in_play.seat_of(player_id) in self.in_play.hand.live

    def ready(self, *, absent_pay_blinds: bool) -> list[SeatedPlayer]:
        """Returns who could be dealt in."""
        return [o for o in self.players if o.stack and (absent_pay_blinds or not o.sitting_out)]

    def seat(self, newcomer: SeatedPlayer) -> Self:
        """Seats a player.

        Their chair must be free, or belong to someone who is leaving when this hand ends.
        """
        if self.find(newcomer.id):
            raise Refused(Reason.ALREADY_SEATED)
        if any(other.chair == newcomer.chair and not other.leaving for other in self.players):
            raise Refused(Reason.CHAIR_TAKEN)
        return replace(self, players=(*self.players, newcomer)).updated([newcomer])

    def unseat(self, player_id: int) -> tuple[Self, SeatedPlayer]:
        """Returns the table without a player, and the player as they get up, with their chips."""
        player = replace(self.player(player_id).after(SeatChange.STAY), straddles=False)
        if self.in_play and player_id in self.in_play.dealt:
            raise Refused(Reason.IN_A_HAND)
        others = tuple(other for other in self.players if other.id != player_id)
        return replace(self, players=others).updated([player]), player

    def change_seat(self, player_id: int, change: SeatChange) -> Self:
        return self.updated([self.player(player_id).after(change)])

    def updated(self, changed: Iterable[SeatedPlayer]) -> Self:
        """Returns the table with each of these in place of the player of the same id."""
        by_id = {seated_player.id: seated_player for seated_player in changed}
        if not by_id:
            return self
        seated_players = tuple(by_id.get(seated_player.id, seated_player) for seated_player in self.players)
        if latest := self.latest:
            players = tuple(by_id.get(player.id, player) for player in latest.players)
            latest = TableHand(latest.number, latest.hand, players, latest.unchosen)
        return replace(self, players=seated_players, latest=latest)

    def next_hand(self, terms: Terms) -> Self:
        """Moves the button and posts the blinds. The caller then deals cards to `latest.players`."""
        if self.in_play:
            raise Refused(Reason.OUT_OF_TURN)
        by_chair = {o.chair: o for o in self.ready(absent_pay_blinds=terms.absent_pay_blinds)}
        if len(by_chair) < 2:
            raise Refused(Reason.TOO_FEW_PLAYERS)
        playing = {chair for chair, player in by_chair.items() if not player.owes_blind}
        if len(playing) < 2:
            playing = set(by_chair)  # There is no game to wait for.
        if terms.bomb_pot_ante:
            return self._next_bomb_pot(terms, {chair: by_chair[chair] for chair in playing})
        markers = move_markers(self.markers, playing, by_chair.keys() - playing, terms.house)
        chairs = clockwise(playing | {markers.big_blind}, markers.button)

        def after_the_deal(player: SeatedPlayer) -> SeatedPlayer:
            if player.chair in chairs:
                return player.after(SeatChange.DEAL_IN)
            missed = self.markers and missed_blind(player.chair, self.markers, markers)
            return player.after(SeatChange.MISS_BLIND) if missed else player

        players = tuple(after_the_deal(by_chair[chair]) for chair in chairs)
        return replace(
            self,
            players=tuple(map(after_the_deal, self.players)),
            markers=markers,
            latest=TableHand(self.hands_played + 1, hands.start(_setup(terms, players, markers)), players),
            turn=self.turn + 1,
        )

    def act(self, player_id: int, action: Action, deal: Deal | None = None) -> Self:
        """Plays a turn. Only with the `deal` can an uncalled winner show seven-deuce for its bounty."""
        if self.latest is None or (seat := self.latest.seat_of(player_id)) is None:
            raise Refused(Reason.OUT_OF_TURN)
        return self._moved_on(self.latest, hands.act(self.latest.hand, seat, action), deal)

    def act_for(self, absence: Absence, deal: Deal | None = None) -> Self:
        """Checks or folds for the player to act, and notes that it was not their choice."""
        if self.latest is None or (turn := self.to_act) is None:
            raise Refused(Reason.OUT_OF_TURN)
        noted = replace(self.latest, unchosen={**self.latest.unchosen, hands.steps_taken(turn.hand): absence})
        action = legal_actions(turn.hand).check_or_fold
        return self._moved_on(noted, hands.act(turn.hand, turn.seat, action), deal)

    def deal_on(self, deal: Deal, house: House) -> Self:
        """Takes the dealer's next step in a hand where nobody is to act."""
        if self.latest is None:
            raise Refused(Reason.BOARD_NOT_DUE)
        return self._moved_on(self.latest, dealer_step(self.latest.hand, deal, house))

    def run_twice(self) -> Self:
        if self.latest is None:
            raise Refused(Reason.CANNOT_RUN_TWICE)
        return self._moved_on(self.latest, hands.run_twice(self.latest.hand))

    def stop(self) -> Self:
        """Voids any hand in play, and outdates every choice on offer."""
        stopped = replace(self, latest=None if self.in_play else self.latest, turn=self.turn + 1)
        return stopped.updated(player.after(SeatChange.END_HAND) for player in self.players)

    def _next_bomb_pot(self, terms: Terms, playing: Mapping[Chair, SeatedPlayer]) -> Self:
        """Takes the antes. The markers stay where they are, so nobody's turn in the blinds is used up."""
        last = self.bomb_pot_button
        button = min(playing) if last is None else clockwise(playing, last)[0]
        players = tuple(playing[chair].after(SeatChange.DEAL_IN) for chair in clockwise(playing, button))
        setup = Setup(
            terms.stakes,
            tuple(player.stack for player in players),
            *hands.usual_blind_seats(len(players)),
            antes=(terms.bomb_pot_ante,) * len(players),
            matched_antes=True,
            bomb_pot=True,
            seven_deuce=terms.seven_deuce,
        )
        latest = TableHand(self.hands_played + 1, hands.start(setup), players)
        return replace(self, latest=latest, turn=self.turn + 1).updated(players)

    def _moved_on(self, before: TableHand, hand: Hand, deal: Deal | None = None) -> Self:
        if hand.over and hand.setup.seven_deuce:
            hand = _with_bounty(hand, before.players, deal)
        latest = TableHand(before.number, hand, before.players, before.unchosen)
        table = replace(self, latest=latest, turn=self.turn + 1)
        if not hand.over:
            return table
        stacks = zip(before.players, hand.stacks, strict=True)
        paid = (replace(player.after(SeatChange.END_HAND), stack=stack) for player, stack in stacks)
        button = self.button if hand.setup.bomb_pot else self.bomb_pot_button
        return replace(table.updated(paid), hands_played=before.number, bomb_pot_button=button)


def move_player(player_id: int, source: Table, target: Table, chair: Chair) -> tuple[Table, Table]:
    """Takes a player to another table between their hands. Their stack and sitting out go with them."""
    state = source.player(player_id).state
    source, player = source.unseat(player_id)
    return source, target.seat(replace(player, chair=chair, state=state))


def _setup(terms: Terms, players: tuple[SeatedPlayer, ...], markers: Markers) -> Setup:
    chairs, equal = [player.chair for player in players], terms.ante is Ante.EQUAL
    ante = ante_for(terms.ante, terms.stakes.big_blind)
    setup = Setup(
        terms.stakes,
        stacks=tuple(player.stack for player in players),
        small_blind_seat=chairs.index(markers.small_blind) if markers.small_blind in chairs else None,
        big_blind_seat=chairs.index(markers.big_blind),
        antes=tuple(ante if equal or chair == markers.big_blind else 0 for chair in chairs),
        matched_antes=equal,
        seven_deuce=terms.seven_deuce,
    )
    return replace(setup, straddles=_straddles(setup, players))


def _with_bounty(hand: Hand, players: tuple[SeatedPlayer, ...], deal: Deal | None) -> Hand:
    """Settles seven-deuce as the hand ends. Waiting for a winner to decide would tell what they held."""
    winner = hand.sole_winner
    if deal and winner is not None and not players[winner].hides_seven_deuce:
        hand = claim_bounty(deal.view(hand, winner))
    return pay_bounty(hand)


def _straddles(setup: Setup, players: tuple[SeatedPlayer, ...]) -> tuple[Blind, ...]:
    """Returns the hand's straddle, if it has one.

    Heads-up, the seat after the big blind has a blind already. Nobody straddles for their last chip.
    """
    seat, chips = (setup.big_blind_seat + 1) % len(players), 2 * setup.stakes.big_blind
    player = players[seat]
    able = len(players) > 2 and player.stack > chips + setup.antes[seat]
    return (Blind(seat, chips),) if player.straddles and able else ()

"""A recorded hand, played through the steps that live games take. Nothing is repaired.

The engine never holds a face-down card, so what concerns those is checked here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from engine.cards import Card, Cards, notation
from engine.history.amounts import Unit
from engine.history.phh import Record, Step, Unreadable, Verb, read_record
from engine.history.tables import Table
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.pots import cut_pots
from engine.rules.settings import Mode
from engine.rules.state import CALL, CHECK, CHOICES, FOLD, Action, Hand, Kind, Street


class Status(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNREADABLE = "unreadable"


FAULTS = frozenset({Status.MISMATCH, Status.ILLEGAL, Status.UNREADABLE})


@dataclass(frozen=True, slots=True)
class Replay:
    label: str
    status: Status
    error: str = ""  # The cause, for each of `FAULTS`.
    action: int | None = None  # The illegal action's place in `actions`, from 1.
    hand: Hand | None = None  # As far as it got; None when unreadable.
    holes: tuple[Cards, ...] = field(default=(), repr=False)  # Empty for a seat unless both are known.
    names: tuple[str, ...] = ()
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
    unit: Unit = field(default_factory=Unit)
    unknown_stacks: frozenset[int] = frozenset()  # The seats for which `hand` holds a stand-in.

    @property
    def stacks(self) -> tuple[int | None, ...] | None:
        """The chips that a finished hand leaves, with None for a stack that was never known."""
        if self.hand is None or self.status not in (Status.OK, Status.MISMATCH):
            return None
        return tuple(None if s in self.unknown_stacks else chips for s, chips in enumerate(self.hand.stacks))


class _Illegal(Exception):
    """The message says which rule the action breaks."""


def replay(table: Table, label: str = "") -> Replay:
    if table.error:
        return Replay(label, Status.UNREADABLE, table.error)
    try:
        record = read_record(table.fields)
    except Unreadable as error:
        return Replay(label, Status.UNREADABLE, str(error), fields=table.fields)

    play = _Play(record)
    status, cause, action = play.run()
    holes = tuple(cards if len(cards) == 2 else () for cards in play.holes)
    return Replay(
        label,
        status,
        cause,
        action,
        play.hand,
        holes,
        record.names,
        table.fields,
        record.unit,
        record.unknown_stacks,
    )


def waiting_for(hand: Hand) -> str:
    if hand.over:
        return "the hand is over"
    if hand.actor is not None:
        return f"it is p{hand.actor + 1}'s turn"
    if hands.cards_due(hand):
        return f"the {Street(hand.street + 1).name.lower()} is due"
    return "the showdown is due"


class _Play:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.hand = hands.start(record.setup)
        self.holes: list[Cards] = [()] * len(record.names)
        self._owed = [2] * len(record.names)
        self._seen: set[Card] = set()
        self._face_down: set[int] = set()
        self._checked_alone = False
        self._run_out = 0  # Board cards dealt after a muck had settled the hand.

    def run(self) -> tuple[Status, str, int | None]:
        for step in self.record.steps:
            try:
                self._take(step)
            except (_Illegal, Refused, IllegalAmount) as error:
                return Status.ILLEGAL, self._explain(step, error), step.number
        self._give_up_face_down_hands()
        if not self.hand.over:
            return Status.UNFINISHED, "", None
        cause = self._disagreement()
        return Status.MISMATCH if cause else Status.OK, cause, None

    def _take(self, step: Step) -> None:
        if not 0 <= step.seat < len(self.holes):
            raise _Illegal(f"there is no p{step.seat + 1} among {len(self.holes)} players")
        if step.verb is Verb.DEAL:
            self._deal(step)
        elif any(self._owed):
            seat = next(seat for seat, owed in enumerate(self._owed) if owed)
            raise _Illegal(f"p{seat + 1} has not been dealt two cards yet")
        elif step.verb is Verb.FOLD:
            self.hand = hands.act(self.hand, step.seat, FOLD)
        elif step.verb is Verb.CHECK_OR_CALL:
            self._check_or_call(step.seat)
        elif step.verb is Verb.WAGER:
            self.hand = hands.act(self.hand, step.seat, Action(Kind.RAISE, self.record.unit.chips(step.to)))
        elif step.verb is Verb.BOARD:
            self._deal_board(step.cards)
        elif step.verb is Verb.MUCK:
            self._muck(step.seat)
        else:
            self._show(step)

    def _deal(self, step: Step) -> None:
        self._owed[step.seat] -= len(step.cards) + step.unknown
        if self._owed[step.seat] < 0:
            raise _Illegal(f"p{step.seat + 1} is dealt more than two cards")
        self._draw(step.cards)
        self.holes[step.seat] += step.cards

    def _draw(self, cards: Cards) -> None:
        for card in cards:
            if card in self._seen:
                raise _Illegal(f"{notation([card])} appears twice, and the deck holds only one")
            self._seen.add(card)

    def _deal_board(self, cards: Cards) -> None:
        hand, dealt = self.hand, len(self.hand.board) + self._run_out
        if hand.over and hand.mucked and dealt < 5 and len(cards) == (1 if dealt else 3):
            self._run_out += len(cards)  # A dealer may still finish the board.
        else:
            hand = hands.deal_board(hand, cards)
        self._draw(cards)
        self.hand = hand

    def _check_or_call(self, seat: int) -> None:
        hand = self.hand
        if hand.actor is None and not self._checked_alone and _left_alone(hand, seat):
            self._checked_alone = True  # Other engines ask for this check, which changes nothing.
        else:
            self.hand = hands.act(hand, seat, CALL if legal_actions(hand).to_call else CHECK)

    def _show(self, step: Step) -> None:
        hand, seat = self.hand, step.seat
        if not hand.betting_over or hand.seats[seat].folded or seat in hand.mucked:
            raise Refused(Reason.NO_SHOWDOWN)
        if step.verb is Verb.SHOW and len(step.cards) + step.unknown != 2:
            raise _Illegal(f"p{seat + 1} must show two cards")
        if len(step.cards) == 2 and step.cards[0] == step.cards[1]:
            raise _Illegal(f"p{seat + 1} shows the same card twice")
        new = tuple(card for card in step.cards if card not in self.holes[seat])
        if len(self.holes[seat] + new) > 2:
            raise _Illegal(
                f"p{seat + 1} shows {notation(step.cards)} but was dealt {notation(self.holes[seat])}"
            )
        self._draw(new)
        self.holes[seat] += new
        if step.unknown:
            self._face_down.add(seat)
        elif len(self.holes[seat]) == 2 and not hand.seats[seat].shown:
            self.hand = hands.show(hand, seat, step.cards or self.holes[seat])

    def _muck(self, seat: int) -> None:
        if self.hand.betting_over and seat in self.hand.live and self._all_must_show():
            raise _Illegal(f"p{seat + 1} mucks, but in a tournament all hands are shown when one is all in")
        if not (self.hand.over and self.hand.seats[seat].shown):
            self.hand = hands.muck(self.hand, seat)

    def _all_must_show(self) -> bool:
        hand = self.hand
        contested = not hand.over and any(seat.all_in for seat in hand.seats)
        return self.record.mode is Mode.TOURNAMENT and contested

    def _give_up_face_down_hands(self) -> None:
        """A hand kept face down to the end loses to any that was shown. Between two such, nobody can say."""
        hand = self.hand
        if hand.over or not self._face_down or hands.cards_due(hand) or self._all_must_show():
            return
        hidden = {seat for seat in hand.live if not hand.seats[seat].shown and seat not in hand.mucked}
        claims = [set(pot.seats) - set(hand.mucked) for pot in cut_pots(hand)]
        if hidden <= self._face_down and all(len(seats) < 2 or seats - hidden for seats in claims):
            for seat in sorted(hidden):
                self.hand = hands.muck(self.hand, seat)

    def _disagreement(self) -> str:
        record, write = self.record, self.record.unit.write
        return "; ".join(
            f"p{seat + 1} ends with {write(chips)}, not the recorded {write(recorded)}"
            for seat, (chips, recorded) in enumerate(
                zip(self.hand.stacks, record.finishing or (), strict=False)
            )
            if recorded is not None and recorded != chips and seat not in record.unknown_stacks
        )

    def _explain(self, step: Step, error: Exception) -> str:
        hand, player, write = self.hand, f"p{step.seat + 1}", self.record.unit.write
        if isinstance(error, IllegalAmount):
            bound, chips = ("least", error.least) if error.amount < error.least else ("most", error.most)
            bound = "only size" if error.least == error.most else bound
            wager = "raises to" if hand.round.to_match else "bets"
            return f"{player} {wager} {write(error.amount)}, but the {bound} allowed is {write(chips)}"
        if not isinstance(error, Refused):
            return str(error)
        match error.reason:
            case Reason.RAISE_NOT_OPEN:
                return f"raising is not open to {player}, who may only call or fold"
            case Reason.BOARD_NOT_DUE:
                return f"no board card is due: {waiting_for(hand)}"
            case Reason.WRONG_CARD_COUNT:
                due = "three cards" if hands.cards_due(hand) == 3 else "one card"
                return f"{waiting_for(hand)}, which is {due}, not {len(step.cards)}"
            case Reason.NO_SHOWDOWN if hand.betting_over:
                return f"{player} has already folded, mucked or shown"
            case Reason.NO_SHOWDOWN:
                return f"{player} cannot show or muck before the betting is over"
            case _:
                return f"{player} acts out of turn: {waiting_for(hand)}"


def _left_alone(hand: Hand, seat: int) -> bool:
    """Whether the betting has just ended before the turn of the only player with chips."""
    if hand.over or not hand.betting_over or hand.seats[seat].folded or not hand.seats[seat].stack:
        return False
    this_round = [event for event in hand.log if event.street is hand.street]
    acted = any(event.seat == seat and event.kind in CHOICES for event in this_round)
    return not acted and hand.log[-1].kind not in (Kind.BOARD, Kind.SHOW, Kind.MUCK)

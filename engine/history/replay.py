"""Plays a recorded hand through the steps that live games take. Nothing is repaired.

The engine never holds a face-down card, so what concerns those is checked here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest
from operator import sub
from typing import Any

from engine.cards import FULL_BOARD, Card, Cards, notation
from engine.history.amounts import Unit
from engine.history.origin import Origin, origin_of
from engine.history.payouts import check_payouts, over_boards, pots_won
from engine.history.phh import Code, HandHistory, WrittenAction, read_history
from engine.history.problems import Diagnosis, Flawed, Problem
from engine.history.rake import rake_by_seat
from engine.history.sections import Section
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.pots import cut_pots
from engine.rules.settings import Mode
from engine.rules.seven_deuce import pay_bounty
from engine.rules.state import BOARDS, CALL, CHECK, CHOICES, FOLD, Action, Hand, Kind


class Status(StrEnum):
    OK = "ok"
    MISMATCH = "mismatch"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    UNREADABLE = "unreadable"
    SKIPPED = (
        "skipped"  # A site's hand of another game, such as Omaha, or one that was cancelled. It is no fault.
    )


FAULTS = frozenset({Status.MISMATCH, Status.ILLEGAL, Status.UNREADABLE})
_NO_FAULT = (Problem.OTHER_GAME, Problem.CANCELLED)


@dataclass(frozen=True, slots=True)
class Replay:
    label: str
    status: Status
    flaw: Diagnosis | None = None  # The cause, for each of `FAULTS`.
    action: int | None = None  # The illegal action's place in `actions`, from 1.
    hand: Hand | None = None  # As far as it got; None when unreadable.
    holes: tuple[Cards, ...] = field(default=(), repr=False)  # Empty for a seat unless both are known.
    names: tuple[str, ...] = ()
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
    unit: Unit = field(default_factory=Unit)
    unknown_stacks: frozenset[int] = frozenset()  # The seats for which `hand` holds a stand-in.
    rake: tuple[int, ...] = ()  # From each seat's winnings. Empty when there was none.
    origin: Origin = field(default_factory=Origin)
    line: int | None = None  # Where the fault is, in a site's file.
    aside: tuple[
        int, ...
    ] = ()  # What else each seat ends with: a cash-out, a bounty, an odd chip. Often empty.
    more_boards: tuple[Cards, ...] = ()  # Those that `hand` cannot hold. Its awards are for all of them.

    @property
    def stacks(self) -> tuple[int | None, ...] | None:
        """Returns the chips that a finished hand leaves, with None for a stack that was never known."""
        if self.hand is None or self.status not in (Status.OK, Status.MISMATCH):
            return None
        stacks = _final_stacks(self.hand, self.rake, self.aside)
        return tuple(None if seat in self.unknown_stacks else chips for seat, chips in enumerate(stacks))


def replay(section: Section, label: str = "") -> Replay:
    """Replays a hand. One that must not be graded comes back with no hole cards and no owner."""
    fields = section.fields
    if flaw := section.flaw:
        status = Status.SKIPPED if flaw.problem in _NO_FAULT else Status.UNREADABLE
        line = flaw.details.get("line") if "venue" in fields else None
        return Replay(label, status, flaw, origin=origin_of(fields, section.line), line=line)
    try:
        history = read_history(fields)
    except Flawed as error:
        return _unreadable(section, label, error.diagnosis)

    play = _Play(history)
    status, cause, action = play.run()
    if cause and status is Status.UNREADABLE:
        return _unreadable(section, label, cause)
    # A PHH file may differ only by a rake that it does not state. A site states it.
    coachable = history.coachable and not (status is Status.MISMATCH and history.rake is not None)
    return Replay(
        label,
        status,
        cause,
        action,
        play.hand,
        tuple(cards if len(cards) == 2 and coachable else () for cards in play.holes),
        history.names,
        fields,
        history.unit,
        history.unknown_stacks,
        play.rake,
        origin_of(fields, section.line, _owner(history, fields.get("_owner")) if coachable else None),
        _line_of(section, action) if cause else None,
        play.aside,
        history.more_boards,
    )


def _unreadable(section: Section, label: str, cause: Diagnosis) -> Replay:
    origin, line = origin_of(section.fields, section.line), _line_of(section, None)
    return Replay(label, Status.UNREADABLE, cause, fields=section.fields, origin=origin, line=line)


def _line_of(section: Section, action: int | None) -> int | None:
    """Returns a site's line for an action, or for the result."""
    if not section.action_lines:
        return None
    return section.action_lines[action - 1] if action else section.paid_line or section.line


def _owner(history: HandHistory, named: object) -> int | None:
    """Returns the seat that `_owner` names, or else the only one that was dealt known cards."""
    if isinstance(named, int):
        return named - 1 if 1 <= named <= len(history.names) else None
    dealt = {
        each.seat for each in history.actions if each.code is Code.DEAL and each.cards and not each.unknown
    }
    return min(dealt) if len(dealt) == 1 and dealt <= set(range(len(history.names))) else None


class _Play:
    def __init__(self, history: HandHistory) -> None:
        self.history = history
        self.hand = hands.start(history.setup)
        self.holes: list[Cards] = [()] * len(history.names)
        self.rake: tuple[int, ...] = ()
        self.aside = history.aside
        self._board_cards = sum(len(each.cards) for each in history.actions if each.code is Code.BOARD)
        self._owed = [2] * len(history.names)
        self._seen: set[Card] = set()
        self._face_down: set[int] = set()
        self._checked_alone = False
        self._checked_for_form: set[int] = set()  # Before the flop of a bomb pot.
        self._run_out = 0  # Board cards dealt after a muck had settled the hand.

    def run(self) -> tuple[Status, Diagnosis | None, int | None]:
        for written in self.history.actions:
            try:
                self._take(written)
            except Flawed as error:
                return Status.ILLEGAL, error.diagnosis, written.number
            except (Refused, IllegalAmount) as error:
                return Status.ILLEGAL, self._diagnose(written, error), written.number
        self._give_up_face_down_hands()
        if not self.hand.over:
            if self.history.rake is not None:
                return Status.UNREADABLE, Diagnosis(Problem.PAID_TOO_EARLY), None
            return Status.UNFINISHED, None, None
        try:
            self._play_more_boards()
        except Flawed as error:
            return Status.UNREADABLE, error.diagnosis, None
        self._take_bounty()
        if self.history.rake is not None:
            cause = self._take_payouts(self.history.rake) or self._disagreement()
            return Status.MISMATCH if cause else Status.OK, cause, None
        cause = self._disagreement()
        if cause or not self.history.finishing:  # Some files record their stacks before the rake.
            self.rake = rake_by_seat(self.hand, self.history.winnings)
            cause = self._disagreement()
        return Status.MISMATCH if cause else Status.OK, cause, None

    def _play_more_boards(self) -> None:
        hand, boards = self.hand, self.history.more_boards
        if boards and len(hand.board) == FULL_BOARD and hand.second_board is None:
            for board in boards:
                self._draw(
                    tuple(card for card, first in zip(board, hand.board, strict=True) if card != first)
                )
            self.hand = over_boards(hand, boards)

    def _take_bounty(self) -> None:
        """Makes the side payments part of the hand, if they are just what seven-deuce pays by the rules."""
        paid = pay_bounty(self.hand)
        if self.aside and self.aside == tuple(map(paid.bounty, range(len(paid.seats)))):
            self.hand, self.aside = paid, ()

    def _take_payouts(self, rake: int) -> Diagnosis | None:
        """Takes the site's word for whose share bore the rake and who had an odd chip, if all else agrees."""
        hand, winnings = self.hand, self.history.winnings
        if cause := check_payouts(hand, winnings, rake, len(self.history.more_boards)):
            return cause
        kept = tuple(map(sub, pots_won(hand), winnings))
        if rake:
            self.rake = kept
        elif any(kept):
            self.aside = tuple(more - less for more, less in zip_longest(self.aside, kept, fillvalue=0))
        return None

    def _take(self, written: WrittenAction) -> None:
        if not 0 <= written.seat < len(self.holes):
            raise Flawed(Problem.NO_SUCH_PLAYER, player=written.seat + 1, count=len(self.holes))
        if written.code is Code.DEAL:
            self._deal(written)
        elif any(self._owed):
            seat = next(seat for seat, owed in enumerate(self._owed) if owed)
            raise Flawed(Problem.NOT_DEALT_YET, player=seat + 1)
        elif written.code is Code.FOLD:
            self.hand = hands.act(self.hand, written.seat, FOLD)
        elif written.code is Code.CHECK_OR_CALL:
            self._check_or_call(written.seat)
        elif written.code is Code.WAGER:
            self.hand = hands.act(
                self.hand, written.seat, Action(Kind.RAISE, self.history.unit.chips(written.to))
            )
        elif written.code is Code.BOARD:
            self._deal_board(written.cards)
        elif written.code is Code.MUCK:
            self._muck(written.seat)
        else:
            self._show(written)

    def _deal(self, written: WrittenAction) -> None:
        self._owed[written.seat] -= len(written.cards) + written.unknown
        if self._owed[written.seat] < 0:
            raise Flawed(Problem.DEALT_TOO_MANY, player=written.seat + 1)
        self._draw(written.cards)
        self.holes[written.seat] += written.cards

    def _draw(self, cards: Cards) -> None:
        for card in cards:
            if card in self._seen:
                raise Flawed(Problem.CARD_REPEATED, card=notation([card]))
            self._seen.add(card)

    def _deal_board(self, cards: Cards) -> None:
        hand, dealt = self.hand, len(self.hand.board) + self._run_out
        if hand.over and hand.mucked and dealt < FULL_BOARD and len(cards) == (1 if dealt else 3):
            self._run_out += len(cards)  # A dealer may still finish the board.
        elif self._board_cards > FULL_BOARD and hands.may_run_twice(hand):
            hand = hands.deal_board(hands.run_twice(hand), cards)  # Only the extra cards tell of it.
        else:
            hand = hands.deal_board(hand, cards)
        self._draw(cards)
        self.hand = hand

    def _check_or_call(self, seat: int) -> None:
        hand = self.hand
        if (
            hand.setup.bomb_pot
            and not hand.board
            and hand.seats[seat].stack
            and seat not in self._checked_for_form
        ):
            self._checked_for_form.add(seat)  # PHH cannot leave a round out.
        elif hand.actor is None and not self._checked_alone and _left_alone(hand, seat):
            self._checked_alone = True  # Other engines ask for this check, which changes nothing.
        else:
            self.hand = hands.act(hand, seat, CALL if legal_actions(hand).to_call else CHECK)

    def _show(self, written: WrittenAction) -> None:
        hand, seat = self.hand, written.seat
        if not hand.betting_over or hand.seats[seat].folded or seat in hand.mucked:
            raise Refused(Reason.NO_SHOWDOWN)
        if written.code is Code.SHOW and len(written.cards) + written.unknown != 2:
            raise Flawed(Problem.MUST_SHOW_TWO, player=seat + 1)
        if len(written.cards) == 2 and written.cards[0] == written.cards[1]:
            raise Flawed(Problem.SHOWS_CARD_TWICE, player=seat + 1)
        new = tuple(card for card in written.cards if card not in self.holes[seat])
        if len(self.holes[seat] + new) > 2:
            shown, dealt = notation(written.cards), notation(self.holes[seat])
            raise Flawed(Problem.SHOWS_OTHER_CARDS, player=seat + 1, shown=shown, dealt=dealt)
        self._draw(new)
        self.holes[seat] += new
        if written.unknown:
            self._face_down.add(seat)
        elif len(self.holes[seat]) == 2 and not hand.seats[seat].shown:
            self.hand = hands.show(hand, seat, written.cards or self.holes[seat])

    def _muck(self, seat: int) -> None:
        if self.hand.betting_over and seat in self.hand.live and self._all_must_show():
            raise Flawed(Problem.MUCKS_ALL_IN, player=seat + 1)
        if not (self.hand.over and self.hand.seats[seat].shown):
            self.hand = hands.muck(self.hand, seat)

    def _all_must_show(self) -> bool:
        hand = self.hand
        contested = not hand.over and any(seat.all_in for seat in hand.seats)
        return self.history.mode is Mode.TOURNAMENT and contested

    def _give_up_face_down_hands(self) -> None:
        """Mucks the hands that were never shown.

        A hand kept face down to the end loses to any that was shown. Between two such, nobody can say.
        """
        hand = self.hand
        if hand.over or not self._face_down or hands.cards_due(hand) or self._all_must_show():
            return
        hidden = {seat for seat in hand.live if not hand.seats[seat].shown and seat not in hand.mucked}
        claims = [set(pot.seats) - set(hand.mucked) for pot in cut_pots(hand)]
        if hidden <= self._face_down and all(len(seats) < 2 or seats - hidden for seats in claims):
            for seat in sorted(hidden):
                self.hand = hands.muck(self.hand, seat)

    def _disagreement(self) -> Diagnosis | None:
        if not self.history.finishing:
            return None
        both = zip(_final_stacks(self.hand, self.rake, self.aside), self.history.finishing, strict=True)
        differing = [
            (seat + 1, chips, recorded)
            for seat, (chips, recorded) in enumerate(both)
            if recorded is not None and recorded != chips and seat not in self.history.unknown_stacks
        ]
        return Diagnosis(Problem.STACKS_DIFFER, {"stacks": differing}) if differing else None

    def _diagnose(self, written: WrittenAction, error: Refused | IllegalAmount) -> Diagnosis:
        details = {"player": written.seat + 1}
        if isinstance(error, IllegalAmount):
            small = error.amount < error.least
            problem = Problem.WAGER_TOO_SMALL if small else Problem.WAGER_TOO_LARGE
            details |= {"to": error.amount, "allowed": error.least if small else error.most}
            return Diagnosis(Problem.WAGER_NOT_THE_SIZE if error.least == error.most else problem, details)
        no_showdown = Problem.NOTHING_LEFT_TO_SHOW if self.hand.betting_over else Problem.SHOWS_TOO_EARLY
        problem = {
            Reason.RAISE_NOT_OPEN: Problem.RAISE_NOT_OPEN,
            Reason.BOARD_NOT_DUE: Problem.BOARD_NOT_DUE,
            Reason.WRONG_CARD_COUNT: Problem.WRONG_BOARD_COUNT,
            Reason.NO_SHOWDOWN: no_showdown,
        }.get(error.reason, Problem.OUT_OF_TURN)
        return Diagnosis(problem, details | {"count": len(written.cards)})


def _final_stacks(hand: Hand, rake: tuple[int, ...], aside: tuple[int, ...]) -> list[int]:
    return [chips - raked + more for chips, raked, more in zip_longest(hand.stacks, rake, aside, fillvalue=0)]


def _left_alone(hand: Hand, seat: int) -> bool:
    """Returns whether the betting has just ended before the turn of the only player with chips."""
    if hand.over or not hand.betting_over or hand.seats[seat].folded or not hand.seats[seat].stack:
        return False
    this_round = [event for event in hand.log if event.street is hand.street]
    acted = any(event.seat == seat and event.kind in CHOICES for event in this_round)
    return not acted and hand.log[-1].kind not in (*BOARDS, Kind.SHOW, Kind.MUCK)

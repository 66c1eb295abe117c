"""A room of tables at which the model plays itself, and the lessons that come of it."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.cards import DECK, Cards
from engine.odds.evaluator import Ints
from engine.rules.ranking import Category, category_of, strength
from engine.strategy.menu import FOLDS
from engine.strategy.network import Model
from engine.strategy.situation import Singles
from training.cards import BOARD, DEAL, deal_cards, describe_board
from training.compiled import Record, compiled
from training.decisions import Batch, decide
from training.playouts import play_out
from training.reads import observe
from training.simulator import HAND, NOBODY, RIVER, act, situation
from training.strays import move_of
from training.tables import TABLE, next_hand

_BOARDS, _NEW_BOARDS = 256, 2
_ROUTINE_STUDIED = 0.15  # Most decisions are plain folds before the flop, which teach little.
_TYING_BOARDS = 0.06  # The share of boards that are chosen for being a straight or better by themselves.


@dataclass(frozen=True, slots=True)
class Lesson:
    """Decisions by sound players, and what each action gained when it was tried."""

    rows: Singles
    decisions: Record
    gains: Singles


@dataclass(frozen=True, slots=True)
class Turn:
    """What comes of one decision at every table."""

    preflop: Lesson
    postflop: Lesson
    sound_rows: Singles  # A fair sample of sound play, from which to learn what is usual.
    sound_decisions: Record


class Room:
    def __init__(self, tables: int, rng: Generator) -> None:
        self.rng, self.hands_dealt = rng, 0
        self.tables, self.hands, self.deals = (np.zeros(tables, kind) for kind in (TABLE, HAND, DEAL))
        self.hands["actor"] = NOBODY
        self._boards = np.zeros(_BOARDS, BOARD)
        self._replace_boards(np.arange(_BOARDS))

    def play_turn(self, model: Model) -> Turn:
        self._replace_boards(self.rng.choice(_BOARDS, _NEW_BOARDS))
        self.hands_dealt += _deal(self.tables, self.hands, self.deals, self._boards, self.rng)
        everyone = np.arange(len(self.hands))
        batch = decide(model, self.hands, everyone, everyone, self.deals, self.tables)

        studied = self._worth_studying(batch)
        rows, decisions = batch.rows[studied], batch.decisions.take(studied)
        gains = play_out(
            model, self.hands, batch.which[studied], decisions, self.deals, self.tables, self.rng
        )

        usual = model.usual(batch.rows, batch.decisions["allowed"])
        _move_on(self.tables, self.hands, batch.which, batch.decisions, usual, self.rng)
        split = int(studied.searchsorted(batch.flop_from))
        sound = np.flatnonzero(~batch.decisions["odd"])[::3]
        return Turn(
            Lesson(rows[:split], decisions[:split], gains[:split]),
            Lesson(rows[split:], decisions[split:], gains[split:]),
            batch.rows[sound],
            batch.decisions.take(sound),
        )

    def _worth_studying(self, batch: Batch) -> Ints:
        """This depends only on what the actor knows, so it does not bias what an action seems to gain."""
        decisions = batch.decisions
        routine = (decisions["chances"][:, FOLDS] > 0.97) & (decisions["wagers_made"] < 2)
        routine[batch.flop_from :] = False
        passed_over = routine & (self.rng.random(len(routine)) > _ROUTINE_STUDIED)
        # Before the river, a chosen board would teach that such rivers come more often than they do.
        passed_over |= self.deals["chosen"][batch.which] & (self.hands["street"][batch.which] < RIVER)
        return np.flatnonzero(~decisions["odd"] & ~passed_over)

    def _replace_boards(self, places: Ints) -> None:
        for place in places:
            chosen = self._boards["chosen"][place] = self.rng.random() < _TYING_BOARDS
            describe_board(self._boards[place], self._tying_board() if chosen else self._any_board())

    def _any_board(self) -> Cards:
        return tuple(self.rng.permutation(len(DECK))[:5].tolist())

    def _tying_board(self) -> Cards:
        while category_of(strength(board := self._any_board())) < Category.STRAIGHT:
            pass
        return board


@compiled
def _deal(tables: Record, hands: Record, deals: Record, boards: Record, rng: Generator) -> int:
    dealt = 0
    for home in range(len(hands)):
        if hands[home].actor == NOBODY:
            next_hand(tables[home], hands[home], rng)
            deal_cards(deals[home], hands[home].seats, boards[int(rng.random() * len(boards))], rng)
            dealt += 1
    return dealt


@compiled
def _move_on(
    tables: Record, hands: Record, which: Ints, decisions: Record, usual: Singles, rng: Generator
) -> None:
    for index, home in enumerate(which):
        table, hand = tables[home], hands[home]
        spot = situation(hand)
        folds, to = move_of(decisions[index], spot, table.limping, rng)
        if table.watchful:
            beliefs = table.beliefs[(hand.actor + table.button) % hand.seats]
            observe(beliefs, spot, usual[index], folds, to)
        act(hand, folds, to)

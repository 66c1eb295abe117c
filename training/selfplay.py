"""A room of tables at which the model plays itself, and the lessons that come of it."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from engine.cards import DECK
from engine.odds.evaluator import Ints
from engine.strategy.menu import FOLDS, MENU, MOST, SMALL, STAYS
from engine.strategy.network import Model
from engine.strategy.situation import Singles
from engine.strategy.tracking import BLIND_CALLS, STRAY_DOUBT, STRAYS
from training.cards import BOARD, DEAL, deal_cards, describe_board
from training.compiled import Record, compiled
from training.decisions import Batch, decide, pick
from training.playouts import play_out
from training.reads import observe
from training.simulator import HAND, NOBODY, act, situation
from training.tables import TABLE, next_hand

_BOARDS, _NEW_BOARDS = 256, 2
_ROUTINE_STUDIED = 0.15  # Most decisions are plain folds before the flop, which teach little.
_ANY_SIZE = 0.3  # The share of wagers made at a size that is not on the menu, as people's are.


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
        return np.flatnonzero(~decisions["odd"] & ~passed_over)

    def _replace_boards(self, places: Ints) -> None:
        for place in places:
            describe_board(self._boards[place], tuple(self.rng.choice(len(DECK), 5, replace=False).tolist()))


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
        table, hand, decision = tables[home], hands[home], decisions[index]
        spot, luck = situation(hand), rng.random()
        choice = pick(decision.chances, rng.random())
        if not decision.odd and luck < STRAYS:
            choice = STAYS if luck < BLIND_CALLS else _stray(decision, rng)
        to = decision.wagers[choice]
        if SMALL <= choice < MOST and rng.random() < _ANY_SIZE:
            added = (to - spot.to_match) * np.exp(rng.normal(0, 0.45))
            to = min(max(spot.to_match + int(added), spot.least), spot.most)
        if table.watchful:
            beliefs = table.beliefs[(hand.actor + table.button) % hand.seats]
            observe(beliefs, spot, usual[index], choice == FOLDS, to)
        act(hand, choice == FOLDS, to)


@compiled
def _stray(decision: Record, rng: Generator) -> int:
    """Any action, with the cheaper mistakes the likelier."""
    chosen, best = STAYS, -np.inf
    for choice in range(MENU):
        if decision.units[choice]:
            # The greatest of these falls as a softmax would.
            appeal = decision.values[choice] / decision.pot / STRAY_DOUBT - np.log(-np.log(rng.random()))
            if appeal > best:
                chosen, best = choice, appeal
    return chosen

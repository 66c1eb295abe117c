"""Stores each person's open puzzle.

It is kept whole, so that a later strategy cannot change it under them.
"""

from typing import NamedTuple

from pydantic import BaseModel

from bot.common.storage.database import Database
from bot.practice.rules.rating import Rating
from bot.practice.storage.exercises import Exercises
from bot.practice.storage.ratings import read_rating, write_rating
from bot.table.storage.saves.form import SavedHand
from bot.table.storage.saves.hands import restore_hand, save_hand
from engine.cards import Cards
from engine.puzzles.puzzle import Puzzle, Reputation, Theme
from engine.rules.views import SeatView


class Posed(NamedTuple):
    ticket: int
    puzzle: Puzzle
    wanted: Theme | None  # The theme that they asked for.


class _SavedPuzzle(BaseModel):
    hand: SavedHand
    seat: int
    cards: Cards
    theme: Theme
    difficulty: int
    reputation: Reputation
    wanted: Theme | None


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database, self._exercises = database, Exercises(database, "puzzle", _SavedPuzzle)

    async def pose(self, user_id: int, guild_id: int, posed: Posed) -> None:
        puzzle, view = posed.puzzle, posed.puzzle.view
        saved = _SavedPuzzle(
            hand=save_hand(view.hand, tuple(range(len(view.hand.seats)))),
            seat=view.seat,
            cards=view.cards,
            theme=puzzle.theme,
            difficulty=puzzle.difficulty,
            reputation=puzzle.reputation,
            wanted=posed.wanted,
        )
        await self._exercises.pose(user_id, guild_id, posed.ticket, saved)

    async def open_for(self, user_id: int) -> Posed | None:
        if not (found := await self._exercises.open_for(user_id)):
            return None
        ticket, saved = found
        view = SeatView(restore_hand(saved.hand), saved.seat, saved.cards)
        return Posed(ticket, Puzzle(view, saved.theme, saved.difficulty, saved.reputation), saved.wanted)

    async def answer(
        self, user_id: int, posed: Posed, now: float, *, solved: bool
    ) -> tuple[Rating, Rating] | None:
        """Records an answer. Returns the rating before and after, or None if the puzzle is no longer open."""
        async with self._database.write() as connection:
            if not await self._exercises.close(connection, user_id, posed.ticket):
                return None
            before = await read_rating(connection, user_id)
            after = before.after(posed.puzzle.difficulty, solved=solved)
            await write_rating(connection, user_id, after, now)
        return before, after

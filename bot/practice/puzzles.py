"""Handles `/practice puzzle`."""

from collections.abc import Callable
from functools import partial
from random import Random

from discord import ButtonStyle
from discord.app_commands import Choice, choices, describe

from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.words.language import N_, _, number, signed
from bot.common.words.text import dotted
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import MAX_ID, Button, Press
from bot.discord_io.outgoing.posts import Post
from bot.practice.answers import answer_post
from bot.practice.buttons import PosePuzzle
from bot.practice.illustrator import Illustrator
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.questions import CLOSED, chosen, puzzle_question
from bot.practice.rules.rating import Rating
from bot.practice.rules.spots import among_strangers
from bot.practice.storage.puzzles import Posed, Puzzles
from bot.practice.storage.ratings import Ratings
from bot.practice.themes import THEME_NAMES
from bot.table.requests.request import Request
from engine.puzzles.making import solution_of
from engine.puzzles.puzzle import Theme, numbered_theme, theme_number
from engine.puzzles.solution import Solution, puzzle_buttons
from engine.rules.state import Action


class AnswerPuzzle(Press, custom_id="0:{ticket}:solve:{answer}"):
    """Answers a puzzle."""

    ticket: int
    answer: int


class PuzzleHandlers:
    def __init__(
        self,
        stock: PuzzleStock,
        puzzles: Puzzles,
        ratings: Ratings,
        illustrator: Illustrator,
        thread: Worker,
        rng: Random,
        now: Callable[[], float],
    ) -> None:
        self._stock, self._puzzles, self._ratings = stock, puzzles, ratings
        self._illustrator, self._thread, self._rng, self._now = illustrator, thread, rng, now

    @command("practice puzzle", N_("Find the best play in a spot near your rating"))
    @choices(theme=[Choice(name=name, value=theme.value) for theme, name in THEME_NAMES.items()])
    @describe(theme=N_("What to work on (a mix of everything)"))
    async def puzzle(self, request: Request, theme: str | None = None) -> None:
        await self._pose(request, Theme(theme) if theme else None)

    @button(PosePuzzle)
    async def another(self, request: Request, press: PosePuzzle) -> None:
        await self._pose(request, numbered_theme(press.theme), anew=press.anew)

    @button(AnswerPuzzle)
    async def answer(self, request: Request, press: AnswerPuzzle) -> None:
        with request.heavy_work():
            await request.require_coached()
            posed = await self._puzzles.open_for(request.user.id)
            if posed is None or posed.ticket != press.ticket:
                raise Declined(_(CLOSED))
            played = chosen(puzzle_buttons(posed.puzzle.view.hand), press.answer)
            solution = await self._thread.run(solution_of, posed.puzzle)
            solved = solution.to(played).right
            if not (rated := await self._puzzles.answer(request.user.id, posed, self._now(), solved=solved)):
                raise Declined(_(CLOSED))
            post = solved_post(posed, solution, played, *rated)
            await self._illustrator.show(request, post, among_strangers(posed.puzzle.view))

    async def _pose(self, request: Request, theme: Theme | None, *, anew: bool = False) -> None:
        """Sets a puzzle. An unanswered one comes up again, unless they want another theme."""
        with request.heavy_work():
            await request.require_coached()
            user_id = request.user.id
            rating, posed = await self._ratings.get(user_id), await self._puzzles.open_for(user_id)
            if posed is None or posed.wanted is not theme:
                posed = Posed(
                    self._rng.randint(1, MAX_ID), await self._stock.take(theme, rating.points), theme
                )
                await self._puzzles.pose(user_id, request.guild_id, posed)
            spot = among_strangers(posed.puzzle.view)
            await self._illustrator.show(request, posed_post(posed, rating), spot, anew=anew)


def posed_post(posed: Posed, rating: Rating) -> Post:
    """Builds a puzzle's message.

    A theme that was not asked for is left out, as it can give the answer away.
    """
    footer = dotted(
        _(THEME_NAMES[posed.wanted]) if posed.wanted else "",
        _("Your rating is {points}").format(points=number(rating.points)),
    )
    press = partial(AnswerPuzzle, posed.ticket)
    return puzzle_question(_("Puzzle: what is your best play?"), posed.puzzle, press, footer)


def solved_post(posed: Posed, solution: Solution, played: Action, before: Rating, after: Rating) -> Post:
    puzzle = posed.puzzle
    change = _("Your rating: **{points}** ({change})").format(
        points=number(after.points), change=signed(after.points - before.points)
    )
    onward = Button(_("Next"), PosePuzzle(anew=False, theme=theme_number(posed.wanted)), ButtonStyle.primary)
    footer = dotted(
        _(THEME_NAMES[puzzle.theme]), _("Rated {points}").format(points=number(puzzle.difficulty))
    )
    return answer_post(
        among_strangers(puzzle.view), solution, played, change, [onward], footer, puzzle.reputation
    )

"""Handles `/practice daily`."""

from collections.abc import Callable

from bot.common.background import Worker
from bot.common.days import end_of
from bot.common.errors import Declined
from bot.common.words.language import N_, _, ngettext, number
from bot.common.words.text import dotted, lines, relative
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.practice.answers import RIGHT, WRONG, answer_post
from bot.practice.buttons import OpenDaily, PosePuzzle
from bot.practice.daily_post.poster import DailyPoster
from bot.practice.daily_question import AnswerDaily, daily_question, daily_title, date_of, day_number
from bot.practice.illustrator import Illustrator
from bot.practice.puzzle_stock import PuzzleStock
from bot.practice.questions import chosen
from bot.practice.rules.daily import Streak
from bot.practice.rules.spots import among_strangers
from bot.practice.storage.learners import Learners
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from engine.puzzles.making import solution_of
from engine.puzzles.solution import puzzle_buttons


class ShareDaily(Press, custom_id="0:{day}:share-daily:0"):
    """Sends a daily result that can be copied."""

    day: int


class DailyHandlers:
    def __init__(
        self,
        stock: PuzzleStock,
        learners: Learners,
        poster: DailyPoster,
        clubs: Clubs,
        illustrator: Illustrator,
        thread: Worker,
        now: Callable[[], float],
    ) -> None:
        self._stock, self._learners, self._illustrator = stock, learners, illustrator
        self._poster, self._clubs, self._thread, self._now = poster, clubs, thread, now

    @command("practice daily", N_("Today's puzzle: the same for everyone, with one try"))
    @button(OpenDaily)
    async def daily(self, request: Request) -> None:
        with request.heavy_work():
            await request.require_coached()
            zone = (await self._clubs.get(request.guild_id)).zone
            day, streak = day_number(self._now(), zone), await self._learners.streak(request.user.id)
            if streak.day >= day:
                await request.reply(_already_tried(streak, zone))
                return
            puzzle, named = await self._stock.daily(day), await self._poster.names_solvers(request.guild_id)
            footer = dotted(_("One try, and the same for everyone"), _in_a_row(streak.standing_on(day)))
            notice = _("Those who solve it are named on this server's daily post.") if named else ""
            post = daily_question(day, puzzle, lines(footer, notice))
            await self._illustrator.show(request, post, among_strangers(puzzle.view))

    @button(AnswerDaily)
    async def answer(self, request: Request, press: AnswerDaily) -> None:
        with request.heavy_work():
            await request.require_coached()
            day, zone = press.day, (await self._clubs.get(request.guild_id)).zone
            if day_number(self._now(), zone) - day not in (
                0,
                1,
            ):  # Midnight may have passed while they thought.
                raise Declined(_("That daily puzzle has closed. `/practice daily` has today's."))
            puzzle = await self._stock.daily(day)
            played = chosen(puzzle_buttons(puzzle.view.hand), press.answer)
            solution = await self._thread.run(solution_of, puzzle)
            solved = solution.to(played).right
            streak = await self._learners.answer_daily(request.user.id, request.guild_id, day, solved=solved)
            if streak is None:
                raise Declined(_("You have had your one try at that puzzle."))
            if solved:
                await self._poster.solved(request.guild_id, day, request.user.id, request.user.name)
            spot = among_strangers(puzzle.view)
            post = answer_post(
                spot,
                solution,
                played,
                _outlook(streak, zone),
                _buttons(streak),
                daily_title(day),
                puzzle.reputation,
            )
            await self._illustrator.show(request, post, spot)

    @button(ShareDaily)
    async def share(self, request: Request, press: ShareDaily) -> None:
        """Sends the result alone in a message, so that a phone's Copy Text takes just that."""
        streak = await self._learners.streak(request.user.id)
        if streak.day != press.day:
            raise Declined(_("Only your latest daily result is kept. `/practice daily` has today's."))
        fire = f"🔥 {_in_a_row(streak.length)}" if streak.length > 1 else ""
        await request.reply(
            lines(f"🃏 {daily_title(streak.day)}", dotted(_result(streak), fire), "`/practice daily`")
        )


def _result(streak: Streak) -> str:
    mark, result = (RIGHT, _("Solved")) if streak.length else (WRONG, _("Missed"))
    return f"{mark} {result}"


def _in_a_row(days: int) -> str:
    streak = ngettext("Streak: {count} day", "Streak: {count} days", days)
    return streak.format(count=number(days)) if days else ""


def _outlook(streak: Streak, zone: str) -> str:
    coming = _("The next comes {when}.").format(when=relative(end_of(date_of(streak.day), zone)))
    return dotted(_in_a_row(streak.length), coming)


def _buttons(streak: Streak) -> list[Button]:
    share = Button(_("Result to share"), ShareDaily(streak.day))
    return [share, Button(_("More puzzles"), PosePuzzle(anew=True))]


def _already_tried(streak: Streak, zone: str) -> Post:
    body = lines(_result(streak), _outlook(streak, zone))
    return Post(title=daily_title(streak.day), body=body, colour=SLATE, rows=[_buttons(streak)])

"""Handles `/practice lessons`."""

from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.words.language import N_, _
from bot.discord_io.incoming.routes import button, command
from bot.practice import lesson_screens as screens
from bot.practice.buttons import ListLessons, NextLesson
from bot.practice.illustrator import Illustrator
from bot.practice.lesson_screens import AnswerLesson, OpenLesson, Page
from bot.practice.questions import CLOSED, chosen
from bot.practice.storage.learners import Learners
from bot.table.requests.request import Request
from engine.puzzles.lessons import HANDS, Drill, Lesson, Winner

_TEXTS = {10 * lesson: lesson for lesson in Lesson}
_PAGES = {
    page.number: page
    for lesson, hands in HANDS.items()
    for page in (Page(lesson, place + 1) for place in range(len(hands)))
}


class LessonHandlers:
    def __init__(self, learners: Learners, illustrator: Illustrator, thread: Worker) -> None:
        self._learners, self._illustrator, self._thread = learners, illustrator, thread

    @command("practice lessons", N_("Six short lessons, for someone who has never played"))
    @button(ListLessons)
    async def lessons(self, request: Request) -> None:
        await request.require_coached()
        await request.reply(screens.contents(await self._learners.finished(request.user.id)))

    @button(NextLesson)
    async def next_lesson(self, request: Request) -> None:
        await request.require_coached()
        finished = await self._learners.finished(request.user.id)
        upcoming = [lesson for lesson in Lesson if lesson not in finished]
        await request.reply(screens.teaching(upcoming[0]) if upcoming else screens.contents(finished))

    @button(OpenLesson)
    async def turn_to(self, request: Request, press: OpenLesson) -> None:
        await request.require_coached()
        if page := _PAGES.get(press.page):
            await self._illustrator.show(request, screens.asking(page), page.spot)
        elif lesson := _TEXTS.get(press.page):
            await request.update(screens.teaching(lesson))
        else:
            await request.update(screens.contents(await self._learners.finished(request.user.id)))

    @button(AnswerLesson)
    async def answer(self, request: Request, press: AnswerLesson) -> None:
        with request.heavy_work():
            await request.require_coached()
            page, number = _PAGES.get(press.page), press.answer
            if page and isinstance(hand := page.hand, Drill):
                played = chosen(hand.buttons, number)
                marked_down = await self._thread.run(hand.is_marked_down, played)
                post = screens.drill_answer(page, hand, played, marked_down=marked_down)
            elif page and not isinstance(hand := page.hand, Drill) and number < len(Winner):
                post = screens.showdown_answer(page, hand, list(Winner)[number])
            else:
                raise Declined(_(CLOSED))
            if page.is_last:
                await self._learners.finish(request.user.id, request.guild_id, page.lesson)
            await self._illustrator.show(request, post, page.spot)

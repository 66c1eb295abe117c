"""Builds what practice adds to other subjects' screens: the buttons that lead to it, and the rating."""

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button
from bot.practice.buttons import (
    DealLeak,
    DealMistake,
    ListLessons,
    NextLesson,
    OpenDaily,
    PosePuzzle,
    ShowDailyPost,
)
from bot.practice.rules.rating import FIRST_RATING
from bot.practice.storage.ratings import Ratings
from bot.table.requests.links import PracticeLinks
from bot.table.rules.leak_spots import LeakSpots
from engine.coach.review import Fault
from engine.puzzles.puzzle import theme_number
from engine.puzzles.themes import REMEDIES


class LinksToPractice(PracticeLinks):
    def __init__(self, ratings: Ratings) -> None:
        self._ratings = ratings

    def after_review(self, game_id: int, hand: int = 0, *, marked_down: bool) -> list[Button]:
        if marked_down:
            return [Button(_("My mistakes"), DealMistake(anew=True, game_id=game_id, hand=hand))]
        return [_puzzles()]

    def after_statistics(self, commonest: Fault | None) -> list[Button]:
        if commonest is None:
            return [_puzzles(), Button(_("Lessons"), ListLessons())]
        mistakes = Button(_("My mistakes"), DealMistake(anew=True))
        if not (theme := REMEDIES.get(commonest)):
            return [mistakes]
        return [mistakes, Button(_("Puzzles"), PosePuzzle(anew=True, theme=theme_number(theme)))]

    def after_leak(self, spots: LeakSpots) -> list[Button]:
        return [Button(_("Practise this"), DealLeak(True, *spots))]

    def after_solo_game(self) -> list[Button]:
        return [Button(_("Next lesson"), NextLesson()), Button(_("Daily puzzle"), OpenDaily())]

    def for_organisers(self) -> list[Button]:
        return [Button(_("Post the puzzle"), ShowDailyPost())]

    async def ratings(self, user_id: int) -> list[int]:
        points = [past.points for past in await self._ratings.history(user_id)]
        return [FIRST_RATING, *points] if points else []


def _puzzles() -> Button:
    return Button(_("Puzzles"), PosePuzzle(anew=True))

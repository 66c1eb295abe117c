"""Builds the charts under a person's record, and the words that go with them."""

from collections.abc import Collection

from bot.coaching.pictures.progress import draw_progress
from bot.coaching.rules.progress import HANDS_CHARTED, Progress
from bot.coaching.storage.grades import Grades
from bot.common.background import Worker
from bot.common.words.language import _, ngettext, number, percent, signed
from bot.common.words.text import sentences
from bot.discord_io.outgoing.posts import Attachment
from bot.table.requests.links import Links

_WHOLE_FROM = 10  # Big blinds. Smaller results keep a decimal.


class ProgressCharts:
    def __init__(self, grades: Grades, links: Links, thread: Worker) -> None:
        self._grades, self._links, self._thread = grades, links, thread

    async def read(self, user_id: int, without: Collection[int]) -> Progress:
        hands = await self._grades.outcomes(user_id, latest=HANDS_CHARTED, without=without)
        return Progress(hands, await self._links.practice.ratings(user_id))

    async def draw(self, progress: Progress) -> Attachment:
        return Attachment("progress.png", await self._thread.run(draw_progress, progress), _alt(progress))


def result_line(progress: Progress) -> str:
    if not (count := len(progress.hands)):
        return ""
    if progress.all_ins:
        line = ngettext(
            "**Last hand:** {won} big blinds, or {expected} without all-in luck",
            "**Last {count} hands:** {won} big blinds, or {expected} without all-in luck",
            count,
        )
    else:
        line = ngettext("**Last hand:** {won} big blinds", "**Last {count} hands:** {won} big blinds", count)
    return line.format(count=number(count), **_totals(progress))


def _totals(progress: Progress) -> dict[str, str]:
    def written(big_blinds: float) -> str:
        return signed(big_blinds if abs(big_blinds) < _WHOLE_FROM else round(big_blinds))

    return {"won": written(progress.won[-1]), "expected": written(progress.expected[-1])}


def _alt(progress: Progress) -> str:
    said = [_("Line charts of your progress.")]
    if progress.hands:
        chips = _("Your result is {won} big blinds, and average luck would have made it {expected}.")
        said.append(chips.format(**_totals(progress)))
    if shares := list(progress.accuracy.values()):
        accuracy = _("Your accuracy went from {first} to {last}.")
        said.append(accuracy.format(first=percent(shares[0]), last=percent(shares[-1])))
    if points := progress.ratings:
        rating = _("Your puzzle rating went from {first} to {last}.")
        said.append(rating.format(first=number(points[0]), last=number(points[-1])))
    return sentences(*said)

"""Turns findings into a person's leak report, and keeps the hands that it points to."""

from functools import partial

from bot.coaching.leaks.screens import report_post
from bot.coaching.storage.imported import ImportedVerdicts
from bot.common.background import Worker
from bot.common.settings.people import People
from bot.discord_io.outgoing.posts import Post
from bot.table.requests.links import Links
from bot.table.rules.imported import ImportedHand
from bot.table.rules.leak_spots import STEPS, LeakSpots
from bot.table.storage.imported import ImportedHands
from engine.leaks.findings import Findings
from engine.leaks.report import Leak, report_on


class LeakReports:
    def __init__(
        self, hands: ImportedHands, verdicts: ImportedVerdicts, people: People, links: Links, thread: Worker
    ) -> None:
        self._hands, self._verdicts, self._people = hands, verdicts, people
        self._links, self._thread = links, thread

    async def post(self, user_id: int, findings: Findings[ImportedHand], note: str = "") -> Post:
        """Builds the report, with `note` above it. Only each leak's worst hands are stored."""
        report, own = report_on(findings), await self._people.get(user_id)
        spots = [await self._keep(user_id, leak) for leak in report.leaks]
        build = partial(report_post, report, spots, self._links.practice, note, as_text=own.table_as_text)
        return await self._thread.run(build)

    async def _keep(self, user_id: int, leak: Leak[ImportedHand]) -> LeakSpots:
        worst = [example for example in leak.worst if example.step < STEPS]
        numbers = await self._hands.add(user_id, [example.source for example in worst])
        for number, example in zip(numbers, worst, strict=True):
            await self._verdicts.add(user_id, number, example.verdicts)
        return LeakSpots.of(min(numbers, default=0), [example.step for example in worst])

"""Handles the Leak report button under `/holdem stats`, and the Worst hands buttons under any report."""

from bot.coaching.hands import ReviewedHands
from bot.coaching.leaks.reports import LeakReports
from bot.coaching.leaks.screens import OwnLeaks, WorstHands, worst_hands_post
from bot.coaching.storage.played import PlayedHands, findings_among
from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.worker_process import WorkerProcess
from bot.discord_io.incoming.routes import button
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.imported import ImportedHand
from bot.table.rules.leak_spots import LeakSpots
from bot.table.running.registry import Registry
from bot.table.words.advice.leaks import SPOTS_GONE
from engine.leaks.findings import Findings
from engine.leaks.kinds import kind_of

LATEST_HANDS = 2000
WORST_SHOWN = 3  # Any more would not fit a phone. Practice deals all that are kept.


class LeakHandlers:
    def __init__(
        self,
        reports: LeakReports,
        played: PlayedHands,
        hands: ReviewedHands,
        registry: Registry,
        links: Links,
        worker: Worker | WorkerProcess,
    ) -> None:
        self._reports, self._played, self._hands = reports, played, hands
        self._registry, self._links, self._worker = registry, links, worker

    @button(OwnLeaks)
    async def own_leaks(self, request: Request) -> None:
        with request.heavy_work():
            await request.require_coached()
            user_id = request.user.id
            # They may have left such a table, and could come back to it.
            uncoached = [session.id for session in await self._registry.uncoached(user_id)]
            findings: Findings[ImportedHand] = Findings()
            async for packed in self._played.latest(user_id, LATEST_HANDS, uncoached):
                findings += await self._worker.run(findings_among, packed, user_id)
            later = _("Hands from your game with coaching off will count here when it ends.")
            if not findings.score.decisions:
                none = _(
                    "I have no graded hands of yours yet. Play some, or bring a file to `/holdem review`."
                )
                raise Declined(later if uncoached else none)
            await request.reply(await self._reports.post(user_id, findings, later if uncoached else ""))

    @button(WorstHands)
    async def worst_hands(self, request: Request, press: WorstHands) -> None:
        with request.heavy_work():
            spots, worst, kind = LeakSpots(press.hand, press.steps), [], None
            for number, step in spots.each()[:WORST_SHOWN]:
                record = await self._hands.find(request, number)
                reviewed = (await self._hands.decisions(record, request.user.id)).get(step)
                if not (reviewed and reviewed.verdict and reviewed.verdict.fault):
                    raise Declined(_(SPOTS_GONE))
                kind = kind_of(reviewed.view.hand, reviewed.action, reviewed.verdict.fault)
                worst.append((record.session.game, reviewed))
            if kind is None:
                raise Declined(_(SPOTS_GONE))
            await request.reply(worst_hands_post(kind, worst, spots, self._links.practice))

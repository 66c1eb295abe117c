"""Handles the Hint and Review buttons, `/holdem review` and `/holdem stats`."""

from dataclasses import replace

from discord import Attachment
from discord.app_commands import describe

from bot.coaching.coach import Coach
from bot.coaching.grading import Grader
from bot.coaching.hands import ReviewedHands
from bot.coaching.hints import Explain
from bot.coaching.progress import ProgressCharts
from bot.coaching.rules.progress import Progress
from bot.coaching.screens import game_review, hand_review
from bot.coaching.stats import GAMES_COMPARED, stats_post
from bot.coaching.storage.grades import Grades
from bot.coaching.uploads.handlers import UploadHandlers
from bot.coaching.uploads.screens import with_invitation
from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import N_, _
from bot.discord_io.incoming.routes import EARLIER_GAME, Number, button, command
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Hint, Review
from bot.table.features.seat_message.dm_table import closable
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.imported import NO_GAME
from bot.table.rules.play import hosting, moves
from bot.table.rules.session import Session
from bot.table.running.registry import Registry
from bot.table.words.refusals import explain

COSTLIEST = 3  # Decisions in the review of a game.


class CoachingHandlers:
    def __init__(
        self,
        coach: Coach,
        registry: Registry,
        grader: Grader,
        grades: Grades,
        hands: ReviewedHands,
        charts: ProgressCharts,
        links: Links,
        uploads: UploadHandlers,
    ) -> None:
        self._coach, self._registry, self._grader, self._grades = coach, registry, grader, grades
        self._hands, self._charts, self._links, self._uploads = hands, charts, links, uploads

    @button(Hint, Explain)
    async def hint(self, request: Request, press: Hint | Explain) -> None:
        with request.heavy_work():
            session = await request.session()
            hosting.require_coaching(session)
            turn, page = (press.turn, press.page) if isinstance(press, Explain) else (session.game.turn, 0)
            moves.own_turn(session, request.user.id, turn)
            await self._coach.give_hint(request, session, page)

    @button(Review)
    async def review_button(self, request: Request, press: Review) -> None:
        if press.game_id != NO_GAME:
            await self._review_played(request, press.hand, None)
            return
        with request.heavy_work():
            record = await self._hands.find(request, press.hand)
            judged = await self._hands.decisions(record, request.user.id)
            await request.reply(hand_review(NO_GAME, record.session.game, judged, self._links.practice))

    @command("holdem review", N_("Review a game here, or any hand"))
    @describe(
        hand=N_("Review one hand instead"),
        game=EARLIER_GAME,
        file=N_("Hand histories, or a zip of them"),
        text=N_("A hand history, or a hand from memory"),
    )
    async def review(
        self,
        request: Request,
        hand: Number | None = None,
        game: Number | None = None,
        file: Attachment | None = None,
        text: str | None = None,
    ) -> None:
        if sum(map(bool, (hand or game, file, text))) > 1:
            raise Declined(
                _("I can review a `file`, some `text` or a game played here, but only one of them at a time.")
            )
        if file or text:
            await self._uploads.review(request, text or "", [file] if file else [])
            return
        try:
            await self._review_played(request, hand, game)
        except Denied as refusal:
            if refusal.denial is not Denial.NO_GAME:
                raise
            await request.reply(with_invitation(str(explain(refusal))))

    async def _review_played(self, request: Request, hand: int | None, game: int | None) -> None:
        with request.heavy_work():
            session = await request.session(game, begun=True)
            hosting.require_coaching(session)
            if not session.game.standalone:  # A table can close while its tournament goes on.
                await request.require_coached()
            post = await (self._of_hand(request, session, hand) if hand else self._of_game(request, session))
            await request.reply(closable(post) if request.in_dm else post)

    @command("holdem stats", N_("Your own record over time, in private"))
    async def stats(self, request: Request) -> None:
        with request.heavy_work():
            # Counts that move after each hand would be verdicts by another name.
            uncoached = [session.id for session in await self._registry.uncoached(request.user.id)]
            own = await self._grades.statistics(request.user.id, latest=GAMES_COMPARED, without=uncoached)
            try:
                await request.require_coached()
            except Denied:
                post = stats_post(own, Progress([], []), self._links.practice, left_out=True, withheld=True)
                await request.reply(post)
                return
            progress = await self._charts.read(request.user.id, uncoached)
            post = stats_post(own, progress, self._links.practice, left_out=bool(uncoached))
            sent = await request.update(post)  # The figures do not wait for the charts.
            if progress.hands or progress.ratings:
                await request.update(replace(post, picture=await self._charts.draw(progress)), sent)

    async def _of_hand(self, request: Request, session: Session, number: int) -> Post:
        await self._grader.catch_up(session.id)
        record = await request.finished_hand(session, number)
        if request.user.id not in record.played.dealt:
            raise Declined(_("You were not dealt into that hand. `/holdem history` retells it."))
        judged = await self._hands.decisions(record, request.user.id)
        return hand_review(session.id, record.session.game, judged, self._links.practice)

    async def _of_game(self, request: Request, session: Session) -> Post:
        """Builds the review of a game. In a tournament it covers every table that the player sat at."""
        game_ids = await self._registry.tables_played(session, request.user.id)
        for game_id in game_ids:
            await self._grader.catch_up(game_id)
        tally, slips = await self._grades.in_games(game_ids, request.user.id, COSTLIEST)
        if not tally.decisions:
            raise Declined(
                _("You have made no decision in a finished hand of this game. Play one, and ask again.")
            )
        costliest = []
        for game_id, slip in slips:
            record = await self._registry.finished_hand(game_id, slip.hand)
            costliest.append(
                (record.session.public, (await self._hands.decisions(record, request.user.id))[slip.step])
            )
        return game_review(session.public, tally, costliest, self._links.practice)

"""Gets hints and verdicts to people, asked for or not. A turn's Hint is worked out and mailed once."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import partial

from bot.coaching.grading import Grader
from bot.coaching.hints import HintPosts
from bot.coaching.rules.advice import advice_for
from bot.coaching.rules.grades import Known, verdicts
from bot.coaching.screens import latest_verdicts, short_verdict
from bot.common.background import Background, Worker
from bot.common.bus import Bus
from bot.common.second_process import SecondProcess
from bot.common.settings.people import People
from bot.common.words.language import speaking
from bot.common.words.text import link_back
from bot.discord_io.outgoing.notes import Notes
from bot.discord_io.outgoing.private import DirectMessages
from bot.discord_io.outgoing.wording import own_language
from bot.table.features.seat_message.keeper import VERDICT, SeatMessages
from bot.table.features.seat_message.panels import ShortVerdict
from bot.table.publishing.events import HandShown
from bot.table.requests.request import Request
from bot.table.rules.choices import as_graded
from bot.table.rules.events import Acted, CoachingTurnedOff, HandFinished, TurnBegan, TurnEnded
from bot.table.rules.play.schedule import persons_turn
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from engine.table.table import Turn


@dataclass(slots=True)
class _TurnHint:
    """Holds a turn's Hint, and where it has been shown."""

    turn: Turn
    told: HintPosts | None = None
    offered: bool = False
    mailed: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Coach:
    def __init__(
        self,
        registry: Registry,
        people: People,
        seat_messages: SeatMessages,
        notes: Notes,
        dms: DirectMessages,
        grader: Grader,
        thread: Worker,
        second_process: SecondProcess,
        background: Background,
    ) -> None:
        self._registry, self._people, self._notes, self._dms = registry, people, notes, dms
        self._seat_messages, self._thread, self._background = seat_messages, thread, background
        self._grader, self._second_process = grader, second_process
        self._advice: dict[int, _TurnHint] = {}  # By game, while a person is to act and may be coached.

    def listen(self, events: Bus[Session], deliveries: Bus[PublicView]) -> None:
        events.listen(TurnBegan, self._make_ready)
        deliveries.listen(HandShown, self._offer_hint)
        events.listen(TurnEnded, self._forget_hint)
        events.listen(CoachingTurnedOff, self._forget_hint)
        events.listen(Acted, self._judge_move)
        events.listen(HandFinished, self._judge_hand)

    async def give_hint(self, request: Request, session: Session, page: int = 0) -> None:
        """Shows the Hint to the player to act, who has asked for it. Pages from 1 explain it."""
        if (advice := self._advice.get(session.id)) and (told := await self._work_out(advice, session)):
            panel = await self._thread.run(told.panel, page) if page else told.panel(0)
            seen = await self._seat_messages.turn_into(request, session, panel)
            if not (page or advice.mailed or session.public.in_dm):
                advice.mailed = True
                public = session.public
                by_dm = replace(told.in_full, text=link_back(public.guild_id, public.channel_id))
                mail = partial(self._dms.send, request.user.id, by_dm, silent=seen)
                self._background.start(("mail", session.id), mail)

    async def _work_out(self, advice: _TurnHint, session: Session) -> HintPosts | None:
        """Works out the Hint, or returns None once the turn has passed."""
        if advice.turn.number != session.game.turn:
            return None
        async with advice.lock:
            if advice.told is None:
                view, reads = session.own_view(advice.turn.player.id), session.seat_reads
                worked_out = await self._second_process.run(self._thread, advice_for, view, reads)
                advice.told = HintPosts(session.id, session.game, worked_out)
                if self._advice.get(session.id) is advice:
                    self._grader.note(session.id, view, worked_out.if_followed)
        return advice.told if self._advice.get(session.id) is advice else None

    def _make_ready(self, session: Session, began: TurnBegan) -> None:
        if session.game.settings.coaching and not began.turn.player.computer:
            self._advice[session.id] = _TurnHint(began.turn)

    def _offer_hint(self, view: PublicView, shown: HandShown) -> None:
        session, advice = self._registry.held(view.id), self._advice.get(view.id)
        if session is None or advice is None or advice.offered or shown.resumed:
            return
        if advice.turn.number == view.game.turn and session.game.settings.coaching and persons_turn(session):
            advice.offered = True
            self._background.start(("hint", view.id), partial(self._hint_if_wanted, session, advice))

    async def _hint_if_wanted(self, session: Session, advice: _TurnHint) -> None:
        user_id = advice.turn.player.id
        own = await self._people.get(user_id)
        with speaking(own_language(own)):
            if (session.public.practice or own.auto_hints) and (
                told := await self._work_out(advice, session)
            ):
                await self._seat_messages.offer(session, user_id, told.panel(0))

    def _forget_hint(self, session: Session, _event: TurnEnded | CoachingTurnedOff) -> None:
        self._advice.pop(session.id, None)

    def _judge_move(self, session: Session, acted: Acted) -> None:
        """Offers a verdict after each move to someone who is alone with the computers."""
        if session.people_dealt_in == [acted.player_id]:
            self._offer_verdicts(session, acted.player_id, since=acted.step)

    def _judge_hand(self, session: Session, _finished: HandFinished) -> None:
        """Offers the verdicts on a finished hand.

        Among friends a verdict could give a hand away, so they wait for its end.
        """
        people = session.people_dealt_in
        for user_id in people if len(people) > 1 else ():
            self._offer_verdicts(session, user_id, since=0)

    def _offer_verdicts(self, session: Session, user_id: int, since: int) -> None:
        if session.game.settings.coaching:
            send = partial(self._send_verdicts, session, user_id, since, self._grader.known_in(session.id))
            self._background.start(("verdict", session.id), send)

    async def _send_verdicts(self, session: Session, user_id: int, since: int, known: Known) -> None:
        if not (await self._people.get(user_id)).auto_verdicts:
            return
        if judged := await self._second_process.run(self._thread, verdicts, session, user_id, since, known):
            made = as_graded(session, user_id, judged)
            game, decisions = session.game, [made[step] for step in judged]
            short = ShortVerdict(game.hand_number, partial(short_verdict, game, decisions))
            if await self._seat_messages.show_verdict(session.id, user_id, short):
                return
            post = partial(latest_verdicts, game, decisions)
            if not await self._notes.send(session.public.channel_id, user_id, VERDICT, post):
                await self._dms.send(user_id, post)

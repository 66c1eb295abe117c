"""Gets hints and verdicts to people, asked for or not. A turn's Hint is worked out and mailed once."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import partial

from bot.discord_ui.notes import Notes
from bot.discord_ui.posts import Post
from bot.discord_ui.private import DirectMessages
from bot.discord_ui.publisher import Shown
from bot.discord_ui.screens.coaching import Reviewed, hand_review, hint_post
from bot.discord_ui.screens.own_cards import link_back, own_view
from bot.storage.people import People
from bot.storage.records import Table
from bot.tables.background import Background, Worker
from bot.tables.grading import own_choices, verdicts
from bot.tables.schedule import Step, pending
from bot.tables.service import Tables
from engine.rules.hand import steps_taken
from engine.rules.state import CHOICES
from engine.strategy.hint import hint

_HINT, _VERDICT = "hint", "verdict"


@dataclass(slots=True)
class _Turn:
    number: int
    user_id: int
    post: Post | None = None
    offered: bool = False
    mailed: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Coach:
    def __init__(
        self, tables: Tables, people: People, dms: DirectMessages, notes: Notes, background: Background
    ) -> None:
        self.adviser = Worker("advice")
        self._tables, self._people, self._dms, self._notes = tables, people, dms, notes
        self._background = background
        self._turns: dict[int, _Turn] = {}
        # By game: the hand and step that verdicts have reached.
        self._judged: dict[int, tuple[int, int]] = {}

    async def give_hint(self, table: Table, user_id: int, *, asked: bool) -> None:
        """In the channel while their latest click allows, and by DM if they asked or it does not."""
        turn, channel_id = self._turn(table, user_id), table.public.channel_id
        async with turn.lock:
            turn.post = post = turn.post or await self.adviser.run(_hint_for, table, user_id)
            if self._turns.get(table.id) is not turn:
                return  # They have moved meanwhile.
            seen = await self._notes.send(channel_id, user_id, _HINT, post)
        if (asked or not seen) and not turn.mailed:
            turn.mailed = True
            by_dm = replace(post, text=link_back(table.public, None))
            self._background.start(("mail", table.id), partial(self._dms.send, user_id, by_dm))

    def shown(self, shown: Shown) -> None:
        table = self._tables.held(shown.view.id)
        actor = table.game.actor if table else None
        if table is None or actor is None or table.game.turn != shown.view.game.turn or shown.resumed:
            return
        if table.game.settings.coaching and pending(table) in (Step.CLOCK, Step.WAIT):
            turn = self._turn(table, actor.id)
            if not turn.offered:
                turn.offered = True
                self._background.start(("hint", table.id), partial(self._offer_hint, table, actor.id))

    def changed(self, table: Table) -> None:
        turn = self._turns.get(table.id)
        if turn and (turn.number != table.game.turn or not table.game.settings.coaching):
            del self._turns[table.id]
            if turn.post:
                self._background.start(("hint", table.id), partial(self._withdraw_hint, table, turn))
        self._offer_verdicts(table)
        if table.game.ending:
            self._judged.pop(table.id, None)

    def _turn(self, table: Table, user_id: int) -> _Turn:
        turn, now = _Turn(table.game.turn, user_id), self._tables.held(table.id)
        return self._turns.setdefault(table.id, turn) if now and now.game.turn == turn.number else turn

    async def _offer_hint(self, table: Table, user_id: int) -> None:
        if (await self._people.get(user_id)).auto_hints:
            await self.give_hint(table, user_id, asked=False)

    async def _withdraw_hint(self, table: Table, turn: _Turn) -> None:
        """Advice for a turn that has passed would mislead."""
        async with turn.lock:
            await self._notes.remove(table.public.channel_id, turn.user_id, _HINT)

    def _offer_verdicts(self, table: Table) -> None:
        """After each move to someone alone with the computers, and otherwise after the hand."""
        game, hand = table.game, table.game.hand
        reached = game.hand_number, steps_taken(hand) if hand else 0
        number, since = self._judged.setdefault(table.id, reached)
        people = [player.id for player in game.players if not player.computer]
        if hand is None or not (hand.over or len(people) == 1):
            return
        self._judged[table.id], since = reached, since if number == game.hand_number else 0
        moved = {game.dealt[e.seat] for e in [e for e in hand.log if e.kind in CHOICES][since:]}
        for user_id in moved.intersection(people) if game.settings.coaching else ():
            self._background.start(("verdict", table.id), partial(self._send_verdicts, table, user_id, since))

    async def _send_verdicts(self, table: Table, user_id: int, since: int) -> None:
        if not (await self._people.get(user_id)).auto_verdicts:
            return
        if judged := await self.adviser.run(verdicts, table, user_id, since):
            made = own_choices(table, user_id)
            post = hand_review(table.game, [Reviewed(*made[step], each) for step, each in judged.items()])
            if not await self._notes.send(table.public.channel_id, user_id, _VERDICT, post):
                await self._dms.send(user_id, post)


def _hint_for(table: Table, user_id: int) -> Post:
    view = own_view(table, user_id)
    return hint_post(table.game, view, hint(view, table.seat_reads))

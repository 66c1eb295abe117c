"""Handles `/practice mistakes`."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from discord import ButtonStyle

from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.common.words.language import N_, _, number
from bot.common.words.text import dotted, relative, sentences
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import MAX_ID, Button, Press
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.practice.answers import answer_post
from bot.practice.buttons import DealMistake, PosePuzzle
from bot.practice.illustrator import Illustrator
from bot.practice.questions import CLOSED, chosen, question
from bot.practice.rules.mistakes import Backlog, Focus, Mistake
from bot.practice.rules.spots import Spot
from bot.practice.storage.mistakes import Dealt, Mistakes
from bot.practice.story import voice_at
from bot.table.requests.request import Request
from bot.table.rules.choices import own_choices
from bot.table.rules.scene import scene_of
from bot.table.running.registry import Registry
from bot.table.storage.games import Games
from bot.table.words.advice.facts import action_words
from engine.puzzles.solution import buttons_at, solve
from engine.rules.state import Action
from engine.strategy.reads import Read


class AnswerMistake(Press, custom_id="0:{ticket}:solve-mistake:{answer}"):
    """Answers a mistake that was dealt again."""

    ticket: int
    answer: int


class _Recalled(NamedTuple):
    spot: Spot
    reads: list[Read]
    played: Action

    @property
    def actions(self) -> list[Action]:
        return buttons_at(self.spot.view.hand)


class MistakeHandlers:
    def __init__(
        self,
        mistakes: Mistakes,
        games: Games,
        registry: Registry,
        illustrator: Illustrator,
        thread: Worker,
        rng: Random,
        now: Callable[[], float],
    ) -> None:
        self._mistakes, self._games, self._registry = mistakes, games, registry
        self._illustrator, self._thread, self._rng, self._now = illustrator, thread, rng, now

    @command("practice mistakes", N_("Play your own marked-down decisions again, costliest first"))
    async def mistakes(self, request: Request) -> None:
        await self.deal(request, DealMistake(anew=False))

    @button(DealMistake)
    async def deal(self, request: Request, press: DealMistake) -> None:
        with request.heavy_work():
            await request.require_coached()
            anew, focus = press.anew, Focus(press.game_id, min(press.hand, MAX_ID))
            # They may have left such a table, and could come back to it.
            uncoached = [session.id for session in await self._registry.uncoached(request.user.id)]
            backlog, recalled = await self._first_due(request.user.id, focus, uncoached)
            if not backlog.first or not recalled:
                await (request.reply if anew else request.update)(
                    _none_due(backlog, left_out=bool(uncoached))
                )
                return
            ticket, dealt = self._rng.randint(1, MAX_ID), Dealt(mistake=backlog.first, focus=focus)
            await self._mistakes.dealt.pose(request.user.id, request.guild_id, ticket, dealt)
            footer = dotted(_source(backlog.first), _("Due now: {count}").format(count=number(backlog.due)))
            answer = partial(AnswerMistake, ticket)
            post = question(_("Your own hand, again"), recalled.spot, recalled.actions, answer, footer)
            await self._illustrator.show(request, post, recalled.spot, anew=anew)

    @button(AnswerMistake)
    async def answer(self, request: Request, press: AnswerMistake) -> None:
        with request.heavy_work():
            await request.require_coached()
            user_id = request.user.id
            ticket, dealt = await self._mistakes.dealt.open_for(user_id) or (0, None)
            recalled = dealt and ticket == press.ticket and await self._recall(user_id, dealt.mistake)
            if not dealt or not recalled:
                raise Declined(_(CLOSED))
            spot = recalled.spot
            played = chosen(recalled.actions, press.answer)
            solution = await self._thread.run(solve, spot.view, recalled.reads, recalled.actions)
            solved = solution.to(played).right
            after = await self._mistakes.answer(user_id, ticket, dealt.mistake, self._now(), solved=solved)
            if after is None:
                raise Declined(_(CLOSED))
            onward = Button(_("Next"), DealMistake(False, *dealt.focus), ButtonStyle.primary)
            outcome = _outcome(recalled, after.due_at)
            post = answer_post(spot, solution, played, outcome, [onward], _source(dealt.mistake))
            await self._illustrator.show(request, post, spot)

    async def _first_due(
        self, user_id: int, focus: Focus, uncoached: list[int]
    ) -> tuple[Backlog, _Recalled | None]:
        while True:
            backlog = await self._mistakes.backlog(user_id, self._now(), focus, uncoached)
            if not backlog.first:
                return backlog, None
            if recalled := await self._recall(user_id, backlog.first):
                return backlog, recalled
            await self._mistakes.retire(user_id, backlog.first)

    async def _recall(self, user_id: int, mistake: Mistake) -> _Recalled | None:
        """Loads the spot of a mistake, or returns None if its hand is gone or damaged."""
        try:
            record = await self._games.hand(mistake.game_id, mistake.hand)
        except NewerSave:
            raise
        except UnreadableSave:
            return None
        if not record or not (choice := own_choices(record.session, user_id).get(mistake.step)):
            return None
        players = scene_of(record.session.game, record.played, chances={}).players
        spot = Spot(choice[0], [player.name for player in players], mistake.hand, players[-1].on_button)
        return _Recalled(spot, record.session.seat_reads, choice[1])


def _source(mistake: Mistake) -> str:
    return _("Game {game}, hand {hand}").format(game=mistake.game_id, hand=mistake.hand)


def _outcome(recalled: _Recalled, due_at: float | None) -> str:
    then = action_words(recalled.spot.view, recalled.played, voice_at(recalled.spot))
    again = _("It comes back {when}.").format(when=relative(due_at)) if due_at else _("This one is learned.")
    return sentences(_("In the game you chose: {action}.").format(action=then), again)


def _none_due(backlog: Backlog, *, left_out: bool) -> Post:
    """Builds the reply for when no mistake is due.

    `left_out` says that a game of theirs has coaching off. Whether it holds a mistake is not told.
    """
    later = (
        _("Any mistakes in your game with coaching off will come up here when it ends.") if left_out else ""
    )
    if backlog.next_at:
        soon = _("None is due now. The next comes back {when}.").format(when=relative(backlog.next_at))
        body = sentences(soon, later)
    else:
        body = later or _(
            "You have none to practise. Whatever the coach marks down in your games will come up here."
        )
    puzzles = Button(_("Puzzles"), PosePuzzle(anew=False), ButtonStyle.primary)
    return Post(title=_("Your mistakes"), body=body, colour=SLATE, rows=[[puzzles]])

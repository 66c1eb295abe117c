"""Handles Practise this, which deals the worst spots of a leak again, one after another."""

from discord import ButtonStyle

from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.words.language import _
from bot.common.words.text import sentences
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.buttons import Button, Press
from bot.practice.answers import answer_post
from bot.practice.buttons import DealLeak, PosePuzzle
from bot.practice.illustrator import Illustrator
from bot.practice.questions import number_of, question
from bot.practice.rules.spots import Spot
from bot.practice.story import voice_at
from bot.table.requests.request import Request
from bot.table.rules.leak_spots import LeakSpots
from bot.table.storage.imported import ImportedHands
from bot.table.words.advice.facts import action_words
from bot.table.words.advice.leaks import SPOTS_GONE
from engine.coach.review import choices
from engine.puzzles.solution import buttons_at, solve
from engine.rules.positions import position_names
from engine.rules.state import Action
from engine.strategy.reads import Read


class AnswerLeak(Press, custom_id="{answer}:{hand}:solve-leak:{steps}"):
    """Answers the first of some `LeakSpots`."""

    answer: int  # Its place among the buttons, since a file's amounts may be too long for an id.
    hand: int
    steps: int


class LeakPractice:
    def __init__(self, hands: ImportedHands, illustrator: Illustrator, thread: Worker) -> None:
        self._hands, self._illustrator, self._thread = hands, illustrator, thread

    @button(DealLeak)
    async def deal(self, request: Request, press: DealLeak) -> None:
        with request.heavy_work():
            spots = LeakSpots(press.hand, press.steps)
            spot, _reads, _then = await self._recall(request, spots)
            actions = buttons_at(spot.view.hand)
            places = {number_of(action): place for place, action in enumerate(actions)}
            left = _("Spots left: {count}").format(count=len(spots.each()))
            post = question(
                _("Your own hand, again"), spot, actions, lambda it: AnswerLeak(places[it], *spots), left
            )
            await self._illustrator.show(request, post, spot, anew=press.anew)

    @button(AnswerLeak)
    async def answer(self, request: Request, press: AnswerLeak) -> None:
        with request.heavy_work():
            spots = LeakSpots(press.hand, press.steps)
            spot, reads, then = await self._recall(request, spots)
            actions = buttons_at(spot.view.hand)
            if press.answer >= len(actions):
                raise Declined(_(SPOTS_GONE))
            solution = await self._thread.run(solve, spot.view, reads, actions)
            chose = _("In the game you chose: {action}.")
            outcome = chose.format(action=action_words(spot.view, then, voice_at(spot)))
            if spots.rest.steps:
                onward = Button(_("Next"), DealLeak(False, *spots.rest), ButtonStyle.primary)
            else:
                outcome = sentences(outcome, _("That was the last spot of this leak."))
                onward = Button(_("Puzzles"), PosePuzzle(anew=False))
            post = answer_post(spot, solution, actions[press.answer], outcome, [onward])
            await self._illustrator.show(request, post, spot)

    async def _recall(self, request: Request, spots: LeakSpots) -> tuple[Spot, tuple[Read, ...], Action]:
        """Returns the first spot, the reads that it was played on, and what was chosen then."""
        await request.require_coached()
        if kept := await self._hands.get(request.user.id, spots.hand):
            for step, view, action in choices(kept.view):
                if step == spots.step:
                    spot = Spot(view, position_names(view.hand), spots.hand, decimals=kept.decimals)
                    return spot, kept.reads, action
        raise Declined(_(SPOTS_GONE))

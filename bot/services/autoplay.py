"""Makes the move that is due when nobody clicks. It shuffles, and asks the computer players."""

from collections.abc import Callable
from functools import partial
from random import Random

from numpy.random import default_rng

from bot.domain import dealing, moves
from bot.domain.events import Move
from bot.domain.home_rules import twice
from bot.domain.schedule import Due, pending
from bot.domain.session import Session
from bot.services.background import Worker
from bot.storage.people import People
from engine.cards import DECK
from engine.players.characters import CHARACTERS
from engine.rules.state import CALL, Action
from engine.table.table import Turn

_SEED_BITS = 128


class Autoplay:
    def __init__(self, rng: Random, now: Callable[[], float], people: People) -> None:
        self._shuffler, self._now, self._people = rng, now, people
        # The computers have a generator of their own, so their choices say nothing of the deck.
        self._computers_rng = default_rng(rng.getrandbits(_SEED_BITS))
        self._computers_thread = Worker("computers")

    async def due_move(self, session: Session) -> Move:
        """It is right only for as long as the session stays on the same turn."""
        match pending(session), session.game.table.to_act:
            case Due.DEAL, _:
                return lambda due: dealing.deal_hand(due, self._shuffler.sample(DECK, len(DECK)), self._now())
            case Due.DEALER, _ if deciding := twice.who_decides(session.game):
                saved = {who: (await self._people.get(who)).run_twice for who in deciding}
                return partial(twice.ask, saved=saved)
            case Due.DEALER | Due.TWICE, _:
                return dealing.deal_on
            case Due.COMPUTER, Turn() as turn:
                return partial(moves.act, turn=turn, action=await self._decide(session, turn))
            case Due.CHECK_FOLD, Turn() as turn:
                return partial(dealing.check_or_fold, turn=turn)
            case Due.CALL, Turn() as turn:
                return partial(moves.act, turn=turn, action=CALL)
            case Due.CLOCK, Turn() as turn:
                return lambda due: dealing.run_out(due, turn, self._now())
            case Due.WAIT, _:
                return dealing.fall_idle
            case _:
                return dealing.abandon

    async def _decide(self, session: Session, turn: Turn) -> Action:
        player = CHARACTERS[turn.player.name].at(session.game.settings.difficulty)
        view = session.deal.view(turn.hand, turn.seat)
        return await self._computers_thread.run(player.decide, view, session.seat_reads, self._computers_rng)

"""Makes the move that is due when nobody clicks. It seals the decks, deals, and asks the computer players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from numpy.random import default_rng

from bot.common.background import QuickWork, Worker
from bot.common.second_process import SecondProcess
from bot.common.settings.people import People
from bot.table.rules.events import Change, Move
from bot.table.rules.home_rules import twice
from bot.table.rules.play import dealing, deals, moves
from bot.table.rules.play.schedule import Due, pending
from bot.table.rules.sealing import moves as sealing
from bot.table.rules.sealing.runs import SealedRun
from bot.table.rules.session import Session
from engine.cards import Cards
from engine.players.habits import LEVELS
from engine.players.regulars import character_of
from engine.players.sound_play import needs_calculation
from engine.rules.state import CALL, Action
from engine.sealing.decks import SEED_BYTES, fingerprint_of, run_of
from engine.table.table import Turn

_SEED_BITS = 128

DeckSource = Callable[[Session], Cards]


class Autoplay:
    def __init__(
        self,
        rng: Random,
        now: Callable[[], float],
        people: People,
        quick: QuickWork,
        second_process: SecondProcess,
        decks: DeckSource = sealing.next_deck,
    ) -> None:
        """Tests replace `decks`, to stack them."""
        self._rng, self._now, self._people, self._decks = rng, now, people, decks
        # The computers have a generator of their own, so their choices say nothing of the deck.
        self._computers_rng = default_rng(rng.getrandbits(_SEED_BITS))
        self._quick, self._second_process, self._solving_thread = quick, second_process, Worker("solving")
        self._sealing_thread, self._counting_thread = Worker("sealing"), Worker("counting")

    async def due_move(self, session: Session) -> Move:
        """Works out the move that is due. It is right only while the session stays on the same turn."""
        match pending(session), session.game.table.to_act:
            case Due.DEAL, _:
                return await self._seal_or_deal(session)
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
            case Due.OFFER, _:
                return deals.time_out
            case Due.WAIT, _:
                return dealing.fall_idle
            case Due.HELD, _:
                return Change
            case _:
                return dealing.give_up

    async def with_sealed_decks(self, lobby: Session) -> Session:
        """Seals a lobby's first decks.

        They count as posted, since a lobby shows their fingerprint and is closed if it cannot be shown.
        """
        return (await self._sealing(first_hand=1, posted=True))(lobby).session

    async def new_run(self, first_hand: int) -> tuple[bytes, SealedRun]:
        """Seals a new run of decks, and returns it with its seed."""
        seed = self._rng.randbytes(SEED_BYTES)
        fingerprint = await self._sealing_thread.run(fingerprint_of, seed, run_of(first_hand))
        return seed, SealedRun(fingerprint, first_hand)

    async def _seal_or_deal(self, session: Session) -> Move:
        first_hand = sealing.first_unsealed(session.public)
        return await self._sealing(first_hand, posted=False) if first_hand else self._deal

    async def _sealing(self, first_hand: int, *, posted: bool) -> Move:
        seed, run = await self.new_run(first_hand)
        return partial(sealing.seal, seed=seed, run=replace(run, posted=posted))

    def _deal(self, session: Session) -> Change:
        if sealing.unposted(session.public):
            return Change(session)  # The report that it is posted makes the deal fall due again.
        return dealing.deal_hand(session, self._decks(session), self._now())

    async def _decide(self, session: Session, turn: Turn) -> Action:
        player = character_of(turn.player.name).at(session.game.settings.difficulty)
        view, solves = session.own_view(turn.player.id), LEVELS[player.difficulty].balanced
        decide = partial(player.decide, view, session.seat_reads)
        if not (solves or needs_calculation(view)):
            return await self._quick.run(decide, self._computers_rng)
        thread = self._solving_thread if solves else self._counting_thread
        # Another process would draw from a copy of the generator, and the next move would get the same draws.
        rng = self._computers_rng.spawn(1)[0] if self._second_process.in_use else self._computers_rng
        return await self._second_process.run(thread, decide, rng)

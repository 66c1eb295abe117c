"""Makes one person's proof of a finished hand."""

from dataclasses import replace

from bot.common.background import Worker
from bot.common.errors import Denial, Denied
from bot.table.rules.sealing.moves import run_for
from bot.table.rules.sealing.runs import SealedRun
from bot.table.rules.session import HandRecord, Session
from bot.table.storage.games import Games
from engine.sealing.decks import RUN, run_of
from engine.sealing.proofs import CutWords, Proof, prove


class Proofs:
    def __init__(self, games: Games) -> None:
        self._games, self._thread = games, Worker("proofs")

    async def of(self, session: Session, record: HandRecord, reader: int) -> tuple[Proof, SealedRun]:
        """Returns a hand's proof, and its run as that had been cut by then.

        `session` is the game as it stands.
        """
        number = record.played.number
        keeper = await self._keeper(session, number)
        run = run_for(keeper.public, number)
        if run is None:
            raise Denied(Denial.NO_PROOF, hand=number)
        run = replace(run, cuts=tuple(run.cuts_for(number)))
        return await self._thread.run(proof_for, record, reader, run, keeper.seeds[run.first_hand]), run

    async def _keeper(self, session: Session, hand: int) -> Session:
        """Finds the session that holds a hand's seed.

        A run that the game has dropped is in the record of its last hand.
        """
        if run_for(session.public, hand):
            return session
        last = await self._games.hand(session.id, (run_of(hand) + 1) * RUN)
        return last.session if last else session


def proof_for(record: HandRecord, reader: int, run: SealedRun, seed: bytes) -> Proof:
    session, number = record.session, record.played.number
    own = session.view_for(reader)
    return prove(
        seed,
        run.fingerprint,
        number,
        [CutWords(hash=cut.hash.hex(), words=cut.words) for cut in run.cuts_for(number)],
        deal=session.deal,
        house=session.game.settings.house,
        seen={*record.played.hand.public_cards, *(own.cards if own else ())},
    )

"""Handles `/holdem verify`."""

import logging

from discord.app_commands import describe

from bot.common.words.language import N_
from bot.discord_io.incoming.routes import EARLIER_GAME, Number, command
from bot.table.features.verify.screens import failed, proven
from bot.table.requests.request import Request
from bot.table.running.proofs import Proofs
from engine.sealing.proofs import Forgery, check

log = logging.getLogger(__name__)


class VerifyHandlers:
    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs

    @command("holdem verify", N_("Check that a finished hand was dealt fairly, and get its proof"))
    @describe(hand=N_("The hand's number (the last one finished)"), game=EARLIER_GAME)
    async def verify(self, request: Request, hand: Number | None = None, game: Number | None = None) -> None:
        session = await request.session(game, begun=True)
        record = await request.finished_hand(session, hand or session.game.hands_played)
        with request.heavy_work():
            proof, run = await self._proofs.of(session, record, request.user.id)
        try:
            check(proof)
        except Forgery as forgery:
            log.error("Game %s, hand %s: its proof fails (%s)", session.id, proof.hand, forgery.flaw.name)
            await request.reply(failed(session.public, proof, forgery))
        else:
            await request.reply(proven(session.public, proof, run))

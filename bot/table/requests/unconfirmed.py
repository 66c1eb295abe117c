"""Answers a request whose commit the database did not confirm: first that, and then what became of it."""

import asyncio
from contextlib import suppress

from bot.common.storage.errors import Outcome, Unconfirmed
from bot.common.words.language import N_, _
from bot.discord_io.outgoing.transport import FAILURES, TOKEN_LIFE, steady
from bot.table.requests.request import Request

ASK_EVERY = 5  # Seconds.
_LONGEST_WAIT = TOKEN_LIFE - 60  # The request has used some of its token's life already.

_WORDS = {
    Outcome.PENDING: N_(
        "The database stopped answering while it was saving that, so I do not know yet whether it counted. "
        "I will tell you here when I do."
    ),
    Outcome.SAVED: N_("The database is back, and that was saved. Do not do it again."),
    Outcome.NOT_SAVED: N_("The database is back, and that was not saved. Try again."),
    Outcome.UNKNOWABLE: N_(
        "I could not find out whether that was saved. Once the database is back, the table shows what was. "
        "Look before you try again."
    ),
}


async def tell_outcome(request: Request, commit: Unconfirmed) -> None:
    with suppress(*FAILURES):
        await request.reply(_(_WORDS[Outcome.PENDING]))
    outcome, deadline = Outcome.PENDING, steady() + _LONGEST_WAIT
    while outcome is Outcome.PENDING:
        await asyncio.sleep(ASK_EVERY)
        outcome = await commit.outcome() if steady() < deadline else Outcome.UNKNOWABLE
    with suppress(*FAILURES):
        await request.reply(_(_WORDS[outcome]))

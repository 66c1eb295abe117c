"""Retries a background job's call to Discord, and gives up quietly."""

import logging
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial

from bot.common.background import Background, Job
from bot.common.retries import retry
from bot.common.storage.errors import StorageError
from bot.discord_io.outgoing.transport import FAILURES, describe, is_refusal

log = logging.getLogger(__name__)

RETRIES = 5, 15, 60  # Seconds after each failure. They end while Discord still knows a repeat of a post.
_ERRORS = (*FAILURES, StorageError)


def may_pass(error: BaseException) -> bool:
    """Returns whether another try could succeed: Discord or the database failed, and did not refuse."""
    return isinstance(error, _ERRORS) and not is_refusal(error)


async def keep_trying(
    background: Background, key: Hashable, job: Job, failure: str, waits: Sequence[float] = RETRIES
) -> None:
    """Log `failure` for each try that fails. Shutdown, or a new job under `key`, ends the tries."""

    async def logged() -> None:
        try:
            await job()
        except _ERRORS as error:
            log.info("%s (%s)", failure, describe(error))
            raise

    with suppress(*_ERRORS):
        await retry(logged, waits, when=may_pass, sleep=partial(background.sleep, key))

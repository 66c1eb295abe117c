import asyncio
from functools import partial

import pytest

from bot.common.background import Background
from bot.common.retries import retry


async def fail(errors):
    if errors:
        raise errors.pop(0)
    return "done"


def is_outage(error):
    return isinstance(error, OSError)


@pytest.mark.parametrize(
    ("errors", "outcome", "waited"),
    [
        ([], "'done'", []),
        ([OSError(), OSError()], "'done'", [1, 5]),
        ([OSError(), OSError(), OSError("last")], "OSError('last')", [1, 5]),
        ([OSError(), KeyError()], "KeyError()", [1]),
    ],
)
async def test_it_backs_off_until_success_another_error_or_the_last_wait(errors, outcome, waited):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    trying = retry(lambda: fail(errors), (1, 5), when=is_outage, sleep=sleep)
    (result,) = await asyncio.gather(trying, return_exceptions=True)
    assert (repr(result), waits) == (outcome, waited)


@pytest.mark.parametrize("replaced", [False, True])
async def test_a_waiting_retry_ends_at_shutdown_or_when_another_job_takes_its_key(replaced):
    background, errors = Background(), [OSError(), OSError()]
    sleep = partial(background.sleep, "key")
    trying = asyncio.create_task(retry(partial(fail, errors), [60], when=is_outage, sleep=sleep))
    await asyncio.sleep(0)
    if replaced:
        background.after(0, "key", partial(fail, []))
    else:
        await background.close()
    await asyncio.wait([trying], timeout=5)
    assert (trying.cancelled(), len(errors)) == (True, 1)
    await background.close()

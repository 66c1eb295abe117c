import asyncio
import os
import signal
import sys
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from bot.common.worker_process import WorkerProcess

KILLED_WITH_A_WORKER = """
import asyncio, os
from bot.common.worker_process import WorkerProcess
worker = WorkerProcess()
print(asyncio.run(worker.run(os.getpid)), flush=True)
os.kill(os.getpid(), 9)
"""


async def test_the_jobs_of_a_killed_worker_are_done_by_the_next():
    worker = WorkerProcess()
    first = await worker.run(os.getpid)
    jobs = asyncio.gather(worker.run(time.sleep, 0.5), *(worker.run(abs, -number) for number in range(5)))
    await asyncio.sleep(0)
    os.kill(first, signal.SIGKILL)
    assert await jobs == [None, 0, 1, 2, 3, 4]


async def test_a_job_that_kills_its_worker_fails_alone():
    worker = WorkerProcess()
    deadly, harmless = await asyncio.gather(
        worker.run(os._exit, 1), worker.run(abs, -1), return_exceptions=True
    )
    assert (type(deadly), harmless) == (BrokenProcessPool, 1)


async def test_a_worker_that_dies_is_replaced():
    worker = WorkerProcess()
    first = await worker.run(os.getpid)
    with pytest.raises(BrokenProcessPool):
        await worker.run(os._exit, 1)
    assert len({os.getpid(), first, await worker.run(os.getpid)}) == 3


async def test_a_worker_ends_when_idle_but_never_in_a_job():
    worker = WorkerProcess(idle_seconds=0.05)
    first, _ = await asyncio.gather(worker.run(os.getpid), worker.run(time.sleep, 0.2))
    assert await worker.run(os.getpid) == first
    await asyncio.sleep(0.1)
    assert await worker.run(os.getpid) != first


async def test_a_worker_does_not_outlive_a_killed_bot():
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.DEVNULL}
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_WITH_A_WORKER, **pipes)
    # The worker holds the same pipe, so the output ends only when it has gone too.
    printed, _ = await asyncio.wait_for(bot.communicate(), 60)
    assert int(printed) != bot.pid

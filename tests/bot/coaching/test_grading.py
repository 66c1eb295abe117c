"""The grader's second process."""

import asyncio
import os
import signal

from sqlalchemy import delete, update

from bot.coaching.grading import Grader
from bot.coaching.storage.grades import Grades
from bot.common.background import Background
from bot.common.bus import Bus
from bot.common.second_process import SecondProcess
from bot.common.storage.schema import hands, slips, verdicts
from bot.common.worker_process import WorkerProcess


async def test_the_hands_that_a_killed_grader_held_are_graded(room):
    await room.start(room.ada, room.ben, computers=0)
    for person in room.ada, room.ben, room.ada:
        await room.press(person, "Fold")
    async with room.app.database.write() as connection:
        for change in delete(verdicts), delete(slips), update(hands).values(graded=False):
            await connection.execute(change)
    assert len(await Grades(room.app.database).ungraded()) == 3

    worker, background = WorkerProcess(), Background()
    process_id = await worker.run(os.getpid)
    os.kill(process_id, signal.SIGSTOP)  # So that it finishes none of them.
    room.app.lag.busy = True
    grader = Grader(
        room.app.games,
        Grades(room.app.database),
        background,
        Bus(),
        SecondProcess(worker, room.app.lag),
        room.app.lag,
    )
    await grader.restore(lambda _guild_id: True)
    while not worker._jobs:  # noqa: ASYNC110
        await asyncio.sleep(0)
    os.kill(process_id, signal.SIGKILL)
    await background.close(grace=60)
    assert not await Grades(room.app.database).ungraded()

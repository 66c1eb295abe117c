"""A busy bot's calculations, in its second process."""

import os
import signal
from random import Random

import pytest

from bot.common.background import QuickWork, Worker
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.worker_process import WorkerProcess
from bot.table.rules.play import moves
from bot.table.running.autoplay import Autoplay
from engine.rules.state import CALL
from tests.bot.room import words


@pytest.fixture
async def process():
    process = WorkerProcess()
    yield process
    process._pool.shutdown()


async def test_only_a_busy_bot_uses_it_and_no_table_waits_for_it_to_start(process):
    lag, thread = LagMonitor(lambda: 0), Worker("test")
    second = SecondProcess(process, lag)
    assert await second.for_grading(thread).run(os.getpid) == os.getpid()
    lag.busy = True
    assert await second.run(thread, os.getpid) == os.getpid()
    started = await second.for_grading(thread).run(os.getpid)
    assert await second.run(thread, os.getpid) == started != os.getpid()
    lag.busy = False
    assert await second.run(thread, os.getpid) == os.getpid()


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_tables_do_without_one_that_dies_or_hangs(process, monkeypatch, fault):
    monkeypatch.setattr("bot.common.second_process.LONGEST_WAIT", 0.2)
    lag, thread = LagMonitor(lambda: 0), Worker("test")
    second, lag.busy = SecondProcess(process, lag), True
    os.kill(started := await process.run(os.getpid), fault)
    assert await second.run(thread, os.getpid) == os.getpid()
    assert not second.in_use
    if fault == signal.SIGSTOP:
        os.kill(started, signal.SIGCONT)
    assert await second.for_grading(thread).run(os.getpid) != os.getpid()
    assert second.in_use


async def test_a_hint_from_it_is_the_same(room, process, monkeypatch):
    hints = []
    for busy in False, True:
        room.channel = room.guild.create_text_channel(f"busy-{busy}")
        room.stack("7s2h", "AsAh")
        await room.start(room.ada, room.ben, computers=0)
        if busy:
            await process.run(os.getpid)
            room.app.lag.busy, room.app.second_process._process = True, process
            monkeypatch.setattr("bot.coaching.rules.advice.study", None)  # Only the process still has it.
        await room.press(room.ada, "Hint")
        hints.append((words(room.seat(room.ada)), await room.explained(room.ada)))
    assert "Hint: Raise" in hints[0][0]
    assert hints[0] == hints[1]


async def test_a_computers_moves_in_it_each_get_their_own_draws(room, process, monkeypatch):
    await room.start(room.ada, computers=1, level="hard")
    session, lag = await room.saved(), LagMonitor(lambda: 0)
    session = moves.act(session, session.game.table.to_act, CALL).session
    await process.run(os.getpid)
    lag.busy, first_draws, run = True, [], process.run_once

    async def noting(decide, rng):
        action = await run(decide, rng)
        first_draws.append(rng.random())
        return action

    monkeypatch.setattr(process, "run_once", noting)
    autoplay = Autoplay(Random(1), lambda: 0, room.app.people, QuickWork(), SecondProcess(process, lag))
    for _ in range(3):
        moved = (await autoplay.due_move(session))(session).session
        assert moved.game.turn > session.game.turn
    assert len(set(first_draws)) == 3

import asyncio

from bot.common.background import PIECES_A_TURN, QuickWork


async def test_a_pile_of_quick_work_lets_other_tasks_run_between_its_pieces():
    quick, done = QuickWork(), []

    async def query():
        for _ in range(6):
            await asyncio.sleep(0)
        return len(done)

    *_, done_by_then = await asyncio.gather(*(quick.run(done.append, n) for n in range(100)), query())
    assert done == list(range(100))
    assert done_by_then <= 3 * PIECES_A_TURN < 100

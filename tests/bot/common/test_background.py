import asyncio

from bot.common.background import PIECES_A_TURN, Background, QuickWork, Rounds


async def test_a_pile_of_quick_work_lets_other_tasks_run_between_its_pieces():
    quick, done = QuickWork(), []

    async def query():
        for _ in range(6):
            await asyncio.sleep(0)
        return len(done)

    *_, done_by_then = await asyncio.gather(*(quick.run(done.append, n) for n in range(100)), query())
    assert done == list(range(100))
    assert done_by_then <= 3 * PIECES_A_TURN < 100


async def test_changes_during_a_round_share_the_next_one():
    steps, finish = [], asyncio.Event()

    async def job():
        steps.append("begun")
        await finish.wait()
        steps.append("ended")

    rounds = Rounds(Background(), "card", job)
    rounds.wake()
    await asyncio.sleep(0)
    for _ in range(3):
        rounds.wake()
        await asyncio.sleep(0)
    finish.set()
    await rounds.run()
    await asyncio.sleep(0)
    assert steps == ["begun", "ended"] * 2


async def test_a_change_that_cannot_wait_takes_the_slack_out_of_a_round():
    background, ran = Background(), []

    async def job():
        ran.append("round")

    rounds = Rounds(background, "table", job)
    rounds.not_before = asyncio.get_running_loop().time()
    rounds.wake(slack=3600)
    await asyncio.sleep(0)
    assert not ran
    rounds.not_before = asyncio.get_running_loop().time() + 3600
    rounds.wake()
    await asyncio.sleep(0)
    assert not ran
    rounds.not_before = 0
    rounds.wake(slack=3600)
    await asyncio.sleep(0)
    assert ran == ["round"]
    assert not background.waiting("table")

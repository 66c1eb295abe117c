import asyncio
from random import Random
from unittest.mock import Mock

import pytest

from bot.discord_io.outgoing.allowance import GLOBAL_RATE
from bot.discord_io.outgoing.transport import Transport
from tests.bot.room import open_room, words

JUNK = "7s2h", "7h2d", "7d2c", "7c2s", "8s3h", "8h3d", "8d3c", "8c3s", "9s4h", "9h4d"


class Hasty(asyncio.SelectorEventLoop):
    """It skips to the next timer, where another loop would wait for it."""

    def __init__(self):
        super().__init__()
        self.now = 0
        self._selector.select = self._skip

    def _skip(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now


def arrivals(requests, rate, longest_delay=0, failing=False, answer_takes=0):
    """The times at which Discord would count them."""
    times, rng = [], Random(1)

    async def create_dm(_user):
        await asyncio.sleep(rng.uniform(0, longest_delay))
        times.append(asyncio.get_running_loop().time())
        await asyncio.sleep(answer_takes)
        if failing:
            raise ConnectionResetError
        return Mock()

    async def all_at_once():
        transport = Transport(Mock(create_dm=create_dm), rate)
        await asyncio.gather(*(transport.open_dm(1) for _ in range(requests)), return_exceptions=failing)

    with asyncio.Runner(loop_factory=Hasty) as runner:
        runner.run(all_at_once())
    return times


@pytest.mark.parametrize("failing", [False, True])
@pytest.mark.parametrize("longest_delay", [0, 0.1, 2])
def test_no_second_holds_more_than_fifty_requests_however_they_are_delayed(longest_delay, failing):
    times = arrivals(200, GLOBAL_RATE, longest_delay, failing)
    assert len(times) == 200
    assert all(later - sooner >= 1 for sooner, later in zip(times, times[50:], strict=False))
    assert times[-1] < 5 * (1 + longest_delay)


def test_requests_that_hang_do_not_keep_their_slots():
    assert arrivals(3, 1, answer_takes=9) == [0, 3, 6]


@pytest.mark.parametrize(("rate", "expected"), [(2.5, [0, 0, 1, 1]), (0.5, [0, 2, 4, 6])])
def test_a_shard_keeps_to_its_share(rate, expected):
    assert arrivals(4, rate) == expected


@pytest.mark.parametrize(("busy", "edits"), [(False, 7), (True, 2)])
async def test_on_a_busy_bot_only_computers_moves_in_a_row_share_an_edit(database_url, busy, edits):
    async with open_room(database_url, pace=10) as room:
        room.app.lag.busy = busy
        room.stack(*JUNK, board="As Kh Qd Jc Ah")
        await room.start(room.ada, computers=9)
        await room.wait(11)
        shown = {words(room.table)}
        for _ in range(7):  # The computers who act before her.
            await room.wait(15)
            shown.add(words(room.table))
        assert len(shown) == 1 + edits
        assert "**Ada** to act" in words(room.table)
        await room.wait(10)
        await room.go_along(room.ada)
        assert "Ada calls" in words(room.table)

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from bot.discord_ui.delivery.transport import GLOBAL_RATE, Transport


@pytest.mark.parametrize("stall", [0, 0.5])
async def test_no_second_holds_more_than_fifty_requests(monkeypatch, stall):
    now, sent, take_turns = 0, [], asyncio.sleep

    async def sleep(seconds):
        nonlocal now
        due = now + seconds
        await take_turns(0)
        now = max(now, due + (stall if len(sent) == 60 else 0))

    monkeypatch.setattr(asyncio, "sleep", sleep)
    create_dm = AsyncMock(side_effect=lambda _user: sent.append(now) or Mock())
    transport = Transport(Mock(create_dm=create_dm), lambda: now, GLOBAL_RATE)
    await asyncio.gather(*(transport.open_dm(1) for _ in range(200)))
    assert all(later - sooner > 1 for sooner, later in zip(sent, sent[50:], strict=False))
    assert sent[-1] < 5 + stall

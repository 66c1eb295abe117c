import asyncio
from unittest.mock import AsyncMock, Mock

from bot.discord_ui.delivery.transport import GLOBAL_RATE, Transport


async def test_no_second_holds_more_than_fifty_requests(monkeypatch):
    delays = []

    async def sleep(seconds):
        delays[-1] = seconds

    monkeypatch.setattr(asyncio, "sleep", sleep)
    transport = Transport(Mock(create_dm=AsyncMock()), lambda: 100, GLOBAL_RATE)
    for _ in range(200):
        delays.append(0)
        await transport.open_dm(1)
    assert all(later - sooner > 1 for sooner, later in zip(delays, delays[50:], strict=False))
    assert delays[-1] < 5

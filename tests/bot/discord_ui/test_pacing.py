import asyncio
from dataclasses import replace
from unittest.mock import AsyncMock, Mock

from bot.cli.wiring import SCREENS
from bot.discord_ui.delivery.painter import BUSY, Painter
from bot.discord_ui.delivery.posts import Attachment, Post
from bot.discord_ui.delivery.transport import GLOBAL_RATE, Transport
from tests.engine.telling import changed

STALE = Post(picture=Attachment("table.png", b"stale"))


async def test_when_busy_only_a_persons_turn_gets_a_new_picture(room):
    await room.start(room.ada)
    to_person = (await room.saved()).public
    to_computer = replace(to_person, game=changed(to_person.game, room.ada.id, computer=True))
    now, page = 0, to_person.game.hand_number
    painter = Painter(SCREENS, lambda: now)

    async def redrawn(view):
        return (await painter.page(view, page, STALE)).picture != STALE.picture

    assert [await redrawn(to_computer) for _ in range(BUSY + 1)] == [True] * BUSY + [False]
    assert await redrawn(to_person)
    now = 1
    assert await redrawn(to_computer)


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

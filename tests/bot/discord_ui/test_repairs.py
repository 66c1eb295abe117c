"""Giving up on a call must not leave discord.py's own locks shut."""

import asyncio

from bot.discord_ui.gateway import repairs


async def test_the_global_gate_opens_though_the_call_that_shut_it_has_gone(monkeypatch):
    monkeypatch.setattr(repairs, "PATIENCE", 0.01)
    gate = repairs.GlobalGate()
    gate.clear()
    assert not gate.is_set()
    await asyncio.wait_for(gate.wait(), 30)


async def test_a_token_is_unlocked_after_its_limit_with_no_call_left_waiting():
    lock = asyncio.Lock()
    async with repairs._TokenLock(lock) as held:
        held.delay_by(0.01)
    assert lock.locked()
    await asyncio.wait_for(lock.acquire(), 30)

"""Giving up on a call must not leave discord.py's own locks shut, and a long rate limit must not stop one."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.discord_io.incoming import repairs


async def test_the_global_gate_opens_though_the_call_that_shut_it_has_gone(monkeypatch):
    monkeypatch.setattr(repairs, "TIMEOUT", 0.01)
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


def answer(left, reset_after, limit=5):
    values = {"Limit": limit, "Remaining": left, "Reset-After": reset_after}
    return SimpleNamespace(headers={f"X-Ratelimit-{name}": str(value) for name, value in values.items()})


async def ask(bucket, left, reset_after):
    async with asyncio.timeout(5), bucket:
        bucket.update(answer(left, reset_after))


async def test_a_long_window_is_used_to_its_end_and_then_says_how_long_it_lasts():
    bucket = repairs.Bucket()
    for left in 4, 3, 2, 1, 0:
        await ask(bucket, left, 300)
    with pytest.raises(discord.RateLimited) as limited:
        await ask(bucket, 0, 300)
    assert 290 < limited.value.retry_after <= 300


async def test_answers_out_of_order_do_not_give_spent_requests_back():
    bucket = repairs.Bucket()
    await ask(bucket, 4, 300)
    for _ in range(4):
        await bucket.acquire()
    for left in 0, 1, 2, 3:
        bucket.update(answer(left, 300))
        await bucket.__aexit__()
    with pytest.raises(discord.RateLimited):
        await ask(bucket, 0, 300)


async def test_a_short_window_is_waited_out():
    bucket, loop = repairs.Bucket(), asyncio.get_running_loop()
    began = loop.time()
    await ask(bucket, 0, 0.05)
    await ask(bucket, 4, 0.05)
    assert loop.time() - began >= 0.05


async def test_a_request_that_gets_no_answer_lets_the_next_one_go():
    bucket = repairs.Bucket()
    await bucket.acquire()
    waiting = asyncio.create_task(ask(bucket, 4, 300))
    await asyncio.sleep(0)
    assert not waiting.done()
    await bucket.__aexit__()
    await waiting

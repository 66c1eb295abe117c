"""Gives a simulated room the stand-in's quirks, so that they can be met in virtual time."""

import asyncio
from functools import partial

from simcord.backend.errors import BackendError
from simcord.gateway import FakeGateway
from simcord.http import client, router

from tests.standin.payloads import as_discord_gives
from tests.standin.quirks import Quirks


def give_payloads_as_discord_does(monkeypatch):
    dispatch, feed = router.dispatch, FakeGateway.feed
    monkeypatch.setattr(router, "dispatch", lambda *args, **more: as_discord_gives(dispatch(*args, **more)))
    monkeypatch.setattr(
        FakeGateway, "feed", lambda self, name, data: feed(self, name, as_discord_gives(data))
    )


def add_quirks(env, monkeypatch):
    quirks = Quirks(env.backend)

    def carried(request):
        async def carry(sender, route, *args, **options):
            answer = partial(request, sender, route, *args, **options)
            try:
                return await quirks.carry(route.method, client._path_of(route.url), answer)
            except BackendError as error:
                return client._raise_for(error)

        return carry

    def parked(wait):
        """simcord would take a wait behind a hung request for work, and never let the time pass."""

        async def declared(waited_for):
            if asyncio.current_task() not in env._work.tasks:
                return await wait(waited_for)
            return await env.external_wait(wait(waited_for), reason="behind another task")

        return declared

    monkeypatch.setattr(router, "dispatch", quirks.dispatch)
    for sender in client.FakeHTTPClient, client.FakeWebhookAdapter:
        monkeypatch.setattr(sender, "request", carried(sender.request))
    monkeypatch.setattr(asyncio.Lock, "acquire", parked(asyncio.Lock.acquire))
    monkeypatch.setattr(asyncio.Event, "wait", parked(asyncio.Event.wait))
    return quirks

"""`/holdem settings`: each person's own."""

from bot.discord_ui.buttons import Verb
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.discord_ui.screens.settings import SWITCHES, settings_panel


async def settings(request: Request) -> None:
    await request.update(settings_panel(await request.app.people.get(request.asker.id)))


@on(Verb.SWITCH_ON, Verb.SWITCH_OFF)
async def switch(request: Request) -> None:
    if chosen := SWITCHES.get(request.press.number):
        change = {chosen.field: request.press.verb is Verb.SWITCH_ON}
        # Somebody who is here may have just opened their DMs.
        await request.app.people.change(request.asker.id, **change, dms_closed_until=0)
    await settings(request)

"""What the bot keeps about a person: `/holdem settings` and `/holdem forget`."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.refusals import Told
from bot.discord_ui.request import Request
from bot.discord_ui.router import heavy, on
from bot.discord_ui.screens.settings import SWITCHES, settings_panel
from bot.storage.erasure import StillPlaying, erase


async def settings(request: Request) -> None:
    await request.update(settings_panel(await request.app.people.get(request.asker.id)))


@on(Verb.SWITCH_ON, Verb.SWITCH_OFF)
async def switch(request: Request) -> None:
    if chosen := SWITCHES.get(request.press.number):
        change = {chosen.field: request.press.verb is Verb.SWITCH_ON}
        # Somebody who is here may have just opened their DMs.
        await request.app.people.change(request.asker.id, **change, dms_closed_until=0)
    await settings(request)


async def ask_to_forget(request: Request) -> None:
    question = (
        "Erase your settings, statistics and leaderboard places in every server, and make you anonymous in "
        "stored games? This cannot be undone. Messages already posted in Discord stay as they are."
    )
    buttons = [
        Button("Forget me", Press(Verb.FORGET), ButtonStyle.danger),
        Button("Back", Press(Verb.DISMISS)),
    ]
    await request.reply(Post(question, rows=[buttons]))


@on(Verb.FORGET)
@heavy
async def forget(request: Request) -> None:
    app = request.app
    try:
        rewritten = await erase(app.database, request.asker.id)
    except StillPlaying as error:
        raise Told(
            f"You are still in the game in <#{error.channel_id}>. Use `/holdem leave` there, "
            "let the hand end, and try again."
        ) from None
    for game_id in rewritten:
        app.painter.forget(game_id)
        if app.tables.held(game_id):
            await app.tables.refresh(game_id)
    await request.update("Done. I have forgotten you, and you are welcome back at any time.")

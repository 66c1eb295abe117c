"""What the host, or a moderator, can do to a table."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import Post
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.tables import moves


async def ask_to_stop(request: Request) -> None:
    table = await request.table()
    moves.require_host(table, request.asker)
    buttons = [
        Button("Stop the game", Press(Verb.STOP, table.id), ButtonStyle.danger),
        Button("Back", Press(Verb.DISMISS)),
    ]
    await request.reply(
        Post("Stop this game? A hand in progress is void, and its bets go back.", rows=[buttons])
    )


@on(Verb.STOP)
async def stop(request: Request) -> None:
    await request.apply(lambda table: moves.stop(table, request.asker))
    await request.update("The game is stopped.")


async def pause(request: Request) -> None:
    await request.apply(lambda table: moves.pause(table, request.asker))
    await request.reply("The table is paused, and so are its clocks. Continue with `/holdem resume`.")


@on(Verb.RESUME)
async def resume(request: Request) -> None:
    table = await request.apply(lambda table: moves.resume(table, request.asker))
    if table.public.pause:
        await request.reply("Too few players are ready. Someone must join, rebuy or press **I'm back**.")
    else:
        await request.reply("Play goes on.")


async def kick(request: Request, user_id: int) -> None:
    table = await request.apply(lambda table: moves.kick(table, request.asker, user_id))
    person = table.game.find(user_id)
    when = "will leave when this hand ends" if person and person.leaving else "has left the table"
    await request.reply(f"<@{user_id}> {when}, and cannot join this game again.")


async def last_hand(request: Request) -> None:
    table = await request.apply(lambda table: moves.announce_last_hand(table, request.asker))
    then = "the table will then close" if table.game.cash else "the standings will go by chips"
    await request.reply(f"Hand {table.game.last_hand} is the last, and {then}.")


async def set_clock(request: Request, seconds: int) -> None:
    await request.apply(lambda table: moves.change_settings(table, request.asker, clock=seconds))
    await request.reply(
        f"With two or more people, a turn now lasts {seconds} seconds." if seconds else "The clock is off."
    )


async def set_coaching(request: Request, allowed: bool) -> None:
    await request.apply(lambda table: moves.set_coaching(table, request.asker, on=allowed))
    off = "Coaching is off: this table's players get no hints, verdicts or odds until the game ends."
    await request.reply("Coaching is on." if allowed else off)

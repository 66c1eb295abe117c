"""Works the Host panel as a host would."""

from tests.bot.room import answer, said, words


async def panel(room, host):
    return room.current(answer(await room.press(host, "Host")))


async def page_of(room, host, name):
    opened = await panel(room, host)
    await room.choose(host, name, opened)
    return room.current(opened)


async def press_for(room, host, name, label):
    """Presses a button on a player's page, and gives what the message has become."""
    page = await page_of(room, host, name)
    await room.press(host, label, page)
    return room.current(page)


async def type_blinds(room, host, typed):
    form = await room.press(host, "Blinds", await panel(room, host))
    return said(await host.submit_modal(form, {"blinds": typed}))


async def type_stack(room, host, name, typed, label="Set the stack"):
    form = await room.press(host, label, await page_of(room, host, name))
    return said(await host.submit_modal(form, {"chips": typed}))


async def stacks(room):
    return {player.name: player.stack for player in (await room.saved()).game.seated}


async def fold_hand(room, *people):
    title = room.table.embeds[0].title
    while room.table.embeds[0].title == title:
        await room.press(room.actor(*people), "Fold")


async def tally(room):
    """The closing card's file, as text."""
    reply = answer(await room.press(room.ben, "CSV"))
    assert "buy-ins, cash-outs and net" in words(reply)
    return (await reply.attachments[0].read()).decode("utf-8-sig")

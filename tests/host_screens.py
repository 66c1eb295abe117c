"""The screens of a cash night's host, and of a player who buys in, for `tests.screenshots`."""

from tests.bot.room import answer
from tests.bot.table.features.hosting.panel import page_of, panel, type_blinds, type_stack


async def host_states(room):
    ada, ben, cy, here = room.ada, room.ben, room.cy, room.channel
    await room.slash(ada, "start", mode="cash", computers=2)
    await room.set_option(ada, "Minimum buy-in", "400")
    await room.set_option(ada, "Approve buy-ins")
    await room.press(ben, "Join")
    yield "buy-in", ben, here
    await room.slash(ben, "join", buy_in=1500)
    await room.press(ada, "Deal")
    await room.press(cy, "2,000", answer(await room.press(cy, "Join")))
    await type_blinds(room, ada, "25/50")
    await type_stack(room, ada, "Ben", "1200")
    await panel(room, ada)
    yield "host panel", ada, here
    await page_of(room, ada, "Cy")
    yield "host's page of a player", ada, here
    await room.play_on(ada, ben, until="Hand 2")
    await room.stop(ada)
    await room.press(ben, "CSV")
    yield "tally", ben, here

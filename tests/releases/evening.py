"""An evening's play in several channels, for a release to store and for later ones to open."""

from contextlib import AsyncExitStack, asynccontextmanager
from unittest.mock import patch

from discord.app_commands import CommandTree

from tests.bot.room import answer, buttons, open_room, said
from tests.bot.tournaments.club import Club

CHANNELS = "finished tournament", "closed cash game", "tournament in mid-hand", "cash game in mid-hand"
CLUB_CHANNELS = "lobby", "club tournament to come", "club tournament in play"


@asynccontextmanager
async def open_fixed_room(database_url):
    """Each command uses up a simulated id, so only two are registered until the bot is restarted."""
    listed = CommandTree._get_all_commands
    async with AsyncExitStack() as stack:
        with patch.object(CommandTree, "_get_all_commands", lambda tree, **where: listed(tree, **where)[:2]):
            room = await stack.enter_async_context(open_room(database_url))
        yield room


def set_the_room(room):
    """Simulated ids come in a fixed order, so these are the same in every run."""
    room.di = room.person("Di")
    channels = {name: room.guild.create_text_channel(name.replace(" ", "-")) for name in CHANNELS}
    room.club_channels = {
        name: room.guild.create_text_channel(name.replace(" ", "-")) for name in CLUB_CHANNELS
    }
    room.club, room.members = Club(room), [room.person(f"Member {number}") for number in range(1, 7)]
    return channels


def everyone(room):
    return room.ada, room.ben, room.cy, room.di


async def play(room, channels):
    ada, ben, cy, di = people = everyone(room)
    room.channel = channels["finished tournament"]
    await room.start(ada, ben, cy)
    await room.slash(cy, "leave")
    await room.play_on(*people, until="Hand 3")
    await room.play_on(*people, shove=True)

    room.channel = channels["closed cash game"]
    await room.start(ben, cy, di, mode="cash", computers=0)
    await room.play_on(*people, until="Hand 2")
    await room.slash(di, "leave")
    await room.play_on(*people, until="Hand 4")
    await room.slash(ben, "last-hand")
    await room.play_on(*people, until="Table closed")

    room.channel = channels["tournament in mid-hand"]
    await room.start(cy, ada, ben, di, computers=0, ante="big blind")
    await room.slash(cy, "kick", player=di)
    await room.play_on(*people, until="Hand 3")
    await room.go_along(room.actor(*people))

    room.channel = channels["cash game in mid-hand"]
    await room.start(ada, ben, cy, di, mode="cash", house="cardroom", computers=0)
    await room.play_on(*people, until="Hand 2")
    await room.slash(di, "leave")
    await room.play_on(*people, until="Hand 4")
    await room.go_along(room.actor(*people))


async def play_in_the_club(room):
    club, (first, second, *_) = room.club, room.members
    room.channel = room.club_channels["lobby"]
    await room.slash(room.di, "start")

    room.channel = room.club_channels["club tournament to come"]
    await club.create(first, second, name="Next Week")

    room.channel = room.club_channels["club tournament in play"]
    await club.create(*room.members, name="Tonight", table_size=3)
    await club.slash("start", name="Tonight")
    threads = room.channel.threads
    for room.channel in threads:
        await room.play_on(*room.members, until="Hand 2")
        await room.go_along(room.actor(*room.members))


async def remembered(room):
    """What the bot tells of the game in the room's channel, without the words around the facts."""
    scores = answer(await room.slash(room.ben, "scores")).embeds[0]
    history = answer(await room.slash(room.ben, "history")).message.attachments[0]
    return {
        "standings": scores.description.splitlines(),
        "chips": [field.value for field in scores.fields],
        "history": (await history.read()).decode(),
    }


async def turn_in_play(room):
    """Who is to act, their cards, and the button that checks or calls."""
    actor = room.actor(*everyone(room))
    going_along = next(b for label, b in buttons(room.table).items() if label.startswith(("Check", "Call")))
    cards = said(await room.press(actor, "My cards")).split(" **")[0]
    return {"actor": actor.name, "cards": cards, "button": going_along.custom_id}

"""Photograph the real bot in simcord's page: `make screenshots` writes the README's pictures.

`python -m tests.screenshots FOLDER` writes every state there, on a phone and on a desktop, and prints
the heights of its messages.
"""

import asyncio
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.async_api import Page

from bot.app.demo.server import BOT, look_like_discord
from tests.bot.room import answer, labels, open_room
from tests.browser import use_system_chromium
from tests.host_screens import host_states
from tests.side_screens import side_states
from tests.tournament_screens import PODIUM, tournament_states

PHONE, DESKTOP, README_SIZE = (390, 844), (900, 844), (390, 800)
README_PICTURES = {"flop": "table", "replay": "coach", PODIUM: "tournament"}  # By state.
GUESTS = (
    "Wilhelmina Featherstonehaugh III",
    "Maximilian Wolfeschlegelstein Jr",
    "Дмитрий",
    "さくら",
    "محمد",
    "Ζωή",
    "🦊🦊",
)

# simcord leaves out the author's line of a message that follows another, so it is added.
# It puts "(edited)" in that line's place.
_MEASURE = """() => {
    const all = [...document.querySelectorAll(".channel-message")];
    const authorLine = document.querySelector(".message-header").getBoundingClientRect().height;
    const headed = message => message.querySelector(".message-header, .message-edited-compact");
    const buttons = message => [...message.querySelectorAll(".component-button")];
    const tops = message => buttons(message).map(button => button.getBoundingClientRect().top);
    return all.map(message => ({
        private: !!message.querySelector(".message-ephemeral-note"),
        height: message.getBoundingClientRect().height + (headed(message) ? 0 : authorLine),
        pictures: [...message.querySelectorAll("img")].filter(image => image.height > 60).length,
        button_rows: new Set(tops(message)).size,
    }));
}"""


@dataclass(frozen=True)
class Measured:
    private: bool
    height: float
    button_rows: int
    pictures: int


def invite_the_crowd(room):
    room.crowd = [room.ada, room.ben, room.cy, *map(room.person, GUESTS)]


async def classic(room):
    """Each `yield` names a state, and the person who is looking at it."""
    ada = room.ada
    room.stack("7c2d", "Ts8s", "KcJd", "AhQh", board="Qd Jh 4h 8c Kh")
    await room.start(ada)
    await room.press(ada, "Hint")
    yield "hint", ada
    await room.press(ada, "Why?", room.seat(ada))
    yield "why", ada
    while not (await room.saved()).game.hand.board:
        await room.go_along(ada)
    # Without the lobby above it, the table has its author's line.
    room.env.backend.delete_message(room.channel.id, room.posts[0].id)
    yield "flop", ada
    await room.press(ada, "All in", room.seat(ada))
    yield "all in", ada
    await room.more(ada)
    yield "more", ada


async def two_friends(room):
    ada, ben = room.ada, room.ben
    room.stack("7s2h", "9s4d")
    room.stack("3s3c", "QsQd", board="Qc 7d 7h 3d 2c")
    await room.start(ada, ben, computers=0)
    await room.slash(ada, "pause")
    yield "paused", ben
    await room.slash(ada, "resume")
    await room.press(ada, "Fold")
    await room.slash(ada, "last-hand")
    while "`2♣`" not in room.text:
        await room.go_along(room.actor(ada, ben))
    await room.wager(ada, 500)
    await room.type_amount(ben, answer(await room.press(ben, "Raise")), "lots")
    yield "refused amount", ben
    await room.press(ben, "Back", room.seat(ben))
    yield "river", ben
    await room.play_on(ada, ben)
    for state in "showdown", "uncalled":
        room.env.backend.delete_message(room.channel.id, room.table.id)
        yield state, ada


async def verdicts(room):
    """The longest come to one of several friends, after a hand with a costly call."""
    ada, ben = room.ada, room.ben
    await room.app.people.change(ada.id, auto_verdicts=True)
    room.stack("AsAh", "7s2h", board="Kd Qc 9h 4d 3c")
    await room.start(ada, ben, computers=0)
    await room.go_along(ada)
    await room.go_along(ben)
    await room.wager(ben, 200)
    await room.play_on(ada, ben, until="Hand 2")
    await room.go_along(ben)
    yield "verdict", ada
    await room.press(ada, "Hint")
    yield "verdict and hint", ada
    await room.app.people.change(ada.id, auto_verdicts=False)


async def ten_friends(room):
    people = room.crowd
    await room.start(*people, chips=100_000, blinds="1000/2000")
    await room.wager(room.actor(*people), 30_000)
    yield "ten seats", room.ada
    await room.press(room.actor(*people), "Raise")
    yield "sizing", room.actor(*people)
    for _ in range(3):
        await room.go_along(room.actor(*people))
    while not (await room.saved()).game.hand.board:
        await room.press(room.actor(*people), "Fold")
    await room.play_on(*people, until="Hand 2")
    await room.slash(room.ada, "last-hand")
    await room.play_on(*people, shove=True)
    room.env.backend.delete_message(room.channel.id, room.table.id)
    yield "side pots", room.ada


async def home_game(room):
    people, ada = room.crowd, room.ada
    rules = dict.fromkeys(("straddle", "run_it_twice", "rabbit_hunt", "show_one"), True)
    await room.start(*people, mode="cash", chips=100_000, blinds="1000/2000", **rules)
    await room.press(people[4], "Straddle: off")
    while (await room.saved()).game.hand_number == 1:
        await room.press(room.actor(*people), "Fold")
    yield "straddle", ada
    await room.slash(ada, "last-hand")
    while not (await room.saved()).public.asked_twice:
        await room.shove(room.actor(*people))
    yield "twice?", ada
    for person in people:
        await room.press(person, "Twice")
    room.env.backend.delete_message(room.channel.id, room.table.id)
    yield "two boards", ada

    room.env.backend.delete_message(room.channel.id, room.table.id)
    result = room.table
    await room.press(ada, "Rabbit hunt", result)
    for person in people[3:5]:
        question = answer(await room.press(person, "Show cards", result))
        await room.press(person, labels(question)[0], question)
    yield "rabbit", ada


async def states(room, games=(classic, two_friends, ten_friends, home_game, verdicts)):
    for game in games:
        async for state in game(room):
            yield state
        if not (await room.saved()).game.ending:
            await room.stop(room.moderator)
        for message_id in list(room.env.backend.messages[room.channel.id]):
            room.env.backend.delete_message(room.channel.id, message_id)


@asynccontextmanager
async def camera(room, channel, viewers=None):
    """Gives a function that takes a photograph, and measures its messages from the top down."""
    measured, screenshot = [], Page.screenshot

    async def measuring(page, **options):
        measured[:] = [Measured(**message) for message in await page.evaluate(_MEASURE)]
        return await screenshot(page, **options)

    with pytest.MonkeyPatch.context() as patches:
        use_system_chromium(patches)
        patches.setattr("simcord.preview._capture._CAPTURE_DEADLINE", 300)  # Its 30 s fail a busy machine.
        patches.setattr(Page, "screenshot", measuring)
        async with room.env.preview(channel, viewers=viewers or room.crowd, layout="channel") as preview:

            async def photograph(path, viewer, size=PHONE):
                await preview.screenshot(path, viewer=viewer, mode="viewport", viewport=size)
                return list(measured)

            yield photograph


async def on_both(photograph, folder, name, viewer):
    await photograph(folder / f"{name}, desktop.png", viewer, DESKTOP)
    messages = await photograph(folder / f"{name}, phone.png", viewer)
    heights = ", ".join(f"{message.height:.0f}" for message in messages[-2:])
    print(f"{name}: {heights}", flush=True)  # noqa: T201


@asynccontextmanager
async def studio():
    with TemporaryDirectory() as scratch:
        async with open_room(f"sqlite:///{scratch}/holdem.db") as room:
            with room.env.time_context():
                room.env.backend.bot_user.name = BOT
                yield room


async def take(photograph, folder, name, viewer):
    if folder:
        await on_both(photograph, folder, name, viewer)
    elif name in README_PICTURES:
        await photograph(Path(f"docs/{README_PICTURES[name]}.png"), viewer, README_SIZE)


async def take_each(room, states, folder):
    async for name, viewer, channel in states:
        if folder or name in README_PICTURES:
            async with camera(room, channel, [viewer]) as photograph:
                await take(photograph, folder, name, viewer)


async def main(folder):
    async with studio() as room:
        invite_the_crowd(room)
        async with camera(room, room.channel) as photograph:
            async for name, viewer in states(room):
                await take(photograph, folder, name, viewer)
        await take_each(room, side_states(room), folder)
    async with studio() as room:
        await take_each(room, tournament_states(room), folder)
    async with studio() as room:
        await take_each(room, host_states(room), folder)


if __name__ == "__main__":
    look_like_discord()
    if folder := Path(sys.argv[1]) if sys.argv[1:] else None:
        folder.mkdir(parents=True, exist_ok=True)
    asyncio.run(main(folder))

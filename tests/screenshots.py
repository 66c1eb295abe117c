"""Photograph the real bot in simcord's page: `make screenshots` writes the README's picture.

`python -m tests.screenshots FOLDER` writes every scene there, at phone and desktop width.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.cli.running.demo import lighten_suits
from tests.bot.room import open_room
from tests.browser import use_system_chromium

PHONE, DESKTOP = (390, 1150), (900, 1150)
README_PICTURE = Path("docs/table.png")


async def flop(room):
    room.stack("7c2d", "Ts8s", "KcJd", "AhQh", board="Qd Jh 4h 8c Kh")
    await room.start(room.ada)
    while "Board" not in room.text:
        await room.go_along(room.ada)


async def heads_up_showdown(room):
    room.stack("QsKh", "AsKd", board="Kc 9d 7h 4s 2c")
    await room.start(room.ada, room.ben, computers=0)
    await room.slash(room.ada, "last-hand")
    await room.play_on(room.ada, room.ben)
    room.env.backend.delete_message(room.channel.id, room.table.id)


async def ten_seats_with_side_pots(room):
    names = ["Wilhelmina Featherstonehaugh III", "Дмитрий", "さくら", "محمد", "Ζωή", "🦊🦊", "Di"]
    people = [room.ada, room.ben, room.cy, *map(room.person, names)]
    await room.start(*people)
    await room.wager(room.actor(*people), 300)
    await room.play_on(*people, until="Hand 2")
    await room.wager(room.actor(*people), 100)
    await room.play_on(*people, until="Hand 3")
    await room.slash(room.ada, "last-hand")
    await room.play_on(*people, shove=True)
    room.env.backend.delete_message(room.channel.id, room.table.id)


async def photograph(scene, paths_by_size):
    with TemporaryDirectory() as folder:
        async with open_room(f"sqlite:///{folder}/holdem.db") as room:
            with room.env.time_context():
                await scene(room)
                async with room.env.preview(room.channel, viewers=[room.ada], layout="channel") as preview:
                    for size, path in paths_by_size.items():
                        await preview.screenshot(path, viewer=room.ada, mode="viewport", viewport=size)


async def main(folder):
    if folder is None:
        return await photograph(flop, {(640, 1220): README_PICTURE})
    folder.mkdir(parents=True, exist_ok=True)
    for scene in flop, heads_up_showdown, ten_seats_with_side_pots:
        await photograph(
            scene, {size: folder / f"{scene.__name__}-{size[0]}.png" for size in (PHONE, DESKTOP)}
        )
    return None


if __name__ == "__main__":
    use_system_chromium(pytest.MonkeyPatch())
    lighten_suits()
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))

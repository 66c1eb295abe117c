"""`python -m tests.releases.freeze FOLDER` keeps what this release offers, its database and its messages."""

import asyncio
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.discord_io.outgoing.buttons import KINDS
from tests.releases import evening, messages, offers


async def play_an_evening(folder):
    with TemporaryDirectory() as scratch:
        async with evening.open_fixed_room(f"sqlite:///{scratch}/holdem.db") as room:
            with room.env.time_context():
                channels, games = evening.set_the_room(room), {}
                await room.restart()
                await evening.play(room, channels)
                for name, room.channel in channels.items():
                    games[name] = {"remembered": await evening.remembered(room)}
                    if "mid-hand" in name:
                        games[name]["turn"] = await evening.turn_in_play(room)
                await evening.play_in_the_club(room)
                room.app.database.back_up(folder / "holdem.sqlite")
                (folder / "posted.json").write_text(
                    json.dumps(messages.posted(room), ensure_ascii=False), "utf-8"
                )
                return {"slash commands": offers.slash_commands(room.env.bot.tree), "games": games}


def main(folder):
    folder.mkdir()
    offered = {
        "buttons": sorted(KINDS),
        "flags": offers.flags(),
        "json fields": offers.json_fields(),
        "settings": offers.settings(),
        "public names": offers.public_names(),
        **asyncio.run(play_an_evening(folder)),
    }
    (folder / "offered.json").write_text(json.dumps(offered, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

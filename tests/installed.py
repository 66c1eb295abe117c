"""`python -m tests.installed PYTHON` plays a hand on the bot as that interpreter has it installed."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standin.players import Channel, Regulars
from tests.standin.process import Bot, until
from tests.standin.server import stand_in


async def main(folder):
    async with stand_in(limited=False) as discord, Bot(discord, folder, holdem_pace=0) as bot:
        channel = Channel(discord, "Ada")
        pictures = []  # A result keeps its picture only after a showdown, so look at the table in play.
        channel.on_posted.append(lambda message: pictures.extend(message.attachments))
        await channel.start()
        async with Regulars(channel):
            await until(lambda: channel.results, what=lambda: bot.log)
        assert pictures, "the table had no picture"
        assert "After hand 1" in await scores(channel)
    assert "Traceback" not in bot.log, bot.log
    assert (folder / "holdem.db").is_file()
    print(f"{Bot.python} made a database and played a hand.")  # noqa: T201


async def scores(channel):
    """With the chart, whose library and fonts are loaded late."""
    asked = channel.slash("Ada", "scores")
    await until(lambda: (answer := channel.answer(asked)) and answer.attachments)
    return " ".join(field["name"] for field in channel.answer(asked).embeds[0]["fields"])


if __name__ == "__main__":
    Bot.python = sys.argv[1]
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))

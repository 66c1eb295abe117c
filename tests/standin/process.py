"""The `holdem` command as a child process."""

import asyncio
import os
import socket
import sys
import time
from contextlib import suppress
from pathlib import Path

from bot.common.config import Config
from tests.standin.server import TOKEN

LAUNCH = Path(__file__).with_name("launch.py")


async def until(condition, seconds=60, what=None):
    """The limit is there to end a test that has failed, so it is generous."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, what() if what else "waited in vain"
        await asyncio.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Bot:
    python, launch = sys.executable, LAUNCH

    def __init__(self, discord, folder, *, finds_its_limit=False, **settings):
        settings |= {} if finds_its_limit else {"standin_lag_limits": "inf"}
        self.discord, self.folder, self.process, self.log = discord, folder, None, ""
        inherited = {k: v for k, v in os.environ.items() if k.lower() not in Config.model_fields}
        self.env = inherited | {"DISCORD_TOKEN": TOKEN} | {k.upper(): str(v) for k, v in settings.items()}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def spawn(self, *arguments):
        command = self.python, "-P", self.launch, str(self.discord.port), *map(str, arguments)
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
        self.process = await asyncio.create_subprocess_exec(*command, cwd=self.folder, env=self.env, **pipes)
        self._reader = asyncio.create_task(self._read())

    async def start(self):
        """Until it has logged in to the gateway."""
        logins, began = self.discord.gateway.logins, time.monotonic()
        await self.spawn("run")
        try:
            await until(lambda: self.discord.gateway.logins > logins or self._reader.done())
            assert not self._reader.done(), self.log
        except AssertionError:
            await self.kill()
            raise
        self.started_in = time.monotonic() - began

    async def command(self, *arguments):
        """Run one to its end. Gives its exit code and what it printed."""
        self.log = ""
        await self.spawn(*arguments)
        return await self.ended(), self.log

    async def ended(self):
        await asyncio.wait_for(self._reader, 60)
        return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()

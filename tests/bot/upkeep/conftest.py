import shutil
from contextlib import aclosing
from itertools import count

import pytest

from bot.common.storage.database import Database
from bot.upkeep.storage.restoring import make_backup, restore


class Copies:
    """Makes copies of the room's database, and restarts the bot on one."""

    def __init__(self, room, folder, how):
        self._room, self._folder, self._how, self._numbers = room, folder, how, count()

    async def make(self):
        file = self._folder / f"copy-{next(self._numbers)}.bak"
        if self._how == "a backup, copied by hand":
            await make_backup(self._room.app.database, file)
        else:
            self._room.app.database.back_up(file)  # Nothing in it says that it is a copy.
        return file

    async def put_back(self, file):
        database = self._folder / f"restored-{next(self._numbers)}.db"
        if self._how == "holdem restore":
            async with aclosing(Database.at(database)) as target:
                await restore(file, target, self._folder / "kept.bak")
        else:
            shutil.copy(file, database)
        self._room.config = self._room.config.model_copy(update={"database_url": f"sqlite:///{database}"})
        await self._room.restart()


@pytest.fixture(params=["a snapshot", "a backup, copied by hand", "holdem restore"])
def copies(request, room, tmp_path):
    room.rng.sealed = True
    return Copies(room, tmp_path, request.param)


@pytest.fixture
def snapshots(room, tmp_path):
    room.rng.sealed = True
    return Copies(room, tmp_path, "a snapshot")

from contextlib import closing

import pytest
from simcord.backend import Backend

from bot.app.demo.saved import DISCORD, FOLDER, GAMES, MESSAGES_KEPT, CannotKeep, SavedDemo

REAL = "sqlite:///holdem.db"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def restored(*, fresh=False):
    with closing(SavedDemo(REAL, fresh=fresh)) as saved:
        saved.restore(backend := Backend())
    return backend


async def test_the_server_its_messages_and_their_pictures_come_back(room):
    await room.start(room.ada, room.ben)
    await room.slash(room.cy, "start")
    before = room.env.backend
    with closing(SavedDemo(REAL, fresh=False)) as saved:
        saved.save(before)
    after = restored()
    for part in "users", "guilds", "channels", "dm_channels":
        assert getattr(after, part) == getattr(before, part)
    public = [message.id for message in room.channel.history() if not message.flags.ephemeral]
    assert list(after.messages[room.channel.id].values()) == [
        before.get_message(room.channel.id, n) for n in public
    ]
    picture = room.titled("Hand 1")
    url = before.get_message(room.channel.id, picture.id).attachments[0]["url"]
    assert after.cdn.get(url).startswith(b"\x89PNG")
    assert after.snowflake() > before.snowflake()
    assert not restored(fresh=True).guilds


def test_only_the_latest_messages_and_their_files_are_kept():
    backend = Backend()
    user = backend.make_user("Ada")
    channel = backend.get_dm_channel(user.id)
    with closing(SavedDemo(REAL, fresh=False)) as saved:
        (file,) = backend.store_attachments(channel.id, [("old.txt", b"old")])
        backend.create_message(channel.id, user.id, "old", attachments=[file])
        saved.save(backend)
        for _ in range(MESSAGES_KEPT):
            backend.create_message(channel.id, user.id, "new")
        saved.save(backend)
    after = restored()
    assert [message.content for message in after.messages[channel.id].values()] == ["new"] * MESSAGES_KEPT
    assert after.cdn.get(file["url"]) is None


@pytest.mark.parametrize("fresh", [False, True])
def test_a_second_demo_is_refused_and_deletes_nothing(fresh):
    with closing(SavedDemo(REAL, fresh=False)):
        GAMES.touch()
        with pytest.raises(CannotKeep, match="running in this folder already"):
            SavedDemo(REAL, fresh=fresh)
        assert GAMES.exists()


def test_it_keeps_away_from_the_real_database():
    FOLDER.mkdir()
    GAMES.write_text("real")
    with pytest.raises(CannotKeep, match="DATABASE_URL is in holdem-demo"):
        SavedDemo(f"sqlite:///{GAMES.resolve()}", fresh=True)
    assert GAMES.read_text() == "real"


def test_a_damaged_file_is_named_and_a_fresh_start_deletes_only_the_demos_own():
    FOLDER.mkdir()
    for file in DISCORD, GAMES, FOLDER / "notes.txt":
        file.write_text("not a database " * 100)
    with pytest.raises(CannotKeep, match="run: holdem demo --fresh"):
        restored()
    assert not restored(fresh=True).guilds
    assert (GAMES.exists(), (FOLDER / "notes.txt").exists()) == (False, True)

import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.common.storage.errors import StorageError
from bot.table.storage.saves.packing import inflate
from tests.bot.room import answer, said, words

pytestmark = pytest.mark.long


def stored_rows(room):
    with closing(sqlite3.connect(room.app.database.file)) as connection:
        rows = list(connection.iterdump())
        rows += [str(inflate(packed)) for (packed,) in connection.execute("SELECT record FROM hands")]
    return "\n".join(rows)


def everything_stored(room):
    """Every row as text, and then the bytes of the files, where deleted rows could linger."""
    file = room.app.database.file
    return stored_rows(room) + "".join(p.read_text("latin-1") for p in file.parent.glob(f"{file.name}*"))


def log_of(room):
    return room.app.database.file.with_name("holdem.db-wal").read_text("latin-1")


async def forget(room, person):
    question = answer(await room.slash(person, "forget"))
    result = await room.press(person, "Forget me", question)
    return said(result) if result.followups else words(room.current(question))


async def test_nothing_of_a_forgotten_person_is_kept_and_the_others_lose_nothing(room, interlude):
    zelda = room.person("Zeldabelle")
    await room.start(zelda, room.ben, computers=0)
    await room.play_on(zelda, room.ben, until="Hand 3")
    await room.play_on(zelda, room.ben, shove=True)
    await room.press(zelda, "DMs: on", answer(await room.slash(zelda, "settings")))
    bens_own = [said(await room.slash(room.ben, command)) for command in ("stats", "review")]
    assert "Zeldabelle" in said(await room.slash(room.ben, "scores", leaderboard="all time"))
    assert "Zeldabelle" in everything_stored(room)
    await interlude()

    assert "forgotten" in await forget(room, zelda)
    stored = everything_stored(room)
    assert "Zeldabelle" not in stored
    assert str(zelda.id) not in stored
    for command in "scores", "history":
        assert "Anonymous" in said(await room.slash(room.ben, command))
    assert "Zeldabelle" not in said(await room.slash(room.ben, "scores", leaderboard="all time"))
    now = [said(await room.slash(room.ben, command)) for command in ("stats", "review")]
    assert now == [text.replace("Zeldabelle", "Anonymous") for text in bens_own]
    assert (await room.app.people.get(zelda.id)).dms


async def test_an_erasure_that_fails_part_way_does_not_claim_that_nothing_changed(room, monkeypatch):
    monkeypatch.setattr(room.app.database, "scrub", AsyncMock(side_effect=StorageError("disk is full")))
    assert "failed before I had finished" in await forget(room, room.ada)


@pytest.mark.parametrize("restarts", [False, True])
async def test_what_a_reader_keeps_in_the_log_is_owned_up_to_and_wiped_later(room, restarts):
    zelda = room.person("Zeldabelle")
    await room.start(zelda, room.ben, computers=0)
    await room.stop(zelda)
    with closing(sqlite3.connect(room.app.database.file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        assert "log keeps a copy" in await forget(room, zelda)
        await room.wait(31)
        assert "Zeldabelle" in log_of(room)
        backup.execute("COMMIT")
        await (room.restart() if restarts else room.wait(31))
        assert "Zeldabelle" not in everything_stored(room)


async def test_it_asks_first(room):
    await room.press(room.ada, "DMs: on", answer(await room.slash(room.ada, "settings")))
    await room.press(room.ada, "Back", answer(await room.slash(room.ada, "forget")))
    assert not (await room.app.people.get(room.ada.id)).dms


async def test_a_seated_person_leaves_first_and_the_game_goes_on_without_their_name(room, three):
    ada, ben, cy = three
    assert f"still in the game in <#{room.channel.id}>" in await forget(room, ada)
    await room.slash(ada, "leave")
    await room.play_on(ben, cy, until="Hand 2")
    assert "forgotten" in await forget(room, ada)
    await room.play_on(ben, cy, shove=True)
    assert "**Anonymous** · left" in room.text
    assert str(ada.id) not in everything_stored(room)


async def test_two_forgotten_people_stay_two_players(room, three):
    await room.play_on(*three, shove=True)
    for person in three[:2]:
        await forget(room, person)
    entrants = (await room.saved()).game.all_players
    assert [player.name for player in entrants] == ["Anonymous", "Anonymous", "Cy"]
    assert len({player.id for player in entrants}) == 3
    assert "Anonymous" in said(await room.slash(room.cy, "history", hand=1))


@pytest.mark.parametrize("where", ["lobby", "tournament", "cash"])
async def test_being_forgotten_does_not_undo_a_kick(room, where, interlude):
    ada, ben, cy = room.ada, room.ben, room.cy
    await room.slash(ada, "start", computers=0, mode="cash" if where == "cash" else "tournament")
    for friend in ben, cy:
        await room.press(friend, "Join")
    if where != "lobby":
        await room.press(ada, "Deal")
    await room.slash(ada, "kick", player=cy)
    if where != "lobby":
        await room.play_on(ada, ben, until="Hand 2")
    assert "forgotten" in await forget(room, cy)
    await interlude()
    assert "out of this game" in said(await room.slash(cy, "join"))
    assert str(cy.id) not in everything_stored(room)


async def test_nor_a_knock_out_and_the_mark_that_keeps_them_out_goes_with_the_game(room, interlude):
    room.stack("AsAh", "QsQh", "KsKh")
    await room.start(room.ben, room.ada, room.cy, computers=0)
    await room.wager(room.ben, "All in")
    await room.go_along(room.ada)
    await room.press(room.cy, "Fold")
    await room.slash(room.ben, "leave")
    assert "forgotten" in await forget(room, room.ben)
    await interlude()
    assert "out of this game" in said(await room.slash(room.ben, "join"))

    (mark,) = (await room.saved()).barred_marks
    await room.play_on(room.ada, room.cy, shove=True)
    assert mark not in stored_rows(room)
    await room.slash(room.ada, "start")
    assert "You have a seat" in said(await room.slash(room.ben, "join"))


async def test_whoever_stopped_a_game_is_forgotten_there_too(room, three):
    await room.stop(room.ada)
    await forget(room, room.ada)
    assert str(room.ada.id) not in everything_stored(room)

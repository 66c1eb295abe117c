"""Avatars come from a fake here, in place of simcord's own stand-in for Discord's CDN."""

import asyncio

import pytest
from simcord.http.client import FakeHTTPClient

from bot.table.pictures.faces import LARGEST_AVATAR
from bot.table.publishing import avatars
from tests.bot.room import answer
from tests.bot.table.pictures.looking import opened, plain_png, share_of

MAGENTA, LIME = (250, 0, 250), (120, 250, 0)


class Cdn:
    def __init__(self):
        self.asked = []
        self.files = {"magenta": plain_png(MAGENTA), "lime": plain_png(LIME)}

    async def get(self, url):
        self.asked.append(url)
        file = self.files[url.rpartition("/")[2].partition(".")[0].removeprefix("a_")]
        if file is None:
            await asyncio.sleep(10**9)
        if isinstance(file, Exception):
            raise file
        return file


@pytest.fixture
def cdn(monkeypatch):
    fake, attachment = Cdn(), FakeHTTPClient.get_from_cdn

    async def get(client, url):
        return await (fake.get(url) if "/avatars/" in url else attachment(client, url))

    monkeypatch.setattr(FakeHTTPClient, "get_from_cdn", get)
    return fake


def wear(room, person, avatar):
    room.env.backend.get_user(person.id).avatar = avatar


async def colours(room):
    picture = opened(await room.table.attachments[0].read())
    return [colour for colour in (MAGENTA, LIME) if share_of(picture, colour) > 0.005]


def held(room, person):
    return bool(room.app.avatars.faces(room.guild.id, [person.id]))


async def test_an_avatar_is_fetched_once_as_a_small_still_and_is_there_for_the_first_hand(room, cdn):
    wear(room, room.ada, "a_magenta")
    wear(room, room.cy, "lime")
    await room.slash(room.cy, "settings")  # Cy never sits down, and Ben has no avatar.
    await room.start(room.ada, room.ben, computers=0)
    assert await colours(room) == [MAGENTA]
    await room.go_along(room.ada)
    (asked,) = cdn.asked
    assert asked.endswith(f"/avatars/{room.ada.id}/a_magenta.png?size=64")


@pytest.mark.parametrize(("later", "expected"), [("lime", [LIME]), (None, [])])
async def test_a_change_of_avatar_is_followed(room, cdn, later, expected):
    wear(room, room.ada, "magenta")
    await room.start(room.ada, room.ben, computers=0)
    wear(room, room.ada, later)
    await room.go_along(room.ada)
    await room.go_along(room.ben)
    assert await colours(room) == expected


async def test_an_avatar_stays_in_the_server_where_it_was_seen(room, cdn):
    wear(room, room.ada, "magenta")
    await room.start(room.ada)
    assert held(room, room.ada)
    assert not room.app.avatars.faces(room.guild.id + 1, [room.ada.id])


@pytest.mark.parametrize(
    "fault",
    [None, ConnectionResetError(), b"<html>", plain_png(LIME)[:60], plain_png(LIME, (LARGEST_AVATAR + 1, 1))],
    ids=["hangs", "reset", "not a picture", "cut short", "too large"],
)
async def test_play_goes_on_without_an_avatar_and_it_is_tried_again_later(room, cdn, fault):
    wear(room, room.ada, "lime")
    good, cdn.files["lime"] = cdn.files["lime"], fault
    await room.start(room.ada, room.ben, computers=0, clock=0)
    await room.go_along(room.ada)
    assert (await colours(room), len(cdn.asked)) == ([], 1)
    cdn.files["lime"] = good
    await room.wait(avatars.RETRY_AFTER)
    await room.go_along(room.ben)
    await room.go_along(room.ben)
    assert await colours(room) == [LIME]


async def test_forgetting_drops_the_avatar(room, cdn):
    wear(room, room.ada, "magenta")
    await room.start(room.ada)
    await room.stop(room.ada)
    question = answer(await room.slash(room.ada, "forget"))
    assert held(room, room.ada)
    await room.press(room.ada, "Forget me", question)
    assert not held(room, room.ada)
    await room.env.settle()
    assert len(cdn.asked) == 1


async def test_an_avatar_is_dropped_an_hour_after_the_last_click(room, cdn):
    wear(room, room.ada, "magenta")
    await room.start(room.ada)
    await room.wait(avatars.KEPT_FOR - 60)
    await room.slash(room.ada, "settings")
    await room.wait(avatars.KEPT_FOR - 60)
    assert held(room, room.ada)
    await room.wait(61)
    assert not held(room, room.ada)


async def test_only_so_many_are_kept(room, cdn, monkeypatch):
    monkeypatch.setattr(avatars, "MOST_KEPT", 2)
    await room.restart()
    people = room.ada, room.ben, room.cy
    for person in people:
        wear(room, person, "lime")
    await room.start(*people, computers=0)  # Ada deals, so Ben is the longest unseen.
    assert [held(room, person) for person in people] == [True, False, True]

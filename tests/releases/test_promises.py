"""What any release stored opens whole, and what the latest release offered still works."""

import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.bot.room import open_room, said, words
from tests.button_ids import ButtonId
from tests.releases import evening, messages, offers

pytestmark = pytest.mark.long

RELEASES = sorted((Path(__file__).parents[1] / "fixtures" / "releases").glob("*/offered.json"))

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.parent.name)


@pytest.fixture
def release():
    """The latest, unless a test asks for every one."""
    return next(path for path in RELEASES if path.parent.name == "7cb2866")


@pytest.fixture
def offered(release):
    return json.loads(release.read_text(encoding="utf-8"))


@asynccontextmanager
async def reopened(release, tmp_path):
    """Today's bot on the release's database, with the channels that it was playing in."""
    stored = shutil.copy(release.with_name("holdem.sqlite"), tmp_path / "stored.db")
    async with evening.open_fixed_room(f"sqlite:///{tmp_path}/empty.db") as room:
        with room.env.time_context():
            channels = evening.set_the_room(room)
            await messages.put_back(room, messages.left_by(release, channels, stored))
            room.config = room.config.model_copy(update={"database_url": f"sqlite:///{stored}"})
            await room.restart()
            yield room, channels


def newly_required(then, now):
    return [name for name, required in now.items() if required and not then.get(name)]


async def test_slash_commands_take_all_that_they_took(offered, database_url):
    async with open_room(database_url) as room:
        today = offers.slash_commands(room.env.bot.tree)
    for command, options in offered["slash commands"].items():
        required = [{name: o["required"] for name, o in each.items()} for each in (options, today[command])]
        assert newly_required(*required) == []
        for name, then in options.items():
            now = today[command][name]
            assert now["type"] == then["type"], (command, name)
            assert not now["choices"] or set() < set(then["choices"]) <= set(now["choices"]), (command, name)
            for bound in "min_value", "min_length":
                assert bound not in now or now[bound] <= then[bound], (command, name)
            for bound in "max_value", "max_length":
                assert bound not in now or now[bound] >= then[bound], (command, name)


def test_the_command_line_keeps_its_flags(offered):
    today = offers.flags()
    for command, flags in offered["flags"].items():
        assert flags.keys() <= today[command].keys(), command
        assert newly_required(flags, today[command]) == []


def test_json_keeps_its_fields(offered):
    today = offers.json_fields()
    for run, fields in offered["json fields"].items():
        assert set(fields) <= set(today[run]), run


def test_settings_keep_their_names(offered):
    assert set(offered["settings"]) <= set(offers.settings())


def test_public_names_keep_their_arguments_and_members(offered):
    today = offers.public_names()
    for name, then in offered["public names"].items():
        now = today[name]
        assert list(now["arguments"])[: len(then["arguments"])] == list(then["arguments"]), name
        assert newly_required(then["arguments"], now["arguments"]) == [], name
        assert set(then["members"]) <= set(now["members"]), name


async def test_every_button_is_still_understood(release, offered, tmp_path):
    async with reopened(release, tmp_path) as (room, channels):
        room.channel = channels["cash game in mid-hand"]
        stranger = room.person("Eve")
        for verb in offered["buttons"]:
            await room.send_clicks((stranger, f"h1:4:1:{verb}:1"), verbatim=True)
        told = "\n".join(map(words, room.whispers(stranger)))
        assert "You have a seat" in told
        assert "do not know that button" not in told
        (unknown,) = await room.send_clicks((stranger, "h1:4:1:juggle:1"))
        assert "do not know that button" in said(unknown)


@every_release
async def test_stored_games_are_remembered_whole(release, offered, tmp_path):
    async with reopened(release, tmp_path) as (room, channels):
        for name, room.channel in channels.items():
            assert await evening.remembered(room) == offered["games"][name]["remembered"], name


@every_release
@pytest.mark.parametrize("name", ["tournament in mid-hand", "cash game in mid-hand"])
async def test_a_hand_in_play_goes_on_from_its_posted_button(release, offered, tmp_path, name):
    async with reopened(release, tmp_path) as (room, channels):
        room.channel, turn = channels[name], offered["games"][name]["turn"]
        shown = await evening.turn_in_play(room)
        assert shown | {"button": ButtonId.parse(shown["button"])} == turn | {
            "button": ButtonId.parse(turn["button"])
        }
        people, before = evening.everyone(room), (await room.saved()).game
        await room.send_clicks((room.actor(*people), turn["button"]), verbatim=True)
        assert (await room.saved()).game.turn > before.turn

        await room.play_on(*people, until=f"Hand {before.hands_played + 3}")
        await room.restart()
        after = (await room.saved()).game
        assert [player.id for player in after.all_players] == [player.id for player in before.all_players]
        assert sum(player.net for player in after.all_players) == 0
        back = said(await room.slash(room.di, "join"))
        assert ("next big blind" if "cash" in name else "were removed") in back
        assert (await room.saved()).game.find(room.di.id).stack == before.find(room.di.id).stack

"""The buttons that a release left in its channels work after an upgrade, and are safe after a restore."""

import json

import pytest

from tests.bot.room import buttons, said, words
from tests.releases import evening
from tests.releases.test_promises import RELEASES, reopened

pytestmark = pytest.mark.parametrize(
    "release",
    [release for release in RELEASES if release.with_name("posted.json").exists()],
    ids=lambda path: path.parent.name,
)


def as_posted(release, channel, *labels):
    """The id that the release gave its latest button with such a label."""
    messages = json.loads(release.with_name("posted.json").read_text(encoding="utf-8"))["messages"]
    rows = (
        row for message in messages if message["channel_id"] == channel.id for row in message["components"]
    )
    return [b["custom_id"] for row in rows for b in row["components"] if b["label"].startswith(labels)][-1]


def tables_in_play(room, channels):
    threads = room.club_channels["club tournament in play"].threads
    assert len(threads) == 2
    return [channels["tournament in mid-hand"], channels["cash game in mid-hand"], *threads]


def players(room):
    return *evening.everyone(room), *room.members


async def test_every_hand_in_play_goes_on_in_its_own_message(release, tmp_path):
    async with reopened(release, tmp_path) as (room, channels):
        for place in tables_in_play(room, channels):
            room.channel = place
            before, table = await room.saved(), room.table
            assert not any(run.resealed for run in before.public.runs)
            button = as_posted(release, room.channel, "Check", "Call")
            await room.send_clicks((room.actor(*players(room)), button), verbatim=True)
            after = await room.saved()
            assert (after.game.turn > before.game.turn, after.deal) == (True, before.deal)
            assert room.table.id == table.id
            await room.play_on(*players(room), until=f"Hand {before.game.hand_number + 1}")


async def test_lobbies_cards_and_standings_still_answer(release, tmp_path):
    async with reopened(release, tmp_path) as (room, channels):
        places = channels | room.club_channels
        for place, person, label, reply in [
            ("lobby", room.cy, "Join", "You have a seat"),
            ("club tournament to come", room.cy, "Register", "Next Week"),
            ("club tournament in play", room.members[0], "My table", "<#"),
            ("finished tournament", room.ada, "Scores", "Ada"),
        ]:
            room.channel = places[place]
            click = person, as_posted(release, room.channel, label)
            assert reply in said(*await room.send_clicks(click, verbatim=True))
        assert room.cy.id in room.app.tournaments.open[0].state.registered


async def test_its_database_put_back_after_the_upgrade_is_known_for_an_older_copy(release, tmp_path):
    async with reopened(release, tmp_path) as (room, channels):
        room.channel = channels["cash game in mid-hand"]
        await room.go_along(room.actor(*players(room)))
        (older := tmp_path / "older.db").write_bytes(release.with_name("holdem.sqlite").read_bytes())
        room.config = room.config.model_copy(update={"database_url": f"sqlite:///{older}"})
        await room.restart()
        for place in tables_in_play(room, channels):
            room.channel = place
            assert any("That hand is void" in words(post) for post in room.posts)
            click = room.actor(*players(room)), as_posted(release, room.channel, "Check", "Call")
            assert "out of date" in said(*await room.send_clicks(click, verbatim=True))
            assert "Fold" in buttons(room.table)
            await room.go_along(room.actor(*players(room)))

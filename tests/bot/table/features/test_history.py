import json
import re
import tomllib

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from engine.tournament.format import CLUB_TABLE
from tests.bot.room import answer, said, words
from tests.bot.tournament_driver import TournamentDriver
from tests.engine.history.stars_readers import counted, in_pokerkit

pytestmark = pytest.mark.long


async def two_hands(room):
    """Cy leaves out of turn and the others show down; then Ben folds."""
    room.stack("AsAh", "KsKh", "QsQh")  # Ben, Cy, Ada
    room.stack("8s8h", "6s6h")
    await room.start(room.ada, room.ben, room.cy, computers=0)
    await room.slash(room.cy, "leave")
    await room.wager(room.ada, 60)
    await room.play_on(room.ada, room.ben, until="Hand 2")
    await room.press(room.ben, "Fold")


async def test_a_hand_is_retold_with_only_the_users_cards_and_those_shown(room):
    await two_hands(room)
    told = said(await room.slash(room.cy, "history", hand=1))
    assert "Your cards: `K♠` `K♥`" in told
    assert "Ada raises to 60\nBen calls 50\nCy folds while away\n\nFlop: `2♣` `7♦` `9♥`" in told
    assert "Ben shows `A♠` `A♥`" in told
    assert "K♠" not in said(await room.slash(room.ada, "history", hand=1))

    last = answer(await room.slash(room.moderator, "history"))
    assert "Hand 2" in words(last)
    assert "`" not in words(last)
    await room.press(room.moderator, "Earlier", last)
    assert "Hand 1" in words(room.current(last))
    assert room.current(last).attachments


async def test_the_export_replays_and_keeps_other_peoples_cards_hidden(room, tmp_path):
    await two_hands(room)
    (file,) = answer(await room.slash(room.ada, "history")).attachments
    text = (await file.read()).decode()
    first, second = (hand["actions"] for hand in tomllib.loads(text).values())
    assert first[:6] == ["d dh p1 ????", "d dh p2 ????", "d dh p3 QsQh", "p3 cbr 60", "p1 cc", "p2 f"]
    assert second == ["d dh p1 8s8h", "d dh p2 ????", "p2 f"]

    (tmp_path / file.filename).write_text(text)
    replayed = CliRunner().invoke(app, ["replay", "--json", str(tmp_path / file.filename)])
    assert [json.loads(line)["status"] for line in replayed.stdout.splitlines()] == ["ok", "ok"]


@pytest.mark.parametrize("command", ["history", "verify"])
async def test_the_latest_hand_is_not_refused_by_a_number_that_nobody_gave(room, command):
    await room.start(room.ada, room.ben, computers=0)
    assert said(await room.slash(room.ada, command)) == "No hand has finished yet."


async def test_a_hand_in_play_or_another_channels_game_is_not_told(room):
    await two_hands(room)
    assert "no finished hand of that number" in said(await room.slash(room.ada, "history", hand=3))
    assert "Hand 2" in said(await room.slash(room.ada, "history", game=1))
    room.channel = room.guild.create_text_channel("other")
    assert "no game of that number" in said(await room.slash(room.ada, "history", game=1))


async def stars_hands(result):
    (file,) = answer(result).attachments
    return [hand for hand in (await file.read()).decode().split("\n\n\n\n") if hand]


def ids(hands):
    return [int(re.match(r"PokerStars Hand #(\d+)", hand)[1]) for hand in hands]


async def test_a_game_as_pokerstars_text_has_only_the_users_cards(room):
    await two_hands(room)
    told = answer(await room.slash(room.cy, "history"))
    first, second = hands = await stars_hands(await room.press(room.cy, "PokerStars text", told))
    assert ids(hands) == [1_000_001, 1_000_002]
    assert re.search(
        r"Tournament #1, .* Level I \(10/20\) - 20\d\d/.* ET\n.*\(Play Money\) Seat #1 is", first
    )
    assert re.findall("Dealt to .*", first + second) == ["Dealt to Cy [Ks Kh]"]
    assert counted(first) == {1: 940, 2: 1080, 3: 980}
    assert "8s" not in second
    watched = await stars_hands(await room.slash(room.moderator, "history", pokerstars="this game"))
    assert watched == [first.replace("Dealt to Cy [Ks Kh]\n", ""), second]


async def test_ones_own_recent_hands_come_from_every_game_up_to_the_limits(room, monkeypatch):
    async def recent(person):
        return await room.slash(person, "history", pokerstars="my recent hands")

    assert "no finished hand" in said(await recent(room.cy))
    await two_hands(room)
    room.channel = room.guild.create_text_channel("other")
    await room.start(room.cy, room.ada, computers=0, mode="cash")
    await room.press(room.cy, "Fold")
    monkeypatch.setattr("bot.table.storage.past_hands._HANDS_AT_ONCE", 1)
    assert ids(await stars_hands(await recent(room.cy))) == [1_000_001, 2_000_001]
    game = answer(await room.slash(room.ada, "history", pokerstars="this game"))
    hands = await stars_hands(await room.press(room.ada, "All my recent hands", game))
    assert ids(hands) == [1_000_001, 1_000_002, 2_000_001]

    monkeypatch.setattr("bot.table.features.history.files.EXPORTED_HANDS", 2)
    assert await stars_hands(await recent(room.ada)) == hands[1:]
    monkeypatch.setattr("bot.table.features.history.files.LARGEST_FILE", len(hands[2]) + 10)
    assert await stars_hands(await recent(room.ada)) == hands[2:]


@pytest.mark.filterwarnings("ignore:The field")
async def test_a_tournament_is_one_to_a_tracker_whichever_tables_a_player_sat_at(room):
    await two_hands(room)
    await room.slash(room.moderator, "stop")
    room.channel = room.guild.create_text_channel("club")
    club = await TournamentDriver.open(room, 9)
    watched = club.tables[3].id
    while club.tables:
        await room.wait(1)
        await club.act(max(table for table in club.tables if club.actor(table)), "shove")

    journeys = []
    for player in club.people.values():
        hands = await stars_hands(await room.slash(player, "history", pokerstars="this game"))
        stack = CLUB_TABLE.chips
        for hand in hands:
            chair, began = re.search(rf"Seat (\d+): {player.name.replace(' ', '_')} \((\d+)", hand).groups()
            assert ("Tournament #2," in hand, int(began)) == (True, stack)
            assert sorted(in_pokerkit(hand)[1]) == sorted(counted(hand).values())
            stack = counted(hand)[int(chair)]
        assert stack in (0, 9 * CLUB_TABLE.chips)
        journeys.append([int(re.search(r"Table '2 (\d)'", hand)[1]) for hand in hands])
    assert any(tables != sorted(tables) for tables in journeys)
    hands = await stars_hands(await room.slash(room.ada, "history", pokerstars="this game", game=watched))
    assert all("Table '2 3'" in hand and "Dealt to" not in hand for hand in hands)


async def test_a_club_tournaments_hands_are_exported_and_replayed(room):
    club = await TournamentDriver.open(room, 5)
    await club.play_to_the_end()
    player, *_ = club.people.values()
    hands = await stars_hands(await room.slash(player, "history", pokerstars="my recent hands"))
    assert hands
    for hand in hands:
        assert re.search(r"Tournament #\d+, .* Level [IVX]+ ", hand)
        assert "Dealt to Player_1" in hand
        assert counted(hand)
    told = answer(await room.slash(player, "history"))
    assert "Replay of hand" in said(await room.press(player, "Replay", told))

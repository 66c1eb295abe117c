"""Nobody gains by the power to end a game or to remove a player."""

from functools import partial

import pytest

from bot.table.rules.play import moves
from bot.table.rules.play.schedule import ABANDONED
from bot.table.rules.session import Pause
from bot.tournaments.rules.watchdog import LONGEST_PAUSE, WARNING
from tests.bot.asking import balances, chips, told
from tests.bot.evenings.powers import Powers
from tests.bot.privacy.test_forget import forget
from tests.bot.room import answer, labels, said, words
from tests.bot.seasons.test_seasons import news
from tests.bot.tournament_driver import TournamentDriver
from tests.bot.tournaments.club import Club

pytestmark = pytest.mark.long

POOL = {"bankroll": True, "buy_in": 5000}
CASH = {"bankroll": True, "mode": "cash"}


@pytest.fixture(autouse=True)
async def nobody_gains(bankrolls, monkeypatch):
    powers = Powers(monkeypatch)
    yield
    await powers([])


@pytest.fixture
def club(room):
    return Club(room)


async def confirmed(room, person, command, label, **options):
    """Gives the question, and then the last word."""
    question = answer(await room.slash(person, command, **options))
    asked = words(question)
    await room.press(person, label, question)
    return asked, words(room.current(question))


async def fold(room, *people):
    for person in people:
        await room.press(person, "Fold")


async def knock_ada_out(room):
    """Ben then has 2,020 chips, Cy 980, and the second hand is dealt."""
    room.stack("AsAh", "7c2d", "KsKh")
    await room.start(room.ada, room.ben, room.cy, **POOL)
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await fold(room, room.cy)


async def test_a_host_who_is_out_stays_out_of_pocket(room, interlude):
    await knock_ada_out(room)
    asked, reply = await confirmed(room, room.ada, "stop", "Stop the game")
    assert "**Ben** · 2,020 chips · gets **10,100**\n**Cy** · 980 chips · gets **4,900**" in asked
    assert "when this hand has been played out" in reply
    assert room.announced[-1].endswith("is stopping the game. This hand is played out first.")
    await interlude()
    await fold(room, room.ben)
    assert "**Ada** stopped the game." in room.text
    assert "**Ben** 10,050 and **Cy** 4,950" in room.text
    assert await balances(room, room.ada, room.ben, room.cy) == [5_000, 15_050, 9_950]


@pytest.mark.parametrize("how", ["paused and left", "channel deleted"])
async def test_nor_is_a_loss_undone_by_letting_the_game_close(room, how):
    await knock_ada_out(room)
    if how == "paused and left":
        await room.slash(room.ada, "pause")
        await fold(room, room.ben)
        await room.wait(ABANDONED + 10)
    else:
        deleted, room.channel = room.channel, room.guild.create_text_channel("other")
        room.env.backend.delete_channel(deleted.id)
        await room.env.settle()
    assert await balances(room, room.ada, room.ben, room.cy) == [5_000, 15_050, 9_950]


async def test_the_leader_who_is_kicked_is_paid_their_stacks_value(room, interlude):
    room.stack("AsAh", "KsKh", "7c2d")
    await room.start(room.ada, room.ben, room.cy, **POOL)
    await fold(room, room.ada)
    await room.wager(room.ben, "All in")
    await room.go_along(room.cy)
    asked, _reply = await confirmed(room, room.ada, "kick", "Remove them", player=room.ben)
    assert "**Ben** · 2,000 chips · gets **10,000**" in asked
    await interlude()
    await fold(room, room.actor(room.ada, room.ben))
    assert "Anyone who was removed with chips left was paid their value." in room.text
    ada, ben, cy = await balances(room, room.ada, room.ben, room.cy)
    assert (abs(ada - 10_000), ada + ben, cy) == (50, 25_000, 5_000)


async def test_the_prize_for_a_removal_is_paid_at_once_and_only_once(room, interlude):
    await room.start(room.ada, room.ben, room.cy, **POOL)
    await confirmed(room, room.ada, "kick", "Remove them", player=room.cy)
    await fold(room, room.ada, room.ben)
    assert await balances(room, room.cy) == [10_050]
    await interlude()
    assert "forgotten" in await forget(room, room.cy)
    assert await chips(room, room.ada) == (5_000, 4_975)
    await room.play_on(room.ada, room.ben, shove=True)
    assert sorted(await balances(room, room.ada, room.ben)) == [5_000, 14_950]


async def test_a_last_hand_pays_a_small_lead_a_little(room):
    await room.start(room.ada, room.ben, room.cy, **POOL)
    question = answer(await room.slash(room.ada, "last-hand"))
    assert words(question).count("1,000 chips · gets **5,000**") == 3
    assert (await room.saved()).game.last_hand is None
    await room.press(room.ada, "Make it the last", question)
    await fold(room, room.ada, room.ben)
    assert await balances(room, room.ada, room.ben, room.cy) == [10_000, 9_950, 10_050]


async def test_only_the_host_can_confirm(room):
    await room.start(room.ada, room.ben, **POOL)
    for button in "last-hand:0", f"kick:{room.ada.id}":
        assert "Only the host" in said(*await room.send_clicks((room.ben, f"h1:1:0:{button}")))


@pytest.mark.parametrize("clock", [60, 0])
async def test_a_host_facing_an_all_in_must_call_or_fold(room, clock, interlude):
    await room.start(room.ada, room.ben, **CASH, clock=clock)
    await room.wager(room.ada, 900)
    await room.wager(room.ben, "All in")
    await room.slash(room.ada, "pause")
    asked, _reply = await confirmed(room, room.ada, "stop", "Stop the game")
    assert "Each stack goes back to its bankroll." in asked
    await interlude()
    await room.wait(120)
    assert "Table closed" in room.text
    assert await balances(room, room.ada, room.ben) == [9_100, 10_900]


async def test_a_host_cannot_bet_and_pause_until_an_opponent_is_away(room, interlude):
    await room.start(room.ada, room.ben, **CASH)
    await room.wager(room.ada, 900)
    assert "when this hand has been played out" in said(await room.slash(room.ada, "pause"))
    await interlude()
    await fold(room, room.ben)
    await room.wait(3600)
    paused = await room.saved()
    assert (paused.public.pause, paused.game.hand_number, paused.game.live_hand) == (Pause.ASKED, 1, None)
    await room.slash(room.ada, "resume")
    assert "Hand 2" in room.text


@pytest.mark.parametrize("seconds", [600, 0])
async def test_a_host_cannot_bet_and_shorten_an_opponents_clock(room, seconds):
    await room.start(room.ada, room.ben, **{**CASH, "clock": seconds})
    await room.wager(room.ada, 900)
    assert "cannot be shortened" in said(await room.slash(room.ada, "clock", seconds=15))
    await room.wait(120)
    assert "**Ben** to act" in room.text
    await room.slash(room.ada, "pause")
    await fold(room, room.ben)
    await room.slash(room.ada, "clock", seconds=15)
    assert (await room.saved()).game.settings.clock == 15


async def test_a_pause_that_waits_for_the_hand_can_be_taken_back(room):
    await room.start(room.ada, room.ben, **CASH)
    await room.slash(room.ada, "pause")
    assert "Only the host" in said(await room.slash(room.ben, "resume"))
    assert "Play goes on" in said(await room.slash(room.ada, "resume"))
    await fold(room, room.ada)
    assert "Hand 2" in room.text


async def test_a_player_who_is_kicked_still_plays_their_cards(room, interlude):
    room.stack("AsAh", "KsKh")
    await room.start(room.ada, room.ben, **CASH)
    await room.slash(room.ada, "kick", player=room.ben)
    await room.wager(room.ada, "All in")
    await interlude()
    assert "You were removed" in said(await room.slash(room.ben, "join"))
    await room.go_along(room.ben)
    assert await balances(room, room.ben) == [11_000]


async def test_a_lobby_that_is_stopped_is_refunded(room):
    await room.slash(room.ada, "start", **POOL)
    await room.press(room.ben, "Join")
    assert await room.stop(room.ada) == "The game is stopped."
    assert await balances(room, room.ada, room.ben) == [10_000, 10_000]


# At `/tournament`.


async def folded_round(room, entrants=5):
    """One hand has been folded to the big blind, and the next is dealt."""
    driver = await TournamentDriver.open(room, entrants, seats=9, buy_in=5000)
    await driver.play_hand(1)
    return driver


async def assert_paid_by_chips(room, driver):
    for each in (await driver.state()).standings():
        assert await balances(room, driver.people[each.id]) == [5_000 + 5 * each.stack]


@pytest.mark.parametrize(("command", "label"), [("end", "End it"), ("cancel", "Cancel it")])
async def test_a_tournament_that_is_cut_short_pays_what_the_stacks_are_worth(room, club, command, label):
    driver = await folded_round(room)
    await club.slash("pause")
    asked = words(answer(await club.slash(command)))
    assert [line.split(" · ", 1)[1] for line in asked.splitlines() if " · " in line] == [
        "1,010 chips · gets **5,050**",
        *["1,000 chips · gets **5,000**"] * 3,
        "990 chips · gets **4,950**",
    ]
    assert "ends with the hands in play" in await club.confirm(command, label)
    await driver.play_hand(1)
    assert "shared the open prizes by the value of their stacks" in words(club.card)
    await assert_paid_by_chips(room, driver)


async def test_a_directors_pause_waits_for_the_hands_in_play(room, club):
    driver = await TournamentDriver.open(room, 3, buy_in=1000)
    await driver.act(1, "shove")
    await club.slash("pause")
    assert club.told("Any hands in play are played out first")
    await driver.act(1, "fold")
    await driver.act(1, "fold")
    await room.wait(3600)
    assert (driver.tables[1].game.hand_number, driver.tables[1].game.live_hand) == (1, None)
    await club.slash("resume")
    assert driver.tables[1].game.hand_number == 2


async def test_cancelling_does_not_undo_an_all_in_of_the_first_hand(room, club):
    driver = await TournamentDriver.open(room, 2, buy_in=1000)
    await driver.act(1, "shove")
    await club.confirm("cancel", "Cancel it")
    await driver.act(1, "call")
    assert sorted(await balances(room, *driver.people.values())) == [9_000, 11_000]


async def test_deleting_its_channel_ends_it_by_chips(room):
    driver = await TournamentDriver.open(room, 4, seats=2, buy_in=5000)
    await driver.play_hand(1)
    hall, room.channel = room.channel, room.guild.create_text_channel("elsewhere")
    await driver.delete(hall)
    await room.wait(120)
    assert (await driver.state()).hands_played == 3
    await assert_paid_by_chips(room, driver)
    assert (await driver.tournament()).card.done


async def test_removing_someone_who_has_left_pays_them_nothing(room, club):
    driver = await folded_round(room)
    leaver = next(iter(driver.people.values()))
    await driver.at_table(1, partial(moves.leave, person_id=leaver.id))
    await driver.play_hand(1)
    assert "is not in" in await club.says("remove", player=leaver)
    pressed = club.director, f"h1:0:{driver.id}:remove-entrant:{leaver.id}"
    assert "is not in" in said(*await room.send_clicks(pressed))
    assert await chips(room, leaver) == (5_000, 5_000)


async def test_a_director_who_removes_a_player_sees_the_price_and_keeps_their_result(room, club, manager):
    await told(room, manager, "season", start="Majors")
    driver = await TournamentDriver.open(room, 5, seats=9, buy_in=1000, start=False)
    await driver.enter(club.director)
    await club.slash("start")
    target = next(iter(driver.people.values()))
    question = answer(await club.slash("remove", player=target))
    assert f"**{target.name}** · 1,000 chips · gets **1,000**" in words(question)
    assert labels(question) == ["Remove them", "Back"]
    await club.director.click(question, label="Remove them")
    await driver.play_hand(1)
    assert "removed · paid **1,000**" in said(await club.press(room.ada, "Standings"))
    left = 6000 - sum([(await chips(room, person))[0] - 9000 for person in driver.people.values()])
    assert f"Prize pool {left:,}" in said(await club.press(room.ada, "Structure"))

    await room.restart()
    await club.confirm("end", "End it")
    while driver.tables:
        await driver.act(1, "shove" if driver.actor(1) is club.director else "fold")
    assert "1st · **Dee**" in news(room)[-1]


@pytest.mark.parametrize("why", ["a director", "everyone is away"])
async def test_a_pause_lasts_two_weeks_and_then_it_ends_by_chips(room, club, why):
    driver = await folded_round(room, 3)
    if why == "a director":
        await club.slash("pause")
    else:
        for who in driver.people:
            await driver.at_table(1, partial(moves.sit_out, person_id=who))
        await driver.play_hand(1)
    await room.wait(LONGEST_PAUSE / 2)
    await room.restart()
    await room.wait(LONGEST_PAUSE / 2 - WARNING - 60)
    assert not club.told("two weeks")
    await room.wait(120)
    await room.restart()
    await room.wait(WARNING - 120)
    (warning,) = club.told("two weeks")
    assert {person.id for person in warning.mentions} == {room.moderator.id, *driver.people}
    assert "Paused" in words(club.card)
    await room.wait(900)
    assert club.told("was paused for two weeks")
    assert "Final standings" in words(club.card)
    await assert_paid_by_chips(room, driver)


async def test_resuming_after_the_warning_starts_the_two_weeks_afresh(room, club):
    driver = await folded_round(room, 2)
    await club.slash("pause")
    await room.wait(LONGEST_PAUSE - 3600)
    for command in "resume", "pause":
        await club.slash(command)
    await room.wait(2 * WARNING)
    assert len(club.told("two weeks")) == 1
    assert (await driver.state()).paused

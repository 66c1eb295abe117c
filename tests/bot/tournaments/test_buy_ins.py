"""`/tournament` with a buy-in, and in a season."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot.table.rules.play import moves
from tests.bot.asking import balances, chips, told
from tests.bot.privacy.test_forget import forget
from tests.bot.room import answer, buttons, said, words
from tests.bot.seasons.test_seasons import news
from tests.bot.tournament_driver import TournamentDriver
from tests.bot.tournaments.club import Club

pytestmark = pytest.mark.long

HOUR = 60 * 60


@pytest.fixture
def club(room):
    return Club(room)


async def test_a_buy_in_needs_bankrolls_and_no_computers(room, club, manager):
    assert "Bankrolls are off" in await club.create(buy_in=500)
    await told(room, manager, "settings", bankroll=True)
    assert "cannot pay a buy-in" in await club.create(buy_in=500, fill_to=9)
    await club.create(buy_in=500)
    await told(room, manager, "settings", bankroll=False)
    assert "Bankrolls are off" in said(await club.press(room.ada, "Register"))


async def test_registering_pays_once_and_withdrawing_or_cancelling_refunds(room, bankrolls, club, interlude):
    await club.create(room.ben, buy_in=6000)
    register = room.ada, buttons(club.card)["Register"].custom_id
    await room.send_clicks(register, register, on=club.card)
    assert await chips(room, room.ada) == (4_000, 6_000)
    assert "Buy-in 6,000 from your bankroll" in words(club.card)
    assert "Prize pool 12,000" in words(club.card)

    await interlude()
    assert "has been refunded" in said(await club.press(room.ben, "Withdraw"))
    await room.slash(room.ben, "start", bankroll=True, buy_in=5000)
    assert "your balance is 5,000" in said(await club.press(room.ben, "Register"))
    assert list(club.tournament.state.registered) == [room.ada.id]
    await club.confirm("cancel", "Cancel it")
    assert any("Every buy-in has been refunded" in words(post) for post in room.posts)
    assert await balances(room, room.ada) == [10_000]
    assert "Refund · Tournament 1" in await told(room, room.ada, "chips")


@pytest.mark.parametrize("ending", ["too few", "removed", "channel deleted"])
async def test_an_entry_that_comes_to_nothing_is_refunded(room, bankrolls, club, ending):
    await club.create(
        room.ada, room.ben, buy_in=500, starts="in 2 hours", min_players=2 + (ending == "too few")
    )
    assert await chips(room, room.ada) == (9_500, 500)
    hall, room.channel = room.channel, room.guild.create_text_channel("elsewhere")
    if ending == "removed":
        await club.director.slash(hall, "tournament remove", player=room.ada)
    elif ending == "too few":
        await room.wait(2 * HOUR + 1)
    else:
        room.env.backend.delete_channel(hall.id)
        await room.wait(60)
    assert await balances(room, room.ada) == [10_000]


async def test_a_late_entry_pays_a_leaver_forfeits_and_an_early_end_pays_by_chips(room, bankrolls, club):
    driver = await TournamentDriver.open(room, 3, seats=6, buy_in=100, late_levels=1)
    people = list(driver.people.values())
    await driver.play_hand(1)
    assert "You have paid 100" in said(await club.press(room.ada, "Register"))
    driver.people[room.ada.id] = room.ada
    await driver.at_table(1, partial(moves.leave, person_id=people[0].id))
    while (await driver.state()).newcomers:
        await driver.play_hand(1, "shove", "fold")
    await club.slash("pause")
    await club.confirm("end", "End it")
    await driver.play_hand(1)
    stacks = {each.id: each.stack for each in (await driver.state()).all_players if not each.left}
    for person in *people, room.ada:
        prize = 400 * stacks.get(person.id, 0) / sum(stacks.values())
        assert await balances(room, person) == [pytest.approx(9_900 + prize, abs=0.99)]


async def test_a_tournament_that_cannot_be_read_is_refunded(room, bankrolls, club):
    await club.create(room.ada, buy_in=500)
    with closing(sqlite3.connect(room.app.database.file)) as connection, connection:
        connection.execute("UPDATE nights SET snapshot = '{'")
    for _ in range(2):
        await room.restart()
    assert await balances(room, room.ada) == [10_000]


async def test_the_add_on_has_its_price_and_it_goes_into_the_pool(room, bankrolls, club):
    people = room.ada, room.ben
    await club.start(*people, buy_in=300, late_entry=1, add_on=700, minutes_per_level=1, clock=600)
    await room.wait(61)
    await club.play(*people, until=lambda: "On a break" in words(club.card), choice=None)
    assert "The add-on costs the same" in words(answer(await club.press(room.ada, "Structure")))
    (offer,) = club.told("It costs 300 from your bankroll")
    for _ in range(2):
        await room.ada.click(offer, label="Take the add-on")
    assert await chips(room, room.ada) == (9_400, 600)
    stack = club.tournament.state.find(room.ada.id).stack
    await club.confirm("cancel", "Cancel it")
    prize = round(900 * stack / 10_700)
    assert await balances(room, *people) == [9_400 + prize, 10_600 - prize]


async def test_two_tables_pay_their_places_and_count_once_in_a_season(room, bankrolls, manager, club):
    await told(room, manager, "season", start="Majors", games="only /tournament")
    driver = await TournamentDriver.open(room, 6, buy_in=100, late_levels=1, re_entries=1)
    await driver.knock_out(1)
    out = driver.people[next(iter((await driver.state()).former))]
    assert "It costs 100" in club.told("You can enter again", driver.channel(1))[0].content
    own_place = answer(await club.press(out, "My table"))
    assert "It costs 100" in words(own_place)
    await out.click(own_place, label="Enter again")
    assert await chips(room, out) == (9_800, 200)

    await driver.knock_out(2)
    gone = driver.people[next(iter((await driver.state()).former))]
    assert "forgotten" in await forget(room, gone)
    await finish(room, driver)

    tournament = await driver.state()
    first, second, *_ = (driver.people[each.id] for each in tournament.standings()[:2])
    paid = {person.id: 200 if person is out else 100 for person in (first, second)}
    assert await balances(room, first, second) == [10_455 - paid[first.id], 10_245 - paid[second.id]]
    assert "wins **455**" in words(club.card)
    _opening, standings = news(room)
    assert f"1st · **{first.name}** · 24.5 points" in standings
    assert standings.count(" points · +") == 5
    assert words(room.table) == standings
    await room.slash(room.moderator, "strike", game=(await driver.tournament()).game_number)
    assert "No game has counted" in await told(room, room.ada, "season")


async def finish(room, tournament):
    """The winner waits a while for anyone who would enter again."""
    while tournament.tables:
        if table := next((table for table in tournament.tables if tournament.actor(table)), None):
            await tournament.act(table, "shove")
        else:
            await room.wait(60)

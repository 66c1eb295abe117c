"""Deals, bounties and the export in a club tournament, and its computer players' names."""

import pytest

from engine.tournament.deals import ANSWER_SECONDS
from engine.tournament.tournament import Hold
from tests.bot.asking import balances
from tests.bot.books import Books
from tests.bot.evenings.powers import Powers
from tests.bot.room import answer, buttons, words
from tests.bot.table.features.prizes.test_bounties import exported
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
async def nobody_gains(bankrolls, monkeypatch):
    powers = Powers(monkeypatch)
    yield
    await powers([])


def with_button(channel, label, viewer=None):
    return [message for message in channel.history(viewer=viewer) if label in buttons(message)][-1]


async def propose(driver, table):
    person, channel = driver.actor(table), driver.channel(table)
    await person.click(driver.page(table), label="More")
    for label in "Propose a deal", "ICM":
        await person.click(with_button(channel, label, person), label=label)


async def everyone_agrees(driver):
    seats = [(p.id, driver.channel(n)) for n, each in driver.tables.items() for p in each.game.seated]
    for who, channel in seats:
        await driver.people[who].click(with_button(channel, "Agree"), label="Agree")


async def test_two_tables_finish_their_hands_and_agree_to_the_same_figures(room, interlude):
    driver = await TournamentDriver.open(room, 6, buy_in=500, bounty=100)
    await propose(driver, 1)
    await driver.play_hand(1)
    assert "A deal has been proposed" in words(driver.page(1))
    await interlude()
    await driver.play_hand(2)
    cards = [with_button(driver.channel(table), "Agree") for table in (1, 2)]
    assert cards[0].embeds[0].description == cards[1].embeds[0].description
    assert "to share **3,000**" in words(cards[0])
    offered = (await driver.state()).talks.offer.amounts
    await interlude()
    await everyone_agrees(driver)
    assert "Those still in agreed a deal" in words(room.titled("Final standings"))
    assert await balances(room, *driver.people.values()) == [9_500 + offered[who] for who in driver.people]
    await Books().check(room.app.database)

    leader = driver.people[(await driver.state()).standings()[0].id]
    (hand,) = await exported(room, leader)
    assert f"{leader.name.replace(' ', '_')} wins the tournament and receives {offered[leader.id]} " in hand


async def test_the_clock_stops_for_an_offer_until_it_lapses(room):
    driver = await TournamentDriver.open(room, 3, buy_in=500)
    await propose(driver, 1)
    await driver.play_hand(1)
    await room.wait(ANSWER_SECONDS - 10)
    state = await driver.state()
    assert (state.standstill, state.clock.played) == (Hold.DEAL, pytest.approx(0, abs=5))
    person = next(iter(driver.people.values()))
    page = with_button(driver.channel(1), "See the deal")
    assert "A deal is on offer" in words(answer(await person.click(page, label="See the deal")))
    await room.wait(45)
    assert "No deal: not everyone answered in time. Play goes on." in driver.said_in(driver.channel(1))
    assert driver.tables[1].game.hand_number == 2


async def test_each_entry_pays_a_bounty_and_only_the_last_finish_is_exported(room, interlude):
    room.stack("KsKh", "7c2d", "AsAh")
    driver = await TournamentDriver.open(room, 3, buy_in=500, bounty=100, late_levels=1, re_entries=1)
    await driver.knock_out(1)
    assert "🎯 **Player 1** wins the bounty of **100** on **Player 2**." in driver.said_in(driver.channel(1))
    await interlude()
    (out,) = (await driver.state()).former
    await driver.enter(driver.people[out])
    await room.wait(11)
    assert any("Prize pool 1,600" in words(post) for post in room.posts)
    await interlude()
    while not (await driver.state()).played_out:
        await driver.act(1, "shove")
    await room.wait(200)
    assert sum(await balances(room, *driver.people.values())) == 30_000
    assert sum((await driver.state()).payouts.bounties.values()) == 400

    text = "\n".join(hands := await exported(room, room.moderator))
    assert ("for eliminating Player_2" in hands[0], "the tournament" in hands[0]) == (True, False)
    assert (text.count("finished the tournament"), text.count("wins the tournament and receives 1600")) == (
        2,
        1,
    )


async def test_a_bounty_needs_a_larger_buy_in(room, club):
    assert "`buy_in` must be more than `bounty`" in await club.create(bounty=100)
    await club.create(room.ada, room.ben, buy_in=500, bounty=100)
    assert "of which 100 goes to whoever knocks you out" in words(club.card)
    assert "Prize pool 800" in words(club.card)


async def test_no_two_computer_players_share_a_name(room):
    room.config.holdem_pace = 5  # Computers then wait for the clock.
    await room.restart()
    driver = await TournamentDriver.open(room, 1, seats=6, fill_to=12)
    assert [player.name for player in (await driver.state()).all_players][-3:] == ["Cleo", "Agnes", "Abel"]

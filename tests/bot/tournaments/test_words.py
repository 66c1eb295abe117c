"""What a tournament says is so, and a command or a button acts on what its user meant."""

import re
from dataclasses import replace

import pytest

from bot.tournaments.rules.events import TournamentChange
from tests.bot.asking import chips, told
from tests.bot.room import answer, labels, said, words
from tests.bot.tournament_driver import TournamentDriver

pytestmark = pytest.mark.long


async def test_a_bare_start_does_not_start_another_while_one_is_running(room, club):
    await club.start(room.ada, room.ben, name="Tonight")
    await club.create(room.cy, room.moderator, name="Friday", starts="Friday 20:00")
    assert "**Tonight** has started already" in await club.says("start")
    assert "2 entrants" in await club.says("list")
    assert "**Friday** has started" in await club.says("start", name="Friday")


async def test_among_many_long_names_a_bare_start_names_a_few(room, club):
    for number in range(20):
        await room.wait(600)
        await club.create(name=f"{number:02}" + "*" * 58)
    assert "and 15 others. Choose one with the `name` option." in await club.says("start")


async def test_with_no_buy_in_nothing_is_said_to_be_paid(room):
    driver = await TournamentDriver.open(room, 4, seats=2, paid_places=2, late_levels=0)
    texts = [words(room.table)]
    await driver.play_to_the_end()
    await room.wait(10)
    texts += [text for place in (room.channel, *room.channel.threads) for text in driver.said_in(place)]
    assert any("you finish in 2nd place" in text for text in texts)
    assert [text for text in texts if "paid" in text] == []


async def test_with_a_buy_in_the_paid_places_are_named(room, club):
    await told(room, club.director, "settings", bankroll=True)
    await club.start(room.ada, room.ben, room.cy, buy_in=100, paid_places=2, late_entry=0)
    assert "2 places are paid" in words(club.card)
    await club.play(room.ada, room.ben, room.cy, until=lambda: "Final standings" in words(club.card))
    assert club.told("That is a paid place.")


async def test_after_a_cancel_nobody_is_given_a_place(room, club):
    await club.start(room.ada, room.ben)
    (started,) = club.told(" started ")
    standings = answer(await club.press(room.ada, "Standings"))
    await club.confirm("cancel", "Cancel it")
    (turned,) = await room.send_clicks((room.ada, "h1:0:0:entrants:1"), on=standings)
    replies = [
        said(await room.ada.click(started, label="My table")),
        said(await room.slash(room.ada, "scores")),
    ]
    assert all("called off, so nobody has a place" in reply for reply in replies)
    assert "**Ada**" in said(turned)
    assert "1st" not in "".join([*replies, said(turned)])


async def test_the_standings_have_the_number_that_strikes_them(room, club):
    await club.start(room.ada, room.ben)
    await club.play(room.ada, room.ben, until=lambda: "Final standings" in words(club.card))
    number = int(re.search(r"Game (\d+)", club.card.embeds[0].footer.text)[1])
    assert "is struck" in said(await room.slash(room.moderator, "strike", game=number))
    assert "Ada" not in said(await room.slash(room.ada, "scores", leaderboard="all time"))


async def test_standings_say_why_a_tie_skips_a_paid_place(room, club):
    await told(room, club.director, "settings", bankroll=True)
    room.stack("AsAh", "KsKh", "QsQh")
    await club.start(room.ada, room.ben, room.cy, buy_in=100, paid_places=3, late_entry=0)
    await club.play(room.ada, room.ben, room.cy, until=lambda: "Final standings" in words(club.card))
    assert words(club.card).count("2nd · ") == 2
    assert "Players who tie share the prizes of the places that they cover." in words(club.card)


async def test_standings_say_why_a_player_in_a_paid_place_has_no_prize(room, club):
    await told(room, club.director, "settings", bankroll=True)
    room.stack("AsAh", "KsKh")
    await club.start(room.ada, room.ben, buy_in=100, paid_places=2)
    await club.press(room.cy, "Register")
    await club.confirm("end", "End it")
    await club.play(room.ada, room.ben, until=lambda: "Final standings" in words(club.card))
    assert "2nd · **Cy** · 5,000 chips\n" in words(club.card)
    assert "**Cy** played no hand, and was refunded instead of a prize." in words(club.card)


async def test_standings_that_were_paid_by_value_give_no_shares(room, club):
    await told(room, club.director, "settings", bankroll=True)
    await club.start(room.ada, room.ben, room.cy, buy_in=100, paid_places=2)
    await club.confirm("end", "End it")
    await club.play(
        room.ada, room.ben, room.cy, until=lambda: "Final standings" in words(club.card), choice=None
    )
    assert words(club.card).count(" wins **") == 4  # The headline, and all three players.
    assert "Prize pool 300\nThose still in shared the open prizes by the value" in words(club.card)
    assert "places are paid" not in words(club.card)


async def test_anothers_enter_again_charges_nobody(room, club, interlude):
    await told(room, club.director, "settings", bankroll=True)
    room.stack("AsAh", "KsKh", "QsQh")
    await club.start(room.ada, room.ben, room.cy, buy_in=100, re_entries=1)
    await club.play(room.ada, room.ben, room.cy, until=lambda: len(club.told("you are out")) == 2)
    await interlude()
    offer, others = club.told("you are out")
    owner, other = (
        next(p for p in (room.ada, room.ben, room.cy) if p.mention in m.content) for m in (offer, others)
    )
    for person, way_in in (room.moderator, "Register"), (other, "Enter again"):
        before = await chips(room, person)
        reply = answer(await person.click(offer, label="Enter again"))
        assert words(reply).startswith("That button is for another player.")
        assert ("It costs 100" in words(reply), labels(reply)) == (True, [way_in])
        assert await chips(room, person) == before
    assert "You have paid 100" in said(await owner.click(offer, label="Enter again"))
    assert (await chips(room, owner))[0] == 9_800


async def test_nor_does_one_that_an_earlier_release_posted(room, club):
    await told(room, club.director, "settings", bankroll=True)
    room.stack("AsAh", "KsKh", "QsQh")
    people = room.ada, room.ben, room.cy
    await club.start(*people, buy_in=100, re_entries=1)
    await club.play(*people, until=lambda: len(club.told("you are out")) == 2)
    offer = club.told("you are out")[0]
    owner = next(person for person in people if person.mention in offer.content)
    stored = room.env.backend.get_message(offer.channel.id, offer.id)
    stored.components[0]["components"][0]["custom_id"] = old = f"h1:0:0:register:{club.tournament.id}"
    await room.app.tournaments.apply(
        club.tournament.id, lambda tournament: TournamentChange(replace(tournament, era=0))
    )

    before = await chips(room, room.moderator)
    assert "for another player" in said(await room.moderator.click(offer, custom_id=old))
    assert await chips(room, room.moderator) == before
    assert "You have paid 100" in said(await owner.click(offer, custom_id=old))

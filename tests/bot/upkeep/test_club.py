import pytest

from bot.seasons.storage import Seasons
from tests.bot.room import answer, labels, said, words
from tests.bot.tournament_driver import TournamentDriver
from tests.bot.tournaments.club import FRIDAY_AT_EIGHT, Club
from tests.bot.upkeep.looking import OUT_OF_DATE, as_they_are, left_alone, notices

pytestmark = pytest.mark.long


@pytest.fixture
def club(room):
    return Club(room)


async def test_register_on_a_lost_free_tournament_pays_nothing_into_a_new_one(room, club, quirks, snapshots):
    await club.director.slash(room.channel, "club settings", bankroll=True)
    copy = await snapshots.make()
    await club.create(name="Freeroll")
    free, number, lost = club.card, club.tournament.id, as_they_are(room.channel)

    await snapshots.put_back(copy)
    await club.create(name="High Roller", buy_in=9000)
    assert club.tournament.id == number
    assert OUT_OF_DATE in said(await room.ada.click(free, label="Register"))
    assert not club.tournament.state.registered
    assert left_alone(lost, room.channel)
    await club.press(room.ada, "Register")
    assert room.ada.id in club.tournament.state.registered


async def test_a_played_tournaments_standings_are_left_as_they_are(room, club, copies):
    await club.create(room.ada, room.ben, starts="Friday 20:00")
    copy = await copies.make()
    await club.wait_until(FRIDAY_AT_EIGHT + 1)
    await club.play(room.ada, room.ben, until=lambda: club.card.embeds[0].title == "Final standings")
    await room.wait(2 * 60 * 60)
    lost = as_they_are(room.channel, *room.channel.threads)

    await copies.put_back(copy)
    await room.wait(5)
    assert left_alone(lost, room.channel, *room.channel.threads)
    assert "**Called off**\nI was restored from a backup made before it started" in words(room.table)
    assert "offline" not in "\n".join(map(words, room.posts))


async def test_a_cancelled_tournament_comes_back_on_a_new_card(room, club, copies):
    await club.create(room.ada)
    copy = await copies.make()
    await club.confirm("cancel", "Cancel it")
    lost = as_they_are(room.channel)
    await copies.put_back(copy)
    assert left_alone(lost, room.channel)
    assert "this card replaces any earlier one" in club.card.content
    await club.press(room.ben, "Register")
    assert list(club.tournament.state.registered) == [room.ada.id, room.ben.id]


async def test_a_cash_game_whose_table_was_lost_gets_a_new_card_and_opens_again(room, club, copies):
    await club.schedule(room.ada, room.ben)
    copy = await copies.make()
    await club.says("start")
    old_lobby, lost = room.table, as_they_are(room.channel)
    await copies.put_back(copy)
    assert left_alone(lost, room.channel)
    assert "this card replaces any earlier one" in club.card.content
    await club.says("start")
    assert [person.name for person in (await room.saved()).game.people] == ["Ada", "Ben"]
    assert OUT_OF_DATE in said(await room.ada.click(old_lobby, label="Deal"))


async def test_a_cash_game_at_its_table_is_restored_with_it_and_ends_with_it(room, club, copies):
    await club.schedule(room.ada, room.ben, repeat="weekly")
    await club.says("start")
    copy = await copies.make()
    await room.stop(room.ada)
    await copies.put_back(copy)
    assert "The table is open" in words(club.card)
    await room.stop(room.ada)
    assert "Seats taken: 0 of 10" in words(club.card)


async def test_a_tournament_in_play_deals_each_table_afresh_and_plays_to_its_end(room, copies):
    driver = await TournamentDriver.open(room, entrants=6)
    await driver.play_hand(1)
    await driver.act(1)
    before, copy = driver.tables, await copies.make()
    await driver.play_hand(1)
    await driver.play_hand(2)
    places = room.channel, *room.channel.threads
    lost = as_they_are(*places)

    await copies.put_back(copy)
    for table, was in before.items():
        now = driver.tables[table]
        assert f"during hand {was.game.hand_number}. That hand is void" in notices(driver.channel(table))[0]
        assert now.game.hand.setup == was.game.hand.setup
        assert now.deal != was.deal
    assert len(notices(room.channel)) == 1
    await driver.play_to_the_end()
    await room.wait(5)
    assert room.titled("Final standings")
    assert left_alone(lost, *places)


async def test_an_ordinary_restart_leaves_a_tournament_as_it_was(room, snapshots):
    driver = await TournamentDriver.open(room, entrants=6)
    await driver.play_hand(1)
    before, places = driver.tables, (room.channel, *room.channel.threads)
    posted = as_they_are(*places).keys()
    await room.restart()
    assert {n: (each.deal, each.seeds) for n, each in driver.tables.items()} == {
        n: (each.deal, each.seeds) for n, each in before.items()
    }
    assert as_they_are(*places).keys() == posted


async def test_a_lost_seasons_button_does_not_end_the_one_that_has_its_number(room, club, snapshots):
    async def season(**options):
        return await club.director.slash(room.channel, "club season", **options)

    copy = await snapshots.make()
    await season(start="Winter")
    question = answer(await season(end=True))
    await snapshots.put_back(copy)
    await season(start="Spring")
    assert OUT_OF_DATE in said(await club.director.click(question, label=labels(question)[0]))
    (spring,) = await Seasons(room.app.database).of_server(room.guild.id)
    assert spring.ends_at is None

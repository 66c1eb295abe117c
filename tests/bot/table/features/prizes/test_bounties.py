"""A seat costs 500, of which 100 is the bounty."""

import pytest

from engine.history.reading import HandFile, replay_files
from engine.history.replay import Status
from tests.bot.asking import balances, chips
from tests.bot.room import answer, words
from tests.bot.table.features.test_history import stars_hands
from tests.engine.history.stars_readers import in_pokerkit

pytestmark = pytest.mark.long


async def start(room, *decks):
    for holes in decks:
        room.stack(*holes)
    await room.slash(room.ada, "start", bankroll=True, buy_in=500)
    await room.set_option(room.ada, "Knockout bounty", "100")
    for friend in room.ben, room.cy:
        await room.press(friend, "Join")
    await room.press(room.ada, "Deal")


async def ben_knocks_ada_out(room):
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")


async def exported(room, person):
    """Each hand must read back."""
    hands = await stars_hands(await room.slash(person, "history", pokerstars="this game"))
    read = replay_files([HandFile("export", "\n\n\n".join(hands))])
    assert [each.status for each in read] == [Status.OK] * len(hands)
    return hands


@pytest.mark.filterwarnings("ignore:The field")
async def test_a_bounty_is_paid_at_once_and_the_winner_keeps_their_own(room, interlude):
    await start(room, ("AsAh", "7c2d", "KsKh"), ("KsKh", "AsAh"))
    assert "Buy-in 500 from your bankroll, of which 100 goes to whoever knocks you out" in words(
        room.posts[0]
    )
    await ben_knocks_ada_out(room)
    assert "🎯 **Ben** wins the bounty of **100** on **Ada**." in room.announced
    assert (await chips(room, room.ben))[0] == 9_600
    assert "finished the tournament" not in (await exported(room, room.ada))[0]  # Entry is still open.

    await interlude()
    await room.play_on(room.ben, room.cy, shove=True)
    assert await balances(room, room.ada, room.ben, room.cy) == [9_500, 11_000, 9_500]
    first, *_, last = await exported(room, room.ada)
    assert sorted(in_pokerkit(first)[1]) == [0, 980, 2020]
    assert "Tournament #1, 400+100+0 Hold'em" in first
    assert "Ben wins the 100 bounty for eliminating Ada\nAda finished the tournament in 3rd place\n" in first
    assert (
        "Cy finished the tournament in 2nd place\n"
        "Ben wins the tournament and receives 1200 - congratulations!\n*** SUMMARY ***"
    ) in last


async def test_a_split_pot_shares_it_and_a_stop_shares_the_rest_by_chips(room):
    await start(room, ("AsAh", "AdAc", "KsKh"))
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await room.go_along(room.cy)
    assert "🎯 **Ben** and **Cy** share the bounty of **100** on **Ada**." in room.announced
    question = answer(await room.slash(room.ada, "stop"))
    assert "The bounties that nobody has won go by chips" in words(question)
    assert "**Ben** · 1,500 chips · gets **750**" in words(question)
    await room.press(room.ada, "Stop the game", question)
    await room.play_on(room.ben, room.cy)
    ada, ben, cy = await balances(room, room.ada, room.ben, room.cy)
    assert (ada, ben + cy) == (9_500, 20_500)
    first, last = await exported(room, room.ben)
    assert "Ben, Cy split the 100 bounty for eliminating Ada" in first
    assert f"in 2nd place and received {min(ben, cy) - 9_550}.\n" in last


async def test_a_removal_changes_the_bounties_and_they_last_over_a_restart(room):
    await start(room, ("AsAh", "7c2d", "KsKh"))
    await room.wager(room.ada, 500)
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    await room.press(room.ada, "Remove them", answer(await room.slash(room.ada, "kick", player=room.ben)))
    await room.play_on(room.ada, room.ben, until="Hand 2")
    await room.restart()
    assert (await chips(room, room.ben))[0] == 9_500 + 760  # With 1,520 of the 3,000 chips.
    assert list((await room.saved()).game.tournament.heads.values()) == [74, 74]


async def test_the_bounty_is_less_than_the_buy_in_and_goes_with_it(room):
    await room.slash(room.ada, "start", bankroll=True, buy_in=500)
    assert "must be less than the buy-in" in words(await room.set_option(room.ada, "Knockout bounty", "500"))
    await room.set_option(room.ada, "Knockout bounty", "250")
    await room.set_option(room.ada, "Kind of game", "cash game")
    assert (await room.saved()).game.settings.bounty == 0


async def test_a_default_table_has_no_bounty(room, manager):
    await room.slash(manager, "start", bankroll=True, buy_in=500)
    await room.press(manager, "Save as default", await room.set_option(manager, "Knockout bounty", "100"))
    room.channel = room.guild.create_text_channel("other")
    await room.slash(room.ada, "start")
    assert (await room.saved()).game.settings.bounty == 0

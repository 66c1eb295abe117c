import pytest

from tests.bot.asking import balances
from tests.bot.books import Books
from tests.bot.room import labels, said, words
from tests.bot.table.features.home_rules.test_bomb_pots import lobby_with
from tests.bot.table.features.home_rules.test_reveals import seen
from tests.button_ids import ButtonId

pytestmark = pytest.mark.long

BOUNTY = "Seven-deuce bounty", "2 big blinds"


async def deal(room, **options):
    """Ada, who opens, holds it."""
    room.stack("QsQd", "8h5h", "7c2d", board="2c 7d 9h Js 3s")
    await lobby_with(room, BOUNTY, **options)
    assert "A winning 7-2 is shown, and everyone pays it 2 big blinds" in room.text
    await room.press(room.ada, "Deal")


async def steal(room):
    await room.wager(room.ada, 60)
    await room.press(room.ben, "Fold")
    await room.press(room.cy, "Fold")


async def test_an_uncalled_winner_is_warned_and_then_shown_and_paid(room, interlude):
    await deal(room)
    await room.press(room.ada, "My cards")
    assert "Win: 7-2 shows for +80" in words(room.seat(room.ada))
    await room.press(room.ada, "Hint")
    assert "This leaves out the 7-2 bounty: up to 80 more" in words(room.seat(room.ada))
    await interlude()
    await steal(room)
    assert "**Ada** wins 50. Everyone else folded.\n7-2 bounty: **Ada** collects 80." in seen(room)
    assert "Ada: 1,110 chips, button, seven of clubs, two of diamonds, won 50, collected 80 for 7-2" in seen(
        room
    )
    assert "Ben · 950 · paid 40 for 7-2 · folded" in await room.in_full("Hand 1")
    assert "+110" in said(await room.slash(room.ben, "scores"))
    review = said(await room.press(room.ada, "Review", room.titled("Hand 1")))
    assert "**Fine**. The seven-deuce bounty can make up for what this costs." in review


async def test_someone_who_turns_showing_off_keeps_their_cards_and_goes_without(room, interlude):
    await deal(room)
    public = room.text
    more = await room.more(room.ada)
    await room.press(room.ada, "Show 7-2: on", more)
    assert "it stays hidden and you get no bounty" in words(room.current(more))
    assert room.text == public
    await interlude()
    await steal(room)
    hand = (await room.app.games.hand(1, 1)).played.hand
    assert (hand.public_cards, hand.stacks) == (set(), (990, 980, 1030))
    assert "7-2" not in seen(room)
    assert "Show 7-2: off" in labels(await room.more(room.ada))


async def test_a_table_without_the_rule_has_no_such_switch(room, three):
    (refused,) = await room.send_clicks((room.ada, ButtonId("hide-deuce", 1).custom_id))
    assert "does not play that rule" in said(refused)


async def test_with_bankrolls_the_bounty_is_cashed_out_with_the_stacks(room, bankrolls):
    await deal(room, bankroll=True)
    await room.slash(room.ada, "last-hand")
    await steal(room)
    assert await balances(room, room.ada, room.ben, room.cy) == [10_110, 9_950, 9_940]
    await Books().check(room.app.database, await room.saved())

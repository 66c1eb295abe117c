"""The host's range of buy-ins, and their approval."""

import pytest

from engine.rules.errors import Reason, Refused
from engine.rules.state import FOLD
from tests.bot.asking import chips
from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.table.features.hosting.panel import fold_hand, panel, press_for, stacks
from tests.bot.table.features.test_threads import inside

pytestmark = pytest.mark.long


async def open_lobby(room, *, choose=True, approve=False, **options):
    await room.slash(room.ada, "start", mode="cash", computers=0, **options)
    if choose:
        await room.set_option(room.ada, "Minimum buy-in", "400")
        await room.set_option(room.ada, "Maximum buy-in", "3,000")
    if approve:
        await room.set_option(room.ada, "Approve buy-ins")


async def buy(room, person, label, amount):
    offer = answer(await room.press(person, label))
    if amount in labels(offer):
        return said(await room.press(person, amount, offer))
    return said(
        await person.submit_modal(await room.press(person, "Type an amount", offer), {"chips": amount})
    )


def question(room):
    (asked,) = [post for post in room.posts if "Approve" in buttons(post)]
    return asked


async def test_people_choose_their_stacks_within_the_range(room, interlude):
    await open_lobby(room)
    assert "buy in for 400 to 3,000" in room.text
    assert labels(answer(await room.press(room.ben, "Join"))) == ["400", "1,000", "3,000", "Type an amount"]
    for amount in "399", "3001", "0":
        assert "Choose from 400 to 3,000" in await buy(room, room.ben, "Join", amount)
    assert await stacks(room) == {"Ada": 1000}
    assert "Your stack is 1,500" in await buy(room, room.ben, "Join", "1.5k")
    await buy(room, room.ada, "Join", "400")
    assert "**Ada** · 400 · host\n**Ben** · 1,500" in room.text
    await room.press(room.ada, "Deal")
    await buy(room, room.cy, "Join", "3,000")
    assert "the most that this table allows" in said(await room.press(room.cy, "Rebuy"))
    assert labels(answer(await room.press(room.ben, "Rebuy"))) == ["3,000", "Type an amount"]
    assert "topped up to 2,500" in await buy(room, room.ben, "Rebuy", "2500")
    await interlude()
    await room.press(room.ada, "Fold")
    assert await stacks(room) == {"Ada": 390, "Ben": 2500, "Cy": 3000}


async def test_someone_who_comes_back_has_the_stack_that_they_left_with(room):
    await open_lobby(room)
    await room.slash(room.ben, "join", buy_in=2000)
    await room.slash(room.cy, "join", buy_in=500)
    await room.press(room.ada, "Deal")
    await room.slash(room.ben, "leave")
    await room.press(room.ada, "Fold")
    assert "Your stack is 1,990" in said(await room.press(room.ben, "Join"))


async def test_the_starting_chips_follow_the_range_and_go_back_to_everyone_without_it(room):
    await room.slash(room.ada, "start", mode="cash", computers=1)
    await room.set_option(room.ada, "Minimum buy-in", "2,000")
    assert "buy in for 2,000 to 4,000" in room.text
    assert set((await stacks(room)).values()) == {2000}
    assert "cannot be more than" in words(await room.set_option(room.ada, "Maximum buy-in", "500"))
    assert "outside the range" in words(await room.set_option(room.ada, "Starting chips", "500"))
    await buy(room, room.ada, "Join", "4,000")
    await room.set_option(room.ada, "Minimum buy-in", "not set")
    assert set((await stacks(room)).values()) == {2000}


async def test_a_new_player_waits_without_chips_until_the_host_approves(room, interlude):
    await open_lobby(room, choose=False, approve=True)
    await room.press(room.ben, "Join")
    assert "Only the host" in said(await room.press(room.ben, "Deal"))
    await room.press(room.ada, "Deal")
    assert "once the host approves" in said(await room.press(room.cy, "Join"))
    await room.press(room.cy, "Rebuy")
    assert question(room).content == f"<@{room.ada.id}>, **Cy** asks for a stack of 1,000."
    await room.press(room.ada, "Fold")
    await interlude()
    assert "Only the host" in said(await room.press(room.cy, "Approve", question(room)))
    assert (await stacks(room))["Cy"] == 0
    await room.press(room.ada, "Approve", question(room))
    assert room.announced == [f"<@{room.ada.id}> approved a stack of 1,000 for <@{room.cy.id}>."]
    await fold_hand(room, room.ada, room.ben)
    assert (await stacks(room))["Cy"] == 1000


@pytest.mark.usefixtures("bankrolls")
async def test_a_bankroll_pays_on_asking_and_is_refunded_unless_the_host_approves(room, interlude):
    await open_lobby(room, approve=True, bankroll=True)
    await buy(room, room.ben, "Join", "1,000")
    await room.press(room.ada, "Deal")
    assert "goes back if they decline" in await buy(room, room.cy, "Join", "3,000")
    await interlude()
    assert await chips(room, room.cy) == (7_000, 3_000)
    assert "**Cy** asks for a stack of 3,000" in words(await panel(room, room.ada))
    await press_for(room, room.ada, "Cy", "Decline")
    assert await chips(room, room.cy) == (10_000, 0)
    assert "no longer waiting" in said(await room.press(room.ada, "Approve", question(room)))

    await buy(room, room.cy, "Rebuy", "400")
    await buy(room, room.ada, "Rebuy", "3,000")  # The host asks nobody.
    await room.slash(room.ben, "join", buy_in=2000)
    await press_for(room, room.ada, "Ben", "Approve")
    await room.press(room.ada, "Fold")
    assert await stacks(room) == {"Ada": 2990, "Ben": 2010, "Cy": 0}
    await room.stop(room.ada)
    await room.press(room.ben, "Fold")
    assert await chips(room, room.cy) == (10_000, 0)
    assert "Cy" not in room.text


async def test_a_threads_card_offers_the_choice_too(room):
    await room.slash(room.ada, "start", mode="cash", computers=0, thread=True)
    with inside(room) as thread:
        await room.set_option(room.ada, "Minimum buy-in", "400")
    assert f"The table is in <#{thread.id}>. You have a seat." in await buy(room, room.ben, "Join", "400")
    with inside(room):
        assert await stacks(room) == {"Ada": 1000, "Ben": 400}


async def test_a_buy_in_that_waits_for_the_host_cannot_be_approved_in_the_last_hand(room):
    await open_lobby(room, choose=False, approve=True)
    await room.press(room.ben, "Join")
    await room.press(room.ada, "Deal")
    await room.press(room.cy, "Join")
    called_between_hands = (await room.saved()).game.act(room.ada.id, FOLD).announce_last_hand().next_hand()
    with pytest.raises(Refused) as refusal:
        called_between_hands.answer_rebuy(room.cy.id, approved=True)
    assert refusal.value.reason is Reason.NO_HAND_TO_COME

    await room.slash(room.ada, "last-hand")
    assert room.announced[-1].startswith(f"<@{room.cy.id}>, this hand is the last")
    assert "no longer waiting" in said(await room.press(room.ada, "Approve", question(room)))

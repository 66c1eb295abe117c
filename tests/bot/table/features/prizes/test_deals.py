"""Ada, Ben and Cy have each paid 1,000 for a seat at one table."""

import pytest

from engine.tournament.deals import ANSWER_SECONDS
from tests.bot.asking import balances
from tests.bot.privacy.test_forget import forget
from tests.bot.room import answer, buttons, labels, said, words

pytestmark = pytest.mark.long


@pytest.fixture
async def people(room):
    await room.start(room.ada, room.ben, room.cy, bankroll=True)
    return room.ada, room.ben, room.cy


async def propose(room, person, how="ICM", typed=None):
    hand = next(message for message in reversed(room.posts) if "More" in buttons(message))
    more = await room.more(person, hand)
    if "See the deal" in labels(more):
        await room.press(person, "See the deal", more)
    await room.press(
        person, next(b for b in labels(room.current(more)) if "Propose" in b), room.current(more)
    )
    pressed = await room.press(person, "Type the amounts" if typed else how, room.current(more))
    if typed:
        await person.submit_modal(pressed, {"amounts": typed})
    return words(room.current(more))


async def finish_the_hand(room):
    """Ada then has 1,000 chips, Ben 990 and Cy 1,010."""
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")


async def test_a_deal_waits_for_the_hand_and_pays_what_everyone_agreed_to(room, people, interlude):
    assert "will be posted when the hand ends" in await propose(room, room.ben)
    assert room.announced[-1].endswith("proposes a deal. Its figures come when the hand ends.")
    await interlude()
    await finish_the_hand(room)
    assert "**Ben** proposes to share **3,000** by the value of each stack (ICM)." in room.text
    assert "**Cy** · 1,010 chips · gets **1,010**\n**Ada** · 1,000 chips · gets **1,000**" in room.text
    assert all(f"<@{person.id}>" in room.text for person in people)

    assert "Only the players who are still in" in said(await room.press(room.moderator, "No deal"))
    await room.press(room.ada, "Agree")
    await interlude()
    await room.press(room.cy, "Agree")
    assert ("✅ **Ada**" in room.text, "✅ **Cy**" in room.text, "✅ **Ben**" in room.text) == (
        True,
        True,
        False,
    )
    await room.press(room.ben, "Agree")
    assert labels(room.titled("Deal agreed")) == []
    assert "Those still in agreed a deal" in words(room.titled("Final standings"))
    assert await balances(room, *people) == [10_000, 9_990, 10_010]


async def test_typed_amounts_are_paid_and_the_places_still_go_by_chips(room, people):
    await propose(room, room.ada, typed="ben = 2k\n\n  CY - 0\nAda 1,000")
    await finish_the_hand(room)
    card = room.table
    for person in people:
        await room.press(person, "Agree", card)
    assert "1st · **Cy**" in words(room.titled("Final standings"))
    assert await balances(room, *people) == [10_000, 11_000, 9_000]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("Ada: 1000\nBen: 1000\nCy: 999", "add up to 2,999, and there is 3,000 to share"),
        ("Ada: 3000\nBen: 0", "no amount for **Cy**"),
        ("Ada: 1000\nAda: 1000\nCy: 1000", "**Ada** has two lines"),
        ("Ada: 4000\nBen: -1000\nCy: 0", "cannot read the amount for **Ben**"),
        ("Adam: 1000", "does not begin with the name of a player"),
    ],
)
async def test_amounts_that_do_not_fit_are_given_back(room, people, typed, why):
    reply = await propose(room, room.ada, typed=typed)
    assert why in reply
    assert typed.splitlines()[-1] in reply.replace("\u200b", "")
    assert (await room.saved()).game.talks.offer is None


async def test_an_answer_counts_only_for_the_figures_that_it_was_under(room, people):
    await propose(room, room.ada)
    await finish_the_hand(room)
    first = room.table
    await room.press(room.ada, "Agree")
    await propose(room, room.cy, typed="Cy: 3000\nAda: 0\nBen: 0")
    await room.press(room.cy, "Agree")
    assert "That offer is closed" in said(await room.press(room.ben, "Agree", room.current(first)))
    assert (await room.saved()).game.talks.offer.agreed == {room.cy.id}


@pytest.mark.parametrize("how", ["a player said no", "not everyone answered", "the players or the prizes"])
async def test_play_goes_on_without_a_deal(room, people, interlude, how):
    await propose(room, room.ada, "By chips")
    await finish_the_hand(room)
    await room.press(room.ada, "Agree")
    await room.press(room.ben, "Agree")
    await room.wait(ANSWER_SECONDS - 10)
    await interlude()
    assert (await room.saved()).game.hand_number == 1
    if "said no" in how:
        await room.press(room.cy, "No deal")
    elif "answered" in how:
        await room.wait(11)
    else:  # Removing whoever holds out does not make the deal.
        await room.press(room.ada, "Remove them", answer(await room.slash(room.ada, "kick", player=room.cy)))
    assert any(text.startswith(f"No deal: {how}") for text in room.announced)
    game = (await room.saved()).game
    assert (game.hand_number, game.ending) == (2, None)


async def test_someone_who_made_a_deal_can_be_forgotten(room, people):
    await propose(room, room.ada)
    await finish_the_hand(room)
    card = room.table
    for person in people:
        await room.press(person, "Agree", card)
    await forget(room, room.ada)
    saved = await room.saved()
    assert str(room.ada.id) not in repr((saved, await room.app.games.hand(saved.id, 1)))


async def test_only_a_player_in_a_prize_pool_is_offered_one(room, people):
    assert "Propose a deal" not in labels(await room.more(room.moderator))
    room.channel = room.guild.create_text_channel("classic")
    await room.start(room.ada, room.ben)
    assert "Propose a deal" not in labels(await room.more(room.ada))

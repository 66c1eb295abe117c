import pytest

from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.table.features.test_dm_game import Dm
from tests.button_ids import ButtonId

pytestmark = pytest.mark.long


@pytest.fixture
async def dealt(room):
    """Ada, who opens, holds the king and four."""
    room.stack("QsQd", "8h5h", "Kc4d", board="2c 7d 9h Js 3s")
    await room.start(room.ada, room.ben, room.cy, computers=0, rabbit_hunt=True, show_one=True)


@pytest.fixture
async def folded(room, dealt):
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")


def seen(room):
    result = room.titled("Hand 1")
    return "\n".join([words(result), *(picture.description for picture in result.attachments)])


async def choice(room, person):
    return answer(await room.press(person, "Show cards", room.titled("Hand 1")))


async def test_a_rabbit_hunt_shows_everyone_the_rest_of_the_board(room, dealt, interlude):
    await room.press(room.ada, "Fold")
    await room.go_along(room.ben)
    await room.go_along(room.cy)
    await room.wager(room.ben, 100)
    await room.press(room.cy, "Fold")
    assert "jack" not in seen(room)
    await interlude()
    assert "not dealt into" in said(await room.press(room.moderator, "Rabbit hunt", room.titled("Hand 1")))

    await room.press(room.ada, "Rabbit hunt", room.titled("Hand 1"))
    assert "Would have come: `J♠` `3♠`" in seen(room)
    assert "Would have come: jack of spades, three of spades" in seen(room)
    assert "queen" not in seen(room)
    assert "Rabbit hunt" not in labels(room.titled("Hand 1"))
    assert "Would have come: `J♠` `3♠`" in said(await room.slash(room.cy, "history", hand=1))


async def test_a_hand_that_reached_the_river_has_no_rabbit(room, dealt):
    await room.play_on(room.ada, room.ben, room.cy, until="Hand 2")
    assert labels(room.titled("Hand 1")) == ["Review", "More"]


async def test_someone_who_folded_shows_one_card_and_later_the_other(room, folded, interlude):
    question = await choice(room, room.ada)
    assert labels(question) == ["K♣", "4♦", "K♣ 4♦", "Nothing"]
    await interlude()
    await room.press(room.ada, "4♦", question)
    assert "Ada shows `4♦`" in seen(room)
    retold = await room.slash(room.ben, "history", hand=1)
    for elsewhere in seen(room), await room.in_full("Hand 1"), said(retold):
        assert "4♦" in elsewhere
        assert "K♣" not in elsewhere
        assert "king" not in elsewhere

    question = await choice(room, room.ada)
    assert labels(question) == ["K♣", "Nothing"]
    await room.press(room.ada, "K♣", question)
    assert "king of clubs, four of diamonds" in seen(room)
    assert "shown that already" in words(await choice(room, room.ada))


async def test_cards_shown_at_the_same_moment_are_all_kept(room, folded):
    questions = {person: await choice(room, person) for person in (room.ada, room.ben, room.cy)}
    clicks = [(person, next(iter(buttons(asked).values())).custom_id) for person, asked in questions.items()]
    rabbit = room.ada, buttons(room.titled("Hand 1"))["Rabbit hunt"].custom_id
    await room.send_clicks(*clicks, rabbit, on=room.titled("Hand 1"))
    hand = (await room.app.games.hand(1, 1)).played.hand
    assert len(hand.public_cards) == 3 + 5


@pytest.mark.parametrize("verb", ["rabbit", "show", "show-high", "show-both"])
async def test_nothing_is_revealed_while_the_hand_is_played(room, dealt, verb):
    await room.press(room.ada, "Fold")
    before = await room.saved()
    (refused,) = await room.send_clicks((room.ada, ButtonId(verb, before.id, 1, 1).custom_id))
    assert "no finished hand" in said(refused)
    assert await room.saved() == before


@pytest.mark.parametrize("verb", ["rabbit", "show-high"])
async def test_nothing_is_revealed_at_a_table_without_the_rule(room, three, verb):
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    (refused,) = await room.send_clicks((room.cy, ButtonId(verb, 1, 1, 1).custom_id))
    assert "does not play that rule" in said(refused)
    assert not (await room.app.games.hand(1, 1)).played.hand.public_cards


async def test_a_rabbit_is_hunted_in_the_bots_dm_after_the_next_deal(room):
    dm = Dm(room, room.ada)
    room.stack("AsAd", "Qc4d", board="2c 7d 9h Js 3s")
    await dm.slash("start", computers=1, rabbit_hunt=True)
    await dm.press("Fold")
    assert "would have come: `2♣` `7♦` `9♥` `J♠` `3♠`" in said(await dm.press("Rabbit"))

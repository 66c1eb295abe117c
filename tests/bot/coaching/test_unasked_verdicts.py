import pytest

from tests.bot.room import answer, is_seat_message, labels, words
from tests.bot.table.features.test_dm_game import Dm


@pytest.fixture(autouse=True)
async def verdicts_on(room):
    await room.app.people.change(room.ada.id, auto_verdicts=True)


def below_the_table(room, person):
    return [message for message in room.whispers(person) if message.id > room.table.id]


async def test_among_computers_each_moves_verdict_is_in_the_seat_message(room):
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, computers=1)
    await room.go_along(room.ada)
    assert (await room.saved()).game.hands_played == 0
    (seat,) = below_the_table(room, room.ada)
    assert is_seat_message(seat)
    assert "Hand 1, before the flop: Call 10" in seat.content
    assert "Better: Raise to" in seat.content
    assert "All in" in labels(seat)
    assert not seat.attachments
    await room.go_along(room.ada)
    assert "Hand 1, flop: " in room.seat(room.ada).content
    assert "before the flop: Call" not in room.seat(room.ada).content


async def test_the_verdict_on_a_fold_goes_with_the_next_cards_and_beside_their_hint(room):
    room.stack("7s2h", "AsAh")
    room.stack("KsKh", "7d7c")
    await room.start(room.ada, computers=1)
    await room.press(room.ada, "Fold")
    (seat,) = below_the_table(room, room.ada)
    assert seat.content.startswith("`K♠` `K♥`")
    assert "❌ Hand 1, before the flop: Fold\n-# **Mistake**, cost about" in seat.content
    await room.press(room.ada, "Hint")
    assert "❌ Hand 1, before the flop: Fold\n**Hint: " in room.seat(room.ada).content


async def test_among_people_it_waits_for_the_end_of_the_hand_and_goes_at_the_next_move(room):
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, room.ben, computers=0)
    await room.go_along(room.ada)
    assert "Hand 1, " not in room.seat(room.ada).content
    await room.play_on(room.ada, room.ben, until="Hand 2")
    (seat,) = below_the_table(room, room.ada)
    assert "Hand 1, " in seat.content
    assert len(seat.content.partition("The whole hand · ")[2].splitlines()[0].split()) == 4
    assert not any("Hand 1, " in words(message) for message in room.whispers(room.ben) + room.posts)
    await room.go_along(room.ben)
    await room.go_along(room.ada)
    assert "Hand 1, " not in room.seat(room.ada).content
    assert room.seat(room.ada).attachments


@pytest.mark.parametrize("mode", ["tournament", "cash"])
async def test_the_verdict_on_ones_last_hand_outlasts_the_seat_message(room, mode):
    room.stack("AsAd", "KsKd", "7c2d", board="Qh Jd 9c 4s 3h")
    await room.start(room.ada, room.ben, room.cy, computers=0, mode=mode)
    await room.shove(room.ada)
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    (verdict,) = [message for message in room.whispers(room.ada) if "❌" in words(message)]
    assert not is_seat_message(verdict)


async def test_the_verdict_on_a_games_last_hand_is_not_lost(room):
    room.stack("AsAd", "7c2d")
    await room.start(room.ada, computers=1)
    await room.shove(room.ada)
    assert (await room.saved()).game.ending
    assert sum("❌" in words(message) for message in room.whispers(room.ada)) == 1


async def test_turning_coaching_off_takes_it_away(room):
    room.stack("7s2h", "AsAh")
    await room.start(room.ada, computers=1)
    await room.go_along(room.ada)
    await room.slash(room.ada, "coaching", on=False)
    assert "Better" not in room.seat(room.ada).content


async def test_in_a_dm_it_is_part_of_the_table(room):
    dm = Dm(room, room.ada)
    room.stack("7s2h", "AsAh")
    await dm.slash("start", computers=1)
    await dm.press("Fold")
    assert "❌ Hand 1, before the flop: Fold" in words(dm.table)
    assert dm.messages[-1].id == dm.table.id


async def test_in_a_dm_closing_a_review_brings_the_table_down(room, interlude):
    dm = Dm(room, room.ada)
    room.stack("7s2h", "AsAh")
    await dm.slash("start", computers=1)
    await dm.press("Fold")
    review = answer(await dm.press("Review"))
    replay = answer(await dm.user.click(review, label="Replay"))
    await interlude()
    await dm.user.click(review, label="Close")
    _fingerprint, left, table = dm.messages
    assert (left.id, table.id, dm.title) == (replay.id, dm.table.id, "Hand 2")
    assert "Close" in labels(answer(await dm.slash("review")))
    turn = (await room.app.registry.get(1)).game.turn
    await dm.press(r"Check|Call [\d,]+")
    assert (await room.app.registry.get(1)).game.turn > turn

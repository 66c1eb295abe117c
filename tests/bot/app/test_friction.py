import pytest

from tests.bot.room import answer, buttons, is_seat_message, labels, open_room, said, words

pytestmark = pytest.mark.long


def card_notes(room, person):
    return [note for note in room.whispers(person) if is_seat_message(note)]


async def test_new_cards_come_unasked_and_stay_current_without_piling_up(room):
    room.stack("AsAh", "9s2d")
    room.stack("KsKh", "QsQh")
    await room.start(room.ada, room.ben, computers=0)
    (note,) = card_notes(room, room.ada)
    assert note.content.startswith("`9♠` `2♦` **High card, nine**")
    for person in room.ada, room.ben:
        await room.go_along(person)
    (same,) = card_notes(room, room.ada)
    assert same.id == note.id
    assert "Two pair, nines and twos" in same.content
    assert same.attachments

    await room.press(room.ada, "My cards")
    (fresh,) = card_notes(room, room.ada)
    assert fresh.id > note.id
    await room.play_on(room.ada, room.ben, until="Hand 2")
    (note,) = card_notes(room, room.ada)
    assert note.content.startswith("`K♠` `K♥`")
    assert note.id > room.table.id

    await room.press(room.ada, "Stop the game", answer(await room.slash(room.ada, "stop")))
    assert not card_notes(room, room.ada)


async def test_notes_stop_with_the_token_and_go_on_from_the_next_click(room, interlude):
    await room.start(room.ada, room.ben, computers=0, clock=0)
    await room.wait(16 * 60)
    await interlude()
    await room.press(room.ada, "Fold")
    assert "hand 1" in card_notes(room, room.ben)[-1].content
    await room.go_along(room.ben)
    assert "hand 2" in card_notes(room, room.ben)[-1].content


async def test_chat_moves_the_table_down_without_restarting_its_clock(room, three, interlude):
    await room.wait(3)
    await interlude()
    before, text = room.table.id, room.text
    for number in range(10):
        assert room.table.id == before
        last = await room.moderator.send(room.channel, f"chat {number}")
    assert room.titled("Hand 1").id > last.id
    assert room.text == text

    moved = room.table.id
    await room.wait(20)
    await room.slash(room.ben, "table")
    assert room.titled("Hand 1").id > moved
    assert room.text == text
    assert card_notes(room, room.ben)[-1].id > room.table.id


async def test_check_fold_is_private_and_plays_at_ones_turn(room, three, interlude):
    ada, ben, cy = three
    public = await room.text_and_more()
    await room.press(ben, "Check/fold", card_notes(room, ben)[-1])
    await room.press(cy, "Check/fold", card_notes(room, cy)[-1])
    assert await room.text_and_more() == public
    await interlude()
    await room.go_along(ada)
    assert "Ben folds\nCy checks" in await room.in_full()
    assert "**Cy** to act" in room.text


async def test_check_fold_that_arrives_on_ones_own_turn_is_spent(room):
    await room.start(room.ada, room.ben, computers=0)
    check_fold = buttons(room.seat(room.ben))["Check/fold"].custom_id
    for person in room.ada, room.ben:
        await room.go_along(person)
    await room.send_clicks((room.ben, check_fold), on=room.seat(room.ben))
    await room.shove(room.ada)
    assert "**Ben** to act · 980 to call, which is all in" in await room.in_full()
    assert room.seat(room.ben).content.endswith("your turn")


async def test_check_fold_can_be_cancelled_and_never_carries_into_the_next_hand(room, three):
    ada, ben, cy = three
    for person in ben, cy:
        await room.press(person, "Check/fold", card_notes(room, person)[-1])
    await room.press(ben, "Cancel check/fold", card_notes(room, ben)[-1])
    old = card_notes(room, ben)[-1].components[0].children[0].custom_id
    await room.press(ada, "Fold")
    await room.press(ben, "Fold")
    assert "earlier" in said((await room.send_clicks((ben, old)))[0])
    await room.go_along(ben)
    assert "**Cy** to act" in room.text


async def test_dms_and_deck_colours_are_kept_per_person(room, interlude):
    panel = answer(await room.slash(room.ada, "settings"))
    await room.press(room.ada, "DMs: on", panel)
    await room.press(room.ada, "Four-colour deck: off", room.current(panel))
    await interlude()
    assert {"DMs: off", "Four-colour deck: on"} <= set(labels(answer(await room.slash(room.ada, "settings"))))

    room.stack("KsKh", "AdAc")
    room.stack("KsKh", "AdAc")
    await room.start(room.ada, room.ben, computers=0)
    adas = await card_notes(room, room.ada)[-1].attachments[0].read()
    await room.press(room.ada, "Fold")
    assert not room.dms(room.ada)
    assert "`A♦` `A♣`" in words(room.dms(room.ben)[-1])
    assert await room.dms(room.ben)[-1].attachments[0].read() != adas


async def test_the_winner_of_an_uncalled_pot_may_show(room, interlude):
    room.stack("7s2h", "AdAc")
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Fold")
    await interlude()
    assert "Only the winner" in said(await room.press(room.ada, "Show cards", room.titled("Hand 1")))
    await room.press(room.ben, "Show cards", room.titled("Hand 1"))
    assert "`7♠` `2♥`" in await room.in_full("Hand 1")
    assert "seven of spades" in room.titled("Hand 1").attachments[0].description.lower()
    assert "Show cards" not in labels(room.titled("Hand 1"))
    assert "Ben shows `7♠` `2♥`" in said(await room.slash(room.ada, "history"))


async def test_the_picture_follows_the_table_and_has_alt_text(room, three):
    before = await room.table.attachments[0].read()
    await room.go_along(room.ada)
    (picture,) = room.table.attachments
    assert await picture.read() != before
    assert picture.description == (
        "Hand 1. No board yet. Pot 50. Ben: 990 chips, bet 10, to act, 10 to call. Cy: 980 chips, bet 20. "
        "Ada: 980 chips, button, called 20."
    )


async def test_an_all_in_is_dealt_street_by_street_with_each_hands_chance(database_url):
    async with open_room(database_url, pace=10) as room:
        room.stack("AhKh", "QsQd", board="2h 7h 9c 3s Ks")
        for step in room.slash(room.ada, "start", computers=0), room.wait(10):
            await step
        for person, label in (room.ben, "Join"), (room.ada, "Deal"), (room.ada, "Raise"):
            result = await room.press(person, label)
            await room.wait(10)
        await room.press(room.ada, "All in", answer(result))
        await room.press(room.ada, "Raise to 1,000", answer(result))
        await room.wait(10)
        await room.go_along(room.ben)
        assert "`A♥` `K♥` · **46%**" in await room.in_full()
        await room.wait(25)
        assert "`A♥` `K♥` · **54%**" in await room.in_full()
        await room.restart()
        await room.wait(25)
        assert "`A♥` `K♥` · **34%**" in await room.in_full()  # 15 outs among 44 cards.
        await room.wait(25)
        assert "Pair of kings beats Ada's pair of queens." in words(room.titled("Hand 1"))

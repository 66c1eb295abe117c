import re

import pytest

from tests.bot.room import answer, buttons, is_seat_message, labels, said, words


def seat_ids(room, person):
    return [message.id for message in room.whispers(person) if is_seat_message(message)]


async def tap(room, person, label):
    return await room.press(person, label, room.seat(person))


async def test_every_state_is_the_same_message(room, three):
    ada = room.ada
    before = [message.id for message in room.whispers(ada)]
    cards = room.seat(ada).content.splitlines()[0]
    for press, label, expected in (
        (room.press, "Raise", "Half pot"),
        (room.press, "Hint", "Why?"),
        (tap, "Why?", "Back"),
        (tap, "Back", "All in"),
        (tap, "All in", "Go all in"),
        (tap, "Back", "All in"),
    ):
        await (tap(room, ada, label) if press is tap else press(ada, label))
        assert expected in labels(room.seat(ada))
        assert room.seat(ada).content.startswith(cards)
        assert [message.id for message in room.whispers(ada)] == before
    assert room.seat(ada).attachments


async def test_a_size_plays_in_one_tap_and_all_in_asks_once(room, three, interlude):
    ada, ben, _ = three
    assert labels(room.seat(ada)) == ["To 45", "To 70", "To 95", "All in"]
    own = seat_ids(room, ada)
    await interlude()
    await tap(room, ada, "To 70")
    assert "Ada raises to 70" in room.text
    assert labels(room.seat(ada)) == ["Check/fold"]
    assert seat_ids(room, ada) == own

    await room.press(ben, "My cards")
    await tap(room, ben, "All in")
    assert "**Ben** to act" in room.text
    await tap(room, ben, "Go all in")
    assert "Ben raises to 1,000 and is all in" in await room.in_full()


@pytest.mark.parametrize(
    ("structure", "offered"), [("pot-limit", ["To 45", "To 70"]), ("limit", [])], ids=["pot-limit", "limit"]
)
async def test_only_legal_sizes_are_offered(room, structure, offered):
    await room.start(room.ada, room.ben, room.cy, computers=0, structure=structure)
    assert labels(room.seat(room.ada)) == offered


async def test_an_early_call_is_private_and_plays_once(room, three, interlude):
    ada, ben, cy = three
    assert [labels(room.seat(person)) for person in (ben, cy)] == [["Check/fold", "Call 10"], ["Check/fold"]]
    public = await room.text_and_more()
    await tap(room, ben, "Call 10")
    assert (labels(room.seat(ben)), await room.text_and_more()) == (["Cancel call 10"], public)
    await interlude()
    await room.go_along(ada)
    assert "Ben calls 10" in room.text
    await room.go_along(cy)
    assert "**Ben** to act" in room.text


async def test_an_early_call_lapses_when_the_price_changes(room, three):
    ada, ben, _ = three
    call = buttons(room.seat(ben))["Call 10"].custom_id
    await tap(room, ben, "Call 10")
    await room.wager(ada, 900)
    assert "**Ben** to act" in room.text
    assert not {"Check/fold", "Call 890"} & set(labels(room.seat(ben)))
    assert "price has changed" in said((await room.send_clicks((ben, call)))[0])
    assert "**Ben** to act" in room.text


async def test_an_early_call_is_not_good_for_the_same_price_on_a_later_street(room, three):
    ada, ben, cy = three
    await room.wager(ada, 40)
    call = buttons(room.seat(cy))["Call 20"].custom_id
    for person in ben, cy:
        await room.go_along(person)
    await room.wager(ben, 20)
    assert "price has changed" in said((await room.send_clicks((cy, call)))[0])


async def test_an_early_call_can_be_cancelled(room, three):
    ada, ben, _ = three
    await tap(room, ben, "Call 10")
    await tap(room, ben, "Cancel call 10")
    await room.go_along(ada)
    assert "**Ben** to act" in room.text


async def test_asking_again_brings_back_a_seat_message_that_was_dismissed(room, three):
    await room.press(room.ada, "Raise")
    (first,) = seat_ids(room, room.ada)
    await room.press(room.ada, "Raise")
    (second,) = seat_ids(room, room.ada)
    assert second > first


async def test_a_panel_from_before_a_restart_is_played_and_cleared_away(room, three):
    old = answer(await room.press(room.ada, "Raise"))
    await room.restart()
    await room.press(room.ada, "My cards")
    await room.press(room.ada, "Raise to 40", old)
    assert "Ada raises to 40" in room.text
    assert len(seat_ids(room, room.ada)) == 1


async def test_someone_out_of_chips_has_rebuy_under_the_table(room):
    room.stack("AsAh", "QsQh", "KsKh")
    await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0)
    await room.wager(room.ada, "All in")
    await room.go_along(room.ben)
    await room.press(room.cy, "Fold")
    note = room.whispers(room.ada)[-1]
    assert note.id > room.table.id
    assert "topped up" in said(await room.press(room.ada, "Rebuy", note))


async def test_a_whole_classic_game_follows_the_hint_in_two_taps_at_the_bottom_of_the_channel(room):
    ada, wagers = room.ada, 0
    await room.start(ada)
    while not (before := (await room.saved()).game).ending:
        sizes = [re.sub(r"\D", "", label) for label in labels(room.seat(ada))]
        await room.press(ada, "Hint")
        table, seat = room.channel.history(viewer=ada)[-2:]
        assert (table.id, seat_ids(room, ada)) == (room.table.id, [seat.id])
        play = labels(seat)[0]
        assert f"**Hint: {play}**" in seat.content
        if re.fullmatch(r"(Bet|Raise to) [\d,]+", play):
            assert re.sub(r"\D", "", play) in sizes
            wagers += 1
        await room.press(ada, play, seat)
        assert (await room.saved()).game.turn > before.turn
    assert wagers
    assert all(message.flags.silent for message in room.dms(ada))


async def test_a_dm_notifies_only_when_the_seat_message_could_not_be_shown(room, quirks):
    quirks.trouble("answer lost", "POST /webhooks/*", person=room.ben)
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Hint")
    assert [(m.embeds[0].title[:4], m.flags.silent) for m in room.dms(room.ada)] == [
        ("Your", True),
        ("Hint", True),
    ]
    await room.go_along(room.ada)
    await room.press(room.ben, "Hint")
    assert [message.flags.silent for message in room.dms(room.ben)] == [False, False]


@pytest.mark.parametrize("which", [0, 1], ids=["cards", "hint"])
async def test_each_dm_has_a_button_that_stops_them(room, which):
    await room.start(room.ada, room.ben, computers=0)
    await room.press(room.ada, "Hint")
    assert "no more DMs" in said(await room.ada.user.click(room.dms(room.ada)[which], label="Stop these DMs"))
    await room.press(room.ada, "Fold")
    assert not any("Hand 2" in words(message) for message in room.dms(room.ada))
    assert "Hand 2" in words(room.dms(room.ben)[-1])

from tests.browser import needs_chromium
from tests.screenshots import camera, states

TABLE, SEAT_MESSAGE, CHAT = 450, 260, 730  # In pixels. A 390 × 844 phone shows this much chat.
GAP = 16
RESULTS = {"uncalled": 170, "showdown": 410, "side pots": TABLE}


@needs_chromium
async def test_the_table_and_the_seat_message_fit_a_phone_in_every_state(room, tmp_path):
    seen = set()
    async with camera(room) as photograph:
        async for state, viewer in states(room):
            if state == "more":  # It is as long as the hand needs.
                continue
            messages = await photograph(tmp_path / "phone.png", viewer)
            table = [message for message in messages if not message.private][-1]
            assert table.height <= RESULTS.get(state, TABLE), state
            assert table.button_rows <= 2, state
            if state not in RESULTS:
                (seat,) = messages[messages.index(table) + 1 :]
                assert 60 < seat.height <= SEAT_MESSAGE, state
                assert table.height + GAP + seat.height <= CHAT, state
            seen.add(state)
    assert seen > {"sizing", "hint", "why", "ten seats", *RESULTS}

import re

import pytest

from bot.common.words.catalogues import ENGLISH, FILES
from tests.bot.languages.abroad import Abroad
from tests.browser import needs_chromium
from tests.screenshots import PHONE, camera, invite_the_crowd, states
from tests.side_screens import longest_records, practice, study

pytestmark = pytest.mark.long

TABLE, SEAT_MESSAGE, CHAT = 450, 260, 730  # In pixels. A 390 × 844 phone shows this much chat.
GAP = 16
RESULTS = {"uncalled": 170, "showdown": 410, "side pots": TABLE, "two boards": TABLE, "rabbit": TABLE}
RECORD = CHAT - 40  # It has two lines to spare, since phones' fonts differ.

in_each_language = pytest.mark.parametrize("language", [ENGLISH, *FILES])


def copy_to(gallery, room, message):
    """Loading simcord's page is slow, so every state is hung on one, for Ada to see."""
    backend = room.env.backend
    stored = backend.get_message(room.channel.id, message.id)
    asked_by = stored.interaction_metadata and {
        **stored.interaction_metadata,
        "user": {**stored.interaction_metadata["user"], "id": str(room.ada.id)},
    }
    parts = {name: getattr(stored, name) for name in ("embeds", "components", "attachments", "flags")}
    backend.create_message(
        gallery.id, stored.author_id, stored.content, interaction_metadata=asked_by, broadcast=False, **parts
    )


@needs_chromium
@in_each_language
async def test_the_table_and_the_seat_message_fit_a_phone_in_every_state(room, tmp_path, language):
    gallery, hung = room.guild.create_text_channel("gallery"), []
    invite_the_crowd(room)
    if language != ENGLISH:
        room = Abroad(room, language)
        await room.settle_in(room.crowd)
    async for state, viewer in states(room):
        if state != "more":  # It is as long as the hand needs.
            hung.append(state)
            for message in [room.table] if state in RESULTS else [room.table, room.seat(viewer)]:
                copy_to(gallery, room, message)
    async with camera(room, gallery) as photograph:
        messages = iter(await photograph(tmp_path / "all.png", room.ada, (PHONE[0], len(hung) * CHAT)))

    assert set(hung) > {"sizing", "hint", "why", "ten seats", *RESULTS}
    for state in hung:
        table = next(messages)
        assert table.height <= RESULTS.get(state, TABLE), state
        assert (table.private, table.pictures) == (False, state != "uncalled"), state
        assert table.button_rows <= 2, state
        if state not in RESULTS:
            seat = next(messages)
            assert seat.private, state
            assert seat.height <= SEAT_MESSAGE, state
            assert table.height + GAP + seat.height <= CHAT, state


@needs_chromium
@in_each_language
async def test_the_record_a_replay_the_chart_and_all_practice_each_fit_a_phone(room, tmp_path, language):
    gallery, hung = room.guild.create_text_channel("gallery"), []
    if language != ENGLISH:
        room = Abroad(room, language)
        await room.settle_in([room.ada, room.ben])
    for scene in study, longest_records, practice:
        async for state, viewer, _channel in scene(room):
            hung.append(state)
            copy_to(gallery, room, room.whispers(viewer)[-1])
    async with camera(room, gallery, [room.ada]) as photograph:
        messages = await photograph(tmp_path / "all.png", room.ada, (PHONE[0], len(hung) * CHAT))
    for state, message in zip(hung, messages, strict=True):
        is_text = re.fullmatch(r"lessons|lesson \d", state)
        assert (message.private, message.pictures) == (True, 0 if is_text else 1), state
    heights = {state: message.height for state, message in zip(hung, messages, strict=True)}
    assert {state: px for state, px in heights.items() if px > (RECORD if "stats" in state else CHAT)} == {}

from bot.discord_ui.features.coaching import coach
from bot.discord_ui.features.lobby.handlers import REPOSTS
from bot.discord_ui.features.lobby.opening import OPENING_SECONDS, OPENINGS
from bot.discord_ui.gateway.limits import REQUESTS_AT_ONCE
from bot.services.registry import TABLES_PER_HOST
from tests.bot.room import answer, buttons, said


async def test_hammering_hint_is_one_piece_of_work_and_others_are_served(room, three, monkeypatch):
    worked, hint_for = [], coach._hint_for
    monkeypatch.setattr(coach, "_hint_for", lambda *asked: worked.append(asked) or hint_for(*asked))
    offered, mail = buttons(room.table), len(room.dms(room.ada))
    scores = buttons(await room.more(room.ben))["Scores"]
    *hammered, bens = await room.send_clicks(
        *[(room.ada, offered["Hint"].custom_id)] * 40, (room.ben, scores.custom_id)
    )
    assert "Scores" in said(bens)
    assert all("more than I can take" in said(result) for result in hammered[REQUESTS_AT_ONCE:])
    await room.press(room.ada, "Hint")
    assert len(worked) == len(room.dms(room.ada)) - mail == 1


async def test_a_host_has_only_a_few_tables_at_once(room):
    for number in range(TABLES_PER_HOST):
        await room.ada.slash(room.guild.create_text_channel(f"table-{number}"), "holdem start")
    assert "3 tables at once" in said(await room.slash(room.ada, "start"))
    assert "Your table is open" in said(await room.slash(room.ben, "start"))


async def test_a_server_has_only_so_many_tables(room, monkeypatch):
    monkeypatch.setattr("bot.services.registry.TABLES_PER_SERVER", 1)
    await room.ada.slash(room.guild.create_text_channel("other"), "holdem start")
    assert "tables at once" in said(await room.slash(room.ben, "start"))


async def test_opening_and_closing_tables_is_limited_too(room):
    for _ in range(OPENINGS):
        await room.slash(room.ada, "start")
        await room.press(room.ada, "Stop the game", answer(await room.slash(room.ada, "stop")))
    assert "10 tables in 10 minutes" in said(await room.slash(room.ada, "start"))
    await room.wait(OPENING_SECONDS + 1)
    assert "Your table is open" in said(await room.slash(room.ada, "start"))


async def test_moving_the_table_is_limited(room, three):
    for _ in range(REPOSTS):
        assert "moving" in said(await room.slash(room.ben, "table"))
    assert "Wait a few seconds" in said(await room.slash(room.ben, "table"))
    assert "moving" in said(await room.slash(room.cy, "table"))

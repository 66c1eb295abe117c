import asyncio
from dataclasses import replace

import pytest

from bot.coaching import coach
from bot.common.errors import Denial, Denied
from bot.discord_io.incoming.limits import REQUESTS_AT_ONCE
from bot.table.features.lobby.opening import OPENING_SECONDS, OPENINGS
from bot.table.features.threads.moving import REPOSTS
from bot.table.rules.play.moves import User
from bot.table.running.registry import TABLES_PER_HOST
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.rules.moves import announce
from engine.rules.settings import Settings
from tests.bot.room import answer, buttons, said

pytestmark = pytest.mark.long


async def test_hammering_hint_is_one_piece_of_work_and_others_are_served(room, three, monkeypatch):
    worked, hint_for = [], coach.advice_for
    monkeypatch.setattr(coach, "advice_for", lambda *asked: worked.append(asked) or hint_for(*asked))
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


FULL = "I am dealing as many tables as I can"


async def test_a_full_bot_refuses_new_tables_and_plays_on_at_the_others(room):
    room.config.holdem_max_tables = 1
    await room.restart()
    await room.start(room.ada, room.ben, computers=0, mode="cash")
    other = room.guild.create_text_channel("other")
    assert FULL in said(await room.cy.slash(other, "holdem start"))
    assert FULL in said(await room.slash(room.cy, "start"))  # It would have had a thread.
    assert FULL in said(await room.cy.user.slash("holdem start"))
    assert len(room.posts) == 2
    await room.slash(room.cy, "join")
    await room.play_on(room.ada, room.ben, until="Hand 2")

    await room.slash(room.ada, "pause")
    assert "Your table is open" in said(await room.cy.slash(other, "holdem start"))
    await room.slash(room.ada, "resume")
    assert not (await room.saved()).public.pause


async def test_a_table_counts_against_the_limit_once_for_every_two_people(room):
    room.config.holdem_max_tables = 2
    await room.restart()
    await room.start(room.ada, room.ben, mode="cash")
    assert room.app.registry.in_play == 1
    await room.slash(room.cy, "join")
    assert FULL in said(await room.moderator.user.slash("holdem start"))


async def test_a_crowd_cannot_all_take_the_last_table(room):
    room.config.holdem_max_tables = 2
    await room.restart()
    openings = (room.app.registry.create(n, n, User(n, "Ada"), Settings()) for n in range(100, 110))
    opened = await asyncio.gather(*openings, return_exceptions=True)
    assert [error.denial for error in opened if isinstance(error, Denied)] == [Denial.AT_CAPACITY] * 8


async def test_a_full_bot_takes_a_tournament_only_for_later(room):
    room.config.holdem_max_tables = 0
    await room.restart()
    tournament = announce(room.guild.id, room.channel.id, room.ada.id, Plan("Friday"))
    with pytest.raises(Denied) as refusal:
        await room.app.tournaments.create(tournament)
    assert refusal.value.denial is Denial.AT_CAPACITY
    await room.app.tournaments.create(replace(tournament, starts_at=room.env.now().timestamp() + 3600))
    assert len(room.app.tournaments.open) == 1

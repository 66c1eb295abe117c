"""Balances, away from the table."""

import csv

import pytest

from bot.privacy.retention import KEPT_DAYS
from bot.table.rules.bankroll.accounts import DAY
from tests.bot.asking import balances, chips, club, sheet, told
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import answer, buttons, labels, said, words


async def grant(room, person, chips, reason="For the test"):
    return await told(room, room.moderator, "grant", player=person, chips=chips, reason=reason)


async def test_bankrolls_are_off_until_a_manager_turns_them_on(room, manager):
    assert "Manage Server" in await told(room, room.ada, "settings", bankroll=True)
    assert "Bankrolls are off" in await told(room, room.ada, "chips")
    assert "Bankrolls are off" in said(await room.slash(room.ada, "start", bankroll=True))
    assert "Bankrolls are off" in await grant(room, room.ada, 5)
    assert not room.posts

    assert "cannot be bought, sent or redeemed" in await told(room, manager, "settings", bankroll=True)
    shown = await told(room, room.ada, "chips")
    assert "Balance: **10,000**" in shown
    assert "**+10,000** · Starting balance" in shown
    assert "cannot be bought, sent or redeemed" in shown

    await grant(room, room.ada, 5)
    for on in False, True:
        await club(room, manager, "settings", bankroll=on)
    assert await balances(room, room.ada) == [10_005]


async def test_someone_who_is_low_tops_up_once_a_day(room, bankrolls, interlude):
    assert "Top up" not in labels(await club(room, room.ada, "chips"))
    await grant(room, room.ada, -9_700)
    panel = await club(room, room.ada, "chips")
    top_up = room.ada, buttons(panel)["Top up"].custom_id
    await room.send_clicks(top_up, top_up, on=panel)
    assert await balances(room, room.ada) == [2_000]

    await interlude()
    await grant(room, room.ada, -2_000)
    await room.send_clicks(top_up, on=panel)
    assert "had today's top-up" in words(room.current(panel))
    assert await balances(room, room.ada) == [0]
    await room.wait(DAY)
    await room.press(room.ada, "Top up", await club(room, room.ada, "chips"))
    assert await balances(room, room.ada) == [2_000]


async def test_chips_parked_on_a_table_earn_no_top_up(room, bankrolls):
    await room.slash(room.ada, "start", bankroll=True, mode="cash", chips=10_000)
    assert await chips(room, room.ada) == (0, 10_000)
    assert "Top up" not in labels(await club(room, room.ada, "chips"))


async def test_a_moderator_gives_and_takes_with_a_reason_that_is_kept(room, bankrolls):
    assert "Manage Messages" in await told(room, room.ada, "grant", player=room.ada, chips=5, reason="Me")
    assert "is now 10,500" in await grant(room, room.ada, 500, "**Best** bluff @everyone")
    assert "10,500, so that is the most" in await grant(room, room.ada, -10_501)
    assert "change nothing" in await grant(room, room.ada, 0)
    assert "Give a reason" in await grant(room, room.ada, 1, " ")
    shown = await told(room, room.ada, "chips")
    assert r"**+500** · By a moderator · \*\*Best\*\* bluff" in shown
    assert "@everyone" not in shown
    assert await balances(room, room.ada) == [10_500]


async def test_the_rich_list_counts_chips_on_tables_and_always_has_its_reader(room, bankrolls, monkeypatch):
    monkeypatch.setattr("bot.table.features.bankroll.handlers.RICHEST", 2)
    for person, more in (room.ada, 700), (room.ben, 700), (room.cy, -1), (room.moderator, 1):
        await grant(room, person, more)
    await room.slash(room.ada, "start", bankroll=True)
    panel = await club(room, room.cy, "chips")
    await room.press(room.cy, "Rich list", panel)
    listed = "1st · **Ada** · 10,700 chips\n1st · **Ben** · 10,700 chips\n4th · **Cy** · 9,999 chips"
    assert listed in words(room.current(panel))


async def test_starting_afresh_waits_for_the_tables_and_happens_once(room, bankrolls):
    await grant(room, room.ada, 4_000)
    await grant(room, room.ben, -4_000)
    assert "Manage Messages" in await told(room, room.ada, "afresh")
    question = await club(room, room.moderator, "afresh")
    confirm = room.moderator, buttons(question)["Start afresh"].custom_id
    await room.slash(room.ada, "start", bankroll=True)
    assert "no balance was changed" in said(*await room.send_clicks(confirm, on=question))
    await room.slash(room.ada, "leave")
    await room.send_clicks(confirm, on=question)
    assert await balances(room, room.ada, room.ben) == [10_000, 10_000]
    await grant(room, room.ada, 1)
    await room.send_clicks(confirm, on=question)
    assert await balances(room, room.ada) == [10_001]


async def test_being_forgotten_erases_a_bankroll_and_brings_no_second_one_that_day(
    room, bankrolls, interlude
):
    zelda = room.person("Zeldabelle")
    await grant(room, zelda, -9_999, "Zeldabelle asked")
    await room.press(zelda, "Top up", await club(room, zelda, "chips"))
    assert "forgotten" in await forget(room, zelda)
    stored = everything_stored(room)
    assert "Zeldabelle" not in stored
    assert str(zelda.id) not in stored

    await interlude()
    panel = await club(room, zelda, "chips")
    assert "Balance: **0**" in words(panel)
    assert "starting balance comes" in words(panel)
    assert "Top up" not in labels(panel)
    await room.wait(DAY)
    assert await balances(room, zelda) == [10_000]


async def test_a_forgotten_moderator_leaves_their_grants_unsigned(room, bankrolls, manager):
    await grant(room, room.ada, 5, "Tidied up")
    await forget(room, room.moderator)
    assert str(room.moderator.id) not in everything_stored(room)
    last = (await sheet(await club(room, manager, "ledger")))[-1]
    assert (last["Chips"], last["Moderator"], last["Reason"]) == ("5", "", "Tidied up")


async def test_bankrolls_go_with_their_server(room, bankrolls):
    zelda = room.person("Zeldabelle")
    await grant(room, zelda, 5)
    await room.slash(zelda, "start", bankroll=True)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait((KEPT_DAYS + 1) * DAY)
    stored = everything_stored(room)
    assert [trace for trace in ("Zeldabelle", zelda.id, room.guild.id) if str(trace) in stored] == []


@pytest.mark.parametrize("name", ["=1+1", "+44", '-Zoë, "Z"', "@SUM(A1)", "＝1"])
async def test_the_ledger_opens_in_a_spreadsheet_with_names_as_text(room, bankrolls, manager, name):
    await grant(room, room.person(name), -25, name)
    start, taken = await sheet(await club(room, manager, "ledger"))
    assert (start["Kind"], start["Chips"], start["For"]) == ("Grant", "10000", "Starting balance")
    assert (taken["Name"], taken["Chips"], taken["Reason"]) == (f"'{name}", "-25", f"'{name}")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("\t=1+1", "'=1+1"),
        ("a\t=1\r\n+2", "a =1 +2"),
        ("\u202e=1+1", "'=1+1"),
        ("a;=1+1; @b;c", "a;'=1+1;' @b;c"),
        ('a;"=1+1"', 'a;\'"=1+1"'),
        ("محمد さくら 🦊", "محمد さくら 🦊"),
        ("Jean-Luc +1", "Jean-Luc +1"),
    ],
)
async def test_no_name_starts_a_formula_whatever_the_cells_are_split_at(
    room, bankrolls, manager, name, written
):
    await grant(room, room.person(name), -25, name)
    file = await club(room, manager, "ledger")
    _start, taken = await sheet(file)
    assert (taken["Name"], taken["Reason"]) == (written, written)
    data = (await file.attachments[0].read()).decode("utf-8-sig")
    assert ',"Grant",-25,' in data
    for separator in ";\t":
        cells = (cell for row in csv.reader(data.splitlines(), delimiter=separator) for cell in row)
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


async def test_a_long_ledger_comes_in_parts_and_only_to_those_in_charge(
    room, bankrolls, manager, monkeypatch
):
    monkeypatch.setattr("bot.table.features.bankroll.handlers.ROWS_A_FILE", 2)
    assert "ledger is empty" in await told(room, manager, "ledger")
    for more in 1, 2, 3:
        await grant(room, room.ada, more)
    assert "Only an organiser" in await told(room, room.ada, "ledger")
    latest = await club(room, manager, "ledger")
    earlier = answer(await room.press(manager, "Earlier rows", latest))
    assert [row["Chips"] for part in (earlier, latest) for row in await sheet(part)] == [
        "10000",
        "1",
        "2",
        "3",
    ]
    assert not labels(earlier)

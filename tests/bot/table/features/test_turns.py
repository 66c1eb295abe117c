import pytest

from bot.table.buttons import Call
from tests.bot.room import answer, buttons, labels, said, words


@pytest.fixture
async def di(room):
    """Four people and no computers. Di is first to act."""
    di = room.person("Di")
    await room.start(room.ada, room.ben, room.cy, di)
    return di


async def test_only_legal_actions_are_offered(room, di):
    assert labels(room.table)[:6] == ["Fold", "Call 20", "Raise", "My cards", "Hint", "Join"]
    await room.wager(di, "All in")
    assert labels(room.table)[:3] == ["Fold", "Call 1,000", "My cards"]


async def test_folding_when_a_check_is_free_asks_first(room, di):
    for person in di, room.ada, room.ben:
        await room.go_along(person)
    question = answer(await room.press(room.cy, "Fold"))
    assert "Cy** to act" in room.text
    await room.press(room.cy, "Fold anyway", question)
    assert "Cy folds" in room.text
    assert labels(room.table)[:3] == ["Fold", "Check", "Bet"]


async def test_the_sizing_panel_steps_and_disables_what_is_illegal(room, di):
    panel = answer(await room.press(di, "Raise"))
    assert "Raise to 40" in labels(panel)
    assert buttons(panel)["−"].disabled
    for label, total in ("+", "60"), ("Pot", "70"), ("−", "50"), ("Half pot", "45"), ("All in", "1,000"):
        await room.press(di, label, room.current(panel))
        assert f"Raise to {total}" in labels(room.current(panel))
    assert buttons(room.current(panel))["+"].disabled

    await room.press(di, "Back", room.current(panel))
    assert "Your cards in hand 1" in words(room.current(panel))
    assert "Di** to act" in room.text


async def test_typed_amounts_are_confirmed_or_refused_but_never_changed(room, di):
    panel = answer(await room.press(di, "Raise"))
    for typed, total in ("2.5bb", "50"), ("1 000", "1,000"), ("pot", "70"), ("all in", "1,000"):
        await room.type_amount(di, panel, typed)
        assert f"Raise to {total}" in labels(room.current(panel))
    for typed in "39", "2k", "lots", "-50", "40.5":
        assert "from 40 to 1,000" in said(await room.type_amount(di, panel, typed))
    assert "Di** to act" in room.text


async def test_call_20_can_never_pay_900(room, di):
    call = buttons(room.table)["Call 20"].custom_id
    await room.go_along(di)
    await room.wager(room.ada, 900)
    await room.press(room.ben, "Fold")
    await room.press(room.cy, "Fold")
    before = await room.saved()

    (stale,) = await room.send_clicks((di, call))
    assert "earlier turn" in said(stale)
    assert await room.saved() == before


async def test_a_doubled_click_is_played_once(room, di):
    call = buttons(room.table)["Call 20"].custom_id
    results = await room.send_clicks((di, call), (di, call))
    assert room.text.count("calls 20") == 1
    assert ["earlier turn" in said(result) for result in results if result.followups] == [True]


async def test_a_click_out_of_turn_or_from_a_stranger_changes_nothing(room, di):
    before = await room.saved()
    for label in "Fold", "Call 20", "Raise", "Hint":
        assert "not your turn" in said(await room.press(room.ada, label))
    for label in "Fold", "Call 20", "Raise", "Hint", "My cards":
        assert "not seated" in said(await room.press(room.moderator, label))
    assert await room.saved() == before


async def test_forged_and_unknown_buttons_change_nothing(room, di):
    before = await room.saved()
    call = buttons(room.table)["Call 20"].custom_id
    too_much = call.replace("call:0", "wager:5000")
    results = await room.send_clicks((di, too_much), (di, "h9:what"), (di, call.replace("h1:1:", "h1:77:")))
    assert "from 40 to 1,000" in said(results[0])
    assert "do not know that button" in said(results[1])
    assert "no game of that number" in said(results[2])
    assert await room.saved() == before


async def test_a_hint_is_private_and_also_sent_by_dm(room, di):
    hint = answer(await room.press(di, "Hint"))
    mailed = room.dms(di)[-1]
    assert f"**{mailed.embeds[0].title}**" in words(hint)
    assert "chance of winning" in words(mailed).lower()
    assert "chance of winning" in (await room.explained(di)).lower()
    assert room.dms(di)[-1].content.startswith("[Back to the table]")


async def test_a_bug_is_answered_and_logged(room, di, monkeypatch, logged_errors):
    async def broken(request):
        raise KeyError("bug")

    monkeypatch.setitem(room.app.router.handlers, Call, broken)
    assert "went wrong on my side" in said(await room.press(di, "Call 20"))
    assert "KeyError" in logged_errors.pop()

import pytest

from tests.bot.room import answer, buttons, labels, said, words
from tests.bot.table.features.test_dm_game import Dm

pytestmark = pytest.mark.long

ASKED = 12
BOARDS = "9c 6d 2s Jc 4d Ac 8d 3s 7c 5h"  # Ben's queens win the first, and Ada's ace the second.


async def all_in(room, **options):
    room.stack("QsQd", "AhKh", board=BOARDS)
    await room.start(room.ada, room.ben, **{"mode": "cash", "computers": 0, "run_it_twice": True} | options)
    await room.shove(room.ada)
    await room.go_along(room.ben)


async def boards(room):
    record = await room.app.games.hand((await room.saved()).id, 1)
    return len(record.played.hand.boards)


async def test_both_agree_and_each_wins_a_board(room, interlude):
    await all_in(room)
    assert "Run it twice?" in words(room.table)
    assert "No board yet" in room.table.attachments[0].description
    await room.press(room.ada, "Twice")
    await interlude()
    assert "Waiting for Ben" in words(room.table)
    await room.press(room.ben, "Twice")

    result = room.titled("Hand 1")
    assert "First board: **Ben** wins 1,000.\nSecond board: **Ada** wins 1,000." in words(result)
    alt = result.attachments[0].description
    assert "four of diamonds. Ben wins it. Second board: ace of clubs" in alt
    assert "five of hearts. Ada wins it" in alt
    retold = said(await room.slash(room.ada, "history", hand=1))
    assert "Second river: `5♥`" in retold
    assert "Second board · Pot 1,000" in retold


async def test_one_no_settles_it(room):
    await all_in(room)
    await room.press(room.ben, "Once")
    assert "**Ben** wins 2,000" in words(room.titled("Hand 1"))
    assert await boards(room) == 1


async def test_silence_means_no_and_a_yes_does_not_wind_the_clock(room, interlude):
    await all_in(room)
    late = buttons(room.table)["Twice"].custom_id
    await room.wait(ASKED - 2)
    await room.press(room.ada, "Twice")
    await interlude()
    await room.wait(2)
    assert await boards(room) == 1
    (refused,) = await room.send_clicks((room.ben, late))
    assert "too late to answer" in said(refused)


async def test_only_those_in_the_hand_are_asked(room):
    await room.start(room.ada, room.ben, room.cy, mode="cash", computers=0, run_it_twice=True)
    await room.press(room.ada, "Fold")
    await room.shove(room.ben)
    await room.go_along(room.cy)
    for outsider in room.ada, room.moderator:
        assert "Only those still in this hand" in said(await room.press(outsider, "Once"))
    assert "Waiting for Ben and Cy" in words(room.table)


@pytest.mark.parametrize(("saved", "expected"), [("Always", 2), ("Never", 1)])
async def test_a_saved_answer_is_not_asked_for_again(room, saved, expected):
    await all_in(room)
    await room.press(room.ben, "Always")
    assert "From now on" in said(await room.press(room.ada, saved))
    assert await boards(room) == expected
    await room.stop(room.ada)

    await all_in(room)
    assert await boards(room) == expected
    assert f"Run it twice: {saved.lower()}" in labels(answer(await room.slash(room.ada, "settings")))


async def test_the_setting_goes_round_its_three_answers(room):
    panel, stored = answer(await room.slash(room.ada, "settings")), []
    for now in "ask", "always", "never":
        await room.press(room.ada, f"Run it twice: {now}", room.current(panel))
        stored.append(labels(room.current(panel))[-1].removeprefix("Run it twice: "))
    assert stored == ["always", "never", "ask"]


@pytest.mark.parametrize("command", ["pause", "stop"])
async def test_the_question_does_not_let_a_host_hold_or_void_an_all_in(room, command):
    await all_in(room)
    await (room.stop(room.ada) if command == "stop" else room.slash(room.ada, "pause"))
    assert "**Ben** wins 2,000" in words(room.titled("Hand 1"))
    assert not (await room.saved()).public.asked_twice


async def test_nobody_is_asked_without_the_rule(room):
    await all_in(room, run_it_twice=False)
    assert await boards(room) == 1


async def test_a_computer_goes_along_in_the_bots_dm(room):
    dm = Dm(room, room.ada)
    room.stack("AsAd", "Qc4d", board="9c 6d 2s Jc 3d Qh Qs 8s 7c 5h")
    await dm.slash("start", computers=1, mode="cash", run_it_twice=True)
    await dm.press("All in")
    await dm.press("Go all in")
    await dm.press("Twice")
    assert (await room.app.games.hand(1, 1)).played.hand.stacks == (1000, 1000)

import pytest

from bot.table.publishing.publisher import READING_TIME
from bot.table.rules.scores.ranking import results_of
from tests.bot.asking import chips
from tests.bot.evenings.powers import Powers
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import answer, buttons, choices, labels, said, words
from tests.bot.table.features.hosting.panel import (
    fold_hand,
    page_of,
    panel,
    press_for,
    stacks,
    tally,
    type_blinds,
    type_stack,
)
from tests.bot.table.features.test_dm_game import Dm

pytestmark = pytest.mark.long

CASH = {"mode": "cash", "computers": 0}


async def big_blind(room):
    return (await room.saved()).game.hand.setup.stakes.big_blind


async def test_only_the_host_and_moderators_have_the_panel(room):
    await room.start(room.ada, room.ben, **CASH)
    assert "Host" not in labels(await room.more(room.ben))
    assert "Host" in labels(await room.more(room.moderator))
    opened = await panel(room, room.ada)
    assert list(choices(opened)) == ["Ada", "Ben"]
    page, before = await page_of(room, room.ada, "Ben"), await room.saved()
    ids = [b.custom_id for shown in (opened, page) for label, b in buttons(shown).items() if label != "Close"]
    for custom_id in ids:
        assert "Only the host" in said(*await room.send_clicks((room.ben, custom_id)))
    assert await room.saved() == before


async def test_pause_last_hand_and_stop(room):
    await room.start(room.ada, room.ben, **CASH)
    opened = await panel(room, room.ada)
    for label, told in (
        ("Pause", "The table is paused"),
        ("Resume", "Play goes on"),
        ("Last hand", "Hand 1 is the last"),
        ("Stop", "Stop this game?"),
        ("Back", "Changes apply between hands"),
        ("Stop", "Stop this game?"),
        ("Stop the game", "The game is stopped"),
    ):
        await room.press(room.ada, label, room.current(opened))
        assert told in words(room.current(opened))
    assert room.table.embeds[0].title == "Table closed"


async def test_the_role_is_handed_over_and_a_kick_asks_first(room):
    await room.start(room.ada, room.ben, room.cy, **CASH)
    await press_for(room, room.ada, "Ben", "Make host")
    assert room.announced == [f"<@{room.ben.id}> is now the host."]
    assert "Host" not in labels(await room.more(room.ada))
    question = await press_for(room, room.ben, "Cy", "Kick")
    assert not (await room.saved()).barred
    await room.press(room.ben, "Remove them", question)
    assert (await room.saved()).barred == {room.cy.id}
    assert list(choices(await panel(room, room.ben))) == ["Ada", "Ben"]


@pytest.mark.usefixtures("bankrolls")
async def test_a_prize_pool_shows_its_payouts_first_and_its_blinds_keep_their_course(room):
    people = room.ada, room.ben, room.cy
    await room.start(*people, bankroll=True)
    await fold_hand(room, *people)
    assert "Payouts" in words(await press_for(room, room.ada, "Cy", "Kick"))
    for label in "Last hand", "Stop":
        assert "Payouts" in said(await room.press(room.ada, label, await panel(room, room.ada)))
    assert "Raise the blinds" not in labels(await panel(room, room.ada))
    assert "cannot be raised" in said(*await room.send_clicks((room.ada, "h1:1:0:raise-blinds:0")))


async def test_new_blinds_wait_for_the_next_hand_and_each_hand_counts_at_its_own(room, interlude):
    people = room.ada, room.ben, room.cy
    await room.start(*people, **CASH)
    await room.slash(room.ben, "leave")
    await fold_hand(room, *people)  # Ben loses half a big blind to Cy.
    await fold_hand(room, *people)
    assert "50/100 from the next hand" in await type_blinds(room, room.ada, "50-100")
    assert room.announced[-1].endswith("changed the blinds. The blinds are 50/100 from the next hand.")
    await interlude()
    assert await big_blind(room) == 20
    await fold_hand(room, *people)  # Ada and Cy have each given up one small blind.
    assert "Blinds 50/100" in room.text
    loser = room.actor(*people)
    await fold_hand(room, *people)
    await room.stop(room.ada)
    won = {result.user_id: result.net_big_blinds for result in results_of((await room.saved()).game)}
    last = 0.5 if loser is room.cy else -0.5
    assert won == pytest.approx({room.ben.id: -0.5, room.ada.id: last, room.cy.id: 0.5 - last})


async def test_blinds_that_cannot_be_played_are_refused_and_a_change_can_be_taken_back(room):
    await room.start(room.ada, room.ben, **CASH)
    for typed, why in ("0.25/0.50", "`25/50`"), ("50/25", "no more than"), ("300/600", "at most 500"):
        assert why in await type_blinds(room, room.ada, typed)
    assert not room.announced
    await type_blinds(room, room.ada, "25/50")
    await type_blinds(room, room.ada, "10/20")
    assert "took back" in room.announced[-1]
    await room.press(room.ada, "Fold")
    assert await big_blind(room) == 20


@pytest.mark.usefixtures("bankrolls")
async def test_with_bankrolls_everyone_pays_each_size_of_blind_alike(room, interlude, monkeypatch):
    """Ada tries to have the others pay 100/200, and to be back at 10/20 for her own turn."""
    people, powers = (room.ada, room.ben, room.cy), Powers(monkeypatch)
    await room.start(*people, bankroll=True, mode="cash")
    await fold_hand(room, *people)
    assert "big blind next reaches **Ada**" in await type_blinds(room, room.ada, "100/200")
    await interlude()
    paid = []
    for hand in range(6):
        await fold_hand(room, *people)
        paid.append(await big_blind(room))
        if hand == 2:
            await type_blinds(room, room.ada, "10/20")
    assert paid == [20, 20, 200, 200, 200, 20]
    assert "The blinds are now 100/200." in room.announced
    await powers(None)


async def test_a_tournaments_next_level_can_begin_early(room, interlude):
    await room.start(room.ada, room.ben, computers=0, hands_per_level=3)
    for _ in range(2):
        await room.press(room.ada, "Raise the blinds", await panel(room, room.ada))
    assert len(room.announced) == 1
    assert "15/30 from the next hand" in room.announced[0]
    paid = []
    for _ in range(3):
        await interlude()
        await fold_hand(room, room.ada, room.ben)
        paid.append(await big_blind(room))
    assert paid == [30, 30, 50]


async def test_changed_stacks_count_in_the_tally_and_keep_the_game_off_the_leaderboard(room, interlude):
    await room.start(room.ada, room.ben, **CASH)
    assert "**Ben** will have 400" in await type_stack(room, room.ada, "Ben", "400")
    await type_stack(room, room.ada, "Ada", "1k", "Add chips")
    assert "**Ada** gets 1,200 more" in await type_stack(room, room.ada, "Ada", "+10bb")
    assert room.announced[0].endswith("changed a stack. **Ben** will have 400 when this hand ends.")
    await interlude()
    assert await stacks(room) == {"Ada": 1000, "Ben": 1000}
    await room.press(room.ada, "Fold")
    assert await stacks(room) == {"Ada": 2190, "Ben": 400}
    await interlude()
    await room.stop(room.ada)
    assert "**Ben** · +10 (holds 400, bought 1,000, the host took off 610)" in room.text
    assert "off the leaderboard" in room.text
    assert (await tally(room)).splitlines() == [
        '"Name","Discord","Buy-ins","Cash-outs","Net"',
        f'"Ben","<@{room.ben.id}>",1000,1010,10',
        f'"Ada","<@{room.ada.id}>",2200,2190,-10',
    ]
    assert "Ben" not in said(await room.press(room.ada, "Leaderboard"))


async def test_a_stack_changes_at_once_between_hands_and_only_to_an_amount(room):
    room.stack("AsAh", "KsKh")
    await room.start(room.ada, room.ben, **CASH)
    await room.play_on(room.ada, room.ben, shove=True, until="Paused")
    for typed, why in ("0", "1 to 10,000,000"), ("-5", "not an amount"), ("20m", "not a legal"):
        assert why in await type_stack(room, room.ada, "Ada", typed)
    await type_stack(room, room.ada, "Ada", "750")
    assert room.announced[-1].endswith("**Ada** now has 750.")
    assert room.table.embeds[0].title == "Hand 2"


@pytest.mark.usefixtures("bankrolls")
async def test_with_bankrolls_the_host_changes_no_stack_and_seats_no_computer(room):
    await room.start(room.ada, room.ben, bankroll=True, mode="cash")
    assert labels(await page_of(room, room.ada, "Ben")) == ["Make host", "Kick", "Back"]
    (form,) = await room.send_clicks((room.ada, "h1:1:0:add-chips:0"))
    assert "only by its owner" in said(await room.ada.submit_modal(form, {"chips": "500"}))
    assert "no bankroll" in said(*await room.send_clicks((room.ada, "h1:1:0:seat-computer:0")))
    assert await chips(room, room.ada) == (9_000, 1_000)


async def test_a_computer_is_seated_and_one_that_is_removed_stays_away(room, interlude):
    await room.start(room.ada, mode="cash", computers=1, seats=3)
    _ada, first = await stacks(room)
    assert "needs two players" in said(
        await room.press(room.ada, "Remove computer", await page_of(room, room.ada, first))
    )
    opened = await panel(room, room.ada)
    await room.press(room.ada, "Add computer", opened)
    assert "Add computer" not in labels(room.current(opened))
    *_, second = await stacks(room)
    await press_for(room, room.ada, first, "Remove computer")
    assert f"seated **{second}**" in room.announced[0]
    assert f"removed **{first}**, who leaves when this hand ends" in room.announced[1]
    await interlude()
    await room.press(room.ada, "Fold")
    game = (await room.saved()).game
    assert {p.name for p in game.players} == {p.name for p in game.seated} == {"Ada", second}


async def test_names_stay_text_in_the_tally_and_a_tournament_has_none(room):
    await room.start(room.person("eve", nick="=1+1;@A1"), room.ben, **CASH)
    await room.stop(room.moderator)
    assert "\"'=1+1;'@A1\"" in await tally(room)
    await room.start(room.ada, room.ben)
    await room.stop(room.ada)
    assert "CSV" not in labels(room.table)


async def test_blinds_in_money_are_answered_with_the_same_game(room):
    reply = answer(await room.slash(room.ada, "start", mode="cash", blinds="0.25/0.50", chips=50))
    assert "`blinds:25/50 chips:5000`" in words(reply)
    await room.slash(room.ada, "start", mode="cash")
    assert "`25/50`, with 100 chips" in words(await room.set_option(room.ada, "Blinds", "$.25/$.50"))


async def test_someone_who_is_forgotten_keeps_their_row_without_their_name(room):
    people = room.ada, room.ben, room.cy
    await room.start(*people, **CASH)
    await type_stack(room, room.ada, "Cy", "300")
    await type_blinds(room, room.ada, "25/50")
    await fold_hand(room, *people)
    await type_stack(room, room.ada, "Cy", "900")  # The stop comes first.
    await room.stop(room.ada)
    assert "forgotten" in await forget(room, room.cy)
    assert '"Anonymous","",1000,1010,10' in await tally(room)
    assert str(room.cy.id) not in everything_stored(room)


async def test_a_game_in_a_dm_has_the_panel_too(room):
    dm = Dm(room, room.ada)
    await dm.slash("start", mode="cash", computers=1)
    opened = answer(await dm.user.click(answer(await dm.press("More")), label="Host"))
    assert "Players (3 of 10)" in said(await dm.user.click(opened, label="Add computer"))
    assert dm.title == "Hand 1"


async def test_the_last_hand_calls_off_the_chips_that_were_to_come_and_says_so(room):
    await room.start(room.ada, room.ben, **CASH)
    assert "topped up to 1,000" in said(await room.press(room.ben, "Rebuy"))
    await type_stack(room, room.ada, "Ada", "400")
    await type_blinds(room, room.ada, "25/50")
    await room.slash(room.ada, "last-hand")
    assert room.announced[-2:] == [
        f"<@{room.ben.id}>, this hand is the last, so the chips that you asked for are not added.",
        "This hand is the last, so the change to the stack of **Ada** is called off.",
    ]
    to_come = words(await panel(room, room.ada))
    assert not any(promise in to_come for promise in ("400", "25/50"))
    await room.press(room.ada, "Fold")
    assert "(holds 990, bought 1,000)" in room.text
    assert "off the leaderboard" not in room.text


@pytest.mark.usefixtures("bankrolls")
@pytest.mark.parametrize("stop", [False, True])
async def test_a_paid_top_up_is_refunded_as_soon_as_the_hand_is_made_the_last(room, stop):
    await room.start(room.ada, room.ben, bankroll=True, mode="cash")
    await room.slash(room.ben, "join", buy_in=1500)
    assert await chips(room, room.ben) == (8_500, 1_500)
    await (room.stop(room.ada) if stop else room.slash(room.ada, "last-hand"))
    await room.slash(room.ada, "last-hand")
    (told,) = [text for text in room.announced if text.startswith(f"<@{room.ben.id}>")]
    assert told.endswith("are not added. Your bankroll has its 500 back.")
    assert await chips(room, room.ben) == (9_000, 1_000)
    await room.press(room.ada, "Fold")
    assert (await chips(room, room.ada), await chips(room, room.ben)) == ((9_990, 0), (10_010, 0))


async def test_the_table_comes_down_once_the_host_has_finished_and_after_a_rebuy(room):
    await room.start(room.ada, room.ben, clock=0, **CASH)
    first = room.table.id
    for typed in "25/50", "20/40":
        await type_blinds(room, room.ada, typed)
        await room.wait(READING_TIME - 1)
        assert room.table.id == first
    await room.wait(2)
    assert room.whispers(room.ada)[-1].id == room.seat(room.ada).id > room.table.id == room.posts[-1].id

    await room.press(room.ben, "Rebuy")
    reply = room.whispers(room.ben)[-1]
    await room.wait(READING_TIME + 1)
    assert room.seat(room.ben).id > room.titled("Hand 1").id > reply.id


async def test_a_new_hand_and_a_paused_table_stay_put_until_play_goes_on(room):
    await room.start(room.ada, room.ben, clock=0, **CASH)
    await type_blinds(room, room.ada, "25/50")
    await room.press(room.ada, "Fold")
    second = room.table.id
    await room.wait(READING_TIME + 1)
    await room.slash(room.ada, "pause")
    await type_blinds(room, room.ada, "20/40")
    await room.wait(READING_TIME + 1)
    assert room.table.id == second
    opened = await panel(room, room.ada)
    await room.press(room.ada, "Resume", opened)
    await room.wait(READING_TIME + 1)
    assert room.table.id > opened.id

import pytest

from tests.bot.room import answer, choices, labels, said, words
from tests.bot.table.features.test_history import stars_hands
from tests.bot.table.features.test_verify import named, opened
from tests.button_ids import ButtonId
from tests.engine.history.sites.written import now_hand, poker_now, read

pytestmark = pytest.mark.long


async def lobby_with(room, *options, **slash):
    await room.slash(room.ada, "start", mode="cash", computers=0, **slash)
    for option in options:
        await room.set_option(room.ada, *option)
    for friend in room.ben, room.cy:
        await room.press(friend, "Join")


@pytest.fixture
async def second_hand(room):
    """It is a bomb pot, with the button at Ada's seat again."""
    room.stack("QsQd", "8h5h", "Kc4d")
    room.stack("AsAd", "8h5h", "Kc4d", board="2c 7d 9h Js 3s")
    await lobby_with(room, ("Hands per bomb pot", "2"), clock=0)
    await room.press(room.ada, "Deal")
    assert "bomb pot next hand" in await room.in_full()
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")


async def test_the_ante_is_offered_once_there_are_bomb_pots_and_the_lobby_explains_them(room):
    await room.slash(room.ada, "start", mode="cash")
    assert "bomb" not in room.text
    offered = choices(answer(await room.press(room.ada, "Settings")))
    assert [label for label in offered if "omb pot" in label] == [
        "Host's bomb pots: off",
        "Hands per bomb pot: off",
    ]
    await room.set_option(room.ada, "Hands per bomb pot", "10")
    await room.set_option(room.ada, "Bomb pot ante", "3 big blinds")
    assert "bomb pot every 10 hands\nIn a bomb pot, all ante 3 big blinds and go straight" in room.text
    panel = await room.set_option(room.ada, "Kind of game", "tournament")
    assert "omb pot" not in room.text + "".join(choices(panel))


async def test_a_bomb_pot_opens_on_the_flop_and_the_blinds_then_go_on(room, second_hand, interlude):
    assert "The next hand is a **bomb pot**." in words(room.titled("Hand 1"))
    await interlude()
    assert room.text.splitlines()[:4] == [
        "Hand 2 · bomb pot",
        "**Ben** to act",
        "`2♣` `7♦` `9♥` · Pot **120**",
        "Everyone antes 40",
    ]
    assert "Bomb pot, ante 40 · bomb pot in 2 hands" in await room.in_full()
    await room.wager(room.ben, 100)
    await room.press(room.cy, "Fold")
    await room.press(room.ada, "Fold")
    assert "**Ben** wins 120" in words(room.titled("Hand 2 · bomb pot"))
    assert "▸ **Ben** (button) · 1,070" in await room.in_full()


async def test_the_coach_hints_reviews_and_replays_one(room, second_hand):
    await room.press(room.ben, "Hint")
    assert "An overpair." in words(room.seat(room.ben))
    assert "In a bomb pot everyone sees the flop" in await room.explained(room.ben)
    await room.press(room.ben, "Check")
    await room.wager(room.cy, 20)
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")

    review = answer(await room.press(room.ben, "Review", room.titled("Hand 2 · bomb pot")))
    assert "Before the flop" not in words(review)
    assert "Fold\n`A♠` `A♦` on `2♣` `7♦` `9♥`\n**Mistake**" in words(review)
    replay = answer(await room.press(room.ben, "Replay", review))
    assert "Bomb pot, ante 40\nPot **120**" in words(replay)
    await room.press(room.ben, "Next", replay)
    assert "Flop: `2♣` `7♦` `9♥`" in words(room.current(replay))


async def test_one_counts_as_a_hand_but_not_as_a_chance_to_enter(room):
    await lobby_with(room, ("Hands per bomb pot", "2"))
    await room.press(room.ada, "Deal")
    await room.play_on(room.ada, room.ben, room.cy, until="Hand 3")
    assert "**Hands:** 2\n**Entered:** 100%" in said(await room.slash(room.ada, "stats"))


async def test_its_proof_opens_only_what_was_seen_and_the_export_is_read_back(room):
    room.rng.sealed = True
    await lobby_with(room, ("Hands per bomb pot", "2"))
    await room.press(room.ada, "Deal")
    await room.press(room.ada, "Fold")
    await room.press(room.ben, "Fold")
    await room.wager(room.ben, 20)
    await room.press(room.cy, "Fold")
    await room.press(room.ada, "Fold")
    record = await room.app.games.hand(1, 2)
    hand = record.played.hand
    assert (hand.setup.bomb_pot, len(hand.board)) == (True, 3)
    assert await opened(room, room.cy, hand=2) == named(hand.board, record.session.own_view(room.cy.id).cards)
    _, text = await stars_hands(await room.slash(room.cy, "history", pokerstars="this game"))
    assert (read(text).hand, "Seat #1 is the button" in text) == (hand, True)


async def call(room, person):
    """Presses Bomb pot, whether or not it is offered."""
    (result,) = await room.send_clicks((person, ButtonId("bomb-pot", 1).custom_id))
    return result


async def test_the_host_calls_one_for_the_next_hand_and_the_table_is_told_once(room, interlude):
    await lobby_with(room, ("Host's bomb pots",))
    await room.press(room.ada, "Deal")
    panel = answer(await room.press(room.ada, "Host"))
    await room.press(room.ada, "Bomb pot", panel)
    assert "Hand 2 is a bomb pot." in words(room.current(panel))
    assert "Bomb pot" not in labels(room.current(panel))
    await call(room, room.ada)
    assert room.announced == [f"<@{room.ada.id}> has made hand 2 a bomb pot."]
    await interlude()
    await room.play_on(room.ada, room.ben, room.cy, until="Hand 2 · bomb pot")
    await room.play_on(room.ada, room.ben, room.cy, until="Hand 3")


async def test_only_the_host_calls_one_and_only_while_a_hand_is_to_come(room):
    await lobby_with(room, ("Host's bomb pots",))
    await room.press(room.ada, "Deal")
    assert "host" in said(await call(room, room.ben))
    await room.slash(room.ada, "last-hand")
    assert "Bomb pot" not in labels(answer(await room.press(room.ada, "Host")))
    assert "This hand is the last" in said(await call(room, room.ada))
    assert (await room.saved()).game.bomb_pot_called is None


async def test_a_table_that_did_not_agree_to_them_has_no_call(room):
    await room.start(room.ada, room.ben, mode="cash", computers=0)
    assert "Bomb pot" not in labels(answer(await room.press(room.ada, "Host")))
    assert "does not play that rule" in said(await call(room, room.ada))


async def test_computer_players_play_one_and_the_solo_game_goes_on(room):
    await room.slash(room.ada, "start", mode="cash", chips=100_000, structure="limit")
    await room.set_option(room.ada, "Hands per bomb pot", "2")
    await room.press(room.ada, "Deal")
    await room.play_on(room.ada, until="Hand 3")
    hand = (await room.app.games.hand(1, 2)).played.hand
    assert (hand.setup.bomb_pot, len(hand.seats), sum(hand.stacks)) == (True, 4, 400_000)


async def test_one_from_a_poker_now_log_is_reviewed_and_replayed(room):
    played = now_hand(
        "Flop:  [2♣, 7♦, 9♥]; Ben checks; Cy bets 2; Ada raises to 9; Ben folds; Cy folds",
        "Uncalled bet of 7 returned to Ada; Ada collected 10 from pot; Ada shows a A♠, A♥.",
        posts="Ben posts a bet of 2 (bomb pot bet); Cy calls 2 (bomb pot bet); Ada calls 2 (bomb pot bet)",
    )
    review = answer(await room.slash(room.ada, "review", file=("log.csv", poker_now(played).encode())))
    assert "BTN of 3 players · Bomb pot, ante 2" in words(review)
    assert "Flop: Raise to 9" in words(review)
    assert "Bomb pot, ante 2\nPot **6**" in said(await room.press(room.ada, "Replay", review))

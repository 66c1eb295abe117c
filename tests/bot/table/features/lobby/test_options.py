import pytest

from engine.players.characters import CHARACTERS
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Structure
from tests.bot.room import answer, labels, said

pytestmark = pytest.mark.long


async def settings(room):
    return (await room.saved()).game.settings


async def stop(room):
    await room.press(room.ada, "Stop the game", answer(await room.slash(room.ada, "stop")))


async def test_the_bare_command_is_the_classic_game(room):
    await room.slash(room.ada, "start")
    assert await settings(room) == Settings()


async def test_the_lobby_states_the_chosen_rules(room):
    options = {"mode": "cash", "structure": "pot-limit", "house": "cardroom", "ante": "big blind"}
    await room.slash(
        room.ada, "start", **options, doubled_late_bets=True, chips=5000, blinds="25/50", seats=3
    )
    assert await settings(room) == Settings(
        Mode.CASH,
        Structure.POT_LIMIT,
        House.CARDROOM,
        Ante.BIG_BLIND,
        True,
        5000,
        25,
        50,
        seats=3,
        computers=2,
    )
    stated = "Pot-limit cash game", "5,000 chips", "25/50, fixed", "Big blind ante", "Doubled", "Cardroom"
    assert [rule for rule in stated if rule not in room.text] == []


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"structure": "limit", "doubled_late_bets": True}, "Limit already doubles"),
        ({"seats": 3, "computers": 3}, "3 seats hold you and 0 to 2"),
        ({"chips": 50, "blinds": "25/50"}, "at least two big blinds"),
        ({"blinds": "20/10"}, "no more than the big blind"),
        ({"blinds": "lots"}, "small/big"),
        ({"blinds": "1/2/4"}, "small/big"),
        ({"mode": "cash", "hands_per_level": 3}, "fixed in a cash game"),
        ({"hands_per_level": 3, "minutes_per_level": 3}, "not both"),
        ({"clock": 5}, "15 to 600"),
        ({"last_settings": True}, "no game yet"),
    ],
)
async def test_settings_that_make_no_sense_are_refused_with_the_reason(room, options, reason):
    assert reason in said(await room.slash(room.ada, "start", **options))
    assert not room.posts


async def test_a_channel_remembers_its_last_settings(room):
    await room.start(room.ada, room.ben, chips=300, doubled_late_bets=True, minutes_per_level=9, computers=0)
    first = await settings(room)
    await stop(room)
    await room.restart()
    await room.press(room.ada, "Play again")
    assert await settings(room) == first

    await stop(room)
    await room.slash(room.ada, "start", last_settings=True, structure="limit", hands_per_level=2)
    assert await settings(room) == Settings(
        structure=Structure.LIMIT, chips=300, hands_per_level=2, computers=0
    )


async def test_the_host_adds_and_removes_computers(room):
    await room.slash(room.ada, "start", computers=0)
    assert "needs two players" in said(await room.press(room.ada, "Deal"))
    assert "Only the host" in said(await room.press(room.ben, "Add computer"))
    for _ in range(9):
        await room.press(room.ada, "Add computer")
    assert "Add computer" not in labels(room.table)
    assert len({character.style for character in CHARACTERS.values()}) == 9
    assert all(f"**{name}** · computer, {each.style}" in room.text for name, each in CHARACTERS.items())
    await room.press(room.ada, "Remove computer")
    assert "9 of 10" in room.text


async def test_limit_has_no_sizing_panel(room):
    await room.start(room.ada, room.ben, structure="limit", computers=0)
    for person, label in (room.ada, "Raise to 40"), (room.ben, "Raise to 60"), (room.ada, "Raise to 80"):
        await room.press(person, label)
    assert labels(room.table)[:3] == ["Fold", "Call 20", "My cards"]
    for person, label in (room.ben, "Call 20"), (room.ben, "Bet 20"), (room.ada, "Call 20"):
        await room.press(person, label)
    assert "Bet 40" in labels(room.table)


async def test_pot_limit_offers_no_more_than_the_pot(room):
    await room.start(room.ada, room.ben, room.cy, structure="pot-limit", computers=0)
    panel = answer(await room.press(room.ada, "Raise"))
    assert "All in" not in labels(panel)
    assert "from 40 to 70" in said(await room.type_amount(room.ada, panel, "all in"))
    await room.wager(room.ada, "Pot")
    await room.wager(room.ben, "Pot")
    assert "Ben raises to 230" in room.text


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize(("house", "ante"), [("simple", "equal"), ("cardroom", "big blind")])
async def test_every_structure_is_played_to_its_end(room, structure, house, ante):
    options = {"structure": structure.value, "house": house, "ante": ante, "hands_per_level": 1}
    await room.start(room.ada, **options, chips=200, computers=5)
    await room.play_on(room.ada)
    assert sum(player.stack for player in (await room.saved()).game.all_players) == 1200


async def test_every_command_and_option_has_a_description_that_fits_the_picker(room):
    commands = list(room.env.bot.tree.walk_commands())
    described = commands + [option for command in commands for option in getattr(command, "parameters", ())]
    assert [each.name for each in described if "…" in each.description or len(each.description) > 100] == []


async def test_a_tournament_with_too_few_chips_is_told_why(room):
    refusal = said(await room.slash(room.ada, "start", chips=100, blinds="400/800"))
    assert "at least two big blinds (1,600)" in refusal

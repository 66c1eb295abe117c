import pytest

from bot.coaching.odds.handlers import EFFORT
from bot.common.words.text import plain
from tests.bot.room import said


async def odds(room, person=None, **options):
    return said(await room.slash(person or room.ada, "odds", **{"hand": "ah qh"} | options))


async def test_odds_are_private_and_need_no_game(room):
    assert await odds(room, board="Q♠ 7♥ 2♣") == (
        "Odds\n`A♥` `Q♥` on `Q♠` `7♥` `2♣` against 1 random hand\n"
        "Chance of winning: **88.6%**, with ties shared.\nExact, over all 1,070,190 deals."
    )
    assert not room.posts


async def test_several_opponents(room):
    text = await odds(room, vs="KsKd; TT+,AQs+", opponents=4)
    assert "against KsKd, TT+,AQs+ and 2 random hands" in text
    assert "standard error" in text
    assert text == await odds(room, vs="KsKd VS TT+,AQs+;", opponents=4)


async def test_one_s_own_hand_may_be_a_starting_hand_or_a_range(room):
    assert "AA against KK\nChance of winning: **8" in await odds(room, hand="AA", vs="KK")
    text = await odds(room, hand="[50]AA[/50], 77@50", board="Ks9c4d3s2h", vs="QQ")
    assert plain("[50]AA[/50], 77@50") in text
    assert "**50.0%**" in text


async def test_a_long_pasted_range_is_read_whole_and_shown_short(room):
    pasted = "QQ: 0.001, " * 500 + "QQ: 0, 33: 1"
    text = await odds(room, hand=pasted, board="Ks9c4d3s2h", vs=pasted.replace("33", "KK"))
    assert "**0.0%**" in text
    assert len(text) < 400


async def test_the_work_is_bounded(room):
    assert f"from {EFFORT.most_deals:,} random deals" in await odds(
        room, board="Qs7h2c", vs="55+,A9+,KT+,QT+;" * 9
    )
    with room.app.router.heavy.slot(room.ada.id):
        assert "Wait a few seconds" in await odds(room)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"board": "Qh 7h 2c"}, "Qh appears twice"),
        ({"hand": "Ah Qx"}, "'Qx' is not a card"),
        ({"vs": "AA; AA"}, "cannot all be dealt"),
        ({"vs": "22+;" * 10}, "1 to 9 opponents"),
        ({"vs": "KK; JJ", "opponents": 1}, "described 2 opponents"),
    ],
)
async def test_refusals(room, options, words):
    assert words in await odds(room, **options)


@pytest.mark.parametrize("typed", ["@everyone", "**loud**", "[a](b.com)", "`Ks`[Kd]"])
async def test_what_was_typed_stays_text(room, typed):
    text = await odds(room, vs=typed)
    assert plain(typed) in text
    assert typed not in text


async def test_a_table_without_coaching_gets_no_odds_in_any_channel(room):
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    assert "Coaching is off" in await odds(room)
    elsewhere = room.guild.create_text_channel("chat")
    assert "Coaching is off" in said(await room.ben.slash(elsewhere, "holdem odds", hand="AhQh"))
    assert "Chance of winning" in await odds(room, room.cy)


async def test_a_table_with_coaching_gets_odds(room, three):
    assert "Chance of winning" in await odds(room)

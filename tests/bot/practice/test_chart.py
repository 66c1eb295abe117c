from itertools import combinations, product

import pytest
from PIL import Image

from bot.practice.rules.chart import BIG_BLIND, BUTTON, SMALL_BLIND, ChartSpot, Play, chart_of
from bot.practice.starting_hands.picture import LOOKS, cell_box
from bot.practice.starting_hands.screens import chart_post, in_notation
from engine.coach.review import judge
from engine.odds.ranges import holding_index, parse_range
from engine.rules.betting import legal_actions
from engine.rules.state import CALL, FOLD
from engine.rules.views import SeatView
from engine.strategy.reads import Read
from tests.bot.room import answer, labels, said, words
from tests.bot.table.pictures.looking import opened, share_of

pytestmark = pytest.mark.long


async def ask(room, person, **options):
    return await person.slash(room.channel, "practice chart", **options)


def cells(chart):
    return {cell.shape: cell for row in chart.rows for cell in row}


async def test_the_chart_is_private_and_its_buttons_work_after_a_restart(room):
    chart = answer(await ask(room, room.ada))
    assert "Button · 6 players · 50 big blinds" in words(chart)
    assert chart.attachments[0].description.startswith("Raise: AA-")
    assert not room.posts
    await room.restart()
    for label, title in (
        ("Earlier seat", "Cutoff · 6 players · 50"),
        ("Shorter stacks", "Cutoff · 6 players · 30"),
        ("Fewer players", "Cutoff · 5 players · 30"),
        ("Earlier seat", "First to act · 5 players · 30"),
    ):
        await room.press(room.ada, label, room.current(chart))
        assert title in words(room.current(chart))
    assert "Earlier seat" not in labels(room.current(chart))


async def test_seats_are_those_that_the_table_has(room):
    assert "It takes 5 players" in said(await ask(room, room.ada, seat="hijack", players=4))
    heads_up = said(await ask(room, room.ada, players=2))
    assert heads_up == said(await ask(room, room.ada, players=2, seat="small blind"))
    assert "Button · 2 players" in heads_up
    assert "button has raised to" in said(await ask(room, room.ada, seat="big blind"))
    assert "button has gone all in" in said(await ask(room, room.ada, seat="big blind", depth=6))


async def test_it_works_in_a_dm_but_not_for_a_player_at_a_table_with_coaching_off(room):
    chart = answer(await ask(room, room.ada))
    await room.start(room.ada, room.ben, computers=0, coaching=False)
    assert "Coaching is off" in said(await room.press(room.ada, "Later seat", chart))
    assert "Coaching is off" in said(await room.ada.user.slash("practice chart"))
    assert "Button" in said(await room.cy.user.slash("practice chart"))


def test_the_grid_is_laid_out_as_players_know_it():
    chart = chart_of(ChartSpot(6, BUTTON, 50))
    assert [[cell.shape for cell in row[:2]] for row in chart.rows[:2]] == [["AA", "AKs"], ["AKo", "KK"]]
    assert len(cells(chart)) == 169
    assert (cells(chart)["AA"].play, cells(chart)["72o"].play) == (Play.RAISE, Play.FOLD)


def test_later_seats_play_more_hands_and_short_stacks_go_all_in():
    folded = [chart_of(ChartSpot(9, place, 100)).shares[Play.FOLD] for place in (8, 4, BUTTON, SMALL_BLIND)]
    assert folded == sorted(folded, reverse=True)
    assert {cell.play for cell in cells(chart_of(ChartSpot(6, BUTTON, 8))).values()} == {
        Play.ALL_IN,
        Play.FOLD,
    }


def test_every_seat_has_a_turn_at_every_table_and_depth():
    for players, depth in product(range(2, 11), (2, 3, 250)):
        for place in range(players):
            hand = chart_of(ChartSpot(players, place, depth)).hand
            assert (hand.setup.big_blind_seat - hand.actor) % players == place


def test_the_picture_and_its_words_agree_with_the_chart():
    spot = ChartSpot(6, SMALL_BLIND, 15)
    chart, image = chart_of(spot), opened((post := chart_post(spot, as_text=True)).picture.data)
    for row, column in product(range(13), repeat=2):
        assert share_of(image, LOOKS[chart.rows[row][column].play].fill, cell_box(row, column)) > 0.4
    for play in Play:
        named = parse_range(in_notation(chart, play))
        assert all(named[holding_index(cell.cards)] == (cell.play is play) for cell in cells(chart).values())
    assert in_notation(chart, Play.RAISE) in post.body


def test_the_plays_differ_without_colour():
    greys = [Image.new("RGB", (1, 1), look.fill).convert("L").getpixel((0, 0)) for look in LOOKS.values()]
    assert min(abs(one - other) for one, other in combinations(greys, 2)) >= 50
    assert len({look.mark for look in LOOKS.values()}) == len(Play)


SPOTS = [
    ChartSpot(6, BUTTON, 50),
    ChartSpot(9, 8, 100),
    ChartSpot(6, SMALL_BLIND, 15),
    ChartSpot(2, BIG_BLIND, 30),
    ChartSpot(4, 3, 8),
]


@pytest.mark.parametrize("every", [13, pytest.param(1, marks=pytest.mark.slow)])
def test_the_coach_marks_down_nothing_that_the_chart_teaches(every):
    for chart in map(chart_of, SPOTS):
        legal = legal_actions(chart.hand)
        actions = {
            Play.FOLD: FOLD,
            Play.CALL: CALL,
            Play.RAISE: legal.nearest_wager(round(20 * (chart.raise_to or 0))),
            Play.ALL_IN: legal.nearest_wager(legal.most),
        }
        for cell in list(cells(chart).values())[::every]:
            view, reads = SeatView(chart.hand, chart.hand.actor, cell.cards), [Read()] * chart.spot.players
            for play in filter(None, (cell.play, cell.also)):
                assert not judge(view, reads, actions[play]).fault, (chart.spot, cell.shape, play)

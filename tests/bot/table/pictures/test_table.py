from dataclasses import replace

import pytest

from bot.common.drawing.paint import GOLD, WHITE
from bot.common.words.language import percent
from bot.table.pictures.badges import TURN, badge_of
from bot.table.pictures.cards import DIM_PAPER, LIT_PAPER, draw_cards
from bot.table.pictures.layout import BOARD, CANVAS, CAPTION, dead_button
from bot.table.pictures.picture import draw_table, layout_of
from bot.table.rules.scene import Viewer
from engine.cards import DECK, parse_cards
from engine.rules import hand as hands
from engine.rules.betting import legal_actions
from engine.rules.settings import House, Mode, Settings
from engine.table.seats import Staying
from tests.bot.table.pictures.looking import dealt, drawn, opened, scene, seen, share_of
from tests.engine.telling import (
    changed,
    game_of,
    play,
    play_hand,
    random_game,
    showdown,
    stacked,
    with_hand,
    with_table,
)

CHECKED_DOWN = "call" + ", check" * 7


def after(game, story):
    return with_hand(game, play(game.hand, story))


def shown_down(*holes, **options):
    game = after(dealt(1000, 1000), CHECKED_DOWN)
    return with_hand(game, showdown(game.hand, *holes, **options))


def badges(game):
    found = (badge_of(scene(game), player) for player in scene(game).by_chair)
    return [badge.text(28, 300) if badge else "" for badge in found]


def nine_pots():
    game = dealt(*(100_000_000 - 9_876_543 * n for n in range(10)))
    deal = stacked([rank + "c" + rank + "d" for rank in "23456789TJ"], "Ah Ks Qh 2s 7h")
    while hand := game.live_hand:
        if game.actor:
            legal = legal_actions(hand)
            game = game.act(game.actor.id, legal.nearest_wager(legal.most))
        else:
            game = game.deal_on(deal)
    return game


def test_the_busiest_table_is_small_and_the_same_each_time():
    game = nine_pots()
    assert len(scene(game).pots) == 9
    png = drawn(game)
    assert len(png) < 80_000
    assert opened(png).size == CANVAS.size
    assert drawn(game) == png


def test_each_change_of_state_changes_the_picture():
    game = dealt(1000, 1000, 1000)
    stories = ("fold", "call", "raise 60", "raise 80", "raise 1000", "fold, fold", "call, call, check")
    states = [
        game,
        changed(game, 2, state=Staying.SITTING_OUT),
        changed(game, 2, name="Bo"),
        dealt(1000, 1000, 999),
    ]
    states += [after(game, story) for story in stories]
    assert len({drawn(state) for state in states}) == len(states)


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("call", ["Call 20", "10 to call", "BB 20"]),
        ("fold, call", ["Folded", "Call 20", "To act"]),
        ("raise 60, raise 1000", ["Raise 60", "All in 1,000", "980 to call"]),
        ("call, call, check", ["", "To act", ""]),
        ("call, call, check, check, bet 40", ["40 to call", "Check", "Bet 40"]),
    ],
)
def test_each_seat_shows_its_last_move_in_this_round(story, expected):
    assert badges(after(dealt(1000, 1000, 1000), story)) == expected


@pytest.mark.parametrize("count", range(2, 11))
def test_only_the_seat_to_act_is_lit(count):
    game = dealt(*[1000] * count)
    picture = seen(game)
    lit = [share_of(picture, TURN, place.bounds) > 0.1 for place in layout_of(scene(game))]
    assert lit == [player.id == game.actor.id for player in scene(game).by_chair]


@pytest.mark.parametrize("count", range(2, 11))
def test_a_viewers_own_cards_are_large_and_on_the_near_side(count):
    public = scene(dealt(*[1000] * count))
    for order in 0, count - 1:
        own = public.seen_by(Viewer(public.by_chair[order].id, parse_cards("AcKd")))
        box = layout_of(own)[order].cards
        assert box.top > CANVAS.y
        assert box.height > 0.9 * BOARD[0].height
        assert share_of(opened(draw_table(own)), WHITE, box) > 0.6
        assert [bool(player.hole) for player in own.by_chair] == [n == order for n in range(count)]
    assert not any(player.hole for player in public.by_chair)


def test_a_viewer_gets_their_own_deck_colours():
    public = scene(dealt(1000, 1000))
    two, four = (Viewer(public.players[0].id, parse_cards("AcKd"), choice) for choice in (False, True))
    assert draw_table(public.seen_by(two)) != draw_table(public.seen_by(four))


def test_chances_are_drawn_at_their_seats():
    game = after(dealt(1000, 1000), "raise 1000, call").deal_on(stacked(["AsAh", "KsKh"]))
    picture = seen(game, {0: 0.82, 1: 0.18})
    leader = game.players[0].chair
    assert [share_of(picture, WHITE, p.badge) > 0.25 for p in layout_of(scene(game))] == [
        leader == 0,
        leader == 1,
    ]


def test_only_a_certainty_reads_as_one():
    assert [percent(p, brief=True) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_winning_five_are_lit_and_the_rest_dimmed():
    game = shown_down("AsAh", "KsKh")
    assert scene(game).winning_cards == set(parse_cards("As Ah Js 9h 7d"))
    picture = seen(game)
    winner, loser = (layout_of(scene(game))[player.chair] for player in game.players)
    boxes = [*BOARD, winner.cards, loser.cards]
    lit = [False, True, True, True, False, True, False]
    assert [share_of(picture, LIT_PAPER, box) > 0.2 for box in boxes] == lit
    assert [share_of(picture, DIM_PAPER, box) < 0.2 for box in boxes] == lit
    assert share_of(picture, GOLD, winner.plate) > 0.5 > share_of(picture, GOLD, loser.plate)


def test_a_split_lights_each_winners_five():
    assert scene(shown_down("AsKh", "AdKc")).winning_cards == set(parse_cards("As Kh Ad Kc Js 9h 7d"))


def test_a_mucked_hand_stays_hidden():
    game = shown_down("AsAh", "KsKh", house=House.CARDROOM)
    assert badges(game) == ["Mucked", "+40"]
    assert drawn(game) == drawn(shown_down("AsAh", "QsQh", house=House.CARDROOM))


def test_showing_after_an_uncalled_pot_lights_nothing():
    game = after(dealt(1000, 1000), "fold")
    showing = with_hand(game, hands.show(game.hand, 0, parse_cards("7s2h")))
    assert not scene(showing).winning_cards
    assert drawn(showing) != drawn(game)


def test_side_pots_are_drawn():
    with_side = after(dealt(100, 1000, 1000), "raise 100, raise 200, call")
    without = after(dealt(1000, 1000, 1000), "raise 100, raise 200, call")
    assert with_side.hand.pot == without.hand.pot
    assert seen(with_side).crop(CAPTION) != seen(without).crop(CAPTION)


def test_players_keep_their_places_as_the_button_moves_and_one_sits_out():
    game = play_hand(game_of(1000, 1000, 1000, 1000, mode=Mode.CASH))
    later = changed(game, 3, state=Staying.SITTING_OUT).next_hand()
    assert later.dealt != game.dealt
    for state in (game, later):
        assert [player.name[-1] for player in scene(state).by_chair] == list("1234")


def test_a_dead_button_lies_between_its_neighbours():
    game = changed(changed(game_of(1000, 1000, 1000), 3, chair=7), 2, chair=4).next_hand()
    picture = seen(with_table(game, markers=replace(game.table.markers, button=5)))
    layout = layout_of(scene(game))
    assert share_of(picture, WHITE, dead_button(*layout[1:], layout)) > 0.3
    assert all(share_of(picture, WHITE, place.disc) == 0 for place in layout)


@pytest.mark.parametrize("mode", Mode)
def test_any_moment_of_a_bustling_game_can_be_drawn(mode):
    settings = Settings(mode=mode, house=House.CARDROOM)
    moments = [game for _, game, _ in random_game(settings, 9, seed=3) if game.hand]
    for game in moments[:: len(moments) // 25 + 1]:
        assert len(drawn(game)) < 80_000


def test_every_card_looks_different_and_the_picture_is_low():
    pictures = {draw_cards((card, DECK[0]), four_colours=False) for card in DECK}
    assert len(pictures) == 52
    width, height = opened(pictures.pop()).size
    assert height * 270 / width <= 110


@pytest.mark.parametrize(("hole", "differs"), [("AcKd", True), ("AsKh", False)])
def test_four_colours_change_only_clubs_and_diamonds(hole, differs):
    two, four = (draw_cards(parse_cards(hole), four_colours=choice) for choice in (False, True))
    assert (two != four) is differs

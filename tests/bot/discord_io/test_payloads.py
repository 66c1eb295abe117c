"""Discord refuses a whole message for one character too many, and a cut one hides part of the game."""

from dataclasses import replace
from random import Random

import pytest

from bot.app.screens import SCREENS
from bot.common.words.text import bold
from bot.table.features.play.more import more
from bot.table.features.scores.hand_by_hand import scores_page
from bot.table.rules.play.moves import User
from bot.table.rules.scene import scene_of
from bot.table.rules.scores.holdings import Holding
from bot.table.rules.session import PublicView
from engine.game import Ending
from engine.lobby import Lobby
from engine.rules.betting import legal_actions
from engine.rules.settings import Mode
from tests.engine.telling import changed, game_of, stacked

HOLES = ["AsAh", "KsKh", "QsQh", "TsTh", "8s8h", "6s6h", "5s5h", "4s4h", "AcAd", "KcKd"]


def in_words(view):
    return more(view, scene_of(view.game, view.game.table.latest), view, User(1, "Ada"), always_text=False)


def crowded_pages(name):
    """Ten players all in for different amounts, which makes nine pots."""
    game = game_of(*(9_000_000 + 111_111 * n for n in range(10)))
    for player in game.seated:
        game = changed(game, player.id, name=name[:-1] + str(player.id % 10))
    yield SCREENS.page(PublicView(1, 1, 1, 1, Lobby.of(game.settings, game.seated)), 0)
    game = game.next_hand()
    while game.live_hand:
        yield SCREENS.page(PublicView(1, 1, 1, 1, game), 1)
        yield in_words(PublicView(1, 1, 1, 1, game))
        if game.actor:
            game = game.act(game.actor.id, legal_actions(game.hand).nearest_wager(10**9))
        else:
            game = game.deal_on(stacked(HOLES))
    view = PublicView(1, 1, 1, 1, replace(game, ending=Ending.STOPPED))
    yield SCREENS.page(view, 1)
    yield in_words(view)
    yield SCREENS.page(view, 2)
    yield scores_page(
        view, [{standing.id: Holding(9_999_999, game.settings.chips) for standing in game.all_players}] * 50
    )


@pytest.mark.parametrize("name", ["W" * 32, "*_" * 16, "مرحبا" * 6 + "ab"])
async def test_ten_seats_with_the_longest_names_fit_whole(name):
    for post in crowded_pages(name):
        embed = post.to_send()["embed"]
        assert len(embed) <= 6000
        assert embed.description == post.body
        assert len(post.body) <= 4096
        assert [(field.name, field.value) for field in embed.fields] == list(post.fields)
        assert all(len(field.value) <= 1024 for field in embed.fields)
        assert all(len(row) <= 5 for row in post.rows)


@pytest.mark.parametrize("name", ["Visitor", "*_" * 16])
def test_206_entrants_never_push_out_a_seated_player_or_the_reader(name):
    game = game_of(*[10] * 9, mode=Mode.CASH)
    for visitor in range(100, 297):
        game = game.join(visitor, name, Random(0))
        game = changed(game, visitor, stack=5000 - visitor).leave(visitor)
    held = [{player.id: Holding(9_999_999, 20_000_000) for player in game.seated}] * 50
    post = scores_page(PublicView(1, 1, 1, 1, game), held, reader=296)
    assert post.to_send()["embed"].description == post.body
    assert all(bold(game.find(who).name) in post.body for who in (*range(1, 10), 100, 296))
    assert post.body.endswith("190 more players have gone.")


def test_the_table_says_when_the_blinds_have_stopped_rising():
    game = game_of(1000, 1000, minutes_per_level=1).next_hand(minutes_played=10**6)
    assert "Blinds 1,500/3,000 · they rise no further" in in_words(PublicView(1, 1, 1, 1, game)).body

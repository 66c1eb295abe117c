from datetime import timedelta

import pytest

from bot.app.demo.server import _find_server, _make_server
from bot.privacy.retention import DAY, KEPT_DAYS
from tests.bot.asking import club, sheet, told
from tests.bot.privacy.test_forget import everything_stored, forget
from tests.bot.room import answer, labels, said, words
from tests.bot.table.features.hosting.panel import fold_hand, type_stack

pytestmark = pytest.mark.long

BEST_FIRST = "AsAh", "KsKh", "QsQh", "8s8h"


@pytest.fixture
def four(room):
    return room.ada, room.ben, room.cy, room.person("=Di")


async def play(room, winner, *others):
    """One hand, in which the others go out together, and so tie."""
    room.stack(*BEST_FIRST[1 : len(others) + 1], BEST_FIRST[0])
    await room.start(winner, *others, computers=0)
    while not (await room.saved()).game.ending:
        await room.shove(room.actor(winner, *others))


def news(room):
    return [words(post) for post in room.posts if post.embeds and post.embeds[0].title.startswith("Season")]


async def test_only_an_organiser_starts_or_ends_a_season_and_one_runs_at_a_time(room, manager):
    assert "has had no season" in await told(room, room.ada, "season")
    assert "for an organiser" in await told(room, room.ada, "season", start="Mine")
    assert "Give it a name" in await told(room, manager, "season", best=3)
    assert "has begun" in await told(room, manager, "season", start="Winter")
    assert "running already" in await told(room, manager, "season", start="Spring")
    assert "for an organiser" in await told(room, room.ada, "season", end=True)
    await room.press(manager, "End the season", await club(room, manager, "season", end=True))
    assert "no game counted" in news(room)[-1]
    assert "No season is running" in await told(room, manager, "season", end=True)
    assert "has been a season called" in await told(room, manager, "season", start=" WINTER ")


async def test_a_game_of_four_counts_and_its_standings_are_posted_once(room, manager, four, interlude):
    await play(room, *four)
    await club(room, manager, "season", start="Winter")
    await play(room, *four[:3])
    assert len(news(room)) == 1
    await play(room, *reversed(four))
    await interlude()
    _opening, standings = news(room)
    assert "1st · **=Di** · 20.0 points · +20.0\n2nd · " in standings

    table = answer(await room.slash(room.ada, "scores", leaderboard="this season"))
    assert "2nd · **Ada** · 14.1 points · 1 game" in words(table)
    assert (await table.attachments[0].read()).startswith(b"\x89PNG")
    assert "Export" not in labels(table)
    await room.press(room.ada, "Results", table)
    assert "Game 3 · 2nd of 4 · **14.1** points" in words(room.current(table))
    assert "Season" in labels(answer(await room.slash(room.ada, "scores", leaderboard="all time")))


async def test_a_game_with_a_changed_stack_is_left_out_and_the_same_game_without_counts(room, manager, four):
    await club(room, manager, "season", start="Winter")
    for changed in True, False:
        await room.start(*four, mode="cash", computers=0)
        if changed:
            await type_stack(room, room.ada, "Ben", "400")
        await fold_hand(room, *four)
        await room.stop(room.ada)
        assert len(news(room)) == (1 if changed else 2)
    assert "Game 1 does not count in **Winter**, as its host changed a stack." in room.announced
    own = await told(room, room.ben, "season", player=room.ben)
    assert ("Game 1" in own, "Game 2" in own) == (False, True)


async def test_the_demos_host_starts_a_season_and_its_six_people_score_in_it(room):
    del room.env.backend.guilds[room.guild.id]
    _make_server(room.env)
    await room.env.settle()
    room.channel, (ada, *friends) = _find_server(room.env)
    assert "has begun" in await told(room, ada, "season", start="Winter")
    room.stack(*BEST_FIRST[1:], "6s6h", "5s5h", BEST_FIRST[0])
    await room.start(ada, *friends)
    while not (await room.saved()).game.ending:
        await room.shove(room.actor(ada, *friends))
    assert "1st · **Ada** · 24.5 points" in news(room)[-1]


async def test_best_results_striking_and_the_export(room, manager, four):
    await club(room, manager, "season", start="Winter", best=1)
    await play(room, *four)
    await play(room, *reversed(four))
    own = await told(room, room.ben, "season", player=room.ada)
    assert "1st · **Ada** · 20.0 points · 2 games\n\nGame 2 · 2nd of 4 · 14.1, not counted" in own

    rows = await sheet(answer(await room.press(manager, "Export", await club(room, manager, "season"))))
    assert len(rows) == 8
    assert [(r["Game"], r["Points"], r["Counts"]) for r in rows if r["Name"] == "'=Di"] == [
        ("1", "14.1421", "no"),
        ("2", "20.0", "yes"),
    ]

    assert "recounted" in said(await room.slash(room.moderator, "strike", game=1))
    assert "2nd · **Ada** · 14.1 points · 1 game" in await told(room, room.ada, "season")
    await room.slash(room.moderator, "strike", game=1, undo=True)
    assert "1st · **Ada** · 20.0 points" in await told(room, room.ada, "season")


async def test_a_season_ends_on_its_last_day_and_can_be_looked_up(room, manager, four, interlude):
    tomorrow = room.env.now().date() + timedelta(days=1)
    await club(room, manager, "season", start="Winter league", last_day=str(tomorrow))
    await play(room, *four)
    await interlude()
    await room.wait(2 * DAY)
    await interlude()
    await play(room, *reversed(four))
    assert ["**Ada** is the champion" in post for post in news(room)] == [False, False, True]

    await club(room, manager, "season", start="Spring league")
    assert "**Ada** is the champion" in said(await room.slash(room.cy, "scores", season="winter"))
    assert "That could be" in await told(room, room.cy, "season", show="league")
    assert "No season has that name" in await told(room, room.cy, "season", show="summer")
    latest = await club(room, room.cy, "season")
    await room.press(room.cy, "Earlier season", latest)
    assert "Season: Winter league" in words(room.current(latest))


async def test_a_season_of_tournaments_leaves_out_other_games(room, manager, four):
    await club(room, manager, "season", start="Majors", games="only /tournament")
    await play(room, *four)
    assert "No game has counted" in await told(room, room.ada, "season")


async def test_scores_shows_the_season_in_a_channel_with_no_game(room, manager):
    assert "Season" not in said(await room.slash(room.ada, "scores"))
    await club(room, manager, "season", start="Winter")
    assert "Season: Winter" in said(await room.slash(room.ada, "scores"))


async def test_news_that_discord_fails_to_take_is_posted_later(room, manager):
    room.env.inject_error("POST", "/channels/*/messages", status=500, code=0, times=2)
    await club(room, manager, "season", start="Winter")
    await room.wait(120)
    assert len(news(room)) == 1


async def test_forgetting_moves_nobodys_points_and_seasons_go_with_their_server(room, manager, four):
    await club(room, manager, "season", start="Wintertide")
    await play(room, *four)
    await forget(room, room.ada)
    table = await told(room, room.ben, "season")
    assert "Ada" not in table
    assert "1st · **Ben** · 14.1 points" in table
    room.env.backend.remove_guild(room.guild.id)
    await room.wait((KEPT_DAYS + 1) * DAY)
    assert "Wintertide" not in everything_stored(room)


async def test_a_game_that_does_not_count_says_why(room, manager, four, interlude):
    await play(room, *four[:3])
    await room.wait(1)
    await club(room, manager, "season", start="Winter")
    await play(room, *four[:3])
    await play(room, *four)
    await room.start(*four, computers=0)
    for _ in range(3):
        await room.press(room.actor(*four), "Fold")
    await room.stop(room.ada)
    await interlude()
    assert [said for said in room.announced if "Winter" in said] == [
        "Game 2 does not count in **Winter**, as fewer than 4 people played.",
        "Game 4 does not count in **Winter**, as it ended with no result.",
    ]

from bot.table.rules.scores.ranking import Ladder, Result, Standing, ladder_of, ranked, results_of
from engine.game import Ending
from engine.rules.settings import Difficulty, Mode
from tests.engine.telling import game_of, play_hand


def ended(ending, **options):
    """The stacks end as 400, 290, 210 and 100."""
    return play_hand(game_of(400, 300, 200, 100, **options)).end(ending)


def test_among_friends_the_computers_take_no_places():
    game = ended(Ending.LAST_HAND, computers=(1, 3))
    assert (ladder_of(game), results_of(game)) == (Ladder(Mode.TOURNAMENT), [Result(2, 1), Result(4, 2)])


def test_alone_they_do():
    game = ended(Ending.LAST_HAND, computers=(1, 2, 4), difficulty=Difficulty.HARD)
    assert (ladder_of(game), results_of(game)) == (Ladder(Mode.TOURNAMENT, Difficulty.HARD), [Result(3, 3)])


def test_a_stopped_game_counts_only_for_cash():
    assert results_of(ended(Ending.STOPPED)) == []
    assert [r.net_big_blinds for r in results_of(ended(Ending.STOPPED, mode=Mode.CASH))] == [0, -0.5, 0.5, 0]


def test_wins_come_first_and_then_the_average_place():
    ada, ben, cy = (
        Standing(1, "Ada", 5, 0, 2, 0),
        Standing(2, "Ben", 3, 1, 3, 0),
        Standing(3, "Cy", 1, 1, 1, 0),
    )
    assert ranked([ada, ben, cy]) == [cy, ben, ada]

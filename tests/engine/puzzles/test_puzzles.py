import pytest

from engine.coach.hint import hint, study
from engine.coach.review import judge
from engine.puzzles.lessons import HANDS, Drill, Lesson, Winner
from engine.puzzles.making import make_puzzle, solution_of
from engine.puzzles.puzzle import Theme, numbered_theme, theme_number
from engine.puzzles.solution import CLEAR, lead, puzzle_buttons, solve
from engine.puzzles.themes import SCOPES, kind_of
from engine.rules.hand import act
from engine.rules.state import CHECK, Kind
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read

DRILLS = [hand for hands in HANDS.values() for hand in hands if isinstance(hand, Drill)]


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("seed", [2, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 20))])
def test_one_kind_of_action_is_clearly_best_and_the_coach_accepts_it(theme, seed):
    puzzle = make_puzzle(seed, 1000, theme)
    view, solution = puzzle.view, solution_of(puzzle)

    assert SCOPES[theme].fits(decision_in(view.hand).spot)
    assert not set(view.cards) & set(view.hand.board)
    assert {answer.action.kind for answer in solution.answers if answer.right} == {solution.best.kind}
    assert lead(study(view, puzzle.reads), solution.best) >= CLEAR
    assert min(solution.figures(right=True)) > max(solution.figures(right=False))
    assert judge(view, puzzle.reads, solution.best).fault is None
    for answer in solution.answers:
        act(view.hand, view.seat, answer.action)  # Refuses a button that is not legal.


def test_a_seed_gives_one_puzzle():
    first, again, other = (make_puzzle(seed, 1000, Theme.STARTING_HANDS) for seed in (1, 1, 2))
    assert first == again != other


def test_a_higher_aim_gives_harder_puzzles():
    easy, hard = (
        [make_puzzle(n, aim, Theme.STARTING_HANDS).difficulty for n in range(4)] for aim in (700, 1300)
    )
    assert max(easy) < min(hard)


@pytest.mark.slow
def test_each_of_the_three_buttons_is_right_about_a_third_of_the_time():
    best = [kind_of(solution_of(make_puzzle(seed, 1000)).best.kind) for seed in range(120)]
    buttons = [Kind.FOLD], [Kind.CHECK, Kind.CALL], [Kind.RAISE]
    assert [sum(map(best.count, kinds)) for kinds in buttons] == pytest.approx([40] * 3, abs=12)


def test_the_themes_keep_the_numbers_that_posted_buttons_carry():
    posted = "starting hands,facing a raise,push or fold,draws,value betting,river calls,bluffing"
    assert [numbered_theme(number) for number in range(8)] == [None, *posted.split(",")]
    assert [theme_number(theme) for theme in (None, Theme.DRAWS)] == [0, 4]


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: f"{drill.cards} {drill.taught}")
def test_a_lesson_teaches_what_the_hint_advises(drill):
    assert hint(drill.view, [Read()] * len(drill.stacks)).action.kind is drill.taught
    assert not drill.is_marked_down(drill.answer)


@pytest.mark.parametrize("folds", range(5))
def test_the_rules_of_thumb_for_starting_hands_hold_in_every_seat(folds):
    story = ", ".join(["fold"] * folds)
    drills = [Drill(cards, story, Kind.RAISE) for cards in ("7c 7d", "Ac Jd", "Kc Jd")]
    drills += [Drill(cards, story, Kind.FOLD) for cards in ("Ac 6d", "Kc 6d") if folds < 2]
    assert not [drill.cards for drill in drills if drill.is_marked_down(drill.answer)]


@pytest.mark.parametrize("cards", ["Ac Kd", "4c 2d"])
def test_a_last_check_is_worth_its_share_of_the_pot_and_no_bet_loses_more_than_it_stakes(cards):
    view = Drill(cards, "raise 45, fold, call" + ", check" * 5, Kind.BET, "6c Ah 5c 8c Tc", (1000,) * 3).view
    solution = solve(view, [Read()] * 3, puzzle_buttons(view.hand))
    assert solution.to(CHECK).worth.chips == pytest.approx(solution.hint.chance * view.hand.pot)
    assert all(answer.worth.chips >= -answer.action.to for answer in solution.answers)


def test_the_first_lesson_has_a_win_a_loss_and_a_tie():
    assert [hand.winner for hand in HANDS[Lesson.RANKING]] == [
        Winner.YOU,
        Winner.RIVAL,
        Winner.YOU,
        Winner.SPLIT,
    ]

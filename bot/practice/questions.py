"""Builds a spot put as a question, and the buttons that answer it."""

from collections.abc import Callable, Sequence

from bot.common.errors import Declined
from bot.common.words.language import N_, _
from bot.common.words.text import lines, paragraphs
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import Post
from bot.practice.rules.spots import Spot, among_strangers
from bot.practice.story import own_hand, story, voice_at
from bot.table.action_buttons import action_rows
from engine.puzzles.puzzle import Puzzle, Reputation
from engine.puzzles.solution import puzzle_buttons
from engine.rules.state import Action, Kind

CLOSED = N_("That one has been answered, or another has taken its place. Ask `/practice` for the next.")
_REPUTATIONS = {
    Reputation.FOLDS: N_("You have seen **{name} fold to nearly every bet**."),
    Reputation.CALLS: N_("You have seen **{name} call nearly every bet**."),
}


def number_of(action: Action) -> int:
    """Encodes an action for a button: 0 is a fold, 1 a check or call, and a wager is 1 more than
    its total.
    """
    return 0 if action.kind is Kind.FOLD else 1 + action.to


def chosen(actions: Sequence[Action], number: int) -> Action:
    if action := next((action for action in actions if number_of(action) == number), None):
        return action
    raise Declined(_(CLOSED))


def answer_rows(spot: Spot, actions: Sequence[Action], press: Callable[[int], Press]) -> list[list[Button]]:
    return action_rows(spot.view, voice_at(spot), actions, lambda action: press(number_of(action)))


def question(
    title: str,
    spot: Spot,
    actions: Sequence[Action],
    press: Callable[[int], Press],
    footer: str,
    known: str = "",
) -> Post:
    return Post(
        title=title,
        body=paragraphs(own_hand(spot), lines(story(spot), known)),
        footer=footer,
        rows=answer_rows(spot, actions, press),
    )


def puzzle_question(title: str, puzzle: Puzzle, press: Callable[[int], Press], footer: str) -> Post:
    spot, known = among_strangers(puzzle.view), ""
    if puzzle.exploits:
        known = _(_REPUTATIONS[puzzle.reputation]).format(name=spot.names[puzzle.view.rivals[0]])
    return question(title, spot, puzzle_buttons(spot.view.hand), press, footer, known)

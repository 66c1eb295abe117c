"""Builds the reviews. These go out through `whisper` only."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from textwrap import wrap

from bot.coaching.rules.grades import Tally
from bot.coaching.sharing.buttons import share_button
from bot.coaching.solving.screens import solve_button
from bot.common.words.counts import count_decisions, count_hands
from bot.common.words.language import N_, _, mid_sentence, number, percent
from bot.common.words.text import dotted, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import MOST_FIELDS, SLATE, Post
from bot.table.buttons import Replay, Review
from bot.table.requests.links import PracticeLinks
from bot.table.rules.choices import Reviewed
from bot.table.rules.imported import NO_GAME
from bot.table.rules.session import PublicView
from bot.table.words.advice.decisions import decision_field, mark_of, voice_of
from bot.table.words.advice.verdicts import grade_words, moment, why
from engine.appraisal.solving import is_solvable
from engine.coach.accuracy import accuracy
from engine.coach.review import Verdict
from engine.game import Game

_LINE, _LINES_OF_A_VERDICT = 40, 6  # Of small print, in a seat message on a phone.
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) ")
_HOW_JUDGED = N_(
    "Estimates, judged on what you knew then and never on how the hand turned out. "
    "A cost is the chips that a play gives up on average."
)


def hand_review(game_id: int, game: Game, by_step: Mapping[int, Reviewed], practice: PracticeLinks) -> Post:
    """Builds the review of a hand. Solve and Share begin with the costliest decision that they can take."""
    decisions = list(by_step.values())
    costs = {step: each.verdict.cost if each.verdict else 0 for step, each in by_step.items()}
    solvable = [step for step, each in by_step.items() if is_solvable(each.view.hand)]
    solve = (
        [solve_button(game_id, game.hand_number, max(solvable, key=costs.__getitem__))] if solvable else []
    )
    share = (
        [share_button(game_id, game.hand_number, max(reversed(costs), key=costs.__getitem__))]
        if costs
        else []
    )
    replay = Button(_("Replay"), Replay(game_id, game.hand_number))
    marked_down = game_id != NO_GAME and any(each.verdict and each.verdict.fault for each in decisions)
    buttons = [
        replay,
        *solve,
        *share,
        *practice.after_review(game_id, game.hand_number, marked_down=marked_down),
    ]
    return replace(_decisions_post(_("Review of hand {number}"), game, decisions), rows=[buttons])


def latest_verdicts(game: Game, decisions: Sequence[Reviewed]) -> Post:
    return _decisions_post(_("Verdict in hand {number}"), game, decisions)


def short_verdict(game: Game, decisions: Sequence[Reviewed]) -> list[str]:
    """Words the verdict for a seat message: the worst decision, with as much of the reason as fits.

    Of equally good decisions it takes the last. The others get only their marks.
    """
    graded = [(each, each.verdict) for each in decisions if isinstance(each.verdict, Verdict)]
    worst, verdict = max(reversed(graded), key=lambda pair: pair[1].cost if pair[1].fault else -1)
    when = _("Hand {number}, {moment}").format(
        number=game.hand_number, moment=mid_sentence(moment(worst.view))
    )
    heading, voice = decision_field(game, worst, when)[0], voice_of(game)
    marks = " ".join(mark_of(each) for _reviewed, each in graded)
    whole_hand = [dotted(_("The whole hand"), marks)] if len(graded) > 1 else []
    room = _LINES_OF_A_VERDICT - sum(len(wrap(line, _LINE)) for line in (heading, *whole_hand))
    said = grade_words(verdict, voice, "**")
    for sentence in _BETWEEN_SENTENCES.split(why(worst.view, verdict, voice)):
        if len(wrap(longer := sentences(said, sentence), _LINE)) > room:
            break
        said = longer
    return [heading, said, *whole_hand]


def game_review(
    of: PublicView, tally: Tally, costliest: Sequence[tuple[PublicView, Reviewed]], practice: PracticeLinks
) -> Post:
    if (share := accuracy(tally.score)) is None:
        summary = _("No accuracy yet: so far there have been only obvious folds, over {hands}.")
    else:
        summary = _(
            "Accuracy **{accuracy}**, with errors weighed by size and obvious folds left out. "
            "Best or fine in {sound} of {decisions}, over {hands}."
        )
    summary = summary.format(
        accuracy=percent(share or 0),
        sound=number(tally.sound),
        decisions=count_decisions(tally.decisions),
        hands=count_hands(tally.hands),
    )
    by_hand = {(view.id, view.game.hand_number): view for view, _reviewed in costliest}
    buttons = [
        Button(_review_label(by_hand[game_id, hand]), Review(game_id, hand))
        for game_id, hand in sorted(by_hand)
    ]
    title = _("Review of game {number}") if of.game.standalone else _("Review of your tournament")
    return Post(
        title=title.format(number=of.id),
        body=paragraphs(
            summary, _("These cost the most:") if costliest else _("Nothing was marked down. Well played.")
        ),
        fields=[decision_field(view.game, each, _when(view, each)) for view, each in costliest],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
        rows=[buttons, practice.after_review(of.id, marked_down=bool(costliest))],
    )


def _review_label(view: PublicView) -> str:
    """Labels the review button. Each of a tournament's tables is a game, and numbers its own hands."""
    label = _("Review hand {number}") if view.game.standalone else _("Review game {game}, hand {number}")
    return label.format(game=view.id, number=view.game.hand_number)


def _when(view: PublicView, reviewed: Reviewed) -> str:
    when = _("Hand {number}, {moment}") if view.game.standalone else _("Game {game}, hand {number}, {moment}")
    return when.format(game=view.id, number=view.game.hand_number, moment=mid_sentence(moment(reviewed.view)))


def _decisions_post(title: str, game: Game, decisions: Sequence[Reviewed]) -> Post:
    return Post(
        title=title.format(number=game.hand_number),
        body="" if decisions else _("You made no decision in this hand."),
        fields=[decision_field(game, each, moment(each.view)) for each in decisions[-MOST_FIELDS:]],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
    )

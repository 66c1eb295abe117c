"""The reviews. These go out through `whisper` only."""

from collections.abc import Sequence
from dataclasses import replace

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import MOST_FIELDS, SLATE, Post
from bot.discord_ui.features.coaching.remedies import after_review
from bot.domain.grades import Reviewed, Tally
from bot.words.coach.decisions import decision_field
from bot.words.coach.verdicts import moment
from bot.words.counts import count_decisions, count_hands
from bot.words.language import N_, _, mid_sentence, number, percent
from bot.words.text import paragraphs
from engine.game import Game

_HOW_JUDGED = N_(
    "Estimates, judged on what you knew then and never on how the hand turned out. "
    "A cost is the chips that a play gives up on average."
)


def hand_review(game_id: int, game: Game, decisions: Sequence[Reviewed]) -> Post:
    replay = Button(_("Replay"), Press(Verb.REPLAY, game_id, number=game.hand_number))
    marked_down = any(each.verdict and each.verdict.fault for each in decisions)
    buttons = [replay, after_review(game_id, game.hand_number, marked_down=marked_down)]
    return replace(_decisions_post(_("Review of hand {number}"), game, decisions), rows=[buttons])


def latest_verdicts(game: Game, decisions: Sequence[Reviewed]) -> Post:
    return _decisions_post(_("Verdict in hand {number}"), game, decisions)


def game_review(game_id: int, tally: Tally, costliest: Sequence[tuple[Game, Reviewed]]) -> Post:
    accuracy = _("Accuracy **{accuracy}**: best or fine in {sound} of {decisions}, over {hands}.").format(
        accuracy=percent(tally.sound / tally.decisions),
        sound=number(tally.sound),
        decisions=count_decisions(tally.decisions),
        hands=count_hands(tally.hands),
    )
    when = _("Hand {number}, {moment}")
    buttons = [
        Button(_("Review hand {number}").format(number=hand), Press(Verb.REVIEW, game_id, number=hand))
        for hand in sorted({game.hand_number for game, _reviewed in costliest})
    ]
    return Post(
        title=_("Review of game {number}").format(number=game_id),
        body=paragraphs(
            accuracy, _("These cost the most:") if costliest else _("Nothing was marked down. Well played.")
        ),
        fields=[
            decision_field(
                game, each, when.format(number=game.hand_number, moment=mid_sentence(moment(each.view)))
            )
            for game, each in costliest
        ],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
        rows=[buttons, [after_review(game_id, marked_down=bool(costliest))]],
    )


def _decisions_post(title: str, game: Game, decisions: Sequence[Reviewed]) -> Post:
    return Post(
        title=title.format(number=game.hand_number),
        body="" if decisions else _("You made no decision in this hand."),
        fields=[decision_field(game, each, moment(each.view)) for each in decisions[-MOST_FIELDS:]],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
    )

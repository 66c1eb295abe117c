"""The reviews. These go out through `whisper` only."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import MOST_FIELDS, SLATE, Post
from bot.domain.grades import Slip, Tally
from bot.words.coach.facts import Voice, action_words, odds, standing
from bot.words.coach.verdicts import LESSONS, grade_words, moment, rough_cost, why
from bot.words.counts import count_decisions, count_hands
from bot.words.language import N_, _, number, percent
from bot.words.text import cards, hole, lines, paragraphs, plain
from engine.coach.review import Grade, Verdict
from engine.game import Game
from engine.rules.state import Action
from engine.rules.views import SeatView

_MARKS = {Grade.BEST: "✅", Grade.FINE: "👍", Grade.DOUBTFUL: "🤔", Grade.MISTAKE: "❌"}
_HOW_JUDGED = N_(
    "Estimates, judged on what you knew then and never on how the hand turned out. "
    "A cost is the chips that a play gives up on average."
)


class Reviewed(NamedTuple):
    view: SeatView
    action: Action
    verdict: Verdict | Slip | None  # The first release kept only a slip, and nothing of a sound play.


def hand_review(game: Game, decisions: Sequence[Reviewed]) -> Post:
    return _decisions_post(_("Review of hand {number}"), game, decisions)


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
            _field(game, each, when.format(number=game.hand_number, moment=moment(each.view).lower()))
            for game, each in costliest
        ],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
        rows=[buttons],
    )


def _decisions_post(title: str, game: Game, decisions: Sequence[Reviewed]) -> Post:
    return Post(
        title=title.format(number=game.hand_number),
        body="" if decisions else _("You made no decision in this hand."),
        fields=[_field(game, each, moment(each.view)) for each in decisions[-MOST_FIELDS:]],
        footer=_(_HOW_JUDGED),
        colour=SLATE,
    )


def _field(game: Game, reviewed: Reviewed, when: str) -> tuple[str, str]:
    (view, action, verdict), voice = reviewed, voice_of(game)
    if isinstance(verdict, Verdict):
        figures = odds(view, verdict.hint, voice) or standing(view, verdict.hint)
        mark = _MARKS[verdict.grade]
        said = [
            f"{grade_words(verdict, voice, '**')} {why(view, verdict, voice)}",
            " ".join(figures) if verdict.fault else "",
        ]
    elif verdict:
        lesson, mark = LESSONS[verdict.fault], _MARKS[Grade.DOUBTFUL]
        marked = _("**Marked down** by an earlier coach, cost about {cost}: {habit}.")
        said = [marked.format(cost=rough_cost(verdict.cost, voice) or 0, habit=_(lesson.habit).lower())]
    else:
        mark, said = _MARKS[Grade.FINE], [_("**Best or fine**, said an earlier coach.")]
    return f"{mark} {when}: {action_words(view, action, voice)}", lines(showing(view), *said)


def showing(view: SeatView) -> str:
    own, board = hole(view.cards), cards(view.hand.board)
    return _("{cards} on {board}").format(cards=own, board=board) if board else own


def voice_of(game: Game) -> Voice:
    return Voice([plain(player.name) for player in game.players])

"""The Hint and the reviews. These go out through `whisper` only."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import cards, hole, lines, paragraphs, plain
from bot.storage.grades import Slip, Tally
from bot.storage.records import PublicView
from bot.words.coach.facts import Voice, action_words, facts, holding, odds, standing
from bot.words.coach.hints import ESTIMATE, reason
from bot.words.coach.verdicts import LESSONS, grade_words, moment, rough_cost, why
from bot.words.language import _
from engine.coach.review import Grade, Verdict
from engine.history.telling import count, percent
from engine.rules.game import Game
from engine.rules.state import Action
from engine.rules.views import SeatView
from engine.strategy.hint import Hint

_MARKS = {Grade.BEST: "✅", Grade.FINE: "👍", Grade.DOUBTFUL: "🤔", Grade.MISTAKE: "❌"}
_FAIRLY = (
    "Estimates, judged on what you knew then and never on how the hand turned out. "
    "A cost is the chips that a play gives up on average."
)
_FIELDS = 25


class Reviewed(NamedTuple):
    view: SeatView
    action: Action
    verdict: Verdict | Slip | None  # The first release kept only a slip, and nothing of a sound play.


def hint_post(game: Game, view: SeatView, advice: Hint) -> Post:
    voice = _voice(game)
    return Post(
        title=f"Hint: {action_words(view, advice.action, voice)}",
        body=paragraphs(
            reason(view, advice, voice),
            lines(_showing(view), f"**{holding(view)}**", *facts(view, advice, voice)),
        ),
        footer=f"Hand {game.hand_number} · {_(ESTIMATE)}",
        colour=SLATE,
    )


def hand_review(game: Game, verdicts: Sequence[Reviewed], own: SeatView | None = None) -> Post:
    """With `own` it is the whole hand's review, and otherwise that of the latest moves."""
    nothing = own and not verdicts
    return Post(
        title=f"{'Review of' if own else 'Verdict in'} hand {game.hand_number}",
        body="You made no decision in this hand." if nothing else "",
        fields=[_field(game, each, moment(each.view)) for each in verdicts[-_FIELDS:]],
        footer=_FAIRLY,
        colour=SLATE,
    )


def game_review(view: PublicView, tally: Tally, costliest: Sequence[tuple[Game, Reviewed]]) -> Post:
    accuracy = f"Accuracy **{percent(tally.sound / tally.decisions)}**"
    sound = f"best or fine in {tally.sound:,} of {count(tally.decisions, 'decision')}"
    numbers = sorted({game.hand_number for game, _reviewed in costliest})
    return Post(
        title=f"Review of game {view.id}",
        body=paragraphs(
            f"{accuracy}: {sound}, over {count(tally.hands, 'hand')}.",
            "These cost the most:" if costliest else "Nothing was marked down. Well played.",
        ),
        fields=[
            _field(game, v, f"Hand {game.hand_number}, {moment(v.view).lower()}") for game, v in costliest
        ],
        footer=_FAIRLY,
        colour=SLATE,
        rows=[[Button(f"Review hand {n}", Press(Verb.REVIEW, view.id, number=n)) for n in numbers]],
    )


def _field(game: Game, reviewed: Reviewed, when: str) -> tuple[str, str]:
    (view, action, verdict), voice = reviewed, _voice(game)
    if isinstance(verdict, Verdict):
        figures = odds(view, verdict.hint, voice) or standing(view, verdict.hint)
        mark = _MARKS[verdict.grade]
        said = [
            f"{grade_words(verdict, voice, '**')} {why(view, verdict, voice)}",
            *[" ".join(figures)] * bool(verdict.fault),
        ]
    elif verdict:
        lesson, mark = LESSONS[verdict.fault], _MARKS[Grade.DOUBTFUL]
        marked = _("**Marked down** by an earlier coach, cost about {cost}: {habit}.")
        said = [marked.format(cost=rough_cost(verdict.cost, voice) or 0, habit=_(lesson.habit).lower())]
    else:
        mark, said = _MARKS[Grade.FINE], [_("**Best or fine**, said an earlier coach.")]
    return f"{mark} {when}: {action_words(view, action, voice)}", lines(_showing(view), *said)


def _showing(view: SeatView) -> str:
    own = hole(view.cards)
    return f"{own} on {cards(view.hand.board)}" if view.hand.board else own


def _voice(game: Game) -> Voice:
    return Voice([plain(player.name) for player in game.players])

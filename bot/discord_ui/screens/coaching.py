"""The Hint and the reviews. These go out through `whisper` only."""

from collections.abc import Sequence

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import cards, hole, lines, paragraphs, plain
from bot.storage.grades import Tally
from bot.storage.records import PublicView
from engine.coach.hint_words import ESTIMATE, Voice, action_words, facts, holding, odds, reason
from engine.coach.review import Grade, Verdict
from engine.coach.verdict_words import grade_words, moment, why
from engine.history.telling import count, percent
from engine.rules.game import Game
from engine.rules.views import SeatView
from engine.strategy.hint import Hint

_MARKS = {Grade.BEST: "✅", Grade.FINE: "👍", Grade.DOUBTFUL: "🤔", Grade.MISTAKE: "❌"}
_FAIRLY = (
    "Estimates, judged on what you knew then and never on how the hand turned out. "
    "A cost is the chips that a play gives up on average."
)
_FIELDS = 25


def hint_post(game: Game, advice: Hint) -> Post:
    view, voice = advice.spot.view, _voice(game)
    return Post(
        title=f"Hint: {action_words(advice.spot, advice.action, voice)}",
        body=paragraphs(
            reason(advice, voice), lines(_showing(view), f"**{holding(view)}**", *facts(advice, voice))
        ),
        footer=f"Hand {game.hand_number} · {ESTIMATE}",
        colour=SLATE,
    )


def hand_review(game: Game, verdicts: Sequence[Verdict], own: SeatView | None = None) -> Post:
    """With `own` it is the whole hand's review, and otherwise that of the latest moves."""
    nothing = own and not verdicts
    return Post(
        title=f"{'Review of' if own else 'Verdict in'} hand {game.hand_number}",
        body="You made no decision in this hand." if nothing else "",
        fields=[_field(game, verdict, moment(verdict)) for verdict in verdicts[-_FIELDS:]],
        footer=_FAIRLY,
        colour=SLATE,
    )


def game_review(view: PublicView, tally: Tally, costliest: Sequence[tuple[Game, Verdict]]) -> Post:
    accuracy = f"Accuracy **{percent(tally.sound / tally.decisions)}**"
    sound = f"best or fine in {tally.sound:,} of {count(tally.decisions, 'decision')}"
    numbers = sorted({game.hand_number for game, _ in costliest})
    return Post(
        title=f"Review of game {view.id}",
        body=paragraphs(
            f"{accuracy}: {sound}, over {count(tally.hands, 'hand')}.",
            "These cost the most:" if costliest else "Nothing was marked down. Well played.",
        ),
        fields=[_field(game, v, f"Hand {game.hand_number}, {moment(v).lower()}") for game, v in costliest],
        footer=_FAIRLY,
        colour=SLATE,
        rows=[[Button(f"Review hand {n}", Press(Verb.REVIEW, view.id, number=n)) for n in numbers]],
    )


def _field(game: Game, verdict: Verdict, when: str) -> tuple[str, str]:
    spot, voice = verdict.hint.spot, _voice(game)
    grade, cost = grade_words(verdict, voice)
    return (
        f"{_MARKS[verdict.grade]} {when}: {action_words(spot, verdict.played.action, voice)}",
        lines(
            _showing(spot.view),
            f"**{grade}**{cost}. {why(verdict, voice)}",
            " ".join(odds(verdict.hint, voice)) if verdict.fault else "",
        ),
    )


def _showing(view: SeatView) -> str:
    own = hole(view.cards)
    return f"{own} on {cards(view.hand.board)}" if view.hand.board else own


def _voice(game: Game) -> Voice:
    return Voice([plain(player.name) for player in game.players])

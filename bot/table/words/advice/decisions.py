"""Words one decision with its verdict, as a review or a replay gives it."""

from bot.common.words.language import _, mid_sentence, number
from bot.common.words.text import cards, hole, lines, plain
from bot.table.rules.choices import Reviewed
from bot.table.rules.scene import amount_of
from bot.table.words.advice.facts import Voice, action_words, odds, standing
from bot.table.words.advice.verdicts import CORRECTIONS, grade_words, rough_cost, why
from engine.coach.review import Grade, Verdict
from engine.game import Game
from engine.rules.views import SeatView

_MARKS = {Grade.BEST: "✅", Grade.FINE: "👍", Grade.DOUBTFUL: "🤔", Grade.MISTAKE: "❌"}


def decision_field(game: Game, reviewed: Reviewed, when: str) -> tuple[str, str]:
    """Returns a heading, and the lines under it."""
    (view, action, verdict), voice = reviewed, voice_of(game)
    if isinstance(verdict, Verdict):
        figures = odds(view, verdict.hint, voice) or standing(view, verdict.hint)
        mark = mark_of(verdict)
        said = [
            f"{grade_words(verdict, voice, '**')} {why(view, verdict, voice)}",
            " ".join(figures) if verdict.fault else "",
        ]
    elif verdict:
        correction, mark = CORRECTIONS[verdict.fault], _MARKS[Grade.DOUBTFUL]
        marked = _("**Marked down** by an earlier coach, cost about {cost}: {habit}.")
        said = [
            marked.format(cost=rough_cost(verdict.cost, voice) or 0, habit=mid_sentence(_(correction.habit)))
        ]
    else:
        mark, said = _MARKS[Grade.FINE], [_("**Best or fine**, said an earlier coach.")]
    return f"{mark} {when}: {action_words(view, action, voice)}", lines(showing(view), *said)


def mark_of(verdict: Verdict) -> str:
    return _MARKS[verdict.grade]


def showing(view: SeatView) -> str:
    own, board = hole(view.cards), cards(view.hand.board)
    return _("{cards} on {board}").format(cards=own, board=board) if board else own


def voice_of(game: Game) -> Voice:
    names = [plain(player.name) for player in game.players]
    decimals = game.table.latest.decimals if game.table.latest else 0
    return Voice(names, lambda chips: number(amount_of(chips, decimals)))

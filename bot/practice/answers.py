"""Builds what an answer is told: its verdict, why, and what each action was worth."""

from collections.abc import Sequence

from bot.common.words.language import N_, _, ngettext, signed
from bot.common.words.text import dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import FELT, SLATE, Post
from bot.practice.rules.spots import Spot
from bot.practice.story import voice_at
from bot.table.words.advice.decisions import showing
from bot.table.words.advice.facts import Voice, action_words, draw_name, odds, standing
from bot.table.words.advice.hints import ground, habit
from bot.table.words.advice.verdicts import objection
from engine.coach.draws import draw_of
from engine.coach.grounds import spot_of
from engine.coach.review import Fault
from engine.puzzles.puzzle import Reputation
from engine.puzzles.solution import Answer, Solution
from engine.rules.state import WAGERS, Action, Kind
from engine.rules.views import SeatView

RIGHT, FINE, WRONG = "✅", "👍", "❌"
_FAULTS = {
    Fault.WEAK_START: N_("hand too weak"),
    Fault.LOOSE_CALL: N_("price too high"),
    Fault.TIMID_FOLD: N_("gives up too soon"),
    Fault.FREE_FOLD: N_("a check is free"),
    Fault.MISSED_BET: N_("too passive"),
    Fault.OVERPLAY: N_("overplays the hand"),
    Fault.BAD_BLUFF: N_("called too often"),
    Fault.TOO_LARGE: N_("too large"),
    Fault.TOO_SMALL: N_("too small"),
}
_TOLD_BY_THE_REASON = Fault.WEAK_START, Fault.BAD_BLUFF
_BEYOND_THE_OUTS = 0.05  # A chance this far above a draw's own would look like a slip in the sum.


def answer_post(
    spot: Spot,
    solution: Solution,
    played: Action,
    outcome: str,
    buttons: Sequence[Button],
    footer: str = "",
    reputation: Reputation = Reputation.UNKNOWN,
) -> Post:
    """Builds the verdict on an answer.

    `outcome` is what it has changed: a rating, a streak, or when a mistake comes back.
    """
    view, voice, own = spot.view, voice_at(spot), solution.to(played)
    title = _("{mark} Right: {action}") if own.right else _("{mark} Missed: {action}")
    best = _("**The usual play: {action}.**") if solution.is_outdone else _("**Best: {action}.**")
    why, fault = _why(view, solution, voice, reputation), own.verdict.fault
    against = objection(view, own.verdict, fault) if fault and fault not in _TOLD_BY_THE_REASON else ""
    return Post(
        title=title.format(mark=RIGHT if own.right else WRONG, action=action_words(view, played, voice)),
        body=paragraphs(
            lines(
                showing(view),
                sentences(
                    "" if reputation is not Reputation.UNKNOWN or against in why else against,
                    ""
                    if own.right and played.kind is solution.best.kind
                    else best.format(action=action_words(view, solution.best, voice)),
                    why,
                    *_figures(view, solution, voice),
                ),
            ),
            lines(*(_worth_line(spot, solution, answer) for answer in solution.answers)),
            outcome,
        ),
        footer=dotted(footer, _("The figures are estimates: chips gained on average, over folding now.")),
        colour=FELT if own.right else SLATE,
        rows=[buttons],
    )


def _why(view: SeatView, solution: Solution, voice: Voice, reputation: Reputation) -> str:
    name, advice = voice.names[view.rivals[0]], solution.hint
    if solution.is_bluff:
        bluff = _("You will seldom win a showdown, but {name} folds so often that a bluff pays.")
        return bluff.format(name=name)
    if reputation is Reputation.CALLS and solution.best.kind is Kind.CHECK:
        return _("A bluff needs a fold, and {name} will call. Save your bets for good hands.").format(
            name=name
        )
    return sentences(ground(view, advice), habit(advice.tell, voice) if advice.tell else "")


def _figures(view: SeatView, solution: Solution, voice: Voice) -> list[str]:
    """Returns the figures that bear on the answer. The price explains a call or a fold, and no raise."""
    advice, draw = solution.hint, draw_of(view.cards, view.hand.board)
    figures = odds(view, advice, voice)
    if not view.hand.board and (not figures or not spot_of(view).wagers):
        return standing(view, advice)
    if solution.best.kind not in (Kind.FOLD, Kind.CALL):
        figures = figures[:1]
    if not draw:
        return figures
    outs = ngettext("{draw}: {outs} out.", "{draw}: {outs} outs.", len(draw.outs))
    more = (
        _("You can also win without hitting one.")
        if advice.chance > draw.by_the_river + _BEYOND_THE_OUTS
        else ""
    )
    return [outs.format(draw=draw_name(draw), outs=len(draw.outs)), more, *figures]


def _worth_line(spot: Spot, solution: Solution, answer: Answer) -> str:
    view, voice = spot.view, voice_at(spot)
    action, worth, verdict = answer.action, answer.worth, answer.verdict
    if action == solution.best:
        mark, remark = RIGHT, _("the usual choice") if solution.is_outdone else _("best")
    elif solution.is_poor_size(answer):
        mark, remark = FINE, _("right, but large") if action.to > solution.best.to else _("right, but small")
    elif answer.right:
        mark, remark = RIGHT, _("also right")
    elif verdict.fault:
        mark, remark = WRONG, _(_FAULTS[verdict.fault])
    else:  # It would do against a stranger.
        mark, remark = WRONG, _(_FAULTS[Fault.BAD_BLUFF if action.kind in WAGERS else Fault.MISSED_BET])
    own = view.hand.seats[view.seat]
    all_in = action.kind in WAGERS and action.to == own.bet + own.stack
    gain = round(float(f"{worth.chips:.3g}")) if worth else 0
    chips = f"**{signed(gain / 10**spot.decimals, spot.decimals)}**" if worth else ""
    label = _("All in") if all_in else action_words(view, action, voice)
    return f"{mark} {dotted(label, chips, remark)}"

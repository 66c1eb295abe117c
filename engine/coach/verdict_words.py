"""Verdicts in plain words, and the lesson in each kind of fault."""

from typing import NamedTuple

from engine.coach.hint_words import DOING, Voice, action_words, reason
from engine.coach.review import Fault, Grade, Verdict
from engine.history.telling import percent
from engine.rules.state import WAGERS, Kind, Street


class Lesson(NamedTuple):
    habit: str
    advice: str


LESSONS = {
    Fault.WEAK_START: Lesson(
        "playing weak starting hands",
        "Fold most hands before the flop, and more of them when many players are still to act.",
    ),
    Fault.LOOSE_CALL: Lesson(
        "calling when the price is too high",
        "Before you call, divide the call by the pot that it would make. Your chance must beat that.",
    ),
    Fault.TIMID_FOLD: Lesson(
        "folding hands that were worth playing",
        "You need not be ahead to stay in. Against a half-pot bet, winning one time in four is enough.",
    ),
    Fault.FREE_FOLD: Lesson("folding when a check was free", "When there is nothing to call, always check."),
    Fault.MISSED_BET: Lesson(
        "checking or calling with hands that should bet",
        "When you are probably ahead, bet about half the pot, so that weaker hands pay to stay in.",
    ),
    Fault.OVERPLAY: Lesson(
        "betting or raising hands that should check or call",
        "Before you bet, ask which weaker hands would call. If there are few, check or call instead.",
    ),
    Fault.BAD_BLUFF: Lesson(
        "bluffs that are called too often",
        "Bluff seldom: against one opponent who can fold, and best of all with a draw.",
    ),
    Fault.TOO_LARGE: Lesson(
        "betting too much",
        "Half the pot is usually enough. A huge bet loses the weak hands and is called by the strong ones.",
    ),
    Fault.TOO_SMALL: Lesson(
        "betting too little", "Bet at least half the pot with a strong hand, so that staying in has a price."
    ),
}

# Where the Hint's own reason would not say what was wrong.
_OBJECTIONS = {
    Fault.FREE_FOLD: "There was nothing to call, so folding gave up your share of the pot for nothing.",
    Fault.OVERPLAY: "This many chips would drive out the weaker hands, and leave you facing the better ones.",
    Fault.TOO_LARGE: "A bet this large drives out the weaker hands, and risks more against the better ones.",
    Fault.TOO_SMALL: "A bet this small lets the others stay in too cheaply.",
}


def moment(verdict: Verdict) -> str:
    street = verdict.hint.spot.hand.street
    return "Before the flop" if street is Street.PREFLOP else street.name.capitalize()


def grade_words(verdict: Verdict, voice: Voice) -> tuple[str, str]:
    """`Mistake` and `, cost about 40`, to no more figures than an estimate deserves."""
    chips = round(float(f"{verdict.cost:.2g}")) * (verdict.grade is not Grade.BEST)
    return verdict.grade.capitalize(), f", cost about {voice.chips(chips)}" if chips else ""


def why(verdict: Verdict, voice: Voice) -> str:
    advice, played = verdict.hint, verdict.played
    spot, suggested = advice.spot, action_words(advice.spot, advice.action, voice)
    if verdict.grade is Grade.BEST:
        return reason(advice, voice)
    folds = f"everyone folds about {percent(played.folds)} of the time"
    if verdict.grade is Grade.FINE:
        if spot.is_bluff(played.action) and not verdict.cost and played.folds >= 0.1:
            return f"A sound bluff: {folds}, which pays for it."
        if played.action.kind in WAGERS and advice.action.kind in WAGERS:
            return f"The right idea, and the size is close. The Hint's choice: {suggested}."
        return f"It is close, and {DOING[played.action.kind]} is reasonable. The Hint's choice: {suggested}."
    if verdict.fault is Fault.BAD_BLUFF:
        objection = f"As a bluff, it needs more folds than it gets: {folds}."
        if played.folds < 0.01:
            objection = (
                "You were probably behind, and this bluff had almost no chance to win the pot at once."
            )
    elif verdict.fault is Fault.WEAK_START and played.action.kind is Kind.RAISE:
        objection = "This hand is too weak to risk so much: whoever stays in will usually have a better one."
    else:
        assert verdict.fault is not None
        objection = _OBJECTIONS.get(verdict.fault) or reason(advice, voice, closeness=False)
    return f"Better: {suggested}. {objection}"

"""Verdicts, and the correction for each kind of fault."""

from typing import NamedTuple

from bot.words.coach.facts import Voice, action_words
from bot.words.coach.hints import ground, habit, reason
from bot.words.language import N_, _
from engine.coach.grounds import spot_of
from engine.coach.hint import WELL_AHEAD
from engine.coach.review import SOMETIMES, Fault, Grade, Verdict
from engine.rules.state import WAGERS, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.evidence import is_wild
from engine.strategy.menu import is_open_limp, size_in_pots


class Correction(NamedTuple):
    habit: str
    advice: str


CORRECTIONS = {
    Fault.WEAK_START: Correction(
        N_("Playing weak starting hands"),
        N_("Fold most hands before the flop, and more of them when many players are still to act."),
    ),
    Fault.LOOSE_CALL: Correction(
        N_("Calling when the price is too high"),
        N_("Before you call, divide the call by the pot that it would make. Your chance must beat that."),
    ),
    Fault.TIMID_FOLD: Correction(
        N_("Folding hands that were worth playing"),
        N_("You need not be ahead to stay in. Against a half-pot bet, winning one time in four is enough."),
    ),
    Fault.FREE_FOLD: Correction(
        N_("Folding when a check was free"), N_("When there is nothing to call, always check.")
    ),
    Fault.MISSED_BET: Correction(
        N_("Checking or calling with hands that should bet"),
        N_("When you are probably ahead, bet about half the pot, so that weaker hands pay to stay in."),
    ),
    Fault.OVERPLAY: Correction(
        N_("Betting or raising hands that should check or call"),
        N_("Before you bet, ask which weaker hands would call. If there are few, check or call instead."),
    ),
    Fault.BAD_BLUFF: Correction(
        N_("Bluffs that are called too often"),
        N_("Bluff seldom: against one opponent who can fold, and best of all with a draw."),
    ),
    Fault.TOO_LARGE: Correction(
        N_("Betting too much"),
        N_("Half the pot is usually enough. A huge bet loses weak hands and is called by strong ones."),
    ),
    Fault.TOO_SMALL: Correction(
        N_("Betting too little"),
        N_("Bet at least half the pot with a strong hand, so that staying in has a price."),
    ),
}

_GRADES = {
    # Translators: the four grades of a decision: Best, Fine, Doubtful and Mistake.
    Grade.BEST: N_("Best"),
    Grade.FINE: N_("Fine"),
    Grade.DOUBTFUL: N_("Doubtful"),
    Grade.MISTAKE: N_("Mistake"),
}
_MOMENTS = {
    Street.PREFLOP: N_("Before the flop"),
    Street.FLOP: N_("Flop"),
    # Translators: the fourth shared card.
    Street.TURN: N_("Turn"),
    Street.RIVER: N_("River"),
}
# Where the Hint's own ground would not say what was wrong.
_OBJECTIONS = {
    Fault.FREE_FOLD: N_("There was nothing to call, so folding gave up your share of the pot for nothing."),
    Fault.OVERPLAY: N_(
        "This many chips would drive out the weaker hands, and leave you facing the better ones."
    ),
    Fault.BAD_BLUFF: N_("You were probably behind, and this bluff would be called too often to pay."),
    Fault.TOO_LARGE: N_(
        "A bet this large drives out the weaker hands, and risks more against the better ones."
    ),
    Fault.TOO_SMALL: N_("A bet this small lets the others stay in too cheaply."),
}
_ALSO_SOUND = {
    Kind.FOLD: N_("Sound play folds here some of the time."),
    Kind.CHECK: N_("Sound play checks here some of the time."),
    Kind.CALL: N_("Sound play calls here some of the time."),
    Kind.BET: N_("Sound play bets like this some of the time."),
    Kind.RAISE: N_("Sound play raises like this some of the time."),
}


def moment(view: SeatView) -> str:
    return _(_MOMENTS[view.hand.street])


def rough_cost(cost: float, voice: Voice) -> str:
    """To no more figures than an estimate deserves. Empty when it rounds to nothing."""
    chips = round(float(f"{cost:.2g}"))
    return voice.chips(chips) if chips else ""


def grade_words(verdict: Verdict, voice: Voice, emphasis: str = "") -> str:
    """`Mistake, cost about 40.`"""
    grade = f"{emphasis}{_(_GRADES[verdict.grade])}{emphasis}"
    cost = rough_cost(verdict.cost, voice) if verdict.fault else ""
    return (_("{grade}, cost about {cost}.") if cost else _("{grade}.")).format(grade=grade, cost=cost)


def why(view: SeatView, verdict: Verdict, voice: Voice) -> str:
    advice = verdict.hint
    if verdict.grade is Grade.BEST:
        return reason(view, advice, voice)
    suggested = action_words(view, advice.action, voice)
    if verdict.fault is None:
        return " ".join([_defence(verdict), _("The Hint's choice: {action}.").format(action=suggested)])
    said = [_("Better: {action}.").format(action=suggested), objection(view, verdict, verdict.fault)]
    return " ".join([*said, habit(advice.tell, voice)] if advice.tell else said)


def _defence(verdict: Verdict) -> str:
    played, advice = verdict.played, verdict.hint
    if played.kind in WAGERS and advice.action.kind in WAGERS:
        if played.to > advice.action.to:
            return _("The right idea, and the larger size gives up little.")
        return _("The right idea, and the smaller size gives up little.")
    if advice.tell and played.kind is advice.tell.otherwise.kind:
        return _("This is the sound play against a stranger.")
    if verdict.by_read:
        return _("It would be unusual against strangers, but it suits how these opponents have been playing.")
    if verdict.frequency >= SOMETIMES:
        bluff = _("A sound bluff, so long as you do not make it every time.")
        return bluff if verdict.bluff else _(_ALSO_SOUND[played.kind])
    if played.kind in WAGERS and advice.chance >= WELL_AHEAD:
        return _("You were probably ahead, so building the pot is reasonable.")
    return _("It is not the usual play, but it gives up little.")


def objection(view: SeatView, verdict: Verdict, fault: Fault) -> str:
    if verdict.hopeless:
        return _("Your hand could not beat any other, not even a bluff.")
    if fault is Fault.MISSED_BET and is_open_limp(spot_of(view)):
        return _("First in, a hand worth playing is worth a raise. A call lets the others in cheaply.")
    if fault is Fault.BAD_BLUFF and is_wild(spot_of(view), verdict.played.to):
        return _("This bluff risks far more than it can win, and one call undoes many folds.")
    if fault is Fault.WEAK_START and size_in_pots(spot_of(view), verdict.played.to) > 1:
        return _("This hand is too weak to risk so much: whoever stays in will usually have a better one.")
    return _(_OBJECTIONS[fault]) if fault in _OBJECTIONS else ground(view, verdict.hint)

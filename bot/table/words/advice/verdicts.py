"""Words verdicts, and the correction for each kind of fault."""

from typing import NamedTuple

from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.table.words.advice.facts import Voice, action_words
from bot.table.words.advice.hints import GROUNDS, aside, ground, habit, rivals_line, short_reason
from bot.table.words.advice.made_hands import hand_words
from engine.appraisal.facts import facts_of
from engine.coach.choosing import WELL_AHEAD
from engine.coach.draws import has_strong_draw
from engine.coach.grounds import Ground, spot_of
from engine.coach.review import Fault, Grade, Verdict, is_oversized, plays_for_bounty
from engine.rules.state import WAGERS, Kind, Street
from engine.rules.views import SeatView
from engine.strategy.menu import at_stake, is_open_limp, is_tiny, size_in_pots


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
_SOMETIMES = 0.05  # Sound play takes an action at least this often, or else hardly ever.
_OFTEN = 0.15  # A bluff is called sound only if it is made this often.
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
    """Words a cost to no more figures than an estimate deserves. It is empty when that rounds to nothing."""
    chips = round(float(f"{cost:.2g}"))
    return voice.chips(chips) if chips else ""


def grade_words(verdict: Verdict, voice: Voice, emphasis: str = "") -> str:
    """Words a grade, as in `Mistake, cost about 40.`"""
    grade = f"{emphasis}{_(_GRADES[verdict.grade])}{emphasis}"
    cost = rough_cost(verdict.cost, voice) if verdict.fault else ""
    return (_("{grade}, cost about {cost}.") if cost else _("{grade}.")).format(grade=grade, cost=cost)


def why(view: SeatView, verdict: Verdict, voice: Voice) -> str:
    advice = verdict.hint
    if verdict.grade is Grade.BEST:
        return sentences(short_reason(view, advice), aside(view, advice, voice))
    suggested = action_words(view, advice.action, voice)
    if verdict.fault is None:
        return sentences(_defence(view, verdict), _("The Hint's choice: {action}.").format(action=suggested))
    changed = (
        aside(view, advice, voice) if advice.by_chips else habit(advice.tell, voice) if advice.tell else ""
    )
    return sentences(
        _("Better: {action}.").format(action=suggested),
        f"{hand_words(view)}." if view.hand.board else "",
        objection(view, verdict, verdict.fault),
        rivals_line(view, advice, voice) if verdict.fault in (Fault.LOOSE_CALL, Fault.TIMID_FOLD) else "",
        changed,
    )


def _defence(view: SeatView, verdict: Verdict) -> str:
    played, advice, spot, facts = verdict.played, verdict.hint, spot_of(view), facts_of(view)
    if facts.cannot_lose and facts.at_best_ties:
        return _(GROUNDS[Ground.SURE_SPLIT])
    if plays_for_bounty(view, played, advice.action):
        return _("The seven-deuce bounty can make up for what this costs.")
    if played.kind in WAGERS and advice.action.kind in WAGERS:
        if played.to > advice.action.to:
            return _("The right idea, and the larger size is sensible too.")
        return _("The right idea, and the smaller size is sensible too.")
    if played.kind in WAGERS and is_tiny(spot, played.to):
        return _("A bet this small changes little, for better or worse.")
    if advice.tell and played.kind is advice.tell.otherwise.kind:
        return _("This is the sound play against a stranger.")
    if verdict.frequency >= _SOMETIMES and not verdict.bluff:
        return _(_ALSO_SOUND[played.kind])
    may_work = spot.rivals == 1 or has_strong_draw(view.cards, view.hand.board)
    if verdict.frequency >= _OFTEN and may_work and not spot.all_in and spot.street:
        return _("A sound bluff, so long as you do not make it every time.")
    if played.kind in WAGERS and advice.chance >= WELL_AHEAD and not verdict.bluff:
        return _("You were probably ahead, so building the pot is reasonable.")
    return _("It is not the usual play, but it cannot be shown to cost much.")


def objection(view: SeatView, verdict: Verdict, fault: Fault) -> str:
    """Returns what was wrong with the play that was made. Where the Hint's own ground says so, it is that."""
    spot, played, facts = spot_of(view), verdict.played, facts_of(view)
    size = size_in_pots(spot, played.to)
    match fault:
        case _ if verdict.hopeless:
            return _("Your hand could not beat any other, not even a bluff.")
        case Fault.FREE_FOLD:
            return _("There was nothing to call, so folding gave up your share of the pot for nothing.")
        case Fault.TIMID_FOLD if facts.cannot_lose:
            return _("You could not lose, so folding gave away your share of the pot.")
        case Fault.TIMID_FOLD if verdict.hint.action.kind in WAGERS:
            return sentences(_("This hand was too good to fold."), ground(view, verdict.hint))
        case Fault.MISSED_BET if is_open_limp(spot):
            return _("First in, a hand worth playing is worth a raise. A call lets the others in cheaply.")
        case Fault.BAD_BLUFF if spot.all_in:
            return _("A player was all in and could not fold, so a bluff could not win the main pot.")
        case Fault.BAD_BLUFF if is_oversized(spot, played.to):
            return _("This bluff risks far more than it can win, and one call undoes many folds.")
        case Fault.BAD_BLUFF:
            return _("This hand was too weak to bet for value, and as a bluff it would be called too often.")
        case Fault.WEAK_START if size > 1:
            return _(
                "This hand is too weak to risk so much: whoever stays in will usually have a better one."
            )
        case Fault.TOO_LARGE | Fault.OVERPLAY if size > 1:
            return _("A bet this large drives out the weaker hands, and risks more against the better ones.")
        case Fault.TOO_LARGE | Fault.OVERPLAY:
            return _("Few weaker hands would pay this, and the better ones would not fold.")
        case Fault.TOO_SMALL if size < 1 / 2:
            return _("A bet this small lets the others stay in too cheaply.")
        case Fault.TOO_SMALL:
            return (
                _("With so little left behind, it is better to bet it all at once.")
                if verdict.hint.action.to >= at_stake(spot)
                else _("This hand could have won more with a larger bet.")
            )
    return ground(view, verdict.hint)

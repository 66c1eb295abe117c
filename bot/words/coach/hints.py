"""The reason for a Hint."""

from bot.words.coach.facts import Voice, action_words
from bot.words.language import N_, _
from engine.coach.grounds import Ground, ground_for
from engine.coach.hint import Hint, Tell
from engine.rules.state import WAGERS, Kind
from engine.rules.views import SeatView
from engine.strategy.reads import Trait

ESTIMATE = N_("An estimate, from your cards and how the others have bet.")

GROUNDS = {
    Ground.TOO_WEAK_FOR_THE_SEAT: N_("This hand is too weak to play from here, with others still to act."),
    Ground.BELOW_THE_PRICE: N_("Your chance is below the price, so save your chips for a better hand."),
    Ground.PUSHED_OUT_LATER: N_(
        "More bets are likely, and this hand would too often fold to them or pay off a better one."
    ),
    Ground.BEATEN_BY_THOSE_BEHIND: N_("A player still to act may raise, or have you beaten."),
    Ground.SIDE_POTS_COST: N_("With side pots counted one by one, a call wins back less than it costs."),
    Ground.NOTHING_TO_GAIN: N_("A call would only about break even, so there is no need to risk it."),
    Ground.ABOVE_THE_PRICE: N_("Your chance is above the price, so calling pays in the long run."),
    Ground.KEEPS_WEAKER_HANDS_IN: N_(
        "You are probably well ahead, and a call keeps in the weaker hands that a raise would lose."
    ),
    Ground.PAID_LATER: N_("This hand can win more on later rounds, which makes up for the price."),
    Ground.OTHERS_ADD_TO_THE_POT: N_("The call is cheap for the pot that it could win."),
    Ground.SIDE_POTS_PAY: N_("With side pots counted one by one, a call wins back more than it costs."),
    Ground.BREAKS_EVEN: N_("A call about breaks even, and folding every such hand would invite bluffs."),
    Ground.FREE_FLOP: N_("You can see the flop for free, and this hand has no need of a bigger pot."),
    Ground.LET_THE_LEADER_BET: N_(
        "The player who bet or raised last often bets again, so let them act first."
    ),
    Ground.FREE_CARD: N_("You are probably behind for now, so try to see the next card for free."),
    Ground.BEHIND: N_("You are probably behind, so stay in for free."),
    Ground.MIDDLING: N_("Your hand has a fair chance, but a bet would mostly be called by better ones."),
    Ground.TRAP: N_("You are probably ahead, and a check gives weaker hands the chance to bet."),
    Ground.FEW_WORSE_HANDS_CALL: N_(
        "You are probably ahead, but few of the hands that you beat would call a bet."
    ),
    Ground.SHORT_STACK: N_(
        "With so few big blinds at stake, a hand worth playing does best to bet them all at once."
    ),
    Ground.GOOD_FOR_THE_SEAT: N_(
        "This hand is good enough to play from here, and a raise can win at once or build the pot."
    ),
    Ground.PREMIUM: N_("This is one of the strongest starting hands, so raise to build the pot."),
    Ground.AHEAD: N_("You are probably ahead, so make weaker hands pay."),
    Ground.STRONG_DRAW: N_("You can win the pot at once, and you have a strong draw when you are called."),
    Ground.GOOD_SHARE: N_(
        "You can win the pot at once, and your hand has a good chance when you are called."
    ),
}

_CLOSE = {
    Kind.FOLD: N_("It is close: folding is about as good."),
    Kind.CHECK: N_("It is close: checking is about as good."),
    Kind.CALL: N_("It is close: calling is about as good."),
    Kind.BET: N_("It is close: betting is about as good."),
    Kind.RAISE: N_("It is close: raising is about as good."),
}

# For someone who does it more than sound play, and for someone who does it less.
HABITS = {
    Trait.ENTERS: (N_("{name} plays a lot of hands."), N_("{name} folds a lot before the flop.")),
    Trait.DEFENDS: (N_("{name} seldom gives up to a re-raise."), N_("{name} often gives up to a re-raise.")),
    Trait.OPENS: (N_("{name} raises a lot of hands."), N_("{name} seldom raises before the flop.")),
    Trait.RERAISES: (N_("{name} re-raises often."), N_("{name} seldom re-raises.")),
    Trait.CALLS: (N_("{name} calls a lot of bets."), N_("{name} folds to a lot of bets.")),
    Trait.STICKS: (N_("{name} seldom lets a hand go."), N_("{name} often lets a hand go.")),
    Trait.BETS: (N_("{name} bets very often."), N_("{name} seldom bets.")),
    Trait.RAISES: (N_("{name} raises a lot of bets."), N_("{name} seldom raises a bet.")),
    Trait.SHOVES: (N_("{name} keeps making huge bets."), N_("{name} seldom makes a huge bet.")),
}


def ground(view: SeatView, advice: Hint) -> str:
    return _(GROUNDS[ground_for(view, advice)])


def reason(view: SeatView, advice: Hint, voice: Voice) -> str:
    """The ground, and then the one thing most worth adding."""
    return f"{ground(view, advice)} {_aside(view, advice, voice)}".strip()


def habit(tell: Tell, voice: Voice) -> str:
    return _(HABITS[tell.trait][not tell.often]).format(name=voice.names[tell.seat])


def _aside(view: SeatView, advice: Hint, voice: Voice) -> str:
    if advice.tell:
        otherwise = _("Against a stranger the Hint would be: {action}.")
        return " ".join(
            [
                habit(advice.tell, voice),
                otherwise.format(action=action_words(view, advice.tell.otherwise, voice)),
            ]
        )
    seats = view.hand.seats
    matched = max(seats[rival].bet + seats[rival].stack for rival in view.rivals)
    if advice.action.kind in WAGERS and advice.action.to > 1.5 * matched:
        return _("Nobody can match more than {chips}, so the rest is not at risk.").format(
            chips=voice.chips(matched)
        )
    return _(_CLOSE[advice.runner_up.kind]) if advice.runner_up else ""

"""Words the reason for a Hint."""

from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.table.words.advice.facts import Voice, action_words, draw_name
from bot.table.words.advice.made_hands import hand_words, line_words
from engine.coach.draws import draw_of
from engine.coach.grounds import Ground, ground_for, spot_of
from engine.coach.hint import Hint, Tell
from engine.rules.seven_deuce import bounty_in_reach
from engine.rules.state import Kind
from engine.rules.views import SeatView
from engine.strategy.reads import Trait

ESTIMATE = N_("An estimate, from your cards and how the others have bet.")

GROUNDS = {
    Ground.CANNOT_WIN: N_("Your hand beats nothing, not even a bluff, so no price is good enough."),
    Ground.CANNOT_LOSE: N_("You cannot lose, so never fold."),
    Ground.SURE_SPLIT: N_("Nobody can beat the board, so everyone who stays in splits the pot."),
    Ground.THE_NUTS: N_("You cannot lose, so put in chips for weaker hands to call."),
    Ground.TOO_WEAK_FOR_THE_SEAT: N_("This hand is too weak to play from here, with others still to act."),
    Ground.KICKER_TROUBLE: N_(
        "Against a raise, your high card would too often lose to a better kicker or a pair."
    ),
    Ground.HUGE_BET: N_(
        "A bet this large usually means a strong hand, and yours wins too seldom for the price."
    ),
    Ground.DRAW_TOO_DEAR: N_("Your draw will not win often enough to pay this price."),
    Ground.BELOW_THE_PRICE: N_("Your chance is below the price, so save your chips for a better hand."),
    Ground.PRIZES_AT_RISK: N_("Losing these chips would cost more in prizes than winning them would bring."),
    Ground.PUSHED_OUT_LATER: N_(
        "More bets are likely, and this hand would too often fold to them or pay off a better one."
    ),
    Ground.BEATEN_BY_THOSE_BEHIND: N_("A player still to act may raise, or have you beaten."),
    Ground.CALL_COSTS: N_("Counted in full, a call wins back less than it costs."),
    Ground.NOTHING_TO_GAIN: N_("A call would only about break even, so there is no need to risk it."),
    Ground.DRAW_PRICED_IN: N_("You are probably behind, but the price is low enough to try for your draw."),
    Ground.CATCHES_BLUFFS: N_(
        "You will lose more often than not, but you beat enough weak hands and bluffs to pay this price."
    ),
    Ground.ABOVE_THE_PRICE: N_("Your chance is above the price, so calling pays in the long run."),
    Ground.KEEPS_WEAKER_HANDS_IN: N_(
        "You are probably well ahead, and a call keeps in the weaker hands that a raise would lose."
    ),
    Ground.HOPES_FOR_A_SET: N_(
        "A pocket pair makes a set on about one flop in eight, and can then win a big pot."
    ),
    Ground.PAID_LATER: N_("This hand can win more on later rounds, which makes up for the price."),
    Ground.OTHERS_ADD_TO_THE_POT: N_("The call is cheap for the pot that it could win."),
    Ground.CALL_PAYS: N_("Counted in full, a call wins back more than it costs."),
    Ground.BREAKS_EVEN: N_("A call about breaks even, and folding every such hand would invite bluffs."),
    Ground.FREE_FLOP: N_("You can see the flop for free, and this hand has no need of a bigger pot."),
    Ground.DRY_SIDE_POT: N_("A player is all in and cannot fold, so bet only a strong hand."),
    Ground.LET_THE_LEADER_BET: N_(
        "The player who bet or raised last often bets again, so let them act first."
    ),
    Ground.FREE_CARD: N_("You are probably behind for now, so try to see the next card for free."),
    Ground.FREE_SHOWDOWN: N_("You are probably beaten, and a check shows the hands down for free."),
    Ground.BEHIND: N_("You are probably behind, so stay in for free."),
    Ground.MIDDLING: N_("Your hand has a fair chance, but a bet would mostly be called by better ones."),
    Ground.TRAP: N_("You are probably ahead, and a check gives weaker hands the chance to bet."),
    Ground.FEW_WORSE_HANDS_CALL: N_(
        "You are probably ahead, but few of the hands that you beat would call a bet."
    ),
    Ground.SHORT_STACK: N_(
        "With so few big blinds at stake, a hand worth playing does best to bet them all at once."
    ),
    Ground.COMMITTED: N_("A normal raise would take a third of what is at stake, so bet it all at once."),
    Ground.GOOD_FOR_THE_SEAT: N_(
        "This hand is good enough to play from here, and a raise can win at once or build the pot."
    ),
    Ground.ON_THE_BUTTON: N_("You will act last after the flop, so this hand is good enough to raise."),
    Ground.OVER_LIMPERS: N_(
        "Those who only called seldom have much, so raise and make them pay to see the flop."
    ),
    Ground.PREMIUM: N_("This is one of the strongest starting hands, so raise to build the pot."),
    Ground.AHEAD: N_("You are probably ahead, so make weaker hands pay."),
    Ground.CHARGES_DRAWS: N_("You are probably ahead, so make draws and weaker hands pay for the next card."),
    Ground.LAST_VALUE: N_("You are probably ahead, and this is the last chance to be paid by weaker hands."),
    Ground.STRONG_DRAW: N_("You can win the pot at once, and you have a strong draw when you are called."),
    Ground.GOOD_SHARE: N_(
        "You can win the pot at once, and your hand has a good chance when you are called."
    ),
    Ground.MORE_THAN_ITS_SHARE: N_(
        "Your hand has a good chance, so make those who still have chips pay or leave."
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
    Trait.CALLS_SHOVES: (N_("{name} keeps calling huge bets."), N_("{name} seldom calls a huge bet.")),
}


def ground(view: SeatView, advice: Hint) -> str:
    return _(GROUNDS[ground_for(view, advice)])


def short_reason(view: SeatView, advice: Hint) -> str:
    """Returns the hand as players name it, and the ground. Before the flop the cards speak for themselves."""
    if not view.hand.board:
        return ground(view, advice)
    draw = draw_of(view.cards, view.hand.board)
    return sentences(f"{hand_words(view)}.", f"{draw_name(draw)}." if draw else "", ground(view, advice))


def reason(view: SeatView, advice: Hint, voice: Voice) -> str:
    return sentences(short_reason(view, advice), rivals_line(view, advice, voice), aside(view, advice, voice))


def rivals_line(view: SeatView, advice: Hint, voice: Voice) -> str:
    """Says what the rival's play shows, if they have bet or raised in this round, as only then does it
    matter.
    """
    if not advice.makeup or not spot_of(view).wagers:
        return ""
    return line_words(advice.makeup, voice.names[advice.makeup.seat])


def habit(tell: Tell, voice: Voice) -> str:
    return _(HABITS[tell.trait][not tell.often]).format(name=voice.names[tell.seat])


def aside(view: SeatView, advice: Hint, voice: Voice) -> str:
    """Returns the one thing most worth adding: what changed the advice, or else that it is close."""
    if advice.by_chips:
        prizes = _("The prizes change the answer. By chips alone it would be: {action}.")
        return prizes.format(action=action_words(view, advice.by_chips, voice))
    if bounty := bounty_in_reach(view):
        return _("This leaves out the 7-2 bounty: up to {chips} more if you win.").format(
            chips=voice.chips(bounty)
        )
    if advice.tell:
        otherwise = _("Against a stranger the Hint would be: {action}.")
        return sentences(
            habit(advice.tell, voice),
            otherwise.format(action=action_words(view, advice.tell.otherwise, voice)),
        )
    return _(_CLOSE[advice.runner_up.kind]) if advice.runner_up else ""

"""Says why a hand that someone told from memory cannot be read."""

from bot.common.words.language import N_
from engine.history.problems import Problem

STORY_PROBLEMS = {
    Problem.STORY_TOO_LONG: N_("a hand from memory may have at most {most} characters"),
    Problem.UNKNOWN_WORD: N_(
        "{text} was not understood; tell a hand in English, as in: 6max 100bb, I have AhKd on the button. "
        "CO raises 2.5, I call. Flop Ks 7h 2d, he checks"
    ),
    Problem.NOT_NO_LIMIT: N_("{text} is another game; a hand from memory must be no-limit Hold'em"),
    Problem.TABLE_SIZE: N_("a table has 2 to {most} players"),
    Problem.ODD_BLINDS: N_("{text} cannot be the blinds; give them once, the small one first, as in 1/2"),
    Problem.BLINDS_MISSING: N_("{text} means nothing without the blinds; start with them, as in $1/$2"),
    Problem.ODD_STRADDLE: N_(
        "a straddle must be larger than the blind before it, and from a seat that has posted none"
    ),
    Problem.OWN_SEAT_MISSING: N_("your seat is missing; add it, as in: I have AhKd on the button"),
    Problem.OWN_CARDS_MISSING: N_("your cards are missing; add them, as in: I have AhKd on the button"),
    Problem.TWO_SEATS: N_("one player is put in two seats, {one} and {other}"),
    Problem.TWO_HANDS: N_("{text} is a second hand for one player; say whose it is, as in: CO shows QsQd"),
    Problem.NO_SUCH_SEAT: N_("a table of {count} has no {seat}"),
    Problem.WHO_IS_MEANT: N_(
        "{text} does not say which player; name each by seat: UTG, UTG+1, LJ, HJ, CO, BTN, SB or BB"
    ),
    Problem.SUITED_OR_NOT: N_("{text} may be suited or not; write {hand}s or {hand}o, or give the suits"),
    Problem.HOLE_SUITS_MATTER: N_("on this board the suits of {text} matter; give them, as in AhKd"),
    Problem.BOARD_SUITS_MATTER: N_(
        "the suits of {text} matter; write Ks 7s 2d, or K72r for a rainbow, or 5x for a card that adds to "
        "no flush"
    ),
    Problem.RANK_USED_UP: N_("the deck has no cards left for {text}"),
    Problem.STREET_NEEDS_CARDS: N_("{text} must be followed by its cards, as in: Flop Ks 7h 2d, Turn 5c"),
    Problem.STREET_OUT_OF_ORDER: N_(
        "{text} is out of place; give the flop, the turn and the river once each, in order"
    ),
    Problem.STRAY_AMOUNT: N_(
        "it is not clear what {text} counts; give stacks before the action, as in 100bb or CO has 40bb, and"
        " a size straight after its bet"
    ),
    Problem.SIZE_MISSING: N_("{text} needs an amount"),
    Problem.SHARE_OR_AMOUNT: N_(
        "{text} may be a share of the pot or an amount; write b{number}% or bets {number}"
    ),
    Problem.CHIPS_OR_BIG_BLINDS: N_(
        "{text} may be chips or big blinds; write each amount as ${number} or {number}bb"
    ),
    Problem.SIZE_OUT_OF_RANGE: N_("{text} is not a legal size; the total must be from {least} to {most}"),
    Problem.CALL_DIFFERS: N_("{text} does not fit, as the bet is {bet}"),
    Problem.ALL_IN_DIFFERS: N_("{text} does not fit, as {seat} has {chips} by then"),
    Problem.RAISES_MISCOUNTED: N_("{text} does not fit the number of raises before it, which is {count}"),
    Problem.CANNOT_RAISE: N_("{text} does not fit, as {seat} may only call or fold"),
    Problem.BET_TO_ANSWER: N_("{text} does not fit, as {seat} faces a bet and must call, raise or fold"),
    Problem.NO_BET_TO_ANSWER: N_("{text} does not fit, as nobody has bet"),
    Problem.ACTION_MISSING: N_("say what {seat} did before {text}"),
    Problem.ALREADY_OUT: N_(
        "{text} does not fit, as {seat} has folded or was passed over; tell the actions in order"
    ),
    Problem.ROUND_IS_OVER: N_(
        "{text} comes after that round of betting has ended; tell the actions in order, and give each new "
        "card"
    ),
    Problem.HAND_IS_OVER: N_("{text} comes after the hand's betting has ended; if a player called, say so"),
}

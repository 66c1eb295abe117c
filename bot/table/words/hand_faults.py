"""Says what is wrong with a hand history, in Discord and at the shell."""

import re

from bot.common.words.language import N_, _, number
from bot.common.words.typed.story_errors import STORY_PROBLEMS
from engine.history.amounts import MOST_DIGITS
from engine.history.phh import MOST_ACTIONS, MOST_PLAYERS
from engine.history.problems import Diagnosis, Problem
from engine.history.replay import Replay
from engine.history.sections import LONGEST_HAND, MOST_DOTS
from engine.rules.hand import cards_due, run_due, street_of
from engine.rules.state import Hand, Street

_LONGEST_QUOTE = 40
_LONGEST_LINE = 100
_CODE = re.compile(r"\bp(\d+)\b")
_LIMITS = {
    "most_actions": MOST_ACTIONS,
    "most_characters": LONGEST_HAND,
    "most_digits": MOST_DIGITS,
    "most_dots": MOST_DOTS,
    "most_players": MOST_PLAYERS,
}
_DUE_AFTER = {
    Street.PREFLOP: (N_("the flop is due"), N_("the second flop is due")),
    Street.FLOP: (N_("the turn is due"), N_("the second turn is due")),
    Street.TURN: (N_("the river is due"), N_("the second river is due")),
}
PROBLEMS = {
    **STORY_PROBLEMS,
    Problem.UNREADABLE_FILE: N_("{cause}"),
    Problem.NO_HAND: N_("the file holds no hand"),
    Problem.SITE_TEXT: N_(
        "this hand has no heading that is known; PokerStars, GGPoker and Winamax text is read, "
        "in English and from its first line"
    ),
    Problem.OTHER_GAME: N_("this is not Texas Hold'em"),
    Problem.CANCELLED: N_("the site cancelled this hand"),
    Problem.BAD_LINE: N_("{text} is not understood"),
    Problem.LINE_DISAGREES: N_("{text} does not fit the lines before it"),
    Problem.NO_TABLE: N_("the hand's seats or blinds are missing"),
    Problem.NOT_PAID: N_("the hand ends, and nobody collects the pot"),
    Problem.PAID_TOO_EARLY: N_("a pot is paid before the hand is over, so some lines are missing"),
    Problem.WINNINGS_DIFFER: N_("p{player} wins {due} before a rake of {rake}, but the site pays {paid}"),
    Problem.BAD_FIELD: N_("{field} is not written as docs/players/hand-histories.md shows"),
    Problem.JSON: N_("this is JSON, not PHH; docs/players/hand-histories.md shows how a hand is written"),
    Problem.CODE_FENCE: N_("line {line} has a code fence, which is not part of PHH; delete the fences"),
    Problem.NO_BREAK_SPACE: N_(
        "line {line} has a no-break space at column {column}; replace each one with an ordinary space"
    ),
    Problem.INVISIBLE_CHARACTER: N_(
        "line {line} has an invisible character ({code}) at column {column}; delete each one"
    ),
    Problem.CURLY_QUOTE: N_(
        "line {line} has a curly quote at column {column}; replace each one with a straight quote"
    ),
    Problem.HAND_TOO_LONG: N_("a hand may have at most {most_characters} characters"),
    Problem.KEY_TOO_DEEP: N_("line {line} has a key with over {most_dots} dots, which is the limit"),
    Problem.BROKEN_TOML: N_("this is not PHH, as its TOML is broken: {cause}"),
    Problem.NUMBER_TOO_LONG: N_("this is not PHH, as its TOML is broken: a number is too long"),
    Problem.NESTED_TOO_DEEPLY: N_("this is not PHH, as its TOML is broken: brackets are nested too deeply"),
    Problem.MISSING_FIELD: N_("the field {field} is missing"),
    Problem.OTHER_VARIANT: N_("variant {text} is not Texas Hold'em; only NT, PT and FT are played"),
    Problem.VARIANT_NOT_TEXT: N_(
        "variant of type {type} is not Texas Hold'em; only NT, PT and FT are played"
    ),
    Problem.PLAYER_COUNT: N_("starting_stacks must list 2 to {most_players} players, each with chips"),
    Problem.NOT_A_LIST: N_("{field} must be a list of numbers"),
    Problem.LIST_LENGTH: N_("{field} must hold {due} amounts, not {count}"),
    Problem.BAD_AMOUNTS: N_("{field} must hold numbers from 0 up, of at most {most_digits} digits"),
    Problem.BAD_LEAST_BET: N_("{field} must be a number above 0, of at most {most_digits} digits"),
    Problem.BAD_ANTE_TRIMMING: N_("ante_trimming_status must be true or false, without quotes"),
    Problem.BAD_MAX_BETS: N_("_limit_max_bets must be a whole number from 1 up"),
    Problem.BAD_MODE: N_("_mode must be 'tournament' or 'cash'"),
    Problem.BAD_BLINDS: N_("blinds_or_straddles must hold numbers of at most {most_digits} digits"),
    Problem.ACTIONS_NOT_TEXT: N_("actions must be a list of quoted actions"),
    Problem.TOO_MANY_ACTIONS: N_("a hand may have at most {most_actions} actions"),
    Problem.UNKNOWN_ACTION: N_("action {action}, {text}: Hold'em has no such action"),
    Problem.UNKNOWN_BOARD: N_("action {action}, {text}: board cards must be known"),
    Problem.BAD_PLAYER: N_("action {action}, {text}: players are written p1, p2 and so on"),
    Problem.BAD_AMOUNT: N_(
        "action {action}, {text}: the amount must be a number such as 60 or 0.25, "
        "of at most {most_digits} digits"
    ),
    Problem.BAD_CARDS: N_("action {action}, {text}: cards are written as in AsTd, or ?? if unknown"),
    Problem.NO_SUCH_PLAYER: N_("there is no p{player} among {count} players"),
    Problem.NOT_DEALT_YET: N_("p{player} has not been dealt two cards yet"),
    Problem.DEALT_TOO_MANY: N_("p{player} is dealt more than two cards"),
    Problem.CARD_REPEATED: N_("{card} appears twice, and the deck holds only one"),
    Problem.OUT_OF_TURN: N_("p{player} acts out of turn: {waiting_for}"),
    Problem.RAISE_NOT_OPEN: N_("raising is not open to p{player}, who may only call or fold"),
    Problem.WAGER_TOO_SMALL: N_("p{player} bets {to}, but the least allowed is {allowed}"),
    Problem.WAGER_TOO_LARGE: N_("p{player} bets {to}, but the most allowed is {allowed}"),
    Problem.WAGER_NOT_THE_SIZE: N_("p{player} bets {to}, but the only size allowed is {allowed}"),
    Problem.BOARD_NOT_DUE: N_("no board card is due: {waiting_for}"),
    Problem.WRONG_BOARD_COUNT: N_("{waiting_for}, which is one card, not {count}"),
    Problem.SHOWS_TOO_EARLY: N_("p{player} cannot show or muck before the betting is over"),
    Problem.NOTHING_LEFT_TO_SHOW: N_("p{player} has already folded, mucked or shown"),
    Problem.MUST_SHOW_TWO: N_("p{player} must show two cards"),
    Problem.SHOWS_CARD_TWICE: N_("p{player} shows the same card twice"),
    Problem.SHOWS_OTHER_CARDS: N_("p{player} shows {shown} but was dealt {dealt}"),
    Problem.MUCKS_ALL_IN: N_("p{player} mucks, but in a tournament all hands are shown when one is all in"),
    Problem.STACKS_DIFFER: N_("p{player} ends with {chips}, not the recorded {recorded}"),
}
_FACING_A_BET = {
    Problem.WAGER_TOO_SMALL: N_("p{player} raises to {to}, but the least allowed is {allowed}"),
    Problem.WAGER_TOO_LARGE: N_("p{player} raises to {to}, but the most allowed is {allowed}"),
    Problem.WAGER_NOT_THE_SIZE: N_("p{player} raises to {to}, but the only size allowed is {allowed}"),
}
_BEFORE_THE_FLOP = {Problem.WRONG_BOARD_COUNT: N_("{waiting_for}, which is three cards, not {count}")}


def cause(result: Replay) -> str:
    """Returns what is wrong with the hand, or nothing."""
    if result.flaw is None:
        return ""
    told = _cause(result, result.flaw)
    if result.line is None:
        return told
    if result.hand:  # A site's file has names where PHH has numbers.
        told = _CODE.sub(lambda code: result.names[int(code[1]) - 1], told)
    return _("line {line}: {cause}").format(line=result.line, cause=told)


def _cause(result: Replay, flaw: Diagnosis) -> str:
    problem, details, write = flaw.problem, dict(flaw.details), result.unit.write
    sentence = PROBLEMS[problem]
    if problem is Problem.STACKS_DIFFER:
        return "; ".join(
            _(sentence).format(player=player, chips=write(chips), recorded=write(recorded))
            for player, chips, recorded in details["stacks"]
        )
    if hand := result.hand:
        sentence = _FACING_A_BET.get(problem, sentence) if hand.round.to_match else sentence
        sentence = sentence if hand.boards[run_due(hand)] else _BEFORE_THE_FLOP.get(problem, sentence)
        details["waiting_for"] = waiting_for(hand)
    amounts = ("due", "paid", "rake") if problem is Problem.WINNINGS_DIFFER else ("to", "allowed")
    details |= {name: write(details[name]) for name in amounts if name in details}
    if "text" in details:
        details["text"] = _quoted(details["text"], _LONGEST_LINE if result.line else _LONGEST_QUOTE)
    return _(sentence).format(**details, **{name: number(most) for name, most in _LIMITS.items()})


def waiting_for(hand: Hand) -> str:
    if hand.over:
        return _("the hand is over")
    if hand.actor is not None:
        return _("it is p{player}'s turn").format(player=hand.actor + 1)
    run = run_due(hand)
    return _(_DUE_AFTER[street_of(hand.boards[run])][run]) if cards_due(hand) else _("the showdown is due")


def _quoted(text: str, longest: int) -> str:
    return repr(text if len(text) <= longest else text[:longest] + "...")

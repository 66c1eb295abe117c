"""Words a leak report, for Discord and for the shell."""

from decimal import Decimal
from typing import Any

from bot.common.words.language import N_, NP_, _, ngettext, number, percent, pgettext
from bot.common.words.text import sentences
from bot.table.words.advice.verdicts import CORRECTIONS, Correction
from engine.coach.review import Fault
from engine.leaks.frequencies import Frequency, Play, Position
from engine.leaks.kinds import LeakKind
from engine.leaks.report import ENOUGH_HANDS, Leak, Report, Sureness

LEAKS = {
    LeakKind.LIMPS: Correction(
        N_("Limping: just calling the big blind"),
        N_("When nobody has raised, raise with your good hands and fold the rest."),
    ),
    LeakKind.WEAK_RAISES: Correction(
        N_("Raising too much before the flop"), CORRECTIONS[Fault.WEAK_START].advice
    ),
    LeakKind.CALLS_RAISES: Correction(
        N_("Calling too many raises before the flop"),
        N_("A raise usually means a good hand. Fold to it unless yours is good too."),
    ),
    LeakKind.FOLDS_EARLY: Correction(
        N_("Folding too much before the flop"),
        N_("Play more hands, above all on the button and in the big blind."),
    ),
    LeakKind.MISSED_RAISES: Correction(
        N_("Raising too little before the flop"),
        N_("With a big pair or ace-king, raise, even when someone has raised already."),
    ),
    LeakKind.CALLS_BETS: Correction(
        N_("Calling too much after the flop"),
        N_("With a weak hand and no good draw, fold. The larger the bet, the better your hand must be."),
    ),
    LeakKind.FOLDS_TO_BETS: Correction(
        N_("Folding too much after the flop"), CORRECTIONS[Fault.TIMID_FOLD].advice
    ),
    LeakKind.MISSED_BETS: CORRECTIONS[Fault.MISSED_BET],
    LeakKind.OVERPLAYS: CORRECTIONS[Fault.OVERPLAY],
    LeakKind.BAD_BLUFFS: CORRECTIONS[Fault.BAD_BLUFF],
    LeakKind.FREE_FOLDS: CORRECTIONS[Fault.FREE_FOLD],
    LeakKind.TOO_LARGE: CORRECTIONS[Fault.TOO_LARGE],
    LeakKind.TOO_SMALL: CORRECTIONS[Fault.TOO_SMALL],
}
_SURENESS = {
    Sureness.SURE: N_("This is a real leak."),
    Sureness.LIKELY: N_("This is probably a real leak."),
    Sureness.UNSURE: N_("It is too soon to call this a leak."),
}
_POSITIONS = {
    # Translators: the rows of a small picture. Keep them short.
    None: NP_("position", "All"),
    Position.EARLY: NP_("position", "Early"),
    Position.MIDDLE: NP_("position", "Middle"),
    Position.CUTOFF: NP_("position", "Cutoff"),
    Position.BUTTON: NP_("position", "Button"),
    Position.SMALL_BLIND: NP_("position", "Small blind"),
    Position.BIG_BLIND: NP_("position", "Big blind"),
}
_PLAYS = {
    # Translators: the columns of a small picture, in two short lines at most.
    Play.ENTER: NP_("how often", "Enter"),
    Play.RAISE: NP_("how often", "Raise"),
    Play.RERAISE: NP_("how often", "Re-raise"),
    Play.BET_FLOP: NP_("how often", "Bet the flop"),
    Play.FOLD_FLOP: NP_("how often", "Fold to flop bet"),
}
_GAPS = {
    Play.ENTER: N_("You play {own} of your hands. Sound play would play {sound}."),
    Play.RAISE: N_("You raise {own} of your hands. Sound play would raise {sound}."),
    Play.RERAISE: N_("You re-raise {own} of the raises before the flop. Sound play would re-raise {sound}."),
    Play.BET_FLOP: N_("You bet {own} of the flops that nobody has bet yet. Sound play would bet {sound}."),
    Play.FOLD_FLOP: N_("You fold to {own} of the bets on the flop. Sound play would fold to {sound}."),
}
SPOTS_GONE = N_("I no longer have those hands. Ask for the leak report again.")
HOW_COUNTED = N_(
    "Costs are estimates, and ignore how the hands turned out. "
    "Sound play is what the coach's strategy does with your cards."
)


def summary(report: Report[Any]) -> str:
    """Says in a sentence how much there is to the report."""
    if any(leak.sureness is not Sureness.UNSURE for leak in report.leaks):
        return _("A leak is a habit that loses chips. These cost you the most:")
    found = _("I found no leak.")
    if report.leaks:
        found = _("A leak is a habit that loses chips. None is clear, but these errors cost the most:")
    few = _("Most leaks take {count} hands or more to show.").format(count=ENOUGH_HANDS)
    return sentences(few if report.hands < ENOUGH_HANDS else "", found)


def cost_words(leak: Leak[Any], emphasis: str = "") -> str:
    cost = _("About {cost} big blinds per 100 hands, give or take {error}.")
    return cost.format(cost=f"{emphasis}{big_blinds(leak.cost)}{emphasis}", error=big_blinds(leak.error))


def sureness_words(leak: Leak[Any]) -> str:
    seen = ngettext("Seen in {count} hand.", "Seen in {count} hands.", leak.hands)
    return sentences(seen.format(count=number(leak.hands)), _(_SURENESS[leak.sureness]))


def gaps(report: Report[Any]) -> list[str]:
    """Returns a sentence for each play that is far from sound play, over all positions, widest first."""
    plays = report.frequencies.get(None, {}).items()
    return [
        _(_GAPS[play]).format(own=percent(each.own), sound=percent(each.sound))
        for play, each in sorted(plays, key=lambda it: -abs(it[1].own - it[1].sound))
        if each.stands_out
    ]


def position_name(position: Position | None) -> str:
    return pgettext("position", _POSITIONS[position])


def play_name(play: Play) -> str:
    return pgettext("how often", _PLAYS[play])


def shares(frequency: Frequency) -> tuple[str, str]:
    """Writes the player's share and sound play's, for a table."""
    return percent(round(frequency.own, 2)), percent(round(frequency.sound, 2))


def big_blinds(amount: float) -> str:
    """Writes an estimate to two figures, and to one decimal at most."""
    return number(Decimal(f"{round(amount, 1):.2g}"))

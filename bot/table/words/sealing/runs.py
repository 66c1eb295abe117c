"""Says what the table is told of its sealed decks."""

from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, lines, plain
from bot.table.rules.sealing.moves import cuttable
from bot.table.rules.sealing.runs import Cut, Resealed, SealedRun
from bot.table.rules.session import PublicView

_LATEST_CUTS = 4  # More might not fit a field. Each was announced, and a proof lists them all.
_WHY_RESEALED = {
    Resealed.RESTORED: N_(
        "♻️ I was restored from a backup, and this game goes on from there. "
        "Anything that happened later is lost, and the buttons above no longer work."
    ),
    Resealed.HAND_VOID: N_(
        "♻️ I was restored from a backup, made during hand {hand}. That hand is void, and every bet in it is "
        "returned. Anything that happened later is lost, and the buttons above no longer work."
    ),
    Resealed.TABLE_MISSING: N_(
        "I could not find this table's message when I restarted, so I am replacing the decks, to be safe."
    ),
}


def fingerprint(run: SealedRun) -> str:
    return f"`{run.fingerprint.hex()}`"


def heading(run: SealedRun) -> str:
    return _("Fingerprint of the decks for hands {first} to {last}").format(
        first=number(run.first_hand), last=number(run.last_sealed)
    )


def run_field(view: PublicView, run: SealedRun) -> tuple[str, str]:
    return heading(run), lines(fingerprint(run), _cuts(view, run))


def lobby_fingerprint(view: PublicView) -> str:
    """Returns a lobby's fingerprint, for its footer. It is in halves, so that it fits a phone."""
    return lines(*(f"{heading(run)}: {run.fingerprint.hex(' ', 16)}" for run in _lobby_runs(view)))


def lobby_cuts(view: PublicView) -> str:
    return lines(*(_cuts(view, run) for run in _lobby_runs(view)))


def fields_from(view: PublicView, hand: int) -> list[tuple[str, str]]:
    """Returns the fields for that hand's run, and for any that can still be cut."""
    return [run_field(view, run) for run in view.runs if run.covers(hand) or run in cuttable(view)]


def newly_sealed(run: SealedRun) -> str:
    sentence = _("I have shuffled and sealed the decks for hands {first} to {last}. Their fingerprint is:")
    return lines(
        _(_WHY_RESEALED[run.resealed]).format(hand=number(run.first_hand)) if run.resealed else "",
        sentence.format(first=number(run.first_hand), last=number(run.last_hand)),
        fingerprint(run),
        _("Any player may **Cut** them, and `/holdem verify` checks a finished hand."),
    )


def _lobby_runs(view: PublicView) -> list[SealedRun]:
    """Returns the first run, unless the game had no lobby to wait in, and so posted it by itself."""
    return [run for run in view.runs[:1] if run.posted and run.first_hand == 1]


def _cuts(view: PublicView, run: SealedRun) -> str:
    earlier = len(run.cuts[:-_LATEST_CUTS])
    return lines(
        _("Earlier cuts: {count}").format(count=number(earlier)) if earlier else "",
        *(_cut_line(view, cut) for cut in run.cuts[-_LATEST_CUTS:]),
    )


def _cut_line(view: PublicView, cut: Cut) -> str:
    if cut.words is None:
        return _("The words of one cut have been erased.")
    if cutter := cut.by and view.game.find(cut.by):
        return _("{name} cut with “{words}”.").format(name=bold(cutter.name), words=plain(cut.words))
    return _("Someone who has left cut with “{words}”.").format(words=plain(cut.words))

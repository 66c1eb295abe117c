"""Says what a table is waiting for: a turn, the board, or the end of a pause."""

from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, dotted, lines, relative, sentences
from bot.table.rules.play.schedule import chooses, has_clock, resumable
from bot.table.rules.session import Pause, PublicView
from engine.rules.betting import legal_actions
from engine.table.table import Turn

_PAUSES = {
    Pause.ASKED: N_("The table is paused until the host resumes it. Otherwise it closes {when}."),
    Pause.IDLE: N_(
        "The table is waiting for its players. Any of them can continue. Otherwise it closes {when}."
    ),
    Pause.UNREACHABLE: N_(
        "The table paused because I could not post here. Any player can resume it. "
        "Otherwise it closes {when}."
    ),
}


def prompt(view: PublicView) -> str:
    """Says what the table is waiting for while a hand is in play."""
    turn = view.game.table.to_act
    if view.asked_twice and not view.pause:
        return twice_question(view)
    if turn is None:
        return pause_line(view) or _("No more betting. Dealing the rest of the board.")
    to_call = legal_actions(turn.hand).to_call
    all_in = to_call == turn.hand.seats[turn.seat].stack
    price = _("{chips} to call, which is all in") if all_in else _("{chips} to call")
    clock = _("time bank runs out {when}") if view.on_bank else _("time runs out {when}")
    asked = dotted(
        _("{name} to act").format(name=bold(turn.player.name)),
        price.format(chips=number(to_call)) if to_call else "",
        clock.format(when=when) if (when := deadline(view, turn)) else "",
    )
    return lines(asked, pause_line(view))


def twice_question(view: PublicView) -> str:
    return dotted(_("**Run it twice?**"), _("ends {when}").format(when=relative(view.due or 0)))


def deadline(view: PublicView, turn: Turn) -> str:
    """Says when the turn runs out, or nothing if it has no clock."""
    timed = not view.pause and has_clock(view.game) and chooses(turn)
    return relative(view.due) if view.due and timed else ""


def pause_line(view: PublicView) -> str:
    if view.pause is None:
        return ""
    if not view.has_host:
        return _("The director has paused the tournament. The blinds wait too.")
    when = relative(view.due or 0)
    if resumable(view):
        return _(_PAUSES[view.pause]).format(when=when)
    game = view.game
    return sentences(
        _("The table is waiting until two players are ready."),
        _("Anyone sitting out can press **I'm back**.") if any(p.sitting_out for p in game.people) else "",
        _("Anyone out of chips can press **Rebuy**.") if any(not p.stack for p in game.people) else "",
        _("A friend can press **Join**.") if game.joinable and not view.in_dm else "",
        _("Otherwise it closes {when}.").format(when=when),
    )

"""Describes a hand in the few short lines that go with its picture. `table.in_full` leaves nothing out."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from textwrap import wrap
from unicodedata import east_asian_width

from bot.common.words.language import N_, _, listing, number
from bot.common.words.text import bold, cards, dotted, lines, plain, relative
from bot.table.rules.scene import Scene, ScenePlayer
from bot.table.rules.session import Pause, PublicView
from bot.table.words import table
from bot.table.words.hand_log import pot_label
from bot.table.words.prompts import deadline, twice_question
from engine.rules.betting import legal_actions
from engine.rules.hand import run_due
from engine.rules.state import CHOICES, Kind
from engine.table.names import unnumbered
from engine.table.table import Turn

_LINE, _SHORT_NAME = 38, 11  # In letters, on a phone.
_MOST_LINES, _MOST_NAMED = 5, 2
_PAUSES = {
    Pause.ASKED: N_("Paused until the host resumes it."),
    Pause.IDLE: N_("The table is waiting for its players."),
    Pause.UNREACHABLE: N_("Paused, as I could not post here."),
}


def live_title(view: PublicView, scene: Scene) -> str:
    if view.game.last_hand == scene.number:
        return _("Hand {number} · last hand").format(number=scene.number)
    return table.title(scene)


def of_live_hand(view: PublicView, scene: Scene) -> str:
    scene = _with_short_names(scene)
    turn = view.game.table.to_act
    price, last = _price(turn), _last_action(scene)
    if view.pause and not view.has_host:
        return lines(_turn(view, scene, price), _("Paused by the director."))
    if view.pause:
        # Translators: if nobody touches the table.
        closing = _("If left, it closes {when}.").format(when=relative(view.due or 0))
        return lines(_turn(view, scene, price), _(_PAUSES[view.pause]), closing)
    if view.asked_twice:
        return lines(twice_question(view), _board_and_pot(scene), _undecided(view, scene))
    if turn and (when := deadline(view, turn)):
        # The clock takes the price's place, which is on the Call button as well.
        # Translators: the turn does. One line of 38 letters holds "Ada to act · ends in 45 seconds".
        asked = _turn(view, scene, _("ends {when}").format(when=when))
        last = _("Using the time bank") if view.on_bank else last
        last = dotted(last, price) if len(dotted(last, price)) <= _LINE else last
    else:
        asked = _turn(view, scene, price)
    return lines(asked, _board_and_pot(scene), last)


def of_result(scene: Scene) -> str:
    """Says who won and why, and whatever else a player must not miss."""
    scene = _with_short_names(scene)
    # Or a fold by the clock would pass for the player's own.
    timed_out = [table.event_line(scene, event) for event in table.timed_out_folds(scene)[-1:]]
    must, afterwards = lines(table.bounty_line(scene), *timed_out, _fates(scene)), _afterwards(scene)
    for wins in _explained(scene), _by_board(scene), _winnings(scene):
        told = lines(wins, must, afterwards)
        if wins and sum(len(wrap(line, _LINE)) for line in told.splitlines()) <= _MOST_LINES:
            return told
    return lines(_winnings(scene), must)


def _explained(scene: Scene) -> str:
    pots = table.pot_fields(scene)
    return lines(*(won if len(pots) == 1 else f"{pot}: {won}" for pot, won in pots))


def _by_board(scene: Scene) -> str:
    """Says who won each board of a hand that was run twice for a single pot."""
    awards = scene.hand.awards or ()
    if [award.run for award in awards] != [0, 1]:
        return ""
    named = zip((_("First board: {wins}"), _("Second board: {wins}")), awards, strict=True)
    return lines(*(line.format(wins=table.winners(scene, award)) for line, award in named))


def _afterwards(scene: Scene) -> str:
    """Returns the rabbit, and the latest cards that somebody chose to show. The picture has them all."""
    rabbit, exposed = ([e for e in scene.hand.log if e.kind is kind] for kind in (Kind.RABBIT, Kind.EXPOSE))
    return lines(*(table.event_line(scene, event) for event in rabbit + exposed[-1:]))


def _undecided(view: PublicView, scene: Scene) -> str:
    names = [plain(player.name) for player in scene.players if player.id in view.asked_twice]
    if len(names) > _MOST_NAMED:
        return _("Waiting for {count} players").format(count=number(len(names)))
    return _("Waiting for {names}").format(names=listing(names))


def _winnings(scene: Scene) -> str:
    winners = [player for player in scene.players if player.won]
    if len(winners) > _MOST_NAMED:
        return _("{count} players share the chips.").format(count=len(winners))
    win = _("{name} wins {chips}.")
    return lines(
        *(win.format(name=bold(player.name), chips=number(scene.amount(player.won))) for player in winners)
    )


def _turn(view: PublicView, scene: Scene, beside: str) -> str:
    turn = view.game.table.to_act
    if turn is None:
        twice = len(scene.hand.boards) > 1
        return _("Running it twice.") if twice else _("No more betting. Dealing the board.")
    # Translators: very short, since the price or the clock shares its line of 38 letters.
    return dotted(_("{name} to act").format(name=bold(scene.players[turn.seat].name)), beside)


def _price(turn: Turn | None) -> str:
    to_call = legal_actions(turn.hand).to_call if turn else 0
    if turn is None or not to_call:
        return ""
    all_in = to_call == turn.hand.seats[turn.seat].stack
    # Translators: calling would take all their chips.
    return _("all in to call") if all_in else _("{chips} to call").format(chips=number(to_call))


def _board_and_pot(scene: Scene) -> str:
    board = cards(scene.hand.boards[run_due(scene.hand)] or scene.hand.board)
    return dotted(board or table.stakes(scene), pot_label(0, 1, f"**{number(sum(scene.pots))}**"))


def _last_action(scene: Scene) -> str:
    choices = [event for event in scene.hand.log if event.kind in CHOICES or event.kind is Kind.STRADDLE]
    if not choices and scene.hand.setup.bomb_pot:
        return _("Everyone antes {chips}").format(chips=number(max(scene.hand.setup.antes)))
    if not choices:
        return _("The cards are dealt")
    if (last := choices[-1]).all_in:
        return _("{name} is all in").format(name=plain(scene.players[last.seat].name))
    return table.event_line(scene, last)


def _fates(scene: Scene) -> str:
    gone = [(player, fate) for player in scene.players if (fate := table.fate(player))]
    if len(gone) > _MOST_NAMED:
        return _("{count} players are out.").format(count=len(gone))
    return lines(*(dotted(plain(player.name), fate) for player, fate in gone))


def _with_short_names(scene: Scene) -> Scene:
    return replace(scene, players=tuple(map(_with_short_name, scene.players)))


def _with_short_name(player: ScenePlayer) -> ScenePlayer:
    """Shortens a player's name. The number that tells two people of one name apart is kept."""
    name = unnumbered(player.name)
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in name))
    if max(widths, default=0) <= _SHORT_NAME:
        return player
    kept = name[: bisect_left(widths, _SHORT_NAME)].rstrip()
    return replace(player, name=f"{kept}…{player.name[len(name) :]}")

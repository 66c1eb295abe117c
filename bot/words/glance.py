"""A hand in the few short lines that go with its picture. `table.in_full` leaves nothing out."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from textwrap import wrap
from unicodedata import east_asian_width

from bot.domain.scene import Scene, Sitter
from bot.domain.session import Pause, PublicView
from bot.words import table
from bot.words.hand_log import pot_label
from bot.words.language import N_, _, number
from bot.words.prompts import deadline
from bot.words.text import bold, cards, dotted, lines, plain, relative
from engine.rules.betting import legal_actions
from engine.rules.state import CHOICES
from engine.table.names import unnumbered
from engine.table.table import Turn

_LINE, _SHORT_NAME = 38, 11  # In letters, on a phone.
_MOST_LINES, _MOST_NAMED = 5, 2
_PAUSES = {
    Pause.ASKED: N_("Paused until the host resumes it."),
    Pause.IDLE: N_("The table is waiting for its players."),
    Pause.UNREACHABLE: N_("Paused, as I could not post here."),
}


def of_live_hand(view: PublicView, scene: Scene) -> str:
    scene = _with_short_names(scene)
    turn = view.game.table.to_act
    price, last = _price(turn), _last_action(scene)
    if view.pause:
        closing = _("If left, it closes {when}.").format(when=relative(view.due or 0))
        return lines(_turn(view, scene, price), _(_PAUSES[view.pause]), closing)
    if turn and (when := deadline(view, turn)):
        # The clock takes the price's place, which is on the Call button as well.
        asked = _turn(view, scene, _("ends {when}").format(when=when))
        last = dotted(last, price) if len(dotted(last, price)) <= _LINE else last
    else:
        asked = _turn(view, scene, price)
    return lines(asked, _board_and_pot(view, scene), last)


def of_result(scene: Scene) -> str:
    """Who won and why, and whatever else a player must not miss."""
    scene = _with_short_names(scene)
    pots = table.pot_fields(scene)
    # Or a fold by the clock would pass for the player's own.
    timed_out = [table.event_line(scene, event) for event in table.timed_out_folds(scene)[-1:]]
    wins = [won if len(pots) == 1 else f"{pot}: {won}" for pot, won in pots]
    explained = lines(*wins, *timed_out, _fates(scene))
    if sum(len(wrap(line, _LINE)) for line in explained.splitlines()) <= _MOST_LINES:
        return explained
    return lines(_winnings(scene), *timed_out, _fates(scene))


def _winnings(scene: Scene) -> str:
    winners = [player for player in scene.players if player.won]
    if len(winners) > _MOST_NAMED:
        return _("{count} players share the chips.").format(count=len(winners))
    win = _("{name} wins {chips}.")
    return lines(*(win.format(name=bold(player.name), chips=number(player.won)) for player in winners))


def _turn(view: PublicView, scene: Scene, beside: str) -> str:
    turn = view.game.table.to_act
    if turn is None:
        return _("No more betting. Dealing the board.")
    return dotted(_("{name} to act").format(name=bold(scene.players[turn.seat].name)), beside)


def _price(turn: Turn | None) -> str:
    to_call = legal_actions(turn.hand).to_call if turn else 0
    if turn is None or not to_call:
        return ""
    all_in = to_call == turn.hand.seats[turn.seat].stack
    return _("all in to call") if all_in else _("{chips} to call").format(chips=number(to_call))


def _board_and_pot(view: PublicView, scene: Scene) -> str:
    stakes = scene.hand.setup.stakes
    blinds = _("Blinds {small}/{big}").format(small=number(stakes.small_blind), big=number(stakes.big_blind))
    last = view.game.last_hand == scene.number
    return dotted(
        cards(scene.hand.board) or (_("**last hand**") if last else blinds),
        pot_label(0, 1, f"**{number(sum(scene.pots))}**"),
    )


def _last_action(scene: Scene) -> str:
    choices = [event for event in scene.hand.log if event.kind in CHOICES]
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


def _with_short_name(player: Sitter) -> Sitter:
    """The number that tells two people of one name apart is kept."""
    name = unnumbered(player.name)
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" else 1 for letter in name))
    if max(widths, default=0) <= _SHORT_NAME:
        return player
    kept = name[: bisect_left(widths, _SHORT_NAME)].rstrip()
    return replace(player, name=f"{kept}…{player.name[len(name) :]}")

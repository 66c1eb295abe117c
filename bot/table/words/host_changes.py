"""Words the host's changes that have yet to take effect. Each function gives nothing if there is none."""

from bot.common.words.language import _, number
from bot.common.words.text import bold
from engine.cash import CashGame, StackChange
from engine.game import Game
from engine.table.seats import SeatedPlayer
from engine.tournament.sit_and_go import SitAndGo


def blinds(small: int, big: int) -> str:
    return f"{number(small)}/{number(big)}"


def blinds_to_come(game: Game) -> str:
    next_hand = _("The blinds are {blinds} from the next hand.")
    if isinstance(game, SitAndGo) and game.rising and (stakes := game.next_rise.stakes):
        return next_hand.format(blinds=blinds(stakes.small_blind, stakes.big_blind))
    if not isinstance(game, CashGame) or (new := game.new_blinds) is None:
        return ""
    if new.from_chair is None:
        return next_hand.format(blinds=blinds(new.small, new.big))
    first = next((bold(each.name) for each in game.seated if each.chair == new.from_chair), "")
    sentence = (
        _("The blinds are {blinds} from when the big blind next reaches {name}.")
        if first
        else _("The blinds are {blinds} within a round.")
    )
    return sentence.format(blinds=blinds(new.small, new.big), name=first)


def stack_to_come(game: Game, player: SeatedPlayer) -> str:
    if asking := game.asking_for(player.id):
        return _("{name} asks for a stack of {chips}.").format(name=bold(player.name), chips=number(asking))
    change = game.stack_changes.get(player.id) if isinstance(game, CashGame) else None
    return stack_change(player, change, waits=True) if change else ""


def stack_change(player: SeatedPlayer, change: StackChange, *, waits: bool) -> str:
    if not waits:
        return _("{name} now has {chips}.").format(name=bold(player.name), chips=number(player.stack))
    sentence = (
        _("{name} gets {chips} more when this hand ends.")
        if change.adds
        else _("{name} will have {chips} when this hand ends.")
    )
    return sentence.format(name=bold(player.name), chips=number(change.chips))

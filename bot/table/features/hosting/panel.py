"""Builds the Host panel, which has all that a host can do to a game in play. It is private."""

import discord
from discord import ButtonStyle

from bot.common.words.counts import count_chips
from bot.common.words.language import _, number
from bot.common.words.text import dotted, lines
from bot.discord_io.outgoing.buttons import Button, Choice, Dismiss, Menu
from bot.discord_io.outgoing.forms import short_form
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import GamePress, Resume
from bot.table.features.hosting.player_card import ShowPlayer, arrival_of
from bot.table.rules.play.host_changes import bomb_pot_is_next, may_raise_blinds, staying
from bot.table.rules.session import Pause, PublicView
from bot.table.words.host_changes import blinds, blinds_to_come, stack_to_come
from engine.rules.settings import Settings
from engine.table.seats import SeatedPlayer


class AskForBlinds(GamePress, custom_id="{game_id}:0:blinds:0"):
    """Opens the form for a cash game's new blinds."""


class BlindsTyped(GamePress, custom_id="{game_id}:0:blinds!:0"):
    """Carries the answer to that form."""


class RaiseBlinds(GamePress, custom_id="{game_id}:0:raise-blinds:0"):
    """Begins a tournament's next level with the next hand."""


class CallBombPot(GamePress, custom_id="{game_id}:0:bomb-pot:0"):
    """Makes the next hand a bomb pot."""


class SeatComputer(GamePress, custom_id="{game_id}:0:seat-computer:0"):
    """Seats a computer player in a cash game."""


class PauseGame(GamePress, custom_id="{game_id}:0:pause:0"):
    """Pauses the game."""


class AskForLastHand(GamePress, custom_id="{game_id}:0:ask-last-hand:0"):
    """Calls the last hand, or asks first where that shares out a prize pool."""


class AskToStop(GamePress, custom_id="{game_id}:0:ask-stop:0"):
    """Asks whether to stop the game."""


def host_panel(view: PublicView, remark: str = "") -> Post:
    """Builds the panel, with the changes that are still to come. Any `remark` stands above it."""
    game, paused = view.game, view.pause is Pause.ASKED or view.pausing
    if game.ending:
        return Post(remark or _("The game is stopped."))
    players = staying(game)
    bomb_pot = _("Hand {number} is a bomb pot.").format(number=game.hand_number + 1)
    to_come = lines(
        blinds_to_come(game),
        bomb_pot if bomb_pot_is_next(game) else "",
        *(stack_to_come(game, player) for player in players),
    )
    purpose = (
        # Translators: this and the next are a menu's prompt on a phone: about 28 letters.
        _("Player: stack, host, kick")
        if game.allows_rebuys and not game.settings.bankroll
        else _("Player: host, kick")
    )
    return Post(
        remark,
        title=_("Host"),
        body=lines(_seating(view), to_come),
        footer=_("Changes apply between hands, and the table is told."),
        colour=SLATE,
        menus=[Menu(purpose, [_choice(view, player) for player in players])] if players else [],
        rows=[
            _stakes_row(view),
            _next_hand_row(view),
            [
                Button(_("Resume"), Resume(view.id)) if paused else Button(_("Pause"), PauseGame(view.id)),
                Button(_("Last hand"), AskForLastHand(view.id), enabled=game.last_hand is None),
                Button(_("Stop"), AskToStop(view.id), ButtonStyle.danger),
            ],
            [Button(_("Close"), Dismiss())],
        ],
    )


def blinds_form(game_id: int, settings: Settings) -> discord.ui.Modal:
    how = _("As small/big. They are {blinds} now.")
    return short_form(
        BlindsTyped(game_id),
        "blinds",
        title=_("Change the blinds"),
        label=_("Blinds"),
        description=how.format(blinds=blinds(settings.small_blind, settings.big_blind)),
    )


def _seating(view: PublicView) -> str:
    game, stakes = view.game, view.game.hand.setup.stakes if view.game.hand else view.game.settings
    return dotted(
        _("Blinds {small}/{big}").format(small=number(stakes.small_blind), big=number(stakes.big_blind)),
        _("Players ({seated} of {seats})").format(seated=len(staying(game)), seats=game.settings.seats),
    )


def _choice(view: PublicView, player: SeatedPlayer) -> Choice:
    asking = view.game.asking_for(player.id)
    facts = dotted(
        count_chips(player.stack),
        _("host") if player.id == view.host else "",
        _("asks for {chips}").format(chips=number(asking)) if asking else "",
    )
    return Choice(player.name, ShowPlayer(view.id, arrival_of(view.game, player.id)), facts)


def _stakes_row(view: PublicView) -> list[Button]:
    game = view.game
    if game.hand_number == game.last_hand:
        return []
    if not game.allows_rebuys:
        return [Button(_("Raise the blinds"), RaiseBlinds(view.id))] if may_raise_blinds(game) else []
    computer = Button(
        _("Add computer"), SeatComputer(view.id), enabled=len(game.seated) < game.settings.seats
    )
    return [Button(_("Blinds"), AskForBlinds(view.id)), *([] if game.settings.bankroll else [computer])]


def _next_hand_row(view: PublicView) -> list[Button]:
    """Builds the buttons that change how the next hand is dealt."""
    game = view.game
    if not game.settings.bomb_pots_on_call or game.hand_number == game.last_hand:
        return []
    return [Button(_("Bomb pot"), CallBombPot(view.id), enabled=not bomb_pot_is_next(game))]

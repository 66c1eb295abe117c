"""Builds one player's page of the Host panel, and the host's question about a buy-in."""

import discord
from discord import ButtonStyle

from bot.common.errors import Denial, Denied
from bot.common.words.counts import count_chips
from bot.common.words.language import _, number
from bot.common.words.text import bold, dotted, lines
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.forms import short_form
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import GamePress, HostPanel
from bot.table.rules.play.host_changes import staying
from bot.table.rules.session import PublicView
from bot.table.words.host_changes import stack_to_come
from engine.game import Game
from engine.table.seats import PlayerId, SeatedPlayer


class PlayerPress(GamePress):
    """A button about one player, who is known by their place in the order of arrival.

    A computer's id is negative, which no button can hold.
    """

    arrival: int


class ShowPlayer(PlayerPress, custom_id="{game_id}:0:player:{arrival}"):
    """Opens a player's page."""


class AskForStack(
    PlayerPress, custom_id="{game_id}:0:{adds}:{arrival}", verbs={"set-stack": False, "add-chips": True}
):
    """Opens the form for a player's new stack, or for the chips to add to it."""

    adds: bool


class StackTyped(
    PlayerPress, custom_id="{game_id}:0:{adds}:{arrival}", verbs={"set-stack!": False, "add-chips!": True}
):
    """Carries the answer to that form."""

    adds: bool


class HandOver(PlayerPress, custom_id="{game_id}:0:hand-over:{arrival}"):
    """Makes a person the host."""


class AskToKick(PlayerPress, custom_id="{game_id}:0:ask-kick:{arrival}"):
    """Asks whether to remove a person."""


class RemoveComputer(PlayerPress, custom_id="{game_id}:0:unseat-computer:{arrival}"):
    """Removes a computer player from a cash game."""


class AnswerBuyIn(
    GamePress,
    custom_id="{game_id}:{chips}:{approved}:{person_id}",
    verbs={"approve-buy-in": True, "decline-buy-in": False},
):
    """Approves or declines a person's buy-in."""

    person_id: PlayerId
    chips: int
    approved: bool


def arrival_of(game: Game, player_id: PlayerId) -> int:
    return list(game.bought).index(player_id)


def player_in(game: Game, press: PlayerPress) -> SeatedPlayer:
    """Returns the player whom a button is about, and refuses one who has gone or is going."""
    for player in staying(game):
        if arrival_of(game, player.id) == press.arrival:
            return player
    raise Denied(Denial.GONE)


def player_card(view: PublicView, player: SeatedPlayer, reader: PlayerId) -> Post:
    game = view.game
    at = view.id, arrival_of(game, player.id)
    stack = [
        Button(_("Set the stack"), AskForStack(*at, adds=False)),
        Button(_("Add chips"), AskForStack(*at, adds=True)),
    ]
    may_host = not (player.computer or player.id == view.host)
    offered = [
        (Button(_("Make host"), HandOver(*at), enabled=not player.sitting_out), may_host),
        (Button(_("Kick"), AskToKick(*at), ButtonStyle.danger), not player.computer and player.id != reader),
        (Button(_("Remove computer"), RemoveComputer(*at)), player.computer and game.allows_rebuys),
        (Button(_("Back"), HostPanel(view.id)), True),
    ]
    own_buy_ins = _("-# With bankrolls, a stack changes only by its owner's buy-in.")
    asking = game.asking_for(player.id)
    return Post(
        lines(
            dotted(bold(player.name), count_chips(player.stack)),
            stack_to_come(game, player),
            own_buy_ins if game.settings.stacks_from_bankroll else "",
        ),
        rows=[
            _answers(view, player.id, asking) if asking else [],
            stack if game.allows_rebuys and not game.settings.bankroll else [],
            [button for button, wanted in offered if wanted],
        ],
    )


def stack_form(press: AskForStack, player: SeatedPlayer) -> discord.ui.Modal:
    return short_form(
        StackTyped(press.game_id, press.arrival, press.adds),
        "chips",
        title=player.name,
        label=_("Chips to add") if press.adds else _("New stack"),
        description=_("It counts in the tally, and keeps this game off the leaderboard."),
    )


def buy_in_question(view: PublicView, person: SeatedPlayer, chips: int) -> Post:
    """Builds the public question to the host. A private one could reach them only soon after a click."""
    question = _("<@{host}>, {name} asks for a stack of {chips}.")
    text = question.format(host=view.host, name=bold(person.name), chips=number(chips))
    return Post(text, rows=[_answers(view, person.id, chips)])


def _answers(view: PublicView, person_id: PlayerId, chips: int) -> list[Button]:
    return [
        Button(_("Approve"), AnswerBuyIn(view.id, person_id, chips, approved=True), ButtonStyle.success),
        Button(_("Decline"), AnswerBuyIn(view.id, person_id, chips, approved=False)),
    ]

"""Builds the lobby, which stays in the channel as the record of the game's rules."""

from discord import ButtonStyle

from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, dotted, lines, paragraphs
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import Deal, GamePress, Guide, Join, Leave, LobbySettings, PracticeGame
from bot.table.rules.session import PublicView
from bot.table.words import practice_game
from bot.table.words.sealing.runs import lobby_cuts, lobby_fingerprint
from bot.table.words.table_rules import table_rules
from engine.players.characters import CHARACTERS
from engine.table.seats import SeatedPlayer

_STYLES = {
    # Translators: a computer player's style. Their genders differ, so describe the style.
    "careful": N_("computer, careful"),
    "steady": N_("computer, steady"),
    "bold": N_("computer, bold"),
    "curious": N_("computer, curious"),
    "sharp": N_("computer, sharp"),
    "stubborn": N_("computer, stubborn"),
    "patient": N_("computer, patient"),
    "pushy": N_("computer, pushy"),
    "sly": N_("computer, sly"),
}


class ChangeComputers(GamePress, custom_id="{game_id}:0:{by}:0", verbs={"add": 1, "remove": -1}):
    """Seats or removes a computer player."""

    by: int


def lobby(view: PublicView) -> Post:
    game, title = view.game, _("Texas Hold'em")
    if game.begun:
        body = paragraphs(table_rules(game.settings), lobby_cuts(view), _("The game has begun."))
        footer = lines(_("Game {number}").format(number=view.id), lobby_fingerprint(view))
        return Post(title=title, body=body, footer=footer)
    if game.ending:
        body = _("This lobby has closed. Open another with `/holdem start`.")
        return Post(title=title, body=body, colour=SLATE)
    seated, seats = len(game.seated), game.settings.seats
    has_computers = seated > len(game.people)
    heading = _("Players ({seated} of {seats})").format(seated=seated, seats=seats)
    computers = [
        Button(_("Add computer"), ChangeComputers(view.id, by=1), enabled=seated < seats),
        Button(_("Remove computer"), ChangeComputers(view.id, by=-1), enabled=has_computers),
    ]
    return Post(
        title=title,
        body=paragraphs(
            table_rules(game.settings),
            _("Each friend who joins takes the seat of a computer player.") if has_computers else "",
            _("Press **Join** to choose your stack, or to change it.")
            if game.settings.has_buy_in_range
            else "",
            _(practice_game.FOR_A_FIRST_TIMER) if view.first_timers else "",
            lobby_cuts(view),
        ),
        fields=[(heading, lines(*(_player_line(view, who) for who in game.seated)))],
        footer=lines(
            _("Play chips only. Cards come by DM, unless you turn that off in /holdem settings."),
            lobby_fingerprint(view),
        ),
        rows=[
            [
                Button(_("Join"), Join(view.id), ButtonStyle.primary),
                Button(_("Leave"), Leave(view.id)),
                Button(_("Deal"), Deal(view.id), ButtonStyle.success),
                Button(_("How to play"), Guide()),
            ],
            [] if game.settings.bankroll else computers,
            [
                Button(_("Settings"), LobbySettings(view.id)),
                *([_practice(view)] if view.first_timers else []),
            ],
        ],
    )


def early_exit(view: PublicView) -> Post:
    return Post(_(practice_game.AFTER_AN_EARLY_EXIT), rows=[[_practice(view)]])


def _practice(view: PublicView) -> Button:
    return Button(_(practice_game.LABEL), PracticeGame(view.id), ButtonStyle.primary)


def _player_line(view: PublicView, player: SeatedPlayer) -> str:
    settings = view.game.settings
    chosen = settings.has_buy_in_range or player.stack != settings.chips
    return dotted(bold(player.name), number(player.stack) if chosen else "", _role(view, player))


def _role(view: PublicView, player: SeatedPlayer) -> str:
    if player.computer:
        return _(_STYLES[CHARACTERS[player.name].style])
    return _("host") if player.id == view.host else ""

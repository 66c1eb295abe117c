"""Who finished where. A cash game has results, and a tournament has places."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import GOLD, Post
from bot.domain.session import PublicView
from bot.words.counts import count_chips, count_hands
from bot.words.language import N_, _, number, ordinal, signed
from bot.words.text import bold, dotted, lines, paragraphs
from engine.game import Ending, Entrant, Game
from engine.rules.settings import Mode

_CUT_SHORT = {
    Ending.STOPPED: N_("The game was stopped."),
    Ending.ABANDONED: N_("The game closed because nobody was playing."),
}


def final_standings(view: PublicView) -> Post:
    game = view.game
    buttons = [
        Button(_("Play again"), Press(Verb.AGAIN, view.id), ButtonStyle.success),
        Button(_("Review"), Press(Verb.REVIEW, view.id)),
        Button(_("Scores"), Press(Verb.SCORES, view.id)),
        Button(_("Leaderboard"), Press(Verb.SOLO_BOARD if game.solo else Verb.LEADERBOARD)),
    ]
    return Post(
        title=_(_WORDING[game.settings.mode].title),
        body=paragraphs(_how_it_ended(game), standing_lines(game)),
        footer=dotted(_("Game {number}").format(number=view.id), count_hands(game.hands_played)),
        colour=GOLD,
        rows=[buttons],
    )


def standing_lines(game: Game) -> str:
    return lines(*map(_WORDING[game.settings.mode].line, game.standings()))


def _how_it_ended(game: Game) -> str:
    if game.ending is None or game.ending not in _CUT_SHORT:
        return _WORDING[game.settings.mode].ending(game)
    cause = _(_CUT_SHORT[game.ending])
    voided = game.hand is None and game.table.markers is not None  # The button moved, but no hand is left.
    return " ".join([cause, _("The hand in progress is void, and its bets went back.")]) if voided else cause


def _result_line(entrant: Entrant) -> str:
    result = _("{net} (holds {stack}, bought {bought})").format(
        net=signed(entrant.net), stack=number(entrant.stack), bought=number(entrant.bought)
    )
    return dotted(bold(entrant.name), result)


def _cash_ending(game: Game) -> str:
    return _("That was the last hand.") if game.ending is Ending.LAST_HAND else _("Everyone has left.")


def _place_line(entrant: Entrant) -> str:
    chips = _("left") if entrant.left else count_chips(entrant.stack) if entrant.stack else _("out")
    return dotted(ordinal(entrant.place) if entrant.place else "", bold(entrant.name), chips)


def _tournament_ending(game: Game) -> str:
    if game.ending is Ending.LAST_HAND:
        return _("That was the last hand, so the places go by chips.")
    first, *others = game.standings()
    if any(entrant.stack and not entrant.left for entrant in others):
        return _("No people are left in, so the computer players are placed by chips.")
    return _("🏆 {name} wins the game!").format(name=bold(first.name))


class _Wording(NamedTuple):
    title: str
    line: Callable[[Entrant], str]
    ending: Callable[[Game], str]


_WORDING = {
    Mode.CASH: _Wording(N_("Table closed"), _result_line, _cash_ending),
    Mode.TOURNAMENT: _Wording(N_("Final standings"), _place_line, _tournament_ending),
}

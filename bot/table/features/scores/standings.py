"""Says who finished where. A cash game has results, and a tournament has places."""

from collections.abc import Callable
from typing import NamedTuple

from discord import ButtonStyle

from bot.common.words.counts import count_chips, count_hands
from bot.common.words.language import N_, _, listing, ngettext, number, ordinal, signed
from bot.common.words.text import bold, dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import GOLD, Post
from bot.table.buttons import PlayAgain, PracticeGame, Review, Scores, ShowLeaderboard
from bot.table.features.scores.tally import ExportTally
from bot.table.rules.play.practice_game import out_early
from bot.table.rules.scores.ranking import forfeits, results_of
from bot.table.rules.session import PublicView
from bot.table.words import practice_game
from bot.table.words.bankroll import payout
from engine.game import Ending, Game
from engine.roster import PlayerStanding
from engine.rules.settings import Mode
from engine.tournament.sit_and_go import tournament_in
from engine.tournament.tournament import Tournament

LISTED = 16  # A full table and a few more, which leaves room for the scores of its hands.
_CUT_SHORT = {
    Ending.STOPPED: N_("The game was stopped."),
    Ending.ABANDONED: N_("The game closed because nobody was playing."),
}


def final_standings(view: PublicView) -> Post:
    game = view.game
    buttons = [
        Button(_("Play again"), PlayAgain(view.id), ButtonStyle.success),
        Button(_("Review"), Review(view.id)),
        Button(_("Scores"), Scores(view.id)),
        leaderboard_button(game),
    ]
    if game.allows_rebuys:
        buttons.append(Button(_("CSV"), ExportTally(view.id)))
    offer = _(practice_game.AFTER_AN_EARLY_EXIT) if out_early(game) else ""
    if offer:
        buttons.insert(1, Button(_(practice_game.LABEL), PracticeGame(view.id), ButtonStyle.primary))
    return Post(
        title=_(_WORDING[game.settings.mode].title),
        body=paragraphs(
            _how_it_ended(view),
            standing_lines(game),
            payout(game),
            "" if view.in_dm else _on_the_leaderboard(game),
            offer,
        ),
        footer=dotted(_("Game {number}").format(number=view.id), count_hands(game.hands_played)),
        colour=GOLD,
        rows=[buttons],
    )


def leaderboard_button(game: Game | Tournament) -> Button:
    return Button(_("Leaderboard"), ShowLeaderboard(game.solo))


def standing_lines(game: Game, reader: int | None = None) -> str:
    """Lists the standings.

    A long list keeps everyone at the table and its reader, and then the best of those who have gone.
    """
    everyone = game.standings()
    by_claim = sorted(everyone, key=lambda player: not (player.seated or player.id == reader))
    listed = {player.id for player in by_claim[:LISTED]}
    others = len(everyone) - len(listed)
    more = ngettext("{count} more player has gone.", "{count} more players have gone.", others)
    return lines(
        *(_WORDING[game.settings.mode].line(player) for player in everyone if player.id in listed),
        more.format(count=number(others)) if others else "",
    )


def tournament_lines(tournament: Tournament, reader: int | None = None) -> str:
    """Lists a tournament's leaders at every table, and the reader wherever they stand."""
    if tournament.ending in _CUT_SHORT:
        return _("The tournament was called off, so nobody has a place.")
    everyone = tournament.standings()
    listed = [player for order, player in enumerate(everyone) if order < LISTED or player.id == reader]
    others = len(everyone) - len(listed)
    more = ngettext(
        "The tournament has {count} more player.", "The tournament has {count} more players.", others
    )
    return lines(*map(_place_line, listed), more.format(count=number(others)) if others else "")


def _on_the_leaderboard(game: Game) -> str:
    """Explains why the leaderboard will say otherwise, where it will."""
    if game.stacks_changed:
        return _("The host changed a stack, so this game is off the leaderboard.")
    players = {player.id: player for player in game.all_players}
    results = sorted(results_of(game), key=lambda result: result.place or 0)
    moved = [
        # Translators: like "Ada 2nd". A list of these fills {places}.
        _("{name} {place}").format(name=bold(players[result.user_id].name), place=ordinal(result.place))
        for result in results
        if result.place and result.place != players[result.user_id].place
    ]
    if game.solo:
        why = _("The leaderboard leaves out anyone who played no hand, so it places {places}.")
    else:
        why = _("The leaderboard counts only the people who played, so it places {places}.")
    forfeit = _("{name} removed an opponent, so this game gives them no win on the leaderboard.")
    return lines(
        why.format(places=listing(moved[:LISTED])) if moved else "",
        *(forfeit.format(name=bold(players[who].name)) for who in forfeits(game)),
    )


def _how_it_ended(view: PublicView) -> str:
    game = view.game
    stopper = game.find(view.stopped_by) if view.stopped_by else None
    stopped = _("{name} stopped the game.").format(name=bold(stopper.name)) if stopper else ""
    if game.ending is None or game.ending not in _CUT_SHORT:
        return sentences(stopped, _WORDING[game.settings.mode].ending(game))
    cause = stopped or _(_CUT_SHORT[game.ending])
    voided = game.hand is None and game.table.markers is not None  # The button moved, but no hand is left.
    return sentences(cause, _("The hand in progress is void, and its bets went back.") if voided else "")


def _result_line(player: PlayerStanding) -> str:
    told = (
        _("{net} (holds {stack}, bought {bought}, the host took off {taken_off})")
        if player.taken_off
        else _("{net} (holds {stack}, bought {bought})")
    )
    result = told.format(
        net=signed(player.net),
        stack=number(player.stack),
        bought=number(player.buy_ins),
        taken_off=number(player.taken_off),
    )
    return dotted(bold(player.name), result, _("removed") if player.removed else "")


def _cash_ending(game: Game) -> str:
    return _("That was the last hand.") if game.ending is Ending.LAST_HAND else _("Everyone has left.")


def _place_line(player: PlayerStanding) -> str:
    # Translators: "out" is knocked out.
    chips = _("left") if player.left else count_chips(player.stack) if player.stack else _("out")
    fate = _("removed") if player.removed else chips
    return dotted(ordinal(player.place) if player.place else "", bold(player.name), fate)


def _tournament_ending(game: Game) -> str:
    if (tournament := tournament_in(game)) and tournament.ended_in_a_deal:
        return _("🤝 Those still in agreed a deal, so their places go by chips.")
    if game.ending is Ending.LAST_HAND:
        return _("That was the last hand, so the places go by chips.")
    first, *others = game.standings()
    if any(player.stack and not player.left for player in others):
        return _("No people are left in, so the computer players are placed by chips.")
    return _("🏆 {name} wins the game!").format(name=bold(first.name))


class _Wording(NamedTuple):
    title: str
    line: Callable[[PlayerStanding], str]
    ending: Callable[[Game], str]


_WORDING = {
    Mode.CASH: _Wording(N_("Table closed"), _result_line, _cash_ending),
    Mode.TOURNAMENT: _Wording(N_("Final standings"), _place_line, _tournament_ending),
}

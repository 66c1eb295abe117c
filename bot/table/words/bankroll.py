"""Words the stakes of a game that is played from bankrolls. Each function gives nothing for any other."""

from bot.common.words.language import _, listing, number
from bot.common.words.text import bold, sentences
from bot.table.rules.bankroll.positions import Position, positions_in
from bot.table.words import payouts
from engine.game import Game
from engine.rules.settings import Settings
from engine.table.seats import PlayerId
from engine.tournament.sit_and_go import tournament_in


def price(settings: Settings) -> str:
    if not settings.bankroll:
        return ""
    if settings.stacks_from_bankroll:
        return _("Your chips come from your bankroll, and go back when you leave")
    return payouts.price(settings.price, settings.bounty)


def paid_in(game: Game, person_id: int) -> str:
    position = _position(game, person_id)
    if not position.in_play:
        return ""
    if game.settings.has_prize_pool:
        return _("Your buy-in of {chips} is in the prize pool.").format(chips=number(position.paid))
    allowed = game.settings.buy_in_range
    choice = _("`/holdem join` with `buy_in` chooses from {least} to {most}.")
    return sentences(
        _("You have {chips} from your bankroll at this table.").format(chips=number(position.in_play)),
        ""
        if game.settings.has_buy_in_range
        else choice.format(least=number(allowed[0]), most=number(allowed[-1])),
    )


def on_leaving(game: Game, person_id: int) -> str:
    position = _position(game, person_id)
    if not game.settings.bankroll:
        return ""
    if not position.paid:
        return _("Your buy-in is back in your bankroll.")
    if game.settings.has_prize_pool:
        return _("Your buy-in stays in the prize pool.") if position.in_play else ""
    if game.table.find(person_id) and not game.ending:
        return _("Your stack then goes back to your bankroll.")
    return _("Your stack of {chips} is back in your bankroll.").format(chips=number(position.cashed_out))


def payout(game: Game) -> str:
    """Says what a game that has ended paid to bankrolls."""
    if not game.settings.bankroll:
        return ""
    if game.settings.stacks_from_bankroll:
        return _("Every stack has gone back to its bankroll.")
    winners = sorted((p for p in positions_in(game).values() if p.prize), key=lambda p: -p.prize)
    if not winners:
        return _("Every buy-in has been refunded.")
    prizes = [_("{name} {chips}").format(name=bold(p.name), chips=number(p.prize)) for p in winners]
    tournament = tournament_in(game)
    how = sentences(payouts.model_used(tournament), payouts.places_skipped(tournament)) if tournament else ""
    return sentences(_("Prizes, paid to bankrolls: {prizes}.").format(prizes=listing(prizes)), how)


def _position(game: Game, person_id: int) -> Position:
    return positions_in(game).get(PlayerId(person_id), Position())

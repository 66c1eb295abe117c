"""Words a tournament's buy-in and prizes. Each function gives nothing for a tournament without a buy-in."""

from bot.common.words.language import _, number
from bot.common.words.text import dotted
from bot.table.rules.bankroll.positions import positions_in_tournament
from bot.table.words import payouts
from engine.table.seats import PlayerId
from engine.tournament.format import Format
from engine.tournament.tournament import Tournament


def price(rules: Format) -> str:
    if not rules.buy_in:
        return ""
    return dotted(
        payouts.price(rules.buy_in, rules.bounty),
        _("A re-entry costs the same") if rules.re_entries else "",
        _("The add-on costs the same") if rules.add_on else "",
    )


def cost(rules: Format) -> str:
    """States the buy-in, to stand beside a button that spends it."""
    words = _("It costs {chips} from your bankroll.")
    return words.format(chips=number(rules.buy_in)) if rules.buy_in else ""


def paid(rules: Format) -> str:
    words = _("You have paid {chips} from your bankroll into the prize pool.")
    return words.format(chips=number(rules.buy_in)) if rules.buy_in else ""


def returned(rules: Format) -> str:
    return _("Your buy-in has been refunded.") if rules.buy_in else ""


def all_returned(rules: Format) -> str:
    return _("Every buy-in has been refunded.") if rules.buy_in else ""


def pool(tournament: Tournament) -> str:
    """States the prize pool while it is being played for, less what has been paid for removals.

    The bounties are no part of it.
    """
    positions = positions_in_tournament(tournament)
    if tournament.ending:
        chips = sum(each.paid - tournament.payouts.bounties.get(who, 0) for who, each in positions.items())
    else:
        still_in = (*tournament.registered, *(player.id for player in tournament.seated))
        chips = sum(each.in_play for each in positions.values()) - sum(map(tournament.bounty_on, still_in))
    return _("Prize pool {chips}").format(chips=number(chips)) if chips else ""


def prizes(tournament: Tournament) -> dict[PlayerId, str]:
    """Words the prize of each player who has won one."""

    def words(who: PlayerId) -> str:
        return (
            _("wins **{chips}**")
            if tournament.ending and who not in tournament.removed
            else _("paid **{chips}**")
        )

    positions = positions_in_tournament(tournament)
    return {who: words(who).format(chips=number(each.prize)) for who, each in positions.items() if each.prize}

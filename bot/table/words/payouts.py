"""Says what ending a game, or removing a player, would pay. Each is empty where no bankroll is at stake."""

from collections import Counter
from collections.abc import Sequence

from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _, listing, ngettext, number
from bot.common.words.text import bold, dotted, lines, paragraphs, sentences
from engine.game import Game
from engine.roster import PlayerStanding
from engine.table.seats import PlayerId
from engine.tournament.sit_and_go import tournament_in
from engine.tournament.tournament import Tournament

_LISTED = 20
_BOUNTIES_BY_CHIPS = N_("The bounties that nobody has won go by chips.")
_WITH_BOUNTIES = N_("The amounts include bounties.")


def price(buy_in: int, bounty: int) -> str:
    if not bounty:
        return _("Buy-in {chips} from your bankroll, for the prize pool").format(chips=number(buy_in))
    words = _("Buy-in {chips} from your bankroll, of which {bounty} goes to whoever knocks you out")
    return words.format(chips=number(buy_in), bounty=number(bounty))


def if_ended(game: Game) -> str:
    if tournament := tournament_in(game):
        return prizes_if_ended(tournament)
    if not game.settings.bankroll or not game.begun:
        return ""
    stacks = [_line(each, each.stack, "") for each in game.standings() if each.seated]
    how = _("Each stack goes back to its bankroll.")
    return paragraphs(how, lines(*stacks), _may_change(in_play=game.live_hand is not None))


def removal_question(person_id: PlayerId) -> str:
    return _("Remove <@{person}>? They play any hand that they are in to its end.").format(person=person_id)


def if_removed(tournament: Tournament | None, person_id: PlayerId) -> str:
    if tournament is None or not tournament.format.buy_in:
        return ""
    before, after = tournament.payouts, tournament.paying_for([person_id]).payouts
    if after == before:
        return ""
    gains = {each.id: after.paid_to(each.id) - before.paid_to(each.id) for each in tournament.all_players}
    paid = [
        (each, gains[each.id]) for each in tournament.standings() if gains[each.id] or each.id == person_id
    ]
    paid.sort(key=lambda payout: payout[0].id != person_id)
    how = sentences(
        _("Their stack is paid what it is worth, out of the prize pool."),
        _("Anyone whose stack is worth less without them is paid the difference.") if len(paid) > 1 else "",
        _(_BOUNTIES_BY_CHIPS) if tournament.format.bounty else "",
    )
    return paragraphs(how, _listed(paid), _may_change(in_play=not tournament.between_hands))


def model_used(tournament: Tournament) -> str:
    """Says how the prizes of an ended tournament were paid, where that was not by place."""
    cashed_out = [tournament.former[who] for who in tournament.payouts.cashed_out]
    by_value = any(not each.left for each in cashed_out) and not tournament.ended_in_a_deal
    return sentences(
        _("Those still in shared the open prizes by the value of their stacks.") if by_value else "",
        _(_BOUNTIES_BY_CHIPS) if by_value and tournament.format.bounty else "",
        _("Anyone who was removed with chips left was paid their value.")
        if any(each.left for each in cashed_out)
        else "",
        _(_WITH_BOUNTIES) if tournament.format.bounty else "",
    )


def places_skipped(tournament: Tournament) -> str:
    """Explains why the prizes of a tournament that has ended do not go one to each of its best places."""
    if not tournament.format.buy_in:
        return ""
    pool, in_order = tournament.pool, tournament.standings()
    won = pool.winnings({each.id: each.place or 0 for each in in_order})
    won = {who: chips - tournament.payouts.bounties.get(who, 0) for who, chips in won.items()}
    last_paid = max([pool.paid_places, *(each.place or 0 for each in in_order if won.get(each.id))])
    in_the_money = [each for each in in_order if (each.place or 0) <= last_paid]
    unplayed = [bold(each.name) for each in in_the_money if each.id not in pool.paid_in]
    passed_over = ngettext(
        "{names} played no hand, and was refunded instead of a prize.",
        "{names} played no hand, and were refunded instead of a prize.",
        len(unplayed),
    )
    by_place = Counter(each.place for each in in_the_money if each.id in pool.claimants and won[each.id])
    tied = any(count > 1 for count in by_place.values())
    return sentences(
        passed_over.format(names=listing(unplayed[:_LISTED])) if unplayed else "",
        _("Players who tie share the prizes of the places that they cover.") if tied else "",
    )


def prizes_if_ended(tournament: Tournament) -> str:
    if not (tournament.format.buy_in and tournament.begun):
        return ""
    won, in_order = tournament.winnings_if_ended(), tournament.standings()
    unplayed = any(each.seated and each.id not in won for each in in_order)
    how = sentences(
        _("Those still in share the open prizes by the value of their stacks (ICM).") if won else "",
        sentences(_(_BOUNTIES_BY_CHIPS), _(_WITH_BOUNTIES)) if won and tournament.format.bounty else "",
        _("Anyone who has not played a hand is refunded.") if unplayed else "",
    )
    paid = [(each, won[each.id]) for each in in_order if each.id in won and (each.seated or won[each.id])]
    return paragraphs(how, _listed(paid), _may_change(in_play=not tournament.between_hands))


def _listed(paid: Sequence[tuple[PlayerStanding, int]]) -> str:
    rest = [chips for _player, chips in paid[_LISTED:]]
    more = ngettext("{count} more player gets {chips}.", "{count} more players share {chips}.", len(rest))
    return lines(
        *(
            _line(each, chips, count_chips(each.stack) if each.seated else "")
            for each, chips in paid[:_LISTED]
        ),
        more.format(count=number(len(rest)), chips=number(sum(rest))) if rest else "",
    )


def _line(player: PlayerStanding, chips: int, stack: str) -> str:
    return dotted(bold(player.name), stack, _("gets **{chips}**").format(chips=number(chips)))


def _may_change(*, in_play: bool) -> str:
    return _("This goes by the stacks before any hand in play, which may change it.") if in_play else ""

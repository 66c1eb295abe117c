"""Builds the private panel from which a deal is proposed, and the card on which everyone answers it."""

import discord
from discord import ButtonStyle

from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, dotted, lines, paragraphs, plain, sentences
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import GOLD, SLATE, Post
from bot.table.buttons import GamePress, WeighDeals
from bot.table.features.prizes.typed import to_edit
from engine.tournament import deals
from engine.tournament.deals import DealProblem
from engine.tournament.offers import Basis, Offer, Outcome
from engine.tournament.tournament import Tournament

_LONGEST_FORM = 2000  # Characters, which is room for the most players with the longest names.
_BASES = {
    Basis.ICM: N_("{name} proposes to share {total} by the value of each stack (ICM)."),
    Basis.CHIPS: N_("{name} proposes to share {total} by chips."),
    Basis.TYPED: N_("{name} proposes to share {total} in these amounts."),
}
_NO_DEAL = {
    Outcome.DECLINED: N_("No deal: a player said no. Play goes on."),
    Outcome.TIMED_OUT: N_("No deal: not everyone answered in time. Play goes on."),
    Outcome.OVERTAKEN: N_("No deal: the players or the prizes have changed, or the game is ending."),
}
_PROBLEMS = {
    DealProblem.NO_PRIZES: N_("This game has no prize pool, so there is nothing to make a deal about."),
    DealProblem.NOT_STILL_IN: N_("Only the players who are still in have a say in a deal."),
    DealProblem.ENDING: N_("It is too late for a deal: the game is ending, or has ended."),
    DealProblem.TOO_SOON: N_("A deal can be proposed once a hand has been dealt."),
    DealProblem.TOO_MANY_PLAYERS: N_("A deal can be proposed once {players} players or fewer are left."),
    DealProblem.TOO_MANY_OFFERS: N_(
        "You have proposed {offers} deals in this level. You can propose another when the blinds rise."
    ),
    DealProblem.WRONG_AMOUNTS: N_(
        "The players or the prizes have just changed, so those amounts do not fit."
    ),
    DealProblem.CLOSED: N_("That offer is closed, so your answer changed nothing."),
}


class ProposeDeal(
    GamePress, custom_id="{game_id}:0:{basis}:0", verbs={"deal-icm": Basis.ICM, "deal-chips": Basis.CHIPS}
):
    """Proposes a deal whose figures are worked out from the stacks."""

    basis: Basis


class TypeDeal(GamePress, custom_id="{game_id}:0:type-deal:0"):
    """Opens the form for a deal's amounts."""


class DealTyped(GamePress, custom_id="{game_id}:0:deal-typed:0"):
    """Proposes the amounts in that form."""


class AnswerDeal(
    GamePress, custom_id="{game_id}:0:{agreed}:{offer}", verbs={"agree-deal": True, "refuse-deal": False}
):
    """Answers the offer of that number, and no other."""

    agreed: bool
    offer: int


def choices(game_id: int, tournament: Tournament) -> Post:
    by_model, by_chips = (deals.figures(tournament, basis) for basis in (Basis.ICM, Basis.CHIPS))
    names, line = {each.id: each.name for each in tournament.seated}, _("ICM {icm} · by chips {chips}")
    listed = (
        dotted(bold(names[who]), line.format(icm=number(chips), chips=number(by_chips[who])))
        for who, chips in by_model.items()
    )
    total = _("There is **{total}** left to share.").format(total=number(deals.at_stake(tournament)))
    how = _(
        "**ICM** values each stack by its chances of each prize. "
        "**By chips** gives everyone the lowest prize that is left, and shares the rest by chips."
    )
    later = _("The hand in play is finished first, and may change these figures.")
    row = [
        Button(_("ICM"), ProposeDeal(game_id, Basis.ICM), ButtonStyle.primary),
        Button(_("By chips"), ProposeDeal(game_id, Basis.CHIPS), ButtonStyle.primary),
    ]
    return Post(
        title=_("Propose a deal"),
        body=paragraphs(sentences(total, _with_bounties(tournament)), lines(*listed), how),
        footer="" if tournament.between_hands else later,
        colour=SLATE,
        rows=[row, [_type_amounts(game_id), Button(_("Close"), Dismiss())]],
    )


def amounts_form(game_id: int, tournament: Tournament) -> discord.ui.Modal:
    form = discord.ui.Modal(title=_("Propose a deal"), custom_id=DealTyped(game_id).custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="amounts",
        style=discord.TextStyle.paragraph,
        default=to_edit(tournament),
        max_length=_LONGEST_FORM,
    )
    rule = _("They must add up to {total}.").format(total=number(deals.at_stake(tournament)))
    form.add_item(discord.ui.Label(text=_("What each player gets"), description=rule, component=box))
    form.stop()  # The router takes the answer, even after a restart.
    return form


def not_proposed(game_id: int, why: str, typed: str) -> Post:
    """Refuses typed amounts, and gives them back to be copied."""
    body = lines(*map(plain, typed.splitlines()))
    return Post(why, title=_("You typed"), body=body, colour=SLATE, rows=[[_type_amounts(game_id)]])


def proposed(tournament: Tournament) -> str:
    if tournament.talks.open_offer:
        return _("Your offer is being posted. Everyone still in must agree to it, and so must you.")
    return _("Your offer will be posted when the hand ends. Everyone still in must agree, and so must you.")


def waiting(offer: Offer) -> Post:
    return Post(_("🤝 <@{by}> proposes a deal. Its figures come when the hand ends.").format(by=offer.by))


def offer_card(game_id: int, tournament: Tournament, offer: Offer) -> Post:
    rules = _(
        "It needs everyone, and ends the game with places by chips. Play waits for about three minutes."
    )
    serial = tournament.talks.number
    return Post(
        title=_("A deal is on offer"),
        body=_terms(tournament, offer),
        footer=rules,
        colour=GOLD,
        rows=[
            [
                Button(_("Agree"), AnswerDeal(game_id, agreed=True, offer=serial), ButtonStyle.success),
                Button(_("No deal"), AnswerDeal(game_id, agreed=False, offer=serial), ButtonStyle.danger),
            ],
            [Button(_("Propose another"), WeighDeals(game_id))],
        ],
    )


def closed_card(tournament: Tournament, offer: Offer, *, agreed: bool) -> Post:
    title = _("Deal agreed") if agreed else _("No deal")
    return Post(title=title, body=_terms(tournament, offer), colour=GOLD if agreed else SLATE)


def no_deal(outcome: Outcome) -> Post:
    return Post(_(_NO_DEAL[outcome]))


def problem(found: DealProblem) -> str:
    return _(_PROBLEMS[found]).format(players=deals.MOST_PLAYERS, offers=deals.OFFERS_IN_A_LEVEL)


def _terms(tournament: Tournament, offer: Offer) -> str:
    players = {each.id: each for each in tournament.standings() if each.id in offer.amounts}
    total = f"**{number(sum(offer.amounts.values()))}**"
    opening = _(_BASES[offer.basis]).format(name=bold(players[offer.by].name), total=total)
    listed = (
        dotted(
            sentences("✅" if who in offer.agreed else "", bold(player.name)),
            count_chips(player.stack),
            _("gets **{chips}**").format(chips=number(offer.amounts[who])),
        )
        for who, player in players.items()
    )
    return paragraphs(sentences(opening, _with_bounties(tournament)), lines(*listed))


def _with_bounties(tournament: Tournament) -> str:
    return _("That includes the bounties on those still in.") if tournament.format.bounty else ""


def _type_amounts(game_id: int) -> Button:
    return Button(_("Type the amounts"), TypeDeal(game_id))

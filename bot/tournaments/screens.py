"""Builds the private answers: a tournament's structure, someone's place in it, what is coming, and the
questions.
"""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _, ngettext, ordinal
from bot.common.words.text import bold, dotted, lines, paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.confirmations import confirmation
from bot.discord_io.outgoing.posts import Post
from bot.table.words import payouts
from bot.table.words.table_rules import headline, table_rules
from bot.tournaments import buttons
from bot.tournaments.buttons import TournamentPress
from bot.tournaments.card import likely_fields, players_left, table_links, when, where_the_table_is
from bot.tournaments.rules.club_tournament import ClubTournament, Phase
from bot.tournaments.rules.moves import must_have_result
from bot.tournaments.words import buy_ins, formats
from bot.tournaments.words.plans import seats_line
from engine.rules.settings import Settings
from engine.table.seats import PlayerId
from engine.tournament.format import MAX_LEVELS, Format

NONE_PLANNED = N_("No tournament is planned. A director can announce one with `/tournament create`.")
_BY_CHIPS = N_("Any hands in play are played out first, and those still in are placed by their chips.")
_SPARE_LEVELS = 2  # Shown beyond the one that it is likely to end in.


class Cancel(
    TournamentPress, custom_id="0:0:{for_good}:{tournament_id}", verbs={"cancel": False, "cancel!": True}
):
    """Confirms `/tournament cancel`, for this week's or for every week's."""

    for_good: bool


class AskToCancel(TournamentPress, custom_id="0:0:ask-cancel:{tournament_id}"):
    """Does as `/tournament cancel` does."""


class StartNow(TournamentPress, custom_id="0:0:start-now:{tournament_id}"):
    """Does as `/tournament start` does."""


class End(TournamentPress, custom_id="0:0:end:{tournament_id}"):
    """Confirms `/tournament end`."""


class Remove(TournamentPress, custom_id="0:{tournament_id}:remove-entrant:{person_id}"):
    """Confirms the removal of a player."""

    person_id: PlayerId


def cash_rules(settings: Settings) -> Post:
    return Post(title=_("Rules"), body=lines(table_rules(settings), seats_line(settings)))


def structure(tournament: ClubTournament) -> Post:
    if tournament.plan.cash:
        return cash_rules(tournament.plan.cash)
    state, rules = tournament.state, tournament.state.format
    fields = likely_fields(state)
    likely = max(rules.expected_levels(fields[0]), state.level + 1) + _SPARE_LEVELS
    current = state.level if state.begun and not state.ending else None
    return Post(
        title=_("Structure"),
        body=paragraphs(
            lines(table_rules(rules.table_settings), formats.entry_rules(rules), formats.paid_places(state)),
            lines(*(formats.expected_length(rules, players) for players in fields)),
            formats.levels(rules, min(MAX_LEVELS, max(likely, len(rules.blinds))), current),
        ),
        footer=_("The blinds go on rising after that."),
    )


def own_place(tournament: ClubTournament, person_id: PlayerId) -> Post:
    """Shows where someone sits, or else how they stand and what they can do."""
    state = tournament.state
    if person_id in tournament.signed_up and not state.ending:
        return Post(_on_the_list(tournament, person_id))
    if tournament.table:
        return Post(_("The table has closed.") if state.ending else where_the_table_is(tournament))
    if tournament.phase is Phase.CALLED_OFF:
        return Post(
            _("{name} was called off, so nobody has a place.").format(name=buttons.name_of(tournament))
        )
    player = state.find(person_id)
    if player and player.seated:
        return Post(_seat(tournament, person_id, player.stack))
    if player and player.place:
        words = (
            _("You are out, in {place} place for now.")
            if state.entry_open
            else _("You finished {place} of {players}.")
        )
        words = words.format(place=ordinal(player.place), players=state.players)
        row = [buttons.register(tournament, _("Enter again"))] if state.may_re_enter(person_id) else []
    else:
        words = _("You are not in {name}.").format(name=buttons.name_of(tournament))
        row = [buttons.register(tournament)] if state.entry_open else []
    links = "" if state.ending else table_links(tournament)
    words = sentences(words, buy_ins.cost(state.format) if row else "")
    return Post(lines(words, links), rows=[row])


def _on_the_list(tournament: ClubTournament, person_id: PlayerId) -> str:
    name, waiting = buttons.name_of(tournament), tournament.waiting
    if person_id in waiting:
        words = _(
            "You are {place} on the waiting list of {name}. I will mention you here if a place comes free."
        )
        return words.format(place=ordinal(waiting.index(person_id) + 1), name=name)
    if person_id in tournament.unconfirmed:
        words = _("Your place in {name} is kept until it starts. Press **I'm in** to agree to the buy-in.")
    else:
        words = (
            _("A seat in {name} is kept for you.")
            if tournament.plan.cash
            else _("You are registered for {name}.")
        )
    return lines(words.format(name=name), when(tournament))


def _seat(tournament: ClubTournament, person_id: PlayerId, stack: int) -> str:
    channel_id = tournament.channel_of(person_id)
    if channel_id is None:
        words = _("You have {chips}, and your table is being opened. Press **My table** in a moment.")
    else:
        words = _("Your table is in <#{channel}>, and you have {chips}.")
    return words.format(channel=channel_id, chips=count_chips(stack))


def coming(tournaments: Sequence[ClubTournament]) -> Post:
    return Post(title=_("Tournaments"), body=paragraphs(*map(_listed, tournaments)) or _(NONE_PLANNED))


def _listed(tournament: ClubTournament) -> str:
    state = tournament.state
    if tournament.phase is Phase.REGISTERING:
        count = len(state.registered)
        status = dotted(
            when(tournament), ngettext("{count} entrant", "{count} entrants", count).format(count=count)
        )
    elif tournament.table:
        status = where_the_table_is(tournament)
    else:
        status = dotted(
            _("Paused") if tournament.phase is Phase.PAUSED else _("In play"),
            players_left(state),
            _("Entry is open") if state.entry_open else "",
        )
    title = dotted(buttons.name_of(tournament), _("Cash game") if tournament.plan.cash else "")
    return lines(title, status, buttons.card_link(tournament))


def saved_setups(setups: Mapping[str, Format], remark: str = "") -> Post:
    listed = [lines(bold(name), headline(rules.table_settings)) for name, rules in setups.items()]
    none = _("None is saved. Add `save_as` to `/tournament create` to keep its options under a name.")
    return Post(remark, title=_("Saved set-ups"), body=paragraphs(*listed) or none)


def cancel_question(tournament: ClubTournament) -> Post:
    name, paid = buttons.name_of(tournament), ""
    if must_have_result(tournament.state):
        question = sentences(
            _("{name} is under way, so cancelling ends it early.").format(name=name), _(_BY_CHIPS)
        )
        paid = payouts.prizes_if_ended(tournament.state)
    else:
        no_places = _("Nobody will get a place.") if tournament.state.begun else ""
        question = sentences(_("Cancel {name}?").format(name=name), no_places)
    for_good, once = Cancel(tournament.id, for_good=True), Cancel(tournament.id, for_good=False)
    answers = (
        {_("This week only"): once, _("Every week"): for_good}
        if tournament.plan.repeat
        else {_("Cancel it"): once}
    )
    return _question(question, answers, paid)


def end_question(tournament: ClubTournament) -> Post:
    question = sentences(_("End {name}?").format(name=buttons.name_of(tournament)), _(_BY_CHIPS))
    end = {_("End it"): End(tournament.id)}
    return _question(question, end, payouts.prizes_if_ended(tournament.state))


def removal_question(tournament: ClubTournament, person_id: PlayerId, paid: str) -> Post:
    remove = {_("Remove them"): Remove(tournament.id, person_id)}
    return _question(payouts.removal_question(person_id), remove, paid)


def _question(question: str, answers: Mapping[str, Press], paid: str) -> Post:
    row = [Button(label, press, ButtonStyle.danger) for label, press in answers.items()]
    return confirmation(question, row, paid)

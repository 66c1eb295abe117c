"""Builds the one card that carries a tournament or a cash game from its announcement to its end."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.words.language import N_, _, listing, ngettext, number
from bot.common.words.text import date_and_time, dotted, lines, paragraphs, plain, relative
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.words.table_rules import headline
from bot.tournaments import buttons
from bot.tournaments.rules import sign_ups
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Phase
from bot.tournaments.standings import final_standings, standing_line
from bot.tournaments.words import buy_ins, formats
from bot.tournaments.words.plans import role_mention
from engine.table.seats import PlayerId
from engine.tournament.seating import FINAL_TABLE
from engine.tournament.tournament import Hold, Tournament

_NAMES_LISTED, _WAITING_LISTED, _LEADERS, _TABLES_LISTED = 24, 10, 3, 25
_USUAL_FIELDS = 9, 18, 45, 200  # For which lengths are given, while the real one is unknown.
_CALLED_OFF = {
    CalledOff.CANCELLED: N_("A director cancelled it."),
    CalledOff.TOO_FEW: N_("Too few came: it needed {least} players, and {registered} registered."),
    CalledOff.BOT_WAS_DOWN: N_("I was offline at the starting time, and for over an hour after it."),
    CalledOff.NO_ROOM: N_("I had no room for its tables at the starting time, or for an hour after it."),
    CalledOff.DESERTED: N_("Nobody was playing."),
    CalledOff.CHANNEL_GONE: N_("Its channel was deleted."),
    CalledOff.CHANNEL_BUSY: N_("Another game had its channel for an hour, and I could not open a thread."),
    CalledOff.NO_BANKROLLS: N_("It was to be played from bankrolls, and they have been turned off."),
    CalledOff.CANNOT_AFFORD: N_("Too few of those who are in can afford the buy-in."),
}
_RESTORED = N_(
    "♻️ I was restored from a backup, so this card replaces any earlier one. "
    "Anything that happened after the backup is lost."
)
_STANDSTILLS = {
    Hold.PAUSED: N_("⏸️ Paused by a director. The clock has stopped."),
    Hold.FINISHING: N_("It ends with the hands in play, and the places go by chips."),
    Hold.RE_ENTRY: N_("Play can go on only if someone enters again."),
    Hold.BREAK: N_("☕ A break begins when every table has finished its hand."),
    Hold.DEAL: N_("🤝 The players are offered a deal. The clock has stopped."),
    Hold.EVERYONE_AWAY: N_("⏸️ Paused, because everyone is away. Press **I'm back** at your table."),
}


def card(tournament: ClubTournament) -> Post:
    """Builds a tournament's card. Final standings come without their picture."""
    post = _for_its_phase(tournament)
    return (
        replace(post, text=_(_RESTORED))
        if tournament.restored and tournament.phase is not Phase.FINISHED
        else post
    )


def _for_its_phase(tournament: ClubTournament) -> Post:
    match tournament.phase:
        case Phase.REGISTERING:
            return _registering(tournament)
        case Phase.FINISHED:
            return final_standings(tournament)
        case Phase.TABLE_OPEN:
            return _table_open(tournament)
        case Phase.TABLE_CLOSED:
            body = lines(
                date_and_time(tournament.starts_at) if tournament.starts_at else "",
                _("The table has closed."),
            )
            return Post(title=plain(tournament.plan.name), body=body, colour=SLATE)
        case Phase.CALLED_OFF:
            refunded = buy_ins.all_returned(tournament.plan.format) if tournament.state.players else ""
            planned = (
                date_and_time(tournament.starts_at) if tournament.starts_at else ""
            )  # Says which week's it was.
            body = lines(planned, _("**Called off**"), why_called_off(tournament), refunded)
            return Post(title=plain(tournament.plan.name), body=body, colour=SLATE)
        case _:
            return _in_play(tournament)


def why_called_off(tournament: ClubTournament) -> str:
    if tournament.called_off is CalledOff.TOO_FEW and not tournament.signed_up:
        return _("Nobody registered.")
    if tournament.called_off is CalledOff.BOT_WAS_DOWN and tournament.restored:
        return _("I was restored from a backup made before it started. If it was played, its result is lost.")
    return _(_CALLED_OFF[tournament.called_off or CalledOff.DESERTED]).format(
        least=tournament.plan.fewest, registered=len(sign_ups.confirmed(tournament))
    )


def next_week(tournament: ClubTournament) -> str:
    """Says that next week's is open, when a weekly tournament has been called off."""
    return _("The following week's is open for registration.") if tournament.plan.repeat else ""


def when(tournament: ClubTournament) -> str:
    if tournament.starts_at is None:
        return _("Starts when a director uses `/tournament start`")
    starts = _("Starts {time}, {countdown}").format(
        time=date_and_time(tournament.starts_at), countdown=relative(tournament.starts_at)
    )
    weekly = _("Every week, and changed for this one") if tournament.usual else _("Every week")
    return dotted(starts, weekly if tournament.plan.repeat else "")


def where_the_table_is(tournament: ClubTournament) -> str:
    channel_id = tournament.table.channel_id if tournament.table else tournament.channel_id
    return _("The table is open, in <#{channel}>.").format(channel=channel_id)


def players_left(tournament: Tournament) -> str:
    left = ngettext(
        "{count} of {players} players left", "{count} of {players} players left", len(tournament.seated)
    )
    return left.format(count=len(tournament.seated), players=tournament.players)


def table_links(tournament: ClubTournament) -> str:
    places = [
        tournament.channels[table]
        for table in sorted(tournament.state.tables)
        if table in tournament.channels
    ]
    links = [f"<#{place}>" for place in places[:_TABLES_LISTED] if place != tournament.channel_id]
    return lines(_("**Watch**"), *links) if links else ""


def likely_fields(tournament: Tournament) -> list[int]:
    """Returns the numbers of players to give a length for, the likeliest first."""
    rules = tournament.format
    if tournament.begun:
        return [tournament.players]
    known = max(tournament.players, rules.least_entrants)
    larger = sorted({min(size, rules.most_entrants) for size in _USUAL_FIELDS if size > known} - {known})
    return [known, *larger[:2]] if known > 2 or tournament.players > 1 or not larger else larger[:3]


def _registering(tournament: ClubTournament) -> Post:
    plan, state = tournament.plan, tournament.state
    row = [buttons.register(tournament), buttons.withdraw(tournament), buttons.structure(tournament)]
    if len(state.registered) > _NAMES_LISTED:
        row.append(buttons.page(tournament, _("Entrants"), 0))
    if plan.cash:
        rules = headline(plan.cash)
    else:
        rules = lines(
            formats.summary(plan.format), formats.expected_length(plan.format, likely_fields(state)[0])
        )
    return Post(
        role_mention(tournament.guild_id, plan.mention),
        title=plain(plan.name),
        body=paragraphs(when(tournament), rules, _players(tournament), _waiting_list(tournament)),
        rows=[[*row, buttons.edit(tournament)]],
    )


def _players(tournament: ClubTournament) -> str:
    plan, places = tournament.plan, tournament.with_places
    heading = _("Seats taken: {count} of {most}") if plan.cash else _("Entrants: {count} of {most}")
    nobody = (
        _("Nobody yet. Press **I'm in** to play.")
        if plan.cash
        else _("Nobody yet. Press **Register** to play.")
    )
    asked = _("Yet to agree to the buy-in: {people}").format(
        people=_names(tournament, tournament.asked, _WAITING_LISTED)
    )
    needed = _("It needs {least} players to start.").format(least=plan.fewest)
    short = not sign_ups.has_enough(tournament) and tournament.state.players < plan.fewest
    return lines(
        dotted(f"**{heading.format(count=len(places), most=plan.places)}**", buy_ins.pool(tournament.state)),
        _names(tournament, list(tournament.state.registered), _NAMES_LISTED) if places else nobody,
        asked if tournament.asked else "",
        needed if short and (places or plan.fewest > 2) else "",
    )


def _waiting_list(tournament: ClubTournament) -> str:
    waiting = tournament.waiting
    return lines(_("**Waiting list**"), _names(tournament, waiting, _WAITING_LISTED)) if waiting else ""


def _names(tournament: ClubTournament, people: Sequence[PlayerId], most: int) -> str:
    names = [plain(tournament.signed_up[who]) for who in people[:most]]
    if (others := len(people) - most) > 0:
        names.append(ngettext("{count} other", "{count} others", others).format(count=others))
    return listing(names)


def _table_open(tournament: ClubTournament) -> Post:
    latecomers = _("**I'm in** takes a free seat, or a place on the waiting list.")
    leaving = [buttons.withdraw(tournament)] if tournament.waiting else []
    return Post(
        title=plain(tournament.plan.name),
        body=paragraphs(lines(where_the_table_is(tournament), latecomers), _waiting_list(tournament)),
        rows=[
            [
                buttons.register(tournament),
                *leaving,
                buttons.my_table(tournament),
                buttons.structure(tournament),
            ]
        ],
    )


def _in_play(tournament: ClubTournament) -> Post:
    state = tournament.state
    average = state.chips // max(1, len(state.seated))
    stacks = _("Average stack {chips}").format(chips=number(average))
    field = lines(dotted(f"**{players_left(state)}**", _stage(state)), stacks, formats.paid_places(state))
    return Post(
        title=plain(tournament.plan.name),
        body=paragraphs(
            _clock(tournament),
            field,
            _leaders(tournament),
            table_links(tournament),
        ),
        rows=[
            [
                buttons.my_table(tournament),
                buttons.page(tournament, _("Standings"), 0),
                buttons.structure(tournament),
            ],
            _ways_in(tournament),
        ],
    )


def _leaders(tournament: ClubTournament) -> str:
    """Lists the chip leaders, once some chips have changed hands."""
    seated = [each for each in tournament.state.standings() if each.seated]
    if len({each.stack for each in seated}) < 2:
        return ""
    return lines(_("**Leaders**"), *(standing_line(tournament, each) for each in seated[:_LEADERS]))


def _clock(tournament: ClubTournament) -> str:
    state, ends = tournament.state, tournament.clock_ends
    rules, level, standstill = state.format, state.level, state.standstill
    now = _("**Level {level}: {blinds}**").format(level=level + 1, blinds=formats.blinds_at(rules, level))
    if standstill and not state.clock.on_break and rules.break_after(level):
        following = _("Next: a break, then {blinds}")
    elif ends is None or standstill:
        following = _("Next: {blinds}")
    elif rules.break_after(level):
        following = _("Next: a break {countdown}, then {blinds}")
    else:
        following = _("Next: {blinds} {countdown}")
    countdown = "" if ends is None else relative(ends)
    status = _(_STANDSTILLS[standstill]) if standstill else ""
    if standstill and countdown:
        status = _("☕ On a break. Play goes on {countdown}.").format(countdown=countdown)
    following = following.format(blinds=formats.blinds_at(rules, level + 1), countdown=countdown)
    return lines(
        status,
        now,
        following if state.next_stakes else "",
        formats.entry_rules(rules) if state.entry_open else "",
    )


def _stage(tournament: Tournament) -> str:
    if tournament.round:
        return _("Hand for hand")
    return _("Final table") if tournament.had_many_tables and FINAL_TABLE in tournament.tables else ""


def _ways_in(tournament: ClubTournament) -> list[Button]:
    state = tournament.state
    late = [buttons.register(tournament)] if state.entry_open else []
    return [*late, buttons.add_on(tournament)] if state.add_on_open else late

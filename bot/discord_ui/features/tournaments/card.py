"""Builds the one card that carries a night from its announcement to its standings."""

from dataclasses import replace

from bot.discord_ui.delivery.buttons import Button
from bot.discord_ui.delivery.posts import SLATE, Post
from bot.discord_ui.features.tournaments import buttons
from bot.discord_ui.features.tournaments.standings import final_standings, standing_line
from bot.domain.tournaments.night import CalledOff, Night, Phase
from bot.words.language import N_, _, listing, ngettext, number
from bot.words.text import date_and_time, dotted, lines, paragraphs, plain, relative
from bot.words.tournaments import buy_ins, formats
from engine.tournament.seating import FINAL_TABLE
from engine.tournament.tournament import Hold, Tournament

_NAMES_LISTED, _LEADERS, _TABLES_LISTED = 24, 3, 25
_USUAL_FIELDS = 9, 18, 45, 200  # For which lengths are given, while the real one is unknown.
_CALLED_OFF = {
    CalledOff.CANCELLED: N_("A director cancelled it."),
    CalledOff.TOO_FEW: N_("Too few came: it needed {least} players, and {registered} registered."),
    CalledOff.BOT_WAS_DOWN: N_("I was offline at the starting time, and for over an hour after it."),
    CalledOff.NO_ROOM: N_("I had no room for its tables at the starting time, or for an hour after it."),
    CalledOff.DESERTED: N_("Nobody was playing."),
    CalledOff.CHANNEL_GONE: N_("Its channel was deleted."),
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
    Hold.EVERYONE_AWAY: N_("⏸️ Paused, because everyone is away. Press **I'm back** at your table."),
}


def card(night: Night) -> Post:
    """Builds a tournament's card. Final standings come without their picture."""
    post = _for_its_phase(night)
    return replace(post, text=_(_RESTORED)) if night.restored and night.phase is not Phase.FINISHED else post


def _for_its_phase(night: Night) -> Post:
    match night.phase:
        case Phase.REGISTERING:
            return _registering(night)
        case Phase.FINISHED:
            return final_standings(night)
        case Phase.CALLED_OFF:
            refunded = buy_ins.all_returned(night.plan.format) if night.tournament.players else ""
            planned = date_and_time(night.starts_at) if night.starts_at else ""  # Says which week's it was.
            body = lines(planned, _("**Called off**"), why_called_off(night), refunded)
            return Post(title=plain(night.plan.name), body=body, colour=SLATE)
        case _:
            return _in_play(night)


def why_called_off(night: Night) -> str:
    tournament = night.tournament
    if night.called_off is CalledOff.TOO_FEW and not tournament.registered:
        return _("Nobody registered.")
    if night.called_off is CalledOff.BOT_WAS_DOWN and night.restored:
        return _("I was restored from a backup made before it started. If it was played, its result is lost.")
    return _(_CALLED_OFF[night.called_off or CalledOff.DESERTED]).format(
        least=tournament.format.least_entrants, registered=len(tournament.registered)
    )


def next_week(night: Night) -> str:
    """Says that next week's is open, when a weekly tournament has been called off."""
    return _("The following week's is open for registration.") if night.plan.repeat else ""


def when(night: Night) -> str:
    if night.starts_at is None:
        return _("Starts when a director uses `/tournament start`")
    starts = _("Starts {time}, {countdown}").format(
        time=date_and_time(night.starts_at), countdown=relative(night.starts_at)
    )
    return dotted(starts, _("Every week") if night.plan.repeat else "")


def players_left(tournament: Tournament) -> str:
    left = ngettext(
        "{count} of {players} players left", "{count} of {players} players left", len(tournament.seated)
    )
    return left.format(count=len(tournament.seated), players=tournament.players)


def table_links(night: Night) -> str:
    places = [night.channels[table] for table in sorted(night.tournament.tables) if table in night.channels]
    links = [f"<#{place}>" for place in places[:_TABLES_LISTED] if place != night.channel_id]
    return lines(_("**Watch**"), *links) if links else ""


def likely_fields(tournament: Tournament) -> list[int]:
    """Returns the numbers of players to give a length for, the likeliest first."""
    rules = tournament.format
    if tournament.begun:
        return [tournament.players]
    known = max(tournament.players, rules.least_entrants)
    larger = sorted({min(size, rules.most_entrants) for size in _USUAL_FIELDS if size > known} - {known})
    return [known, *larger[:2]] if known > 2 or tournament.players > 1 or not larger else larger[:3]


def _registering(night: Night) -> Post:
    tournament, rules = night.tournament, night.tournament.format
    names = [plain(name) for name in tournament.registered.values()]
    row = [buttons.register(night), buttons.withdraw(night), buttons.structure(night)]
    if (others := len(names) - _NAMES_LISTED) > 0:
        names[_NAMES_LISTED:] = [ngettext("{count} other", "{count} others", others).format(count=others)]
        row.append(buttons.page(night, _("Entrants"), 0))
    heading = _("Entrants: {count} of {most}").format(
        count=len(tournament.registered), most=rules.most_entrants
    )
    needed = _("It needs {least} players to start.").format(least=rules.least_entrants)
    entrants = lines(
        dotted(f"**{heading}**", buy_ins.pool(tournament)),
        listing(names) or _("Nobody yet. Press **Register** to play."),
        needed if (names or rules.least_entrants > 2) and tournament.players < rules.least_entrants else "",
    )
    length = formats.expected_length(rules, likely_fields(tournament)[0])
    return Post(
        title=plain(night.plan.name),
        body=paragraphs(when(night), lines(formats.summary(rules), length), entrants),
        rows=[row],
    )


def _in_play(night: Night) -> Post:
    tournament = night.tournament
    average = tournament.chips // max(1, len(tournament.seated))
    stacks = _("Average stack {chips}").format(chips=number(average))
    field = lines(
        dotted(f"**{players_left(tournament)}**", _stage(tournament)), stacks, formats.paid_places(tournament)
    )
    return Post(
        title=plain(night.plan.name),
        body=paragraphs(
            _clock(night),
            field,
            _leaders(night),
            table_links(night),
        ),
        rows=[
            [buttons.my_table(night), buttons.page(night, _("Standings"), 0), buttons.structure(night)],
            _ways_in(night),
        ],
    )


def _leaders(night: Night) -> str:
    """Lists the chip leaders, once some chips have changed hands."""
    seated = [each for each in night.tournament.standings() if each.seated]
    if len({each.stack for each in seated}) < 2:
        return ""
    return lines(_("**Leaders**"), *(standing_line(night, each) for each in seated[:_LEADERS]))


def _clock(night: Night) -> str:
    tournament, ends = night.tournament, night.clock_ends
    rules, level, standstill = tournament.format, tournament.level, tournament.standstill
    now = _("**Level {level}: {blinds}**").format(level=level + 1, blinds=formats.blinds_at(rules, level))
    if standstill and not tournament.clock.on_break and rules.break_after(level):
        following = _("Next: a break, then {blinds}")
    elif ends is None or standstill:
        following = _("Next: {blinds}")
    elif rules.break_after(level):
        following = _("Next: a break {countdown}, then {blinds}")
    else:
        following = _("Next: {blinds} {countdown}")
    countdown = "" if ends is None else relative(ends)
    state = _(_STANDSTILLS[standstill]) if standstill else ""
    if standstill and countdown:
        state = _("☕ On a break. Play goes on {countdown}.").format(countdown=countdown)
    following = following.format(blinds=formats.blinds_at(rules, level + 1), countdown=countdown)
    return lines(
        state,
        now,
        following if tournament.next_stakes else "",
        formats.entry_rules(rules) if tournament.entry_open else "",
    )


def _stage(tournament: Tournament) -> str:
    if tournament.round:
        return _("Hand for hand")
    return _("Final table") if tournament.had_many_tables and FINAL_TABLE in tournament.tables else ""


def _ways_in(night: Night) -> list[Button]:
    tournament = night.tournament
    late = [buttons.register(night)] if tournament.entry_open else []
    return [*late, buttons.add_on(night)] if tournament.add_on_open else late

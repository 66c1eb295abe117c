"""Describes a tournament's format in words: its rules, its levels, how long it takes, and what is wrong with
it.
"""

from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _, listing, ngettext, number, percent
from bot.common.words.text import dotted, lines
from bot.table.words.table_rules import headline
from bot.tournaments.words import buy_ins
from engine.rules.blinds import ante_for
from engine.rules.settings import Ante
from engine.tournament.format import Format, FormatProblem
from engine.tournament.tournament import Tournament

_PROBLEMS = {
    FormatProblem.BLIND_LIST: N_(
        "Neither blind may go down from one level to the next, or be more than all the chips there can be."
    ),
    FormatProblem.ENTRANTS: N_(
        "`max_players` is {most}, so neither `min_players` nor `fill_to` can be more than that."
    ),
    FormatProblem.NEEDS_LATE_ENTRY: N_(
        "Re-entries and the add-on last only while entry is open. Set `late_entry` to 1 or more, "
        "or set both of them to 0."
    ),
    FormatProblem.PAID_PLACES: N_("`max_players` is {most}, so no more places than that can be paid."),
    FormatProblem.BUY_IN: N_("Computer players cannot pay a buy-in. Set `fill_to` to 0, or have no buy-in."),
    FormatProblem.BOUNTY: N_("A bounty is a part of the buy-in, so `buy_in` must be more than `bounty`."),
}
_OUT_OF_RANGE = N_("One of those options is out of its range. Choose from what Discord offers for each.")
_SHARES_LISTED = 5
_ROUNDED_TO = 5  # Minutes.


def format_problem(problem: FormatProblem, rules: Format) -> str:
    return _(_PROBLEMS.get(problem, _OUT_OF_RANGE)).format(most=number(rules.most_entrants))


def summary(rules: Format) -> str:
    """Says what someone needs to know before they register."""
    tables = _("Tables of {seats}").format(seats=rules.settings.seats)
    computers = _("Computer players fill up to {players} seats").format(players=rules.fill_to)
    return lines(
        headline(rules.table_settings), tables, computers if rules.fill_to else "", entry_rules(rules)
    )


def entry_rules(rules: Format) -> str:
    return lines(_late_entry(rules), buy_ins.price(rules))


def _late_entry(rules: Format) -> str:
    if not rules.late_levels:
        return _("No late entry")
    again = ngettext("{count} re-entry", "{count} re-entries", rules.re_entries)
    extras = dotted(
        again.format(count=rules.re_entries) if rules.re_entries else "",
        _("Add-on of {chips}").format(chips=count_chips(rules.add_on)) if rules.add_on else "",
    )
    return lines(_("Late entry through level {level}").format(level=rules.late_levels), extras)


def blinds_at(rules: Format, level: int) -> str:
    stakes = rules.stakes(level)
    blinds = f"{number(stakes.small_blind)}/{number(stakes.big_blind)}"
    if rules.settings.ante is Ante.NONE:
        return blinds
    ante = ante_for(rules.settings.ante, stakes.big_blind)
    return _("{blinds}, ante {ante}").format(blinds=blinds, ante=number(ante))


def levels(rules: Format, count: int, current: int | None = None) -> str:
    """Lists the levels, each with the hours and minutes at which it begins, and the breaks between them."""
    rows, minutes = [], 0
    for level in range(count):
        row = _("Level {level}: {blinds}").format(level=level + 1, blinds=blinds_at(rules, level))
        rows.append(f"`{minutes // 60}:{minutes % 60:02}` " + (f"**{row}**" if level == current else row))
        minutes += rules.settings.minutes_per_level
        if rules.break_after(level) and level + 1 < count:
            rest = _("Break of {length}").format(length=duration(rules.break_minutes))
            rows.append(dotted(f"☕ {rest}", _("Add-on") if rules.add_on_after(level) else ""))
            minutes += rules.break_minutes
        if level + 1 == rules.late_levels:
            rows.append(_("🔒 Entry closes"))
    return lines(*rows)


def expected_length(rules: Format, players: int) -> str:
    minutes = max(1, round(rules.expected_minutes(players) / _ROUNDED_TO)) * _ROUNDED_TO
    return ngettext(
        "About {length} with {count} player", "About {length} with {count} players", players
    ).format(length=duration(minutes), count=players)


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    wording = (
        _("{hours} h {minutes} min") if hours and minutes else _("{hours} h") if hours else _("{minutes} min")
    )
    return wording.format(hours=hours, minutes=minutes)


def paid_places(tournament: Tournament) -> str:
    """States the pool and the paid places, or nothing where there is no buy-in."""
    if not tournament.format.buy_in:
        return ""
    return dotted(buy_ins.pool(tournament), _places_and_shares(tournament))


def _places_and_shares(tournament: Tournament) -> str:
    """States the paid places and their shares.

    Until the start, the field is too uncertain to give the shares.
    """
    paid = tournament.paid_places if tournament.begun else tournament.format.paid_places
    if not paid:
        return _("The paid places go by the number of entries")
    places = ngettext("{count} place is paid", "{count} places are paid", paid).format(count=paid)
    if not tournament.begun or not 1 < paid <= _SHARES_LISTED:
        return places
    return dotted(places, listing([percent(float(share)) for share in tournament.shares]))

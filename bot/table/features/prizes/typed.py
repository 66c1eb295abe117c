"""Writes and reads the lines in which a player types a deal's amounts."""

from collections.abc import Mapping

from bot.common.errors import Declined
from bot.common.words.language import _, listing, number
from bot.common.words.text import bold, one_line, sentences
from bot.common.words.typed.amounts import AmountError, parse_amount
from engine.table.names import look_of
from engine.table.seats import PlayerId
from engine.tournament import deals
from engine.tournament.offers import Basis
from engine.tournament.tournament import Tournament

_BETWEEN = " :=,·–"  # What may stand between a name and its amount.
_QUOTED = 60  # Characters of a line that is not understood.


def to_edit(tournament: Tournament) -> str:
    """Returns the amounts on offer, or else the model's, for the player to change."""
    offer, names = tournament.talks.offer, _names(tournament)
    amounts = (offer and offer.amounts) or deals.figures(tournament, Basis.ICM)
    return "\n".join(f"{names[who]}: {chips}" for who, chips in amounts.items())


def read_amounts(typed: str, tournament: Tournament) -> dict[PlayerId, int]:
    """Reads a name and an amount from each line. The amounts go by name, since the order of stacks moves."""
    names, total = _names(tournament), deals.at_stake(tournament)
    amounts: dict[PlayerId, int] = {}
    for line in filter(None, map(one_line, typed.splitlines())):
        who, rest = _whose(line, names)
        if who in amounts:
            raise Declined(_("{name} has two lines. Give each player one.").format(name=bold(names[who])))
        try:
            amounts[who] = parse_amount(rest.removeprefix(" - ").lstrip(_BETWEEN))
        except AmountError as error:
            where = _("I cannot read the amount for {name}.").format(name=bold(names[who]))
            raise Declined(sentences(where, str(error))) from None
    if missing := [bold(name) for who, name in names.items() if who not in amounts]:
        words = _("There is no amount for {names}. Everyone still in needs one, which may be 0.")
        raise Declined(words.format(names=listing(missing)))
    if (given := sum(amounts.values())) != total:
        words = _("Those add up to {given}, and there is {total} to share.")
        raise Declined(words.format(given=number(given), total=number(total)))
    return amounts


def _names(tournament: Tournament) -> dict[PlayerId, str]:
    return {player.id: player.name for player in tournament.seated}


def _whose(line: str, names: Mapping[PlayerId, str]) -> tuple[PlayerId, str]:
    """Returns the player with the longest name that begins the line, and what follows the name."""
    text, looks = look_of(line), {who: look_of(name).strip() for who, name in names.items()}
    for who, name in sorted(looks.items(), key=lambda each: -len(each[1])):
        if text.startswith(name) and (rest := text[len(name) :])[:1] in _BETWEEN:
            return who, rest
    words = _("{line} does not begin with the name of a player who is still in.")
    raise Declined(words.format(line=bold(line[:_QUOTED])))

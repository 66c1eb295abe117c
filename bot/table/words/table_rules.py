"""Describes a table's settings, as the lines that say what game it is."""

from bot.common.words.language import N_, _, ngettext, number
from bot.common.words.text import dotted, lines
from bot.table.rules.play.schedule import TIME_BANK
from bot.table.words.bankroll import price
from bot.table.words.table_options import TABLE_OPTIONS, value_name
from engine.rules.settings import Ante, Difficulty, House, Mode, Settings
from engine.rules.state import Structure

_KINDS = {
    (Structure.NO_LIMIT, Mode.TOURNAMENT): N_("**No-limit tournament**"),
    (Structure.POT_LIMIT, Mode.TOURNAMENT): N_("**Pot-limit tournament**"),
    (Structure.LIMIT, Mode.TOURNAMENT): N_("**Limit tournament**"),
    (Structure.NO_LIMIT, Mode.CASH): N_("**No-limit cash game**"),
    (Structure.POT_LIMIT, Mode.CASH): N_("**Pot-limit cash game**"),
    (Structure.LIMIT, Mode.CASH): N_("**Limit cash game**"),
}
_ANTES = {
    Ante.EQUAL: N_("Equal antes: everyone pays a tenth of the big blind"),
    Ante.BIG_BLIND: N_("Big blind ante: the big blind pays it for the table"),
}
_HOUSES = {
    House.SIMPLE: N_("Simple house rules: every hand is shown at a showdown"),
    House.CARDROOM: N_("Cardroom house rules: losing hands are mucked; burn cards; dead button"),
}
_DIFFICULTIES = {
    Difficulty.EASY: N_("Easy computer players: they make a beginner's mistakes"),
    Difficulty.HARD: N_("Hard computer players: they play their best"),
}


def headline(settings: Settings) -> str:
    allowed = settings.buy_in_range
    stacks = _("buy in for {least} to {most}") if settings.has_buy_in_range else _("{chips} chips each")
    chips = stacks.format(
        chips=number(settings.chips), least=number(allowed.start), most=number(allowed.stop - 1)
    )
    return lines(
        dotted(_(_KINDS[settings.structure, settings.mode]), chips), _blinds(settings), price(settings)
    )


def table_rules(settings: Settings) -> str:
    doubled = _("Doubled late bets: the least bet is two big blinds on the turn and river")
    clock = _("{seconds} seconds a turn and a time bank of {bank}, with two or more people")
    coached = _("Coaching is on: Hint and Review give private advice")
    return lines(
        headline(settings),
        _(_ANTES[settings.ante]) if settings.ante in _ANTES else "",
        doubled if settings.doubled_late_bets else "",
        _(_HOUSES[settings.house]),
        _(_DIFFICULTIES[settings.difficulty]) if settings.difficulty in _DIFFICULTIES else "",
        *(
            _(option.when_on).format(value=value_name(option, value))
            for option in TABLE_OPTIONS
            if option.when_on and option.applies_to(settings) and (value := option.value_in(settings))
        ),
        clock.format(seconds=settings.clock, bank=TIME_BANK) if settings.clock else _("No turn clock"),
        coached if settings.coaching else _("Coaching is off until the game ends"),
    )


def _blinds(settings: Settings) -> str:
    every = settings.minutes_per_level or settings.hands_per_level
    if not settings.blinds_rise:
        line = _("Blinds {blinds}, fixed")
    elif settings.minutes_per_level:
        line = ngettext(
            "Blinds {blinds}, rising every {n} minute", "Blinds {blinds}, rising every {n} minutes", every
        )
    else:
        line = ngettext(
            "Blinds {blinds}, rising every {n} hand", "Blinds {blinds}, rising every {n} hands", every
        )
    return line.format(blinds=f"{number(settings.small_blind)}/{number(settings.big_blind)}", n=number(every))

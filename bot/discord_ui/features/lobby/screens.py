"""The lobby, which stays in the channel as the record of the game's rules."""

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import SLATE, Post
from bot.domain.session import PublicView
from bot.words.language import N_, _, ngettext, number
from bot.words.text import bold, dotted, lines, paragraphs
from engine.rules.settings import Ante, Difficulty, House, Mode, Settings
from engine.rules.state import Structure
from engine.strategy.characters import CHARACTERS
from engine.table.seats import Occupant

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
_STYLES = {
    "careful": N_("computer, careful"),
    "steady": N_("computer, steady"),
    "bold": N_("computer, bold"),
    "curious": N_("computer, curious"),
    "sharp": N_("computer, sharp"),
    "stubborn": N_("computer, stubborn"),
    "patient": N_("computer, patient"),
    "pushy": N_("computer, pushy"),
    "sly": N_("computer, sly"),
}


def lobby(view: PublicView) -> Post:
    game, title = view.game, _("Texas Hold'em")
    if game.begun:
        body = paragraphs(_rules(game.settings), _("The game has begun."))
        return Post(title=title, body=body, footer=_("Game {number}").format(number=view.id))
    if game.ending:
        body = _("This lobby has closed. Open another with `/holdem start`.")
        return Post(title=title, body=body, colour=SLATE)
    seated, seats = len(game.seated), game.settings.seats
    has_computers = seated > len(game.people)
    heading = _("Players ({seated} of {seats})").format(seated=seated, seats=seats)
    return Post(
        title=title,
        body=paragraphs(
            _rules(game.settings),
            _("Each friend who joins takes the seat of a computer player.") if has_computers else "",
        ),
        fields=[(heading, lines(*(dotted(bold(who.name), _role(view, who)) for who in game.seated)))],
        footer=_("Play chips only. Your cards come by DM, which /holdem settings can turn off."),
        rows=[
            [
                Button(_("Join"), Press(Verb.JOIN, view.id), ButtonStyle.primary),
                Button(_("Leave"), Press(Verb.LEAVE, view.id)),
                Button(_("Deal"), Press(Verb.DEAL, view.id), ButtonStyle.success),
                Button(_("How to play"), Press(Verb.GUIDE)),
            ],
            [
                Button(_("Add computer"), Press(Verb.ADD_COMPUTER, view.id), enabled=seated < seats),
                Button(_("Remove computer"), Press(Verb.REMOVE_COMPUTER, view.id), enabled=has_computers),
            ],
        ],
    )


def _role(view: PublicView, player: Occupant) -> str:
    if player.computer:
        return _(_STYLES[CHARACTERS[player.name].style])
    return _("host") if player.id == view.host else ""


def _rules(settings: Settings) -> str:
    chips = _("{chips} chips each").format(chips=number(settings.chips))
    doubled = _("Doubled late bets: the least bet is two big blinds on the turn and river")
    clock = _("{seconds} seconds a turn, with two or more people").format(seconds=settings.clock)
    coached = _("Coaching is on: Hint and Review give private advice")
    return lines(
        dotted(_(_KINDS[settings.structure, settings.mode]), chips),
        _blinds(settings),
        _(_ANTES[settings.ante]) if settings.ante in _ANTES else "",
        doubled if settings.doubled_late_bets else "",
        _(_HOUSES[settings.house]),
        _(_DIFFICULTIES[settings.difficulty]) if settings.difficulty in _DIFFICULTIES else "",
        clock if settings.clock else _("No turn clock"),
        coached if settings.coaching else _("Coaching is off until the game ends"),
    )


def _blinds(settings: Settings) -> str:
    every = settings.minutes_per_level or settings.hands_per_level
    if settings.mode is Mode.CASH:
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

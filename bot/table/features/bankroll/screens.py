"""Builds a person's chips, the rich list, and the ledger as a file."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.common.words.counts import count_chips
from bot.common.words.language import N_, _, ngettext, number, ordinal, signed
from bot.common.words.text import bold_names, dotted, lines, paragraphs, plain, relative
from bot.discord_io.outgoing.buttons import Button, Dismiss, Press
from bot.discord_io.outgoing.posts import GOLD, Post
from bot.discord_io.outgoing.spreadsheets import Cell, person_cell, spreadsheet, time_cell
from bot.table.rules.bankroll.accounts import FLOOR, STARTING_BALANCE, Movement, MovementKind, Occasion
from bot.table.storage.bankroll.bank import Fortune, Statement

PLAY_CHIPS = N_("These are play chips. They cannot be bought, sent or redeemed.")

_KINDS = {
    MovementKind.GRANT: N_("Grant"),
    MovementKind.BUY_IN: N_("Buy-in"),
    MovementKind.CASH_OUT: N_("Cash-out"),
    MovementKind.PRIZE: N_("Prize"),
    MovementKind.REFUND: N_("Refund"),
}
_OCCASIONS = {
    Occasion.START: N_("Starting balance"),
    Occasion.TOP_UP: N_("Daily top-up"),
    Occasion.MODERATOR: N_("By a moderator"),
    Occasion.AFRESH: N_("Fresh start"),
    Occasion.FORGOTTEN: N_("Account closed"),
}


class MyChips(Press, custom_id="0:0:chips:0"):
    """Shows a person their balance."""


class TopUp(Press, custom_id="0:0:top-up:0"):
    """Tops up a low balance."""


class RichList(Press, custom_id="0:0:rich:0"):
    """Shows the server's largest balances."""


class StartAfresh(Press, custom_id="0:0:afresh:{command_id}"):
    """Resets every balance. It names the command that asked, so that a second press does nothing."""

    command_id: int


class EarlierRows(Press, custom_id="0:0:ledger:{before}"):
    """Exports the ledger's rows before a given one."""

    before: int


def own_chips(statement: Statement, now: float, news: str = "") -> Post:
    account, short = statement.account, statement.account.short_of_floor(statement.in_play)
    buttons = [Button(_("Rich list"), RichList())]
    offer = ""
    if short and account.next_top_up <= now:
        offer = _("You are low on chips. Once a day, **Top up** brings you back to {floor}.")
        buttons.insert(0, Button(_("Top up"), TopUp(), ButtonStyle.success))
    elif short:
        offer = _("You have had today's top-up. The next is ready {when}.")
    waiting = _("You were forgotten lately, so your starting balance comes {when}.")
    return Post(
        news,
        title=_("Your chips"),
        body=paragraphs(
            lines(
                _("Balance: **{chips}**").format(chips=number(account.balance)),
                _("On tables: **{chips}**").format(chips=number(statement.in_play)),
            ),
            waiting.format(when=relative(account.start_due)) if account.start_due else "",
            offer.format(floor=number(FLOOR), when=relative(account.next_top_up)),
            lines(_("**Recent movements**"), *map(_line, statement.recent)) if statement.recent else "",
        ),
        footer=_(PLAY_CHIPS),
        rows=[buttons],
    )


def rich_list(fortunes: Sequence[Fortune]) -> Post:
    names = bold_names({each.user_id: each.name for each in fortunes})
    listed = (dotted(ordinal(each.rank), names[each.user_id], count_chips(each.chips)) for each in fortunes)
    return Post(
        title=_("Rich list"),
        body=paragraphs(lines(*listed), _("Chips on tables count too.")),
        footer=_(PLAY_CHIPS),
        colour=GOLD,
        rows=[[Button(_("My chips"), MyChips())]],
    )


def confirm_afresh(command_id: int) -> Post:
    question = _(
        "Put everyone's balance back to {chips}? This cannot be undone. The ledger keeps what went before."
    )
    buttons = [
        Button(_("Start afresh"), StartAfresh(command_id), ButtonStyle.danger),
        Button(_("Back"), Dismiss()),
    ]
    return Post(question.format(chips=number(STARTING_BALANCE)), rows=[buttons])


def ledger_file(movements: Sequence[Movement], zone: str, *, more: bool) -> Post:
    """Builds the ledger as a spreadsheet. `movements` come latest first."""
    heading = [
        *(_("Row"), _("Time ({zone})").format(zone=zone), _("Account"), _("Name"), _("Discord")),
        *(_("Kind"), _("Chips"), _("For"), _("Moderator"), _("Reason")),
    ]
    rows = [_row(movement, zone) for movement in reversed(movements)]
    first, last = movements[-1].id, movements[0].id
    told = ngettext("This file has {count} row.", "This file has {count} rows.", len(rows))
    return Post(
        told.format(count=number(len(rows))),
        file=spreadsheet(f"ledger-{first}-{last}", [heading, *rows]),
        rows=[[Button(_("Earlier rows"), EarlierRows(first))]] if more else [],
    )


def _line(movement: Movement) -> str:
    kind = "" if movement.occasion else _(_KINDS[movement.kind])
    chips = f"**{signed(movement.chips)}**"
    return dotted(chips, kind, _what_for(movement), plain(movement.reason), relative(movement.at))


def _row(movement: Movement, zone: str) -> list[Cell]:
    whose: list[Cell] = [movement.account_id, movement.name or _("Anonymous"), person_cell(movement.user_id)]
    what: list[Cell] = [_(_KINDS[movement.kind]), movement.chips, _what_for(movement)]
    return [movement.id, time_cell(movement.at, zone), *whose, *what, movement.moderator, movement.reason]


def _what_for(movement: Movement) -> str:
    if movement.occasion:
        return _(_OCCASIONS[movement.occasion])
    if movement.venue.tournament_id:
        return _("Tournament {number}").format(number=movement.venue.tournament_id)
    return _("Game {number}").format(number=movement.venue.game_id)

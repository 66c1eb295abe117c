"""Handles `/club chips` for everyone, and `/club grant`, `afresh` and `ledger` for those in charge."""

import asyncio
from collections.abc import Callable

from discord import User
from discord.app_commands import Range, describe

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import N_, _, number, signed
from bot.common.words.text import one_line, tidy
from bot.discord_io.incoming.permissions import may_organise
from bot.discord_io.incoming.routes import button, command
from bot.table.features.bankroll.screens import (
    EarlierRows,
    MyChips,
    RichList,
    StartAfresh,
    TopUp,
    confirm_afresh,
    ledger_file,
    own_chips,
    rich_list,
)
from bot.table.requests.request import Request
from bot.table.rules.bankroll.accounts import STARTING_BALANCE, CannotAfford, Order
from bot.table.storage.bankroll.bank import Bank
from bot.table.storage.clubs import Clubs

RICHEST = 10
MOST_GRANTED, LONGEST_REASON = 1_000_000_000, 100
ROWS_A_FILE = 10_000  # Inside Discord's upload limit, even if every row has the longest names and reason.
_BUTTON_DIGITS = 10**18  # A button's number holds this much of an id.


class BankrollHandlers:
    def __init__(self, bank: Bank, clubs: Clubs, now: Callable[[], float]) -> None:
        self._bank, self._clubs, self._now = bank, clubs, now

    @command("club chips", N_("Your balance of play chips, the daily top-up and the rich list"))
    @button(MyChips)
    async def chips(self, request: Request) -> None:
        await self._require_bankrolls(request)
        await self._show_chips(request)

    @button(TopUp)
    async def top_up(self, request: Request) -> None:
        await self._require_bankrolls(request)
        zone = (await self._clubs.get(request.guild_id)).zone
        given = await self._bank.top_up(request.guild_id, request.user.id, request.user.name, zone)
        news = _("Your top-up is {chips}.") if given else _("No top-up is due.")
        await self._show_chips(request, news.format(chips=signed(given)))

    @button(RichList)
    async def rich_list(self, request: Request) -> None:
        await self._require_bankrolls(request)
        await request.update(rich_list(await self._bank.richest(request.guild_id, RICHEST, request.user.id)))

    @command("club grant", N_("Give someone play chips, or take some away (Manage Messages)"))
    @describe(
        player=N_("Whose balance to change"),
        chips=N_("How many to give. A negative number takes them"),
        reason=N_("Why. It is kept in the ledger, and they can read it"),
    )
    async def grant(
        self,
        request: Request,
        player: User,
        chips: Range[int, -MOST_GRANTED, MOST_GRANTED],
        reason: Range[str, 1, LONGEST_REASON],
    ) -> None:
        await self._require_moderator(request)
        if player.bot:
            raise Declined(_("A bot has no bankroll. Choose a person."))
        if not chips:
            raise Declined(_("That would change nothing. Give a number of chips, or a negative one to take."))
        order = _order(request, request.interaction.id, one_line(reason))
        if not order.reason:
            raise Declined(_("Give a reason, which is kept with the grant."))
        try:
            balance = await self._bank.grant(
                request.guild_id, player.id, tidy(player.display_name), chips, order
            )
        except CannotAfford as short:
            refusal = _("<@{person}> has a balance of {balance}, so that is the most that you can take.")
            raise Declined(refusal.format(person=player.id, balance=number(short.balance))) from None
        done = _("The balance of <@{person}> has changed by {chips}, and is now {balance}.")
        await request.reply(done.format(person=player.id, chips=signed(chips), balance=number(balance)))

    @command("club afresh", N_("Put everyone back to the starting balance (Manage Messages)"))
    async def ask_to_start_afresh(self, request: Request) -> None:
        await self._require_moderator(request)
        await request.reply(confirm_afresh(request.interaction.id % _BUTTON_DIGITS))

    @button(StartAfresh)
    async def start_afresh(self, request: Request, press: StartAfresh) -> None:
        await self._require_moderator(request)
        await self._bank.start_afresh(request.guild_id, _order(request, press.command_id))
        done = _("Everyone has started afresh, with a balance of {chips}.")
        await request.update(done.format(chips=number(STARTING_BALANCE)))

    @command("club ledger", N_("Every movement of chips, as a spreadsheet (organisers and moderators)"))
    async def ledger(self, request: Request) -> None:
        await self.export(request, EarlierRows(before=0))

    @button(EarlierRows)
    async def export(self, request: Request, press: EarlierRows) -> None:
        """Exports the ledger. It works with bankrolls off too, since the ledger is kept."""
        club = await self._clubs.get(request.guild_id)
        if not (request.user.moderator or may_organise(request.interaction, club)):
            raise Declined(
                _("Only an organiser or a moderator can export the ledger. `/club chips` has your own part.")
            )
        with request.heavy_work():
            rows = await self._bank.movements(request.guild_id, ROWS_A_FILE + 1, before=press.before)
            if not rows:
                raise Declined(_("No chips have moved in this server yet, so the ledger is empty."))
            more = len(rows) > ROWS_A_FILE
            await request.reply(
                await asyncio.to_thread(ledger_file, rows[:ROWS_A_FILE], club.zone, more=more)
            )

    async def _show_chips(self, request: Request, news: str = "") -> None:
        statement = await self._bank.statement(request.guild_id, request.user.id, request.user.name)
        await request.update(own_chips(statement, self._now(), news))

    async def _require_bankrolls(self, request: Request) -> None:
        if not (await self._clubs.get(request.guild_id)).bankroll:
            raise Denied(Denial.NO_BANKROLLS)

    async def _require_moderator(self, request: Request) -> None:
        if not (request.user.moderator or request.interaction.permissions.manage_guild):
            raise Declined(_("Only someone with Manage Messages can change a balance. Ask a moderator."))
        await self._require_bankrolls(request)


def _order(request: Request, order_id: int, reason: str = "") -> Order:
    return Order(order_id, request.user.id, request.user.name, reason)

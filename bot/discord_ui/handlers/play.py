"""A player's turn."""

from typing import Any

import discord

from bot.discord_ui.amounts import AmountError, parse_amount
from bot.discord_ui.buttons import Press, Verb
from bot.discord_ui.refusals import Told, legal_range
from bot.discord_ui.request import Request
from bot.discord_ui.router import on
from bot.discord_ui.screens.sizing import confirm_fold, named_sizes, sizing_panel
from bot.storage.records import Table
from bot.tables import moves
from engine.rules.betting import Legal, legal_actions
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.state import CALL, CHECK, FOLD, Action, Hand, Kind


async def _turn(request: Request) -> tuple[Table, Hand, Legal]:
    table = await request.table()
    hand = moves.check_turn(table, request.asker.id, request.press.turn).hand
    return table, hand, legal_actions(hand)


async def _play(request: Request, action: Action) -> None:
    await request.apply(lambda table: moves.play(table, request.asker.id, request.press.turn, action))
    await request.dismiss()


@on(Verb.CHECK, Verb.CALL, Verb.FOLD_ANYWAY, Verb.WAGER)
async def play(request: Request) -> None:
    simple = {Verb.CHECK: CHECK, Verb.CALL: CALL, Verb.FOLD_ANYWAY: FOLD}
    await _play(request, simple.get(request.press.verb, Action(Kind.RAISE, request.press.number)))


@on(Verb.FOLD)
async def fold(request: Request) -> None:
    table, _, legal = await _turn(request)
    if legal.to_call:
        await _play(request, FOLD)
    else:
        await request.reply(confirm_fold(table.public))


@on(Verb.SIZE, Verb.RESIZE)
async def size(request: Request) -> None:
    table, _, legal = await _turn(request)
    await _offer(request, table, legal, request.press.number or legal.least)


@on(Verb.TYPE)
async def ask_for_amount(request: Request) -> None:
    _, _, legal = await _turn(request)
    press = Press(Verb.TYPED, request.press.game_id, request.press.turn)
    form = discord.ui.Modal(title="Type an amount", custom_id=press.custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="amount", placeholder="240, 1k, 2.5bb, pot, all in", max_length=24
    )
    form.add_item(discord.ui.Label(text=f"Total, from {legal.least:,} to {legal.most:,}"[:45], component=box))
    form.stop()  # As with views: the router takes the answer, even after a restart.
    await request.interaction.response.send_modal(form)


@on(Verb.TYPED)
async def typed_amount(request: Request) -> None:
    table, hand, legal = await _turn(request)
    try:
        amount = parse_amount(
            _typed(request.interaction.data), hand.setup.stakes.big_blind, named_sizes(hand)
        )
    except AmountError as error:
        raise Told(f"{error} {legal_range(legal.least, legal.most)}") from None
    await _offer(request, table, legal, amount)


async def _offer(request: Request, table: Table, legal: Legal, amount: int) -> None:
    if legal.wager is None:
        raise Refused(Reason.RAISE_NOT_OPEN)
    if not legal.least <= amount <= legal.most:
        raise IllegalAmount(amount, legal.least, legal.most)
    await request.update(sizing_panel(table.public, amount))


def _typed(component: Any) -> str:
    """The text of a form's only box, which Discord nests in a label or in a row."""
    while "value" not in component:
        component = component.get("component") or component["components"][0]
    return str(component["value"])


@on(Verb.DISMISS)
async def dismiss(request: Request) -> None:
    await request.dismiss()

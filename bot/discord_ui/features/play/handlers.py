"""The buttons of a player's turn, and of a hand's result."""

from typing import Any

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.painter import Painter
from bot.discord_ui.features.play.sizing import amount_form, confirm_fold, named_sizes, sizing_panel
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button
from bot.domain import moves
from bot.storage.games import Games
from bot.words.amounts import AmountError, parse_amount
from bot.words.refusals import explain, legal_range
from engine.rules.betting import legal_actions
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.state import CALL, CHECK, FOLD, Action, Kind
from engine.table.table import Turn

_WITHOUT_AMOUNT = {Verb.CHECK: CHECK, Verb.CALL: CALL, Verb.FOLD_ANYWAY: FOLD}


class PlayHandlers:
    def __init__(self, games: Games, painter: Painter) -> None:
        self._games, self._painter = games, painter

    @button(Verb.CHECK, Verb.CALL, Verb.FOLD_ANYWAY, Verb.WAGER)
    async def play(self, request: Request) -> None:
        await _play(
            request, _WITHOUT_AMOUNT.get(request.press.verb, Action(Kind.RAISE, request.press.number))
        )

    @button(Verb.FOLD)
    async def fold(self, request: Request) -> None:
        game_id, turn = await _own_turn(request)
        if legal_actions(turn.hand).to_call:
            await _play(request, FOLD)
        else:
            await request.reply(confirm_fold(game_id, turn))

    @button(Verb.SIZE, Verb.RESIZE)
    async def size(self, request: Request) -> None:
        game_id, turn = await _own_turn(request)
        await _offer(request, game_id, turn, request.press.number or legal_actions(turn.hand).least)

    @button(Verb.TYPE, opens_form=True)
    async def ask_for_amount(self, request: Request) -> None:
        await request.open_form(amount_form(*await _own_turn(request), request.press.number))

    @button(Verb.TYPED)
    async def typed_amount(self, request: Request) -> None:
        game_id, turn = await _own_turn(request)
        typed, legal = _text_of(request.interaction.data), legal_actions(turn.hand)
        try:
            amount = parse_amount(typed, turn.hand.setup.stakes.big_blind, named_sizes(turn))
            return await _offer(request, game_id, turn, amount)
        except AmountError as error:
            refusal = f"{error} {legal_range(legal.least, legal.most)}"
        except IllegalAmount as error:
            refusal = str(explain(error))
        return await _offer(request, game_id, turn, request.press.number or legal.least, refusal)

    @button(Verb.SHOW)
    async def show_cards(self, request: Request) -> None:
        record = await request.finished_hand(await request.session(), request.press.number)
        record = moves.show_cards(record, request.asker.id)
        await self._games.amend_hand(record)
        result = await self._painter.hand(record.session.public, record.played)
        await request.edit_clicked(result)


async def _own_turn(request: Request) -> tuple[int, Turn]:
    """The game's id, and the turn that the button was for."""
    session = await request.session()
    return session.id, moves.own_turn(session, request.asker.id, request.press.turn)


async def _play(request: Request, action: Action) -> None:
    await request.apply(lambda session: moves.play(session, request.asker.id, request.press.turn, action))
    await request.dismiss()


async def _offer(request: Request, game_id: int, turn: Turn, amount: int, refusal: str = "") -> None:
    legal = legal_actions(turn.hand)
    if legal.wager is None:
        raise Refused(Reason.RAISE_NOT_OPEN)
    if not legal.least <= amount <= legal.most:
        raise IllegalAmount(amount, legal.least, legal.most)
    await request.update(sizing_panel(game_id, turn, Action(legal.wager, amount), refusal))


def _text_of(form: Any) -> str:
    """The text of a form's only box, which Discord nests in a label or in a row."""
    while "value" not in form:
        form = form.get("component") or form["components"][0]
    return str(form["value"])

"""Handles the buttons of a player's hand: seeing it, playing it, sizing a wager and answering early."""

from functools import partial

from bot.common.words.typed.amounts import AmountError, parse_amount
from bot.discord_io.incoming.routes import button
from bot.table.buttons import BackToCards, Call, Check, ChooseSize, Fold, MyCards, TurnPress, Wager
from bot.table.features.seat_message import sizing
from bot.table.features.seat_message.dm_table import BackToTable
from bot.table.features.seat_message.keeper import SeatMessages
from bot.table.features.seat_message.screens import CallEarly, CheckFold, no_cards
from bot.table.features.seat_message.sizing import AllIn, AmountTyped, AskAmount, FoldAnyway, Resize
from bot.table.requests.request import Request
from bot.table.rules.play import moves
from bot.table.rules.session import Session
from bot.table.words.refusals import explain, legal_range
from engine.rules.betting import legal_actions
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.state import CALL, CHECK, FOLD, Action, Kind
from engine.table.table import Turn

_WITHOUT_AMOUNT = {Check: CHECK, Call: CALL, FoldAnyway: FOLD}


class SeatMessageHandlers:
    def __init__(self, seat_messages: SeatMessages) -> None:
        self._seat_messages = seat_messages

    @button(MyCards)
    async def my_cards(self, request: Request) -> None:
        session, user_id = await request.session(), request.user.id
        if session.view_for(user_id):
            return await self._seat_messages.show_cards(session, user_id)
        person = moves.own_seat(session, user_id)
        if returning := person.sitting_out and not person.leaving:
            session = await request.apply(lambda away: moves.show_up(away, user_id))
        return await request.reply(no_cards(session.public, user_id, returning=returning))

    @button(Check, Call, FoldAnyway, Wager, clocked=True)
    async def play(self, request: Request, press: Check | Call | FoldAnyway | Wager) -> None:
        action = Action(Kind.RAISE, press.to) if isinstance(press, Wager) else _WITHOUT_AMOUNT[type(press)]
        await self._play(request, press, action)

    @button(Fold, clocked=True)
    async def fold(self, request: Request, press: Fold) -> None:
        session, turn = await _own_turn(request, press)
        if legal_actions(turn.hand).to_call:
            await self._play(request, press, FOLD)
        else:
            await self._seat_messages.turn_into(request, session, sizing.confirm_fold(session.id, turn))

    @button(AllIn, clocked=True)
    async def all_in(self, request: Request, press: AllIn) -> None:
        session, turn = await _own_turn(request, press)
        wager = _legal_wager(turn, sizing.presets(turn)[sizing.Preset.ALL_IN])
        await self._seat_messages.turn_into(request, session, sizing.confirm_all_in(session.id, turn, wager))

    @button(BackToCards, clocked=True)
    async def back_to_the_cards(self, request: Request, press: BackToCards) -> None:
        session, _turn = await _own_turn(request, press)
        await self._seat_messages.turn_into(request, session, None)

    @button(ChooseSize, Resize, clocked=True)
    async def size(self, request: Request, press: ChooseSize | Resize) -> None:
        session, turn = await _own_turn(request, press)
        wager = _legal_wager(turn, press.to if isinstance(press, Resize) else legal_actions(turn.hand).least)
        await self._seat_messages.turn_into(request, session, sizing.sizing_panel(session.id, turn, wager))

    @button(AskAmount, opens_form=True, clocked=True)
    async def ask_for_amount(self, request: Request, press: AskAmount) -> None:
        session, turn = await _own_turn(request, press)
        await request.open_form(sizing.amount_form(session.id, turn, press.size))

    @button(AmountTyped, clocked=True)
    async def typed_amount(self, request: Request, press: AmountTyped) -> None:
        session, turn = await _own_turn(request, press)
        typed, legal, refusal = request.typed, legal_actions(turn.hand), ""
        wager = _legal_wager(turn, press.size or legal.least)
        try:
            amount = parse_amount(typed, turn.hand.setup.stakes.big_blind, sizing.named_sizes(turn))
            wager = _legal_wager(turn, amount)
        except AmountError as error:
            refusal = f"{error} {legal_range(legal.least, legal.most)}"
        except IllegalAmount as error:
            refusal = str(explain(error))
        panel = sizing.sizing_panel(session.id, turn, wager, refusal)
        await self._seat_messages.turn_into(request, session, panel)

    @button(CheckFold, CallEarly, clocked=True)
    async def answer_early(self, request: Request, press: CheckFold | CallEarly) -> None:
        user_id = request.user.id
        if isinstance(press, CallEarly):
            move = partial(moves.call_early, person_id=user_id, hand_number=press.hand, total=press.total)
        else:
            move = partial(
                moves.set_check_fold, person_id=user_id, hand_number=press.hand, wanted=press.wanted
            )
        await request.apply(move)
        is_seat_message = self._seat_messages.take_up(request.interaction)
        await self._seat_messages.show(press.game_id, user_id)
        if not is_seat_message:
            await request.dismiss()

    @button(BackToTable)
    async def back_to_the_table(self, request: Request) -> None:
        await request.dismiss()
        if request.in_dm:
            self._seat_messages.bring_down(request.channel_id)

    async def _play(self, request: Request, press: TurnPress, action: Action) -> None:
        """Plays an action. The seat message then follows the table."""
        await request.apply(lambda session: moves.play(session, request.user.id, press.turn, action))
        if not self._seat_messages.take_up(request.interaction):
            await request.dismiss()


async def _own_turn(request: Request, press: TurnPress) -> tuple[Session, Turn]:
    """Returns the session and the turn, which must be the one that the button was for."""
    session = await request.session()
    return session, moves.own_turn(session, request.user.id, press.turn)


def _legal_wager(turn: Turn, amount: int) -> Action:
    legal = legal_actions(turn.hand)
    if legal.wager is None:
        raise Refused(Reason.RAISE_NOT_OPEN)
    if not legal.least <= amount <= legal.most:
        raise IllegalAmount(amount, legal.least, legal.most)
    return Action(legal.wager, amount)

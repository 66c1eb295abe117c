"""Handles the Host panel's changes to a game in play."""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.common.errors import Denial, Denied
from bot.common.words.language import _
from bot.common.words.typed.amounts import parse_amount
from bot.common.words.typed.blinds import parse_blinds
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.private import is_private
from bot.table.features.hosting.panel import (
    AskForBlinds,
    BlindsTyped,
    CallBombPot,
    RaiseBlinds,
    SeatComputer,
    blinds_form,
    host_panel,
)
from bot.table.features.hosting.player_card import (
    AnswerBuyIn,
    AskForStack,
    HandOver,
    PlayerPress,
    RemoveComputer,
    ShowPlayer,
    StackTyped,
    player_card,
    player_in,
    stack_form,
)
from bot.table.requests.request import Request
from bot.table.rules.events import Change
from bot.table.rules.play import host_changes, hosting
from bot.table.rules.session import Session
from bot.table.words.refusals import explain
from engine.cash import StackChange, cash_game_of
from engine.table.seats import SeatedPlayer


class HostChangeHandlers:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    @button(AskForBlinds, opens_form=True)
    async def ask_for_blinds(self, request: Request) -> None:
        session = await _hosted(request)
        await request.open_form(blinds_form(session.id, cash_game_of(session.game).settings))

    @button(BlindsTyped)
    async def change_blinds(self, request: Request) -> None:
        small, big = parse_blinds(request.typed)
        await _change(request, partial(host_changes.change_blinds, small=small, big=big))

    @button(RaiseBlinds)
    async def raise_blinds(self, request: Request) -> None:
        await _change(request, host_changes.raise_blinds)

    @button(CallBombPot)
    async def call_bomb_pot(self, request: Request) -> None:
        await _change(request, host_changes.call_bomb_pot)

    @button(SeatComputer)
    async def seat_computer(self, request: Request) -> None:
        await _change(request, partial(host_changes.seat_computer, rng=self._rng))

    @button(ShowPlayer)
    async def show_player(self, request: Request, press: ShowPlayer) -> None:
        view = (await _hosted(request)).public
        try:
            post = player_card(view, player_in(view.game, press), request.user.id)
        except Denied as refusal:  # The menu must be drawn again, or it would keep that choice.
            post = host_panel(view, explain(refusal) or "")
        await request.update(post)

    @button(AskForStack, opens_form=True)
    async def ask_for_stack(self, request: Request, press: AskForStack) -> None:
        await request.open_form(stack_form(press, await _player(request, press)))

    @button(StackTyped)
    async def change_stack(self, request: Request, press: StackTyped) -> None:
        session, typed = await _hosted(request), request.typed.strip()
        chips = parse_amount(typed.removeprefix("+"), session.game.settings.big_blind)
        change = StackChange(chips, adds=press.adds or typed.startswith("+"))
        player = player_in(session.game, press)
        await _change(request, partial(host_changes.change_stack, player_id=player.id, change=change))

    @button(RemoveComputer)
    async def remove_computer(self, request: Request, press: RemoveComputer) -> None:
        computer = await _player(request, press)
        await _change(request, partial(host_changes.remove_computer, computer_id=computer.id))

    @button(HandOver)
    async def hand_over(self, request: Request, press: HandOver) -> None:
        person = await _player(request, press)
        after = await request.apply(partial(host_changes.hand_over, user=request.user, person_id=person.id))
        await request.update(_("<@{host}> is now the host.").format(host=after.public.host))

    @button(AnswerBuyIn)
    async def answer_buy_in(self, request: Request, press: AnswerBuyIn) -> None:
        """Answers from the panel, or from the question in the channel, which has then done its job."""
        answer = partial(
            host_changes.answer_buy_in, person_id=press.person_id, chips=press.chips, approved=press.approved
        )
        if is_private(request.interaction.message):
            await _change(request, answer)
            return
        try:
            await request.apply(partial(answer, user=request.user))
        except Denied as refusal:
            if refusal.denial is Denial.NOT_WAITING:
                await request.delete_clicked()
            raise
        await request.delete_clicked()


async def _hosted(request: Request) -> Session:
    session = await request.session()
    hosting.require_host(session, request.user)
    return session


async def _player(request: Request, press: PlayerPress) -> SeatedPlayer:
    return player_in((await _hosted(request)).game, press)


async def _change(request: Request, move: Callable[..., Change]) -> None:
    """Makes a change, and shows the panel again, which says what is still to come."""
    after = await request.apply(partial(move, user=request.user))
    await request.update(host_panel(after.public))

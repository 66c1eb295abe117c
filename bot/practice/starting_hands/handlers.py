"""Handles `/practice chart`."""

from discord.app_commands import Choice, Range, choices, describe

from bot.common.background import Worker
from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.people import People
from bot.common.words.language import N_, _
from bot.discord_io.incoming.routes import button, command
from bot.practice.rules.chart import BUTTON, SHALLOWEST, SMALL_BLIND, ChartSpot
from bot.practice.starting_hands.screens import SEAT_NAMES, ShowChart, chart_post, from_number
from bot.table.requests.request import Request
from engine.rules.settings import MAX_SEATS
from engine.strategy.situation import DEEPEST

_FIRST = "first to act"
_PLACES = {name.lower(): place for place, name in SEAT_NAMES.items()}


class StartingHandHandlers:
    def __init__(self, people: People, thread: Worker) -> None:
        self._people, self._thread = people, thread

    @command("practice chart", N_("Which starting hands to play, by seat, table size and depth"))
    @choices(seat=[Choice(name=value, value=value) for value in (_FIRST, *_PLACES)])
    @describe(
        seat=N_("Where you sit, from the first to act to the last (the button)"),
        players=N_("How many are dealt in (6)"),
        depth=N_("Everyone's chips, in big blinds (50, as the classic game begins)"),
    )
    async def chart(
        self,
        request: Request,
        seat: str = "button",
        players: Range[int, 2, MAX_SEATS] = 6,
        depth: Range[int, SHALLOWEST, DEEPEST] = 50,
    ) -> None:
        await self._show(request, ChartSpot(players, _place(seat, players), depth))

    @button(ShowChart)
    async def turn_to(self, request: Request, press: ShowChart) -> None:
        spot = from_number(press.spot)
        if not (max(2, spot.place + 1) <= spot.players <= MAX_SEATS and SHALLOWEST <= spot.depth <= DEEPEST):
            raise Denied(Denial.LOST_BUTTON)
        await self._show(request, spot)

    async def _show(self, request: Request, spot: ChartSpot) -> None:
        await request.require_coached()
        as_text = (await self._people.get(request.user.id)).table_as_text
        await request.update(await self._thread.run(chart_post, spot, as_text=as_text))


def _place(seat: str, players: int) -> int:
    place = players - 1 if seat == _FIRST else _PLACES[seat]
    if players == 2 and place == BUTTON:
        return SMALL_BLIND
    if place >= players:
        missing = _("A table of {players} has no such seat. It takes {least} players, or choose “{first}”.")
        raise Declined(missing.format(players=players, least=place + 1, first=_FIRST))
    return place

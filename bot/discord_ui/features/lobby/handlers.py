"""`/holdem start`, `/holdem table`, and the lobby's buttons."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from discord.app_commands import Choice, Range, choices, describe

from bot.discord_ui.delivery.buttons import Verb
from bot.discord_ui.delivery.publisher import Outcome, Publisher
from bot.discord_ui.features.lobby.options import settings_from
from bot.discord_ui.gateway.limits import RateLimit
from bot.discord_ui.gateway.permissions import require_permissions
from bot.discord_ui.gateway.request import Request
from bot.discord_ui.gateway.routes import button, command
from bot.domain import hosting, moves
from bot.domain.errors import Denial, Denied
from bot.services.registry import Registry
from bot.words.language import N_, _
from bot.words.refusals import Declined
from bot.words.seats import CARDS_BY_DM
from engine.rules.settings import LONGEST_CLOCK, MAX_CHIPS, MAX_SEATS, Ante, Difficulty, House, Mode, Settings
from engine.rules.state import Structure

# Both spend requests from the limit that all tables share.
OPENINGS, OPENING_SECONDS = 10, 600
REPOSTS, REPOST_SECONDS = 3, 15

_NOT_POSTED = {
    Outcome.REFUSED: N_(
        "Discord does not let me post here. In a private thread, mention me to add me. In a voice chat, "
        "ask a moderator to allow me **Connect**. Anywhere else, ask one to check my permissions."
    ),
    Outcome.FAILED: N_("I could not post the table just now. Try again in a minute."),
}


def _values(options: type[StrEnum]) -> list[Choice[str]]:
    return [Choice(name=option.value, value=option.value) for option in options]


class LobbyHandlers:
    def __init__(
        self, registry: Registry, publisher: Publisher, rng: Random, now: Callable[[], float]
    ) -> None:
        self._registry, self._publisher, self._rng = registry, publisher, rng
        self._openings = RateLimit(OPENINGS, OPENING_SECONDS, Denial.TOO_MANY_OPENED, now)
        self._reposts = RateLimit(REPOSTS, REPOST_SECONDS, Denial.TOO_FAST, now)

    @command("holdem start", N_("Open a table in this channel. With no options, it is the classic game"))
    @choices(mode=_values(Mode), structure=_values(Structure), house=_values(House), ante=_values(Ante))
    @choices(level=_values(Difficulty))
    @describe(
        mode=N_("A tournament is played to the last chip; a cash game lets people come and go (tournament)"),
        structure=N_("How much may be bet: anything, up to the pot, or fixed amounts (no-limit)"),
        house=N_(
            "Simple shows every hand at a showdown; cardroom mucks losers and has a dead button (simple)"
        ),
        ante=N_("A forced bet besides the blinds: from everyone, or from the big blind alone (none)"),
        doubled_late_bets=N_("Make the least bet two big blinds on the turn and river (no)"),
        chips=N_("Starting chips (1,000)"),
        blinds=N_("The first blinds, as small/big (10/20)"),
        hands_per_level=N_("Hands between rises of the blinds (5)"),
        minutes_per_level=N_("Raise the blinds by the clock instead: minutes between rises"),
        seats=N_("The most players at the table (10)"),
        computers=N_("Computer players, who give way to friends (3)"),
        level=N_("How well the computer players play (normal)"),
        clock=N_("Seconds for a turn with two or more people, 15 to 600, or 0 for no clock (60)"),
        coaching=N_("Allow hints, verdicts and odds during the game (yes)"),
        last_settings=N_("Start from the settings of this channel's last game"),
    )
    async def start(
        self,
        request: Request,
        mode: str | None = None,
        structure: str | None = None,
        house: str | None = None,
        ante: str | None = None,
        doubled_late_bets: bool | None = None,
        chips: Range[int, 2, MAX_CHIPS] | None = None,
        blinds: Range[str, 1, 30] | None = None,
        hands_per_level: Range[int, 1, 1000] | None = None,
        minutes_per_level: Range[int, 1, 600] | None = None,
        seats: Range[int, 2, MAX_SEATS] | None = None,
        computers: Range[int, 0, MAX_SEATS - 1] | None = None,
        level: str | None = None,
        clock: Range[int, 0, LONGEST_CLOCK] | None = None,
        coaching: bool | None = None,
        last_settings: bool = False,
    ) -> None:
        try:
            base = (await request.session()).game.settings if last_settings else Settings()
        except Denied:
            raise Declined(
                _("This channel has had no game yet. Start one without `last_settings`.")
            ) from None
        settings = settings_from(
            base,
            mode=mode and Mode(mode),
            structure=structure and Structure(structure),
            house=house and House(house),
            ante=ante and Ante(ante),
            doubled_late_bets=doubled_late_bets,
            chips=chips,
            blinds=blinds,
            hands_per_level=hands_per_level,
            minutes_per_level=minutes_per_level,
            seats=seats,
            computers=computers,
            difficulty=level and Difficulty(level),
            clock=clock,
            coaching=coaching,
        )
        await self._open(request, settings)

    @button(Verb.AGAIN)
    async def play_again(self, request: Request) -> None:
        await self._open(request, (await request.session()).game.settings)

    @button(Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER)
    async def change_computers(self, request: Request) -> None:
        by = 1 if request.press.verb is Verb.ADD_COMPUTER else -1
        await request.apply(lambda session: hosting.change_computers(session, request.asker, by))

    @button(Verb.DEAL)
    async def deal(self, request: Request) -> None:
        await request.apply(lambda session: moves.begin(session, request.asker, self._rng))

    @command("holdem table", N_("Move the table to the bottom of the channel"))
    async def bring_down(self, request: Request) -> None:
        session = await request.session()
        session.game.require_open()
        with self._reposts.attempt(request.asker.id):
            self._publisher.repost(session.id)
        moving = await request.update(_("The table is moving to the bottom of the channel."))
        if (outcome := await self._publisher.post_now(session.id)) is not Outcome.POSTED:
            await request.update(_(_NOT_POSTED[outcome]), moving)

    async def _open(self, request: Request, settings: Settings) -> None:
        require_permissions(request.interaction)
        with self._openings.attempt(request.asker.id):
            lobby = await self._registry.create(request.guild_id, request.channel_id, request.asker, settings)
        if (outcome := await self._publisher.post_now(lobby.id)) is not Outcome.POSTED:
            await self._publisher.drop(lobby.id)
            raise Declined(f"{_('No table was opened.')} {_(_NOT_POSTED[outcome])}")
        opened = _("Your table is open. Press **Deal** when everyone has joined.")
        await request.reply(f"{opened} {_(CARDS_BY_DM)}")

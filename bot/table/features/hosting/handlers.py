"""Handles the host's commands."""

from collections.abc import Callable

from discord import ButtonStyle, User
from discord.app_commands import Range, describe

from bot.common.words.language import N_, _
from bot.common.words.text import sentences
from bot.discord_io.incoming.routes import button, command
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.confirmations import confirmation
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import is_private
from bot.table.buttons import GamePress, HostPanel, Resume
from bot.table.features.hosting.panel import AskForLastHand, AskToStop, PauseGame, host_panel
from bot.table.features.hosting.player_card import AskToKick, player_in
from bot.table.requests.request import Request
from bot.table.rules.play import hosting
from bot.table.rules.session import PublicView, Session
from bot.table.words import payouts, seats
from engine.game import Ending
from engine.rules.settings import LONGEST_CLOCK, Mode
from engine.table.seats import PlayerId
from engine.tournament.sit_and_go import tournament_in

_LAST_HAND = {
    Mode.CASH: N_("Hand {number} is the last, and the table will then close."),
    Mode.TOURNAMENT: N_("Hand {number} is the last, and the standings will go by chips."),
}
_DEALT_OUT = N_("The hand had no betting left, so it was dealt out, and that ended the game.")


class Stop(GamePress, custom_id="{game_id}:0:stop:0"):
    """Confirms `/holdem stop`."""


class LastHand(GamePress, custom_id="{game_id}:0:last-hand:0"):
    """Confirms `/holdem last-hand`."""


class Kick(GamePress, custom_id="{game_id}:0:kick:{person_id}"):
    """Confirms `/holdem kick`."""

    person_id: PlayerId


class HostingHandlers:
    def __init__(self, now: Callable[[], float], crowded: Callable[[int], None]) -> None:
        self._now, self._crowded = now, crowded

    @button(HostPanel)
    async def show_panel(self, request: Request) -> None:
        session = await request.session()
        hosting.require_host(session, request.user)
        await request.update(host_panel(session.public))

    @command(
        "holdem stop", N_("End this channel's game (host, Manage Messages, or anyone if it is deserted)")
    )
    @button(AskToStop)
    async def ask_to_stop(self, request: Request) -> None:
        session = await request.session()
        hosting.require_may_stop(session, request.user, self._now())
        if session.game.settings.bankroll and session.game.begun:
            question = _("Stop this game? Any hand in play is played out first.")
        else:
            question = _("Stop this game? A hand with betting left is void, and its bets go back.")
        stop = Button(_("Stop the game"), Stop(session.id), ButtonStyle.danger)
        await request.update(confirmation(question, [stop], payouts.if_ended(session.game), _back(request)))

    @button(Stop)
    async def stop(self, request: Request) -> None:
        after = await request.apply(lambda session: hosting.stop(session, request.user, self._now()))
        game = after.game
        if game.ending is None:
            await request.update(_("The game stops when this hand has been played out."))
        elif game.ending is Ending.STOPPED or game.settings.bankroll:
            await request.update(_("The game is stopped."))
        else:
            await request.update(_(_DEALT_OUT))

    @command("holdem pause", N_("Pause the game and its clocks (host or Manage Messages)"))
    @button(PauseGame)
    async def pause(self, request: Request) -> None:
        after = await request.apply(lambda session: hosting.pause(session, request.user))
        if after.game.ending:
            told = _(_DEALT_OUT)
        elif after.public.pausing:
            told = _("The table pauses when this hand has been played out. Continue with `/holdem resume`.")
        elif after.public.pause:
            told = _("The table is paused, and so are its clocks. Continue with `/holdem resume`.")
        else:
            told = _("Everyone is leaving, so the game ends with this hand instead.")
        await _answer(request, after.public, told)

    @command("holdem resume", N_("Continue a paused game"))
    @button(Resume)
    async def resume(self, request: Request) -> None:
        after = await request.apply(lambda session: hosting.resume(session, request.user))
        too_few = _("Too few players are ready. Someone must join, rebuy or press **I'm back**.")
        await _answer(request, after.public, too_few if after.public.pause else _("Play goes on."))
        if request.interaction.message is None or is_private(request.interaction.message):
            self._crowded(after.id)

    @command("holdem kick", N_("Remove a person when this hand ends (host or Manage Messages)"))
    @describe(player=N_("Who to remove"))
    async def ask_to_kick(self, request: Request, player: User) -> None:
        """Removes a player. It asks first only where that pays out of a prize pool."""
        session, who = await request.session(), PlayerId(player.id)
        hosting.require_may_kick(session, request.user, who)
        if payouts.if_removed(tournament_in(session.game), who):
            await request.reply(_kick_question(request, session, who))
        else:
            await self._kick(request, who)

    @button(AskToKick)
    async def ask_to_kick_from_panel(self, request: Request, press: AskToKick) -> None:
        """Always asks first, since a slip of the thumb would bar someone from the game."""
        session = await request.session()
        hosting.require_host(session, request.user)
        who = player_in(session.game, press).id
        hosting.require_may_kick(session, request.user, who)
        await request.update(_kick_question(request, session, who))

    @button(Kick)
    async def kick(self, request: Request, press: Kick) -> None:
        await self._kick(request, press.person_id)

    async def _kick(self, request: Request, who: PlayerId) -> None:
        after = await request.apply(lambda session: hosting.kick(session, request.user, who))
        await request.update(seats.removed(after.game, who, by=request.user.id))

    @command("holdem last-hand", N_("End the game after this hand (host or Manage Messages)"))
    @button(AskForLastHand)
    async def ask_for_last_hand(self, request: Request) -> None:
        """Calls the last hand. It asks first only where that shares out a prize pool."""
        session = await request.session()
        hosting.require_host(session, request.user)
        if session.game.settings.has_prize_pool and (paid := payouts.if_ended(session.game)):
            last = Button(_("Make it the last"), LastHand(session.id), ButtonStyle.danger)
            await request.update(
                confirmation(_("End the game after this hand?"), [last], paid, _back(request))
            )
        else:
            await _answer(request, *await self._call_last_hand(request))

    @button(LastHand)
    async def last_hand(self, request: Request) -> None:
        _view, told = await self._call_last_hand(request)
        await request.update(told)

    async def _call_last_hand(self, request: Request) -> tuple[PublicView, str]:
        view = (await request.apply(lambda session: hosting.announce_last_hand(session, request.user))).public
        if view.game.ending:
            return view, _("Too few players are ready for another hand, so the game has ended.")
        last = _(_LAST_HAND[view.game.settings.mode]).format(number=view.game.last_hand)
        paused = _("The table is still paused. Continue with `/holdem resume`.")
        return view, sentences(last, paused if view.pause else "")

    @command("holdem clock", N_("Change the turn clock (host or Manage Messages)"))
    @describe(seconds=N_("Seconds for a turn, 15 to 600, or 0 for no clock"))
    async def set_clock(self, request: Request, seconds: Range[int, 0, LONGEST_CLOCK]) -> None:
        await request.apply(lambda session: hosting.set_clock(session, request.user, seconds))
        running = _("With two or more people, a turn now lasts {seconds} seconds.").format(seconds=seconds)
        await request.reply(running if seconds else _("The clock is off."))

    @command("holdem coaching", N_("Allow or forbid coaching in this game (host or Manage Messages)"))
    @describe(on=N_("Whether to allow hints, verdicts and odds. Once play has begun, off stays off"))
    async def set_coaching(self, request: Request, on: bool) -> None:
        await request.apply(lambda session: hosting.set_coaching(session, request.user, on=on))
        off = _("Coaching is off: this table's players get no hints, verdicts or odds until the game ends.")
        await request.reply(_("Coaching is on.") if on else off)


async def _answer(request: Request, view: PublicView, told: str) -> None:
    """Answers above the panel, if that is what was clicked."""
    on_panel = is_private(request.interaction.message) and hosting.may_host(view, request.user)
    await request.update(host_panel(view, told) if on_panel else told)


def _back(request: Request) -> HostPanel | None:
    """Returns the way back from a question that a button of the panel has asked."""
    return HostPanel(request.game_id) if request.game_id else None


def _kick_question(request: Request, session: Session, who: PlayerId) -> Post:
    kick = Button(_("Remove them"), Kick(session.id, who), ButtonStyle.danger)
    paid = payouts.if_removed(tournament_in(session.game), who)
    plays_on = session.game.settings.bankroll
    question = _("Remove <@{person}>? That bars them from this game.").format(person=who)
    return confirmation(payouts.removal_question(who) if plays_on else question, [kick], paid, _back(request))

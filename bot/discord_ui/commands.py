"""The slash commands: their names, options and descriptions. The work is done in `handlers`."""

from enum import StrEnum
from functools import partial

from discord import Interaction, User, app_commands
from discord.app_commands import Choice, Range, choices, describe

from bot.discord_ui.app import App
from bot.discord_ui.buttons import MAX_ID, Press, Verb
from bot.discord_ui.handlers import coaching, history, hosting, lobby, odds, scores, seats, settings
from bot.discord_ui.request import Request
from bot.discord_ui.router import Handler, serve
from bot.discord_ui.screens.leaderboard import Period
from engine.rules.settings import MAX_CHIPS, MAX_SEATS, Ante, Difficulty, House, Mode
from engine.rules.state import Structure

Number = Range[int, 1, MAX_ID]

_GAME = "An earlier game in this channel, by the number under its standings"


def _values(options: type[StrEnum]) -> list[Choice[str]]:
    return [Choice(name=option.value, value=option.value) for option in options]


def add_commands(tree: app_commands.CommandTree, app: App) -> None:
    holdem = app_commands.Group(name="holdem", description="Play Texas Hold'em, with play chips")

    async def run(interaction: Interaction, handler: Handler, game: int | None = None) -> None:
        await serve(Request(app, interaction, Press(Verb.DISMISS, game or 0)), handler)

    @holdem.command(description="Open a table in this channel. With no options, it is the classic game")
    @choices(mode=_values(Mode), structure=_values(Structure), house=_values(House), ante=_values(Ante))
    @choices(level=_values(Difficulty))
    @describe(
        mode="A tournament is played to the last chip; a cash game lets people come and go (tournament)",
        structure="How much may be bet: anything, up to the pot, or fixed amounts (no-limit)",
        house="Simple shows every hand at a showdown; cardroom mucks losers and has a dead button (simple)",
        ante="A forced bet besides the blinds: from everyone, or from the big blind alone (none)",
        doubled_late_bets="Make the least bet two big blinds on the turn and river (no)",
        chips="Starting chips (1,000)",
        blinds="The first blinds, as small/big (10/20)",
        hands_per_level="Hands between rises of the blinds (5)",
        minutes_per_level="Raise the blinds by the clock instead: minutes between rises",
        seats="The most players at the table (10)",
        computers="Computer players, who give way to friends (3)",
        level="How well the computer players play (normal)",
        clock="Seconds for a turn with two or more people, 15 to 600, or 0 for no clock (60)",
        coaching="Allow hints, verdicts and odds during the game (yes)",
        last_settings="Start from the settings of this channel's last game",
    )
    async def start(
        interaction: Interaction,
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
        clock: Range[int, 0, 600] | None = None,
        coaching: bool | None = None,
        last_settings: bool = False,
    ) -> None:
        options = {
            "mode": mode and Mode(mode),
            "structure": structure and Structure(structure),
            "house": house and House(house),
            "ante": ante and Ante(ante),
            "doubled_late_bets": doubled_late_bets,
            "chips": chips,
            "blinds": blinds,
            "hands_per_level": hands_per_level,
            "minutes_per_level": minutes_per_level,
            "seats": seats,
            "computers": computers,
            "difficulty": level and Difficulty(level),
            "clock": clock,
            "coaching": coaching,
        }
        await run(interaction, partial(lobby.start, options=options, from_last=last_settings))

    @holdem.command(description="End this channel's game (host or Manage Messages)")
    async def stop(interaction: Interaction) -> None:
        await run(interaction, hosting.ask_to_stop)

    @holdem.command(description="Pause the game and its clocks (host or Manage Messages)")
    async def pause(interaction: Interaction) -> None:
        await run(interaction, hosting.pause)

    @holdem.command(description="Continue a paused game")
    async def resume(interaction: Interaction) -> None:
        await run(interaction, hosting.resume)

    @holdem.command(description="Remove a person when this hand ends (host or Manage Messages)")
    @describe(player="Who to remove")
    async def kick(interaction: Interaction, player: User) -> None:
        await run(interaction, partial(hosting.kick, user_id=player.id))

    @holdem.command(name="last-hand", description="End the game after this hand (host or Manage Messages)")
    async def last_hand(interaction: Interaction) -> None:
        await run(interaction, hosting.last_hand)

    @holdem.command(description="Change the turn clock (host or Manage Messages)")
    @describe(seconds="Seconds for a turn, 15 to 600, or 0 for no clock")
    async def clock(interaction: Interaction, seconds: Range[int, 0, 600]) -> None:
        await run(interaction, partial(hosting.set_clock, seconds=seconds))

    @holdem.command(
        name="coaching", description="Allow or forbid coaching in this game (host or Manage Messages)"
    )
    @describe(on="Whether to allow hints, verdicts and odds. Once play has begun, off stays off")
    async def set_coaching(interaction: Interaction, on: bool) -> None:
        await run(interaction, partial(hosting.set_coaching, allowed=on))

    @holdem.command(description="Strike a finished game from the leaderboard (Manage Messages)")
    @describe(game="The number under its standings", undo="Make a struck game count again")
    async def strike(interaction: Interaction, game: Number, undo: bool = False) -> None:
        await run(interaction, partial(scores.strike, game_id=game, undo=undo))

    @holdem.command(description="Move the table to the bottom of the channel")
    async def table(interaction: Interaction) -> None:
        await run(interaction, lobby.bring_down)

    @holdem.command(name="settings", description="Your own DMs, turn pings, deck colours and coaching")
    async def show_settings(interaction: Interaction) -> None:
        await run(interaction, settings.settings)

    @holdem.command(description="Erase your settings and statistics, and your name from stored games")
    async def forget(interaction: Interaction) -> None:
        await run(interaction, settings.ask_to_forget)

    @holdem.command(description="Take a seat in this channel's game")
    async def join(interaction: Interaction) -> None:
        await run(interaction, seats.join)

    @holdem.command(description="Give up your seat when this hand ends")
    async def leave(interaction: Interaction) -> None:
        await run(interaction, seats.leave)

    @holdem.command(name="history", description="Retell a past hand, and get the game as a hand history file")
    @describe(hand="The hand's number (the last one finished)", game=_GAME)
    async def show_history(
        interaction: Interaction, hand: Number | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, partial(history.history, number=hand), game)

    @holdem.command(description="Your accuracy in this channel's game, and your costliest decisions")
    @describe(hand="Review every decision of this one hand instead", game=_GAME)
    async def review(
        interaction: Interaction, hand: Number | None = None, game: Number | None = None
    ) -> None:
        await run(interaction, partial(coaching.review, number=hand), game)

    @holdem.command(description="Your own record over time, in private")
    async def stats(interaction: Interaction) -> None:
        await run(interaction, coaching.stats)

    @holdem.command(description="How to play: the rules, the hand ranking, tips and terms")
    async def rules(interaction: Interaction) -> None:
        await run(interaction, coaching.guide)

    @holdem.command(name="odds", description="How often a hand wins at a showdown, in private")
    @describe(
        hand="Two cards, as in Ah Qh",
        board="Three, four or five shared cards (none)",
        opponents="How many opponents. Any that vs leaves out hold random cards (1)",
        vs="Their hands or ranges, with ; between opponents, as in KsKd; TT+,AQs+",
    )
    async def show_odds(
        interaction: Interaction,
        hand: Range[str, 1, 40],
        board: Range[str, 1, 60] | None = None,
        opponents: Range[int, 1, MAX_SEATS - 1] | None = None,
        vs: Range[str, 1, 500] | None = None,
    ) -> None:
        await run(interaction, partial(odds.odds, hand=hand, board=board or "", opponents=opponents, vs=vs))

    @tree.command(name="scores", description="Everyone's chips after each hand, or the server's leaderboard")
    @choices(leaderboard=[Choice(name=period.label.lower(), value=period.label.lower()) for period in Period])
    @describe(
        leaderboard="Show the server's leaderboard for this time",
        solo="Show the leaderboard of solo practice against the computers",
        game=_GAME,
    )
    async def show_scores(
        interaction: Interaction,
        leaderboard: str | None = None,
        solo: bool = False,
        game: Number | None = None,
    ) -> None:
        if leaderboard or solo:
            period = Period[(leaderboard or "all time").upper().replace(" ", "_")]
            await run(interaction, partial(scores.show_leaderboard, period=period, solo=solo))
        else:
            await run(interaction, scores.scores, game)

    tree.add_command(holdem)

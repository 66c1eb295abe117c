"""The lobby, which stays in the channel as the record of the game's rules."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import bold, lines, paragraphs
from bot.storage.records import PublicView
from engine.history.telling import count
from engine.rules.game import Entrant
from engine.rules.settings import Ante, Difficulty, House, Mode, Settings
from engine.strategy.characters import CHARACTERS

TITLE = "Texas Hold'em"
BY_DM = "Your cards come by DM, which `/holdem settings` can turn off."
_GIVE_WAY = "Each friend who joins takes the seat of a computer player."


def lobby(view: PublicView) -> Post:
    game = view.game
    if game.begun:
        return Post(
            title=TITLE,
            body=paragraphs(rules(game.settings), "The game has begun."),
            footer=f"Game {view.id}",
        )
    if game.ending:
        return Post(
            title=TITLE, body="This lobby has closed. Open another with `/holdem start`.", colour=SLATE
        )
    seated = [bold(entrant.name) + _role(view, entrant) for entrant in game.entrants]
    buttons = [
        Button("Join", Press(Verb.JOIN, view.id), ButtonStyle.primary),
        Button("Leave", Press(Verb.LEAVE, view.id)),
        Button("Deal", Press(Verb.DEAL, view.id), ButtonStyle.success),
        Button("How to play", Press(Verb.GUIDE)),
    ]
    computers = [
        Button("Add computer", Press(Verb.ADD_COMPUTER, view.id), enabled=len(seated) < game.settings.seats),
        Button(
            "Remove computer", Press(Verb.REMOVE_COMPUTER, view.id), enabled=len(seated) > len(game.people)
        ),
    ]
    return Post(
        title=TITLE,
        body=paragraphs(rules(game.settings), _GIVE_WAY * (len(seated) > len(game.people))),
        fields=[(f"Players ({len(seated)} of {game.settings.seats})", lines(*seated))],
        footer="Play chips only. " + BY_DM.replace("`", ""),
        rows=[buttons, computers],
    )


def _role(view: PublicView, entrant: Entrant) -> str:
    if entrant.computer:
        return f" · computer, {CHARACTERS[entrant.name].style}"
    return " · host" * (entrant.id == view.host)


def rules(settings: Settings) -> str:
    cash = settings.mode is Mode.CASH
    level = (
        count(settings.minutes_per_level, "minute")
        if settings.minutes_per_level
        else count(settings.hands_per_level, "hand")
    )
    kind, rise = ("cash game", "fixed") if cash else ("tournament", f"rising every {level}")
    return lines(
        f"**{settings.structure.capitalize()} {kind}** · {settings.chips:,} chips each",
        f"Blinds {settings.small_blind:,}/{settings.big_blind:,}, {rise}",
        {
            Ante.NONE: "",
            Ante.EQUAL: "Equal antes: everyone pays a tenth of the big blind",
            Ante.BIG_BLIND: "Big blind ante: the big blind pays it for the table",
        }[settings.ante],
        "Doubled late bets: the least bet is two big blinds on the turn and river"
        * settings.doubled_late_bets,
        {
            House.SIMPLE: "Simple house rules: every hand is shown at a showdown",
            House.CARDROOM: "Cardroom house rules: losing hands are mucked; burn cards; dead button",
        }[settings.house],
        {
            Difficulty.EASY: "Easy computer players: they make a beginner's mistakes",
            Difficulty.NORMAL: "",
            Difficulty.HARD: "Hard computer players: they play their best",
        }[settings.difficulty],
        f"{settings.clock} seconds a turn, with two or more people" if settings.clock else "No turn clock",
        "Coaching is on: Hint and Review give private advice"
        if settings.coaching
        else "Coaching is off until the game ends",
    )

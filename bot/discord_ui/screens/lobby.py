"""The lobby, which stays in the channel as the record of the game's rules."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import bold, count, lines, paragraphs
from bot.storage.records import PublicView
from engine.rules.settings import Ante, House, Mode, Settings

TITLE = "Texas Hold'em"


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
    seated = [
        bold(entrant.name)
        + (" · computer" if entrant.computer else " · host" if entrant.id == view.host else "")
        for entrant in game.entrants
    ]
    buttons = [
        Button("Join", Press(Verb.JOIN, view.id), ButtonStyle.primary),
        Button("Leave", Press(Verb.LEAVE, view.id)),
        Button("Deal", Press(Verb.DEAL, view.id), ButtonStyle.success),
    ]
    return Post(
        title=TITLE,
        body=rules(game.settings),
        fields=[(f"Players ({len(seated)} of {game.settings.seats})", lines(*seated))],
        footer="Play chips only. Your cards come by DM; /holdem settings turns that off.",
        rows=[buttons],
    )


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
    )

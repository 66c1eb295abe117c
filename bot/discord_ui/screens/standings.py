"""Who finished where."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import GOLD, Post
from bot.discord_ui.text import bold, lines, ordinal, paragraphs, signed
from bot.storage.records import PublicView
from engine.history.telling import count
from engine.rules.game import Ending, Entrant, Game, standings


def final_standings(view: PublicView) -> Post:
    game = view.game
    solo = sum(not entrant.computer for entrant in game.entrants) == 1
    buttons = [
        Button("Play again", Press(Verb.AGAIN, view.id), ButtonStyle.success),
        Button("Review", Press(Verb.REVIEW, view.id)),
        Button("Scores", Press(Verb.SCORES, view.id)),
        Button("Leaderboard", Press(Verb.SOLO_BOARD if solo else Verb.LEADERBOARD)),
    ]
    return Post(
        title="Table closed" if game.cash else "Final standings",
        body=paragraphs(_how_it_ended(game), standing_lines(game)),
        footer=f"Game {view.id} · {count(game.hands_played, 'hand')}",
        colour=GOLD,
        rows=[buttons],
    )


def standing_lines(game: Game) -> str:
    return lines(*(_line(game, entrant) for entrant in standings(game)))


def _line(game: Game, entrant: Entrant) -> str:
    if game.cash:
        holding = f"holds {entrant.stack:,}, bought {entrant.bought:,}"
        return f"{bold(entrant.name)} · {signed(entrant.net)} ({holding})"
    place = f"{ordinal(entrant.place)} · " if entrant.place else ""
    chips = "left" if entrant.left else count(entrant.stack, "chip") if entrant.stack else "out"
    return f"{place}{bold(entrant.name)} · {chips}"


def _how_it_ended(game: Game) -> str:
    void = (
        " The hand in progress is void, and its bets went back." if game.hand is None and game.markers else ""
    )
    if game.ending is Ending.STOPPED:
        return f"The game was stopped.{void}"
    if game.ending is Ending.ABANDONED:
        return f"The game closed because nobody was playing.{void}"
    if game.cash:
        return "That was the last hand." if game.ending is Ending.LAST_HAND else "Everyone has left."
    if game.ending is Ending.LAST_HAND:
        return "That was the last hand, so the places go by chips."
    first, *others = standings(game)
    if any(entrant.stack and not entrant.left for entrant in others):
        return "No people are left in, so the computer players are placed by chips."
    return f"🏆 {bold(first.name)} wins the game!"

"""A server's leaderboard."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from enum import IntEnum

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import GOLD, Post
from bot.discord_ui.text import bold, lines, ordinal, paragraphs, signed
from bot.storage.leaderboard import Standing
from engine.history.telling import count
from engine.rules.settings import Difficulty, Mode

LISTED = 10
LISTED_IN_ALL = 30  # Over all the boards of one message, so that it stays within Discord's limit.

_SOLO_TITLES = {
    (Mode.TOURNAMENT, Difficulty.EASY): "Tournaments against easy players",
    (Mode.TOURNAMENT, Difficulty.NORMAL): "Tournaments against normal players",
    (Mode.TOURNAMENT, Difficulty.HARD): "Tournaments against hard players",
    (Mode.CASH, Difficulty.EASY): "Cash games against easy players",
    (Mode.CASH, Difficulty.NORMAL): "Cash games against normal players",
    (Mode.CASH, Difficulty.HARD): "Cash games against hard players",
}
_TITLES = {Mode.TOURNAMENT: "Tournaments", Mode.CASH: "Cash games"}


class Period(IntEnum):
    """The values are in posted buttons."""

    ALL_TIME = 0
    THIS_MONTH = 1
    LAST_24_HOURS = 2

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def start(self, now: float) -> float:
        today = datetime.fromtimestamp(now, UTC)
        month = datetime(today.year, today.month, 1, tzinfo=UTC).timestamp()
        return (0, month, now - 24 * 60 * 60)[self]


def leaderboard(
    standings: Mapping[tuple[Mode, Difficulty], Sequence[Standing]],
    period: Period,
    *,
    solo: bool,
    asker_id: int,
) -> Post:
    same, other = (Verb.SOLO_BOARD, Verb.LEADERBOARD) if solo else (Verb.LEADERBOARD, Verb.SOLO_BOARD)
    periods = [Button(p.label, Press(same, number=p), enabled=p is not period) for p in reversed(Period)]
    played = {board: people for board, people in standings.items() if people}
    listed = min(LISTED, LISTED_IN_ALL // max(1, len(played)))
    boards = [
        _board(_SOLO_TITLES[mode, difficulty] if solo else _TITLES[mode], people, mode, listed, asker_id)
        for (mode, difficulty), people in played.items()
    ]
    return Post(
        title=f"{'Solo practice' if solo else 'Leaderboard'}: {period.label.lower()}",
        body=paragraphs(*boards)
        or "No game that counts has ended in this time. Play one with `/holdem start`.",
        footer="One person against the computers."
        if solo
        else "Games with two or more people. The computer players take no places.",
        colour=GOLD,
        rows=[periods, [Button("With friends" if solo else "Solo practice", Press(other, number=period))]],
    )


def _board(title: str, standings: Sequence[Standing], mode: Mode, most: int, asker_id: int) -> str:
    record = _cash_record if mode is Mode.CASH else _tournament_record
    listed = [
        f"{ordinal(rank)} · {bold(standing.name)} · {record(standing)}"
        for rank, standing in enumerate(standings, 1)
        if rank <= most or standing.user_id == asker_id
    ]
    return lines(f"**{title}**", *listed)


def _tournament_record(standing: Standing) -> str:
    played = f"{count(standing.wins, 'win')} in {count(standing.games, 'game')}"
    return f"{played} · average place {standing.average_place:.1f}"


def _cash_record(standing: Standing) -> str:
    net = signed(standing.net_big_blinds, 1)
    return f"{net} big blind{'s' * (net[1:] != '1')} in {count(standing.games, 'game')}"

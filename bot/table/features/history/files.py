"""Exports stored hands for poker tools. Each holds its reader's cards, and those that were shown."""

from collections.abc import AsyncIterator
from datetime import datetime
from operator import itemgetter
from zoneinfo import ZoneInfo

from bot.common.background import Worker
from bot.discord_io.outgoing.posts import Attachment
from bot.table.features.history.results import Latest, TournamentResults, results_in
from bot.table.requests.links import Links
from bot.table.rules.session import HandRecord
from bot.table.storage.games import Games
from bot.table.storage.past_hands import PastHands
from engine.history.export import to_phh
from engine.history.pokerstars import Heading, Results, to_pokerstars

EXPORTED_HANDS = 2000
LARGEST_FILE = 8_000_000  # In bytes. Discord takes 10 MB, which PokerStars text can pass with long names.
_HANDS_IN_A_GAME = 1_000_000  # A hand's id is its game's number, and then its own in six digits.


class HandFiles:
    def __init__(self, games: Games, past_hands: PastHands, links: Links) -> None:
        self._games, self._past_hands, self._thread = games, past_hands, Worker("exports")
        self._links = links

    async def phh(self, game_id: int, last: int, reader: int) -> Attachment:
        first = max(1, last - EXPORTED_HANDS + 1)
        played = self._games.hands(game_id, first, last)
        hands = [await self._thread.run(as_phh, record, reader) async for record in played]
        return Attachment(f"holdem-game-{game_id}-hands-{first}-{last}.phhs", "\n".join(hands).encode())

    async def pokerstars(self, newest_first: AsyncIterator[HandRecord], reader: int) -> list[bytes]:
        """Exports as many of the latest hands as a file holds, in the order that they were played."""
        hands: list[tuple[float, bytes]] = []
        tournaments: dict[int | None, int] = {}
        room, results = LARGEST_FILE, TournamentResults(self._games, self._links)
        async for record in newest_first:
            view = record.session.public
            if view.tournament_id and view.tournament_id not in tournaments:
                tournaments[view.tournament_id] = await self._past_hands.tournament_number(view.tournament_id)
            game_id = tournaments.get(view.tournament_id, view.id)
            latest = await results.latest(view)
            text = (await self._thread.run(_as_pokerstars, record, reader, game_id, latest)).encode()
            room -= len(text)
            if room < 0 or len(hands) == EXPORTED_HANDS:
                break
            hands.append((view.moved_at, text))
        hands.reverse()
        hands.sort(key=itemgetter(0))  # A player can be moved to an older table, or back.
        return [text for _ended, text in hands]


def as_phh(record: HandRecord, reader: int) -> str:
    own = record.session.view_for(reader)
    return to_phh(
        record.played.hand,
        number=record.played.number,
        names=[player.name for player in record.played.players],
        mode=record.session.game.settings.mode,
        known={own.seat: own.cards} if own else {},
    )


def _as_pokerstars(record: HandRecord, reader: int, game_id: int, latest: Latest | None) -> str:
    session, played, game = record.session, record.played, record.session.game
    ended = datetime.fromtimestamp(session.public.moved_at, ZoneInfo("America/New_York"))
    assert game.table.button is not None
    heading = Heading(
        hand_id=session.id * _HANDS_IN_A_GAME + played.number,
        game_id=game_id,
        eastern_time=f"{ended:%Y/%m/%d %H:%M:%S}",
        level=None if game.level is None else game.level + 1,
        button=game.table.button + 1,
        chairs=[player.chair + 1 for player in played.players],
        names=[player.name for player in played.players],
        table=game.table_number,
        results=results_in(record, latest) if latest else Results(),
    )
    return to_pokerstars(played.hand, heading, session.view_for(reader))

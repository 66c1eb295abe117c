"""Watches every message for a card that its reader may not know."""

import re
from collections import defaultdict

from sqlalchemy import select

from bot.common.storage.schema import shared_hands
from bot.table.rules.events import NeedsShowing
from bot.table.storage.imported import load_imported
from engine.cards import DECK, label
from tests.button_ids import ButtonId

_CARDS = re.compile("|".join(map(label, DECK)))
_HAND = re.compile(r"\b[Hh]and (\d+)")
_OF_NO_GAME = re.compile(r"^Odds\n|How to play · page|^Puzzle: |Rated [\d,]+ · |Daily puzzle, |Lesson \d: ")
_SHARED = re.compile(r"What would you do\?|Shared hand · |The coach's answer: ")


def _hands_named_in(shown):
    """A shared hand is numbered afresh, so only its preview's button says which one it was."""
    if posting := shown.button("Post it here"):
        return [ButtonId.parse(posting).turn]
    return [int(number) for number in _HAND.findall(shown.text)]


class Leaks:
    def __init__(self, evening):
        self._evening = evening
        self._known = defaultdict(set)  # By hand number and reader, which is None for everyone.
        self._read_to = defaultdict(int)  # The last finished hand, by game.
        self._latest, self._app = 0, None

    async def __call__(self, changed):
        if self._app is not (app := self._evening.room.app):
            # A hand that is dealt and voided between two looks leaves no record.
            self._app = app
            app.events.listen(NeedsShowing, lambda session, _event: self._note(session))
        earliest = self._latest
        for side in self._evening.side_tables.values():
            await self._learn(side)
        if session := self._evening.session:
            await self._learn(session)
            self._latest = session.game.hand_number
        # A message that names no hand is of the one in play, or of one that has only just ended.
        recent = range(min(earliest, self._latest), max(earliest, self._latest) + 1)
        for shown in changed:
            if not _OF_NO_GAME.search(shown.text):
                hands = _hands_named_in(shown) or recent
                for number in hands if self._unknown(shown, hands) else ():
                    await self._recall(number)
                leaked = self._unknown(shown, hands)
                leaked -= await self._brought_by(shown.reader) if leaked else set()
                leaked -= await self._shared() if leaked and _SHARED.search(shown.text) else set()
                assert not leaked, f"{leaked} leaked to {shown.reader or 'the channel'} in {shown.text!r}"

    def _unknown(self, shown, hands):
        known = (self._known[number, reader] for number in hands for reader in (None, shown.reader))
        return set(_CARDS.findall(shown.text)).difference(*known)

    async def _brought_by(self, reader):
        """The cards in the hands that someone has brought from elsewhere."""
        cards, number = set(), 1
        while reader and (imported := await self._evening.room.app.imported_hands.get(reader, number)):
            cards.update(map(label, [*imported.cards, *imported.hand.public_cards]))
            number += 1
        return cards

    async def _shared(self):
        """The cards that people have chosen to show the channel."""
        async with self._evening.room.app.database.read() as connection:
            spots = map(load_imported, await connection.scalars(select(shared_hands.c.saved)))
        return {label(card) for spot in spots for card in (*spot.cards, *spot.hand.board)}

    async def _learn(self, session):
        games, played = self._evening.room.app.games, session.game.hands_played
        async for record in games.hands(session.id, self._read_to[session.id] + 1, played):
            self._note(record.session)
        self._read_to[session.id] = played
        self._note(session)

    async def _recall(self, number):
        """Cards may be turned up long after the hand."""
        for game_id in self._read_to:
            if record := await self._evening.room.app.games.hand(game_id, number):
                self._note(record.session)

    def _note(self, session):
        if latest := session.game.table.latest:
            self._known[latest.number, None].update(map(label, latest.hand.public_cards))
            for player_id, hole in zip(latest.dealt, session.deal.holes, strict=True):
                self._known[latest.number, player_id].update(map(label, hole))

from dataclasses import replace

import pytest

from bot.table.rules.play.schedule import ABANDONED
from tests.bot.evenings.evening import Evening
from tests.bot.evenings.leaks import Leaks
from tests.bot.room import open_room


async def test_the_cards_of_a_hand_dealt_and_voided_between_looks_are_known_only_to_their_owner(database_url):
    async with open_room(database_url, pace=1, real_waits=0) as room:
        evening = Evening(room, print)
        evening.watchers.append(leaks := Leaks(evening))
        await room.start(room.ada, room.ben, computers=0, clock=0)
        await evening.wait(2)
        await room.press(room.actor(room.ada, room.ben), "Fold")
        await evening.look()
        await evening.wait(2 * ABANDONED)
        assert evening.session.game.table.latest is None
        (cards, *_) = (s for s in evening.seen if s.reader == room.ben.id and "Hand 2" in s.text)
        for reader in room.ada.id, None:
            with pytest.raises(AssertionError, match="leaked"):
                await leaks([replace(cards, reader=reader)])

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.storage import saves
from bot.storage.errors import NewerSave, UnreadableSave
from bot.storage.records import PublicView, Table
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Structure
from engine.strategy.reads import Read
from tests.engine.telling import game_of, random_game

OPTIONS = st.builds(
    Settings,
    mode=st.sampled_from(Mode),
    structure=st.sampled_from(Structure),
    house=st.sampled_from(House),
    ante=st.sampled_from(Ante),
)


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(OPTIONS, st.integers(1, 6), st.integers(0, 10**6))
def test_a_game_survives_saving_and_loading_at_every_step(options, people, seed):
    for _, game, deal in random_game(options, people, seed, hands_at_most=5):
        table = Table(PublicView(1, 2, 3, 1, game), deal, reads={-1: Read()}, barred=frozenset({7}))
        loaded = saves.load(saves.dump(table))
        assert loaded == table
        assert repr(loaded) == repr(table)  # An enum is equal to its bare value.


def test_a_newer_format_is_refused():
    saved = json.loads(saves.dump(Table(PublicView(1, 2, 3, 1, game_of(100, 100)))))
    with pytest.raises(NewerSave):
        saves.load(json.dumps(saved | {"format": saves.FORMAT + 1}))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1, "table": {"deal": "AsAh"}}'])
def test_a_damaged_save_is_refused_without_being_quoted(text):
    with pytest.raises(UnreadableSave) as caught:
        saves.load(text)
    assert "AsAh" not in str(caught.value)

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.common.storage.errors import NewerSave, UnreadableSave
from bot.table.rules.session import NO_CARDS, PublicView, Session
from bot.table.storage import saves
from bot.table.storage.saves.form import OPTIONS as OPTIONS_SAVED
from bot.table.storage.saves.upgrades import FORMAT
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Structure
from engine.strategy.reads import Read, Trait
from tests.engine.telling import game_of, play_hand, random_game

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
        game = replace(game, former={who: game.former[who] for who in game.bought if who in game.former})
        session = Session(PublicView(1, 2, 3, 1, game), deal or NO_CARDS, {1: Read()}, barred=frozenset({7}))
        loaded = saves.load(saves.dump(session), *saves.dump_absent(session).values())
        assert loaded == session
        assert repr(loaded) == repr(session)  # An enum is equal to its bare value.


def test_every_table_option_keeps_its_saved_name():
    released = """mode structure house ante doubled_late_bets chips small_blind big_blind hands_per_level
    minutes_per_level seats computers clock coaching difficulty straddle run_it_twice rabbit_hunt show_one
    refilling_bank bankroll buy_in"""
    assert set(released.split()) <= OPTIONS_SAVED.keys()
    assert sorted(OPTIONS_SAVED.values()) == sorted(field.name for field in fields(Settings))


def test_a_newer_format_is_refused():
    saved = json.loads(saves.dump(Session(PublicView(1, 2, 3, 1, game_of(100, 100)))))
    with pytest.raises(NewerSave):
        saves.load(json.dumps(saved | {"format": FORMAT + 1}))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1, "table": {"deal": "AsAh"}}'])
def test_a_damaged_save_is_refused_without_being_quoted(text):
    with pytest.raises(UnreadableSave) as caught:
        saves.load(text)
    assert "AsAh" not in str(caught.value)


def test_a_stored_hand_keeps_its_reads_and_is_refused_when_cut_short():
    reads = {1: Read().after(Trait.BETS, 0.3, did=True), 2: Read().after(Trait.CALLS, 0.9, did=False)}
    session = Session(PublicView(1, 2, 3, 1, play_hand(game_of(100, 100))), reads=reads)
    packed = saves.pack(session)
    assert saves.unpack(packed).session == session
    for length in range(len(packed)):
        with pytest.raises(UnreadableSave):
            saves.unpack(packed[:length])

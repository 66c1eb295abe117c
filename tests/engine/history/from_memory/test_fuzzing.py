"""Whatever is told, it gives a legal hand or names a cause, in bounded time and memory."""

import pytest
from hypothesis import strategies as st

from bot.table.words.hand_faults import cause
from engine.history.from_memory.reading import read_from_memory
from engine.history.replay import Status, replay
from tests.engine.history.from_memory.test_reading import ME, OPENED, READ, REFUSED
from tests.test_fuzzing import LONGEST_MESSAGE, fuzz, texts  # noqa: F401 - It is a fixture.

pytestmark = pytest.mark.long

WORDS = sorted({word for text in [*READ, *REFUSED] for word in text.split()})
WHO = ["", "I", "he", "villain", "CO", "SB", "BB", "UTG", "both", "everyone", "folds to"]
DOES = [
    *[
        "folds",
        "checks",
        "calls",
        "calls 0",
        "bets 3",
        "bets 1%",
        "raises 3x",
        "pots",
        "minraises",
        "x/c 4",
        "x/f",
    ],
    *[
        "shoves",
        "shoves 0",
        "shoves 1",
        "shoves 30",
        "shoves 900",
        "shoves pot",
        "straddles",
        "(2bb)",
        "mucks",
    ],
    *[
        "shows QQ",
        "has AKs",
        "flop K72r",
        "turn 5x",
        "river Kx",
        "board 2c3c4c5c6c",
        "checks around",
        "ante 1",
    ],
]


def read_or_explained(text):
    result = replay(read_from_memory(text))
    if result.status is Status.UNREADABLE:
        assert 0 < len(cause(result)) < LONGEST_MESSAGE
    else:
        assert result.status in (Status.OK, Status.UNFINISHED), result.flaw
        assert result.holes[result.origin.owner]


def test_any_text(fuzz):  # noqa: F811
    known = [
        "(" * 4000,
        "1" * 4000,
        "call or " * 500,
        ME + "CO raises " + "to " * 1300,
        ME + "flop" + " the" * 990,
    ]
    fuzz(texts([f"{word} " for word in WORDS]), read_or_explained, known)


def test_a_hand_with_words_changed(fuzz):  # noqa: F811
    def changed(text, place, cut, new):
        words = text.split(" ")
        place %= len(words)
        return " ".join([*words[:place], *new, *words[place + cut :]])

    new = st.lists(st.sampled_from(WORDS), max_size=2)
    fuzz(
        st.builds(changed, st.sampled_from(list(READ)), st.integers(0, 50), st.integers(0, 2), new),
        read_or_explained,
    )


def test_any_run_of_actions(fuzz):  # noqa: F811
    actions = st.lists(st.builds("{} {}".format, st.sampled_from(WHO), st.sampled_from(DOES)), max_size=5)
    openings = st.sampled_from([ME, OPENED, f"{OPENED} Flop Ks7h2d. ", "HU, BB with AKs. "])
    fuzz(st.builds(str.__add__, openings, actions.map(", ".join)), read_or_explained)

"""Whatever it is given, each parser gives a sound result or names a cause, in bounded time and memory."""

import json
import signal
import tracemalloc
from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from bot.cli.replay_words import story
from bot.common.words.typed.amounts import AmountError, parse_amount
from bot.common.words.typed.card_errors import card_error
from bot.table.words.hand_faults import cause
from bot.table.words.sealing.proofs import flaw
from engine.cards import DECK, CardError, label, notation, parse_cards
from engine.history.convert import as_phh_table
from engine.history.reading import count_hands, hands_in, possible_owners
from engine.history.replay import FAULTS, Status, replay
from engine.history.sections import read_sections
from engine.odds.equity import Effort
from engine.odds.question import read_question
from engine.odds.ranges import HOLDINGS, parse_range
from engine.sealing.proofs import Forgery, read_proof
from engine.sealing.proofs import check as check_proof
from tests.engine.history.records import DEALT, FIXTURES, phh
from tests.engine.history.sites.written import EVERY_SITE
from tests.engine.sealing.dealt import honest

pytestmark = pytest.mark.long

# Far above what linear work takes on these inputs, and far below what quadratic work would.
MOST_SECONDS = 10  # Of the processor's time, so that a busy machine makes no difference.
MOST_BYTES = 300_000_000
LONGEST_MESSAGE = 400

CARD_PIECES = [*"AKQT92cdhs♠♥ ,-[]'\u00a0\ufe0f", "10", "Ah", "Kd", "１０ｈ"]
RANGE_PIECES = [
    *CARD_PIECES,
    *"+:@%./;0o",
    *["AA", "AKs", "98s", "K9", "22+", "A2s-A5s", ":0.5", ":1e-99", "@25", "[25]", "[/25]", "random", " vs "],
]
AMOUNT_PIECES = [*"0159,. '_$km-e٣²½", "000", "bb", "chips", "raise to ", "pot"]
TOML_PIECES = [
    *"[]{}=.,#'\"\\ \t\n019a-_\u00a0“",
    *[
        '"""',
        "'''",
        "```",
        "[1",
        "[1]\n",
        "[[a]]\n",
        "a.",
        "'a'.",
        "a=1\n",
        "0x",
        "e9",
        "inf",
        "nan",
        "actions=",
    ],
    *["'p1 f', ", "'p3 cbr 60', ", "'p2 sm', ", "????", "Seat 1: "],
]
VALUES = "0 -1 0.5 1e29 1e-29 0e999999999 inf -inf nan true '' 'FT' 'PT' [] {} 2025-01-01".split()  # noqa: SIM905
FIELDS = [
    *[
        "variant",
        "antes",
        "blinds_or_straddles",
        "min_bet",
        "small_bet",
        "big_bet",
        "starting_stacks",
        "actions",
    ],
    *["finishing_stacks", "players", "_mode", "_nominal_blinds", "_late_min_bet", "_limit_max_bets"],
]
HANDS = [path.read_text("utf-8") for path in sorted(FIXTURES.glob("*/*.phh"))]


@pytest.fixture(params=[150, pytest.param(2000, marks=pytest.mark.slow)])
def fuzz(request):
    """Runs a check on that many seeded examples, and first on those that are `known`."""

    def run(strategy, check, known=()):
        def capped_check(value):
            with capped():
                check(value)

        test = given(strategy)(capped_check)
        for value in known:
            test = example(value)(test)
        low_priority = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
        settings(max_examples=request.param, derandomize=True, **low_priority)(test)()

    return run


@contextmanager
def capped():
    earlier = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail(f"It took over {MOST_SECONDS} seconds."))
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        tracemalloc.stop()
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def texts(pieces):
    """A format's own pieces and any others. Half have a long run, which is what makes a parser slow."""
    short = st.lists(st.sampled_from(pieces) | st.sampled_from(pieces) | st.characters(), max_size=8).map(
        "".join
    )
    run = st.lists(st.sampled_from(pieces), min_size=1, max_size=2).map("".join)
    lengths = st.sampled_from([30, 1000, 40_000])
    return short | st.builds(lambda a, b, size, c: a + b * (size // len(b)) + c, short, run, lengths, short)


@contextmanager
def read_or_explained():
    try:
        yield
    except CardError as error:
        assert str(error).endswith(".")  # noqa: PT017 - Either outcome is right.
        assert len(card_error(error)) < LONGEST_MESSAGE  # noqa: PT017


def test_cards(fuzz):
    def check(text):
        with read_or_explained():
            cards = parse_cards(text)
            assert parse_cards(notation(cards)) == cards

    fuzz(texts(CARD_PIECES), check)


def test_cards_read_alike_however_they_are_typed(fuzz):
    def check(typed):
        cards, write, between, case = typed
        assert parse_cards(case(between.join(map(write, cards)))) == tuple(cards)

    writers = st.sampled_from([label, lambda card: notation([card])])
    gaps, cases = st.sampled_from(["", " ", ", ", "\u00a0", "–"]), st.sampled_from([str.upper, str.lower])
    fuzz(st.tuples(st.lists(st.sampled_from(DECK), max_size=7), writers, gaps, cases), check)


def test_ranges(fuzz):
    def check(text):
        with read_or_explained():
            weights = parse_range(text)
            assert weights.min() >= 0
            assert 0 < weights.max() <= 1

    fuzz(texts(RANGE_PIECES), check, known=["[" + " " * 40_000, "AA:" + "0" * 40_000 + "x", "Ah " * 15_000])


def test_weights_read_alike_in_every_notation(fuzz):
    def check(parts):
        expected, written = np.zeros(len(HOLDINGS)), []
        for index, percent, form in parts:
            expected[index] = percent / 100
            written.append(
                form.format(hand=notation(HOLDINGS[index].tolist()), of_1=percent / 100, of_100=percent)
            )
        assert np.allclose(parse_range(", ".join(written)), expected)

    forms = ["{hand}:{of_1}", "{hand}: {of_1:e}", "{hand}@{of_100}", "[{of_100}]{hand}[/{of_100}]"]
    part = st.tuples(st.integers(0, len(HOLDINGS) - 1), st.integers(1, 100), st.sampled_from(forms))
    fuzz(st.lists(part, min_size=1, max_size=6), check)


def test_questions_about_odds(fuzz):
    def check(asked):
        with read_or_explained():
            result = read_question(*asked).answer(Effort(0.05, 1000, 2000))
            assert 0 <= result.share <= 1
            assert np.isfinite(result.error)

    names = st.sampled_from(["AA", "AK", "KK+", "AhKh", "AsAd", "22-44", "A2s+"])
    parts = st.builds(str.__add__, names, st.sampled_from(["", "", ":0.001", ":1e-200", "@0"]))
    held = st.lists(parts, min_size=1, max_size=3).map(",".join) | st.just("random")
    boards = st.sampled_from(["", "AcKc2c", "AcAhKs3d", "2c2d2hKdAc"])
    fuzz(st.tuples(held, boards, st.lists(held, max_size=9), st.none() | st.integers(0, 10)), check)


def test_amounts(fuzz):
    def check(text):
        try:
            chips = parse_amount(text, 20, {"pot": 60})
        except AmountError as error:
            assert len(str(error)) < LONGEST_MESSAGE  # noqa: PT017 - Either outcome is right.
        else:
            assert chips >= 0
            assert parse_amount(str(chips)) == chips

    fuzz(texts(AMOUNT_PIECES), check, known=["9" * 5000, "9" * 400 + ".5"])


def test_amounts_read_alike_however_they_are_grouped(fuzz):
    def check(typed):
        chips, mark = typed
        assert parse_amount(f"{chips:,}".replace(",", mark)) == chips

    fuzz(st.tuples(st.integers(0, 10**30), st.sampled_from(["", *",. '’_\u00a0\u202f"])), check)


def every_hand_gets_a_verdict(text):
    for section in read_sections(text):
        result = replay(section)
        assert bool(cause(result)) == (result.status in FAULTS)
        assert result.status in list(story(result))[-1]


def test_damaged_hand_histories(fuzz):
    def damaged(hand, place, cut, text):
        place %= len(hand)
        return hand[:place] + text + hand[place + cut :]

    damage = texts(TOML_PIECES)
    known = [
        "[1" + " " * 20_000 + "x",
        "a." * 20_000 + "a = 1",
        "[" + "a." * 20_000 + "a]",
        "".join(f"k{number}{'.a' * 16}=1\n" for number in range(6000)),
        phh(DEALT, starting_stacks=f"[0x{'f' * 240_000}, 1, 1]"),
    ]
    hands = st.builds(damaged, st.sampled_from(HANDS), st.integers(0, 1000), st.integers(0, 4), damage)
    fuzz(hands | damage, every_hand_gets_a_verdict, known)


def test_hand_histories_with_odd_values(fuzz):
    value = st.sampled_from(VALUES)
    each_seat = st.lists(value | st.sampled_from(["0", "20", "1000"]), min_size=3, max_size=3)
    changes = st.dictionaries(
        st.sampled_from(FIELDS), value | each_seat.map(lambda each: f"[{', '.join(each)}]"), max_size=2
    )
    moves = ["f", "cc", "cc", "cbr 60", "cbr 1000", "cbr 0", "cbr 1e29", "sm", "sm -", "sm ????"]
    action = st.builds("p{} {}".format, st.integers(0, 4), st.sampled_from(moves)) | st.just("d db 2c7d9h")
    hands = st.builds(lambda actions, odd: phh(DEALT, *actions, **odd), st.lists(action, max_size=6), changes)
    fuzz(hands, every_hand_gets_a_verdict)


SITE_PIECES = [
    *'0159,.$€ :#()[]"*/\n♠@|',
    *[
        "Seat 1: ",
        "Seat 2: Ada (",
        " in chips)",
        "Ada: ",
        "Ben ",
        "folds",
        "calls ",
        "raises 1 to ",
        "posts ",
    ],
    *["collected ", " from pot", "*** FLOP *** ", "*** SECOND RIVER *** [2c]", "*** SUMMARY ***\n", "Ah "],
    *["PokerStars Hand #1: ", "Hold'em No Limit", "Omaha", " and is all-in", '"-- starting hand #', "٣", "²"],
]


def every_site_s_hand_gets_a_verdict(text):
    """Also checks that no chip is made or lost, and that PHH holds all that was read."""
    possible_owners(text)
    count_hands(text)
    for section in hands_in(text):
        result = replay(section)
        assert bool(cause(result)) == (result.status in FAULTS or result.status is Status.SKIPPED)
        assert len(cause(result)) < 3 * LONGEST_MESSAGE
        assert result.status in list(story(result))[-1]
        if result.status is Status.OK and result.origin.site:
            setup = result.hand.setup
            assert (
                sum(result.stacks) + sum(result.rake) - sum(result.aside)
                == sum(setup.stacks) + setup.house_chips
            )
            [again] = map(replay, hands_in(as_phh_table(result, 1)))
            assert (again.status, again.stacks, again.names) == (Status.OK, result.stacks, result.names)


def test_damaged_hands_from_sites(fuzz):
    def damaged(hand, place, cut, text):
        place %= len(hand)
        return hand[:place] + text + hand[place + cut :]

    damage = texts(SITE_PIECES)
    known = [
        "PokerStars Hand #1: Hold'em\n" * 4000,
        "Hand #" * 40_000,
        "entry,at,order\n" + '"Player stacks: ' + '""a"" (' * 40_000,
        EVERY_SITE[0].replace("Seat 2", ("Seat 2: " + " (1" * 160 + "\n") * 400 + "Seat 2", 1),
    ]
    hands = st.builds(damaged, st.sampled_from(EVERY_SITE), st.integers(0, 3000), st.integers(0, 4), damage)
    fuzz(hands | damage, every_site_s_hand_gets_a_verdict, known)


def test_hands_from_sites_with_lines_out_of_place(fuzz):
    def shuffled(hand, changes):
        lines = hand.splitlines()
        for place, other in changes:
            place %= len(lines)
            lines[place : place + (other is None)] = [] if other is None else [lines[other % len(lines)]]
        return "\n".join(lines)

    changes = st.lists(st.tuples(st.integers(0, 60), st.none() | st.integers(0, 60)), min_size=1, max_size=3)
    fuzz(st.builds(shuffled, st.sampled_from(EVERY_SITE), changes), every_site_s_hand_gets_a_verdict)


def test_proofs(fuzz):
    proof = honest(words=())
    text = json.dumps(proof)

    def check(damage):
        start, length, filling = damage
        damaged = text[:start] + filling + text[start + length :]
        try:
            check_proof(read_proof(damaged))
        except Forgery as forgery:
            assert len(flaw(forgery)) < LONGEST_MESSAGE  # noqa: PT017 - Either outcome is right.
        else:
            assert json.loads(damaged) == proof

    pieces = [*'[]{},:" 0af-', "null", "1e999", '"a":1,', "\\ud800"]
    long_field = 1, 0, f'"{"a" * 40_000}":1,'
    fuzz(st.tuples(st.integers(0, len(text)), st.integers(0, 3), texts(pieces)), check, [long_field])

from random import Random

import pytest

from bot.cli.replay_words import story
from bot.table.words.hand_faults import cause
from engine.history.phh import MOST_ACTIONS
from engine.history.replay import FAULTS, Status
from tests.engine.history.records import DEALT, FIXTURES, phh, replay_all, replayed

WALK = phh(DEALT, "p3 f, p1 f")


@pytest.mark.parametrize(
    ("field", "value", "named"),
    [
        ("variant", "'PO'", "'PO' is not Texas Hold'em"),
        ("variant", "[1]", "not Texas Hold'em"),
        ("variant", None, "variant is missing"),
        ("variant", "'FT'", "small_bet is missing"),
        ("blinds_or_straddles", [10, 20, "40"], "blinds_or_straddles must hold numbers"),
        ("winnings", [0, 30], "winnings must hold 3 amounts, not 2"),
        ("winnings", [0, 30, -1], "winnings must hold numbers from 0 up"),
        ("antes", [0, 0], "3 amounts, not 2"),
        ("antes", "[0, true, 0]", "antes must hold numbers"),
        ("antes", "[0, inf, 0]", "antes must hold numbers"),
        ("antes", "'none'", "must be a list"),
        ("starting_stacks", [1000], "2 to 23 players"),
        ("starting_stacks", [1000, 0, 1000], "each with chips"),
        ("starting_stacks", "[nan, 1, 1]", "must hold numbers"),
        ("starting_stacks", "[1e999999999, 1, 1]", "30 digits"),
        ("starting_stacks", "[1e-999999999, 1, 1]", "30 digits"),
        ("finishing_stacks", [], "3 amounts"),
        ("min_bet", 0, "above 0"),
        pytest.param("min_bet", "9" * 5000, "too long", id="long"),
        pytest.param("players", "[" * 5000, "nested", id="deep"),
        pytest.param("a." * 20_000 + "a", 1, "line 7 has a key with over 16 dots", id="dotted"),
        pytest.param("note", "{" + "'a' . " * 20_000 + "a = 1}", "over 16 dots", id="dotted inline"),
        pytest.param("note", repr("x" * 250_000), "at most 250,000 characters", id="large"),
        ("ante_trimming_status", "'false'", "true or false"),
        ("_mode", "'sit and go'", "_mode"),
        ("_limit_max_bets", 0, "_limit_max_bets"),
        ("actions", [1], "quoted actions"),
        ("actions", ["p1 sd"], "action 1, 'p1 sd'"),
        ("actions", ["p1 cbr 1,5"], "must be a number"),
        ("actions", ["p1 cbr nan"], "must be a number"),
        ("actions", ["d dh p1 AsXx"], "cards are written"),
        ("actions", ["d db ??????"], "must be known"),
        ("actions", [""] * (MOST_ACTIONS + 1), "at most"),
    ],
)
def test_an_unreadable_hand_names_its_cause(field, value, named):
    result = replayed(DEALT, **{field: value})
    assert result.status is Status.UNREADABLE
    assert named in cause(result)


STARS = """PokerStars Hand #4242: Hold'em No Limit (10/20) - 2025/03/04 19:30:00 ET
Table '7 1' 9-max Seat #1 is the button
Seat 1: Mabel (1,500 in chips)
Seat 2: Otto (1,500 in chips)
"""


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (STARS.partition("\n")[2], "no heading that is known"),
        ('{\n  "ohh": {}\n}', "JSON, not PHH"),
        (f"```toml\n{WALK}```\n", "line 1 has a code fence"),
        (f"Was this a fold?\n```\n{WALK}```", "line 2 has a code fence"),
        (f"[1]\n{WALK.strip()}```", "line 7 has a code fence"),
        (WALK.replace(" ", "\u00a0"), "line 1 has a no-break space at column 8"),
        (f"[1]\n{WALK}[2]\n{WALK}\u00a0\n", "line 15 has a no-break space at column 1"),
        (WALK.replace("'NT'", "‘NT’"), "line 1 has a curly quote at column 11"),
        (WALK.replace("min_bet", "min_bet\u200b"), "line 4 has an invisible character (U+200B)"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_not_phh_is_named(text, named):
    assert named in cause(replay_all(text)[-1])


def test_the_signs_of_other_formats_do_no_harm_in_a_note():
    [result] = replay_all(f'{WALK}source = """\n```\n{STARS}[2]\n\u00a0“”```\n"""\n')
    assert result.status is Status.OK


def test_faulty_names_do_not_stop_a_hand():
    assert replayed(DEALT, players="['Ada', 7, ' ']").names == ("Ada", "p2", "p3")
    assert replayed(DEALT, players="'Ada'").names == ("p1", "p2", "p3")


@pytest.mark.parametrize("broken", ["[2]\nactions = ['p1 f',", "[2]\nnote = '''", "[2]\n= =", "[2", "[2]"])
def test_a_broken_table_spoils_no_other(broken):
    results = replay_all(f"[1]\n{WALK}{broken}\n[3]\n{WALK}")
    assert [(r.label, r.status) for r in results] == [("1", "ok"), ("2", "unreadable"), ("3", "ok")]


def test_a_broken_line_is_counted_from_the_top_of_the_file():
    assert "line 9," in cause(replay_all(f"[1]\n{WALK}[2]\n= =\n")[1])


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        (f"[1]\n{WALK}[1]\n{WALK}", ["1", "1"]),
        (f"title = 'Friday'\n [ 7 ] # the first\n{WALK}[last]\n{WALK}", ["7", "last"]),
        (f"[1]\nnote = '''\n[2]\n'''\n{WALK}[3]\n{WALK}", ["1", "3"]),
        (f"[1]\n{WALK}[1.notes]\nby = 'Ada'\n[2]\n{WALK}", ["1", "2"]),
        (f"{WALK}[_notes]\nby = 'Ada'\n", [""]),
    ],
)
def test_hands_are_found_however_the_tables_are_laid_out(text, labels):
    assert [(r.label, r.status) for r in replay_all(text)] == [(label, "ok") for label in labels]


def test_damaged_files_get_a_verdict():
    rng = Random(0)
    texts = [path.read_text("utf-8") for path in sorted(FIXTURES.glob("*/*.phh"))]
    pieces = [*"0123456789-.,'[]?# \n", "", "inf", "sm", "cc", "f", "p1", "\n[1]\n", "', '"]
    for _ in range(3000):
        text = rng.choice(texts)
        place = rng.randrange(len(text))
        for result in replay_all(text[:place] + rng.choice(pieces) + text[place + rng.randrange(4) :]):
            assert bool(cause(result)) == (result.status in FAULTS)
            assert result.status in list(story(result))[-1]

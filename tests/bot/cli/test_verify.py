import json

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.engine.sealing.dealt import honest
from tests.engine.sealing.test_proofs import FORGERIES


@pytest.fixture
def verify(tmp_path):
    def run(content, *options, encoding="utf-8"):
        file = tmp_path / "proof.json"
        file.write_text(content if isinstance(content, str) else json.dumps(content, indent=1), encoding)
        return CliRunner().invoke(app, ["verify", str(file), *options])

    return run


def test_it_prints_all_that_the_reader_must_compare(verify):
    proof = honest()
    result = verify(proof)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[:6] == [
        "Hand 3 checks out, if this fingerprint was posted before play:",
        proof["fingerprint"],
        "",
        "Cut with: lucky seven",
        "Cut with: Zoë 🂡 ('Zo\\xeb \\U0001f0a1')",
        "No cards were burned.",
    ]
    assert "Seat 2: ?? ??" in result.stdout
    assert "Second board: " in result.stdout


@pytest.mark.parametrize("forgery", ["another card", "other words", "a deck sealed later"])
def test_a_forgery_exits_1(verify, forgery):
    proof = honest()
    FORGERIES[forgery][1](proof)
    result = verify(proof)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "does not check out" in result.stderr


def test_a_whole_other_run_is_caught_by_its_fingerprint(verify):
    posted = honest()["fingerprint"]
    assert verify(honest(), "--fingerprint", f" `{posted[:32].upper()}\n{posted[32:]}` ").exit_code == 0
    other = verify(honest(seed=bytes(32)), "--fingerprint", posted)
    assert other.exit_code == 1
    assert "not the one that you gave" in other.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_proof_that_was_saved_again_reads_the_same(verify, encoding):
    proof = honest(words=("Zoë\ufeff 🂡",))
    assert verify(proof, encoding=encoding).stdout == verify(proof).stdout != ""


def test_words_cannot_pass_for_the_checkers_own_lines(verify):
    result = verify(honest(words=("a\nSeat 1: A♠ A♥\x1b[2J",)))
    assert "Cut with: a\\nSeat 1: A♠ A♥\\x1b[2J (" in result.stdout


@pytest.mark.parametrize(
    ("words", "spelled"),
    [("lucky ", "'lucky '"), ("so  lucky", "'so  lucky'"), ("lu\u0441ky", r"'lu\u0441ky'")],
)
def test_words_that_only_look_like_the_tables_are_spelled_out(verify, words, spelled):
    assert f"Cut with: {words} ({spelled})\n" in verify(honest(words=(words,))).stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "Invalid JSON"),
        ('{"format": 1', "Invalid JSON"),
        ("[" * 100_000, "Invalid JSON"),
        ('{"format": 1}', "hand: Field required"),
        (" " * 2**20 + "{}", "over the limit of 1 MB"),
    ],
    ids=["empty", "cut short", "deep", "no fields", "too large"],
)
def test_what_is_not_a_proof_is_named(verify, content, cause):
    result = verify(content)
    assert result.exit_code == 1
    assert cause in result.stderr

"""Implements `holdem verify`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.hand_files import echo, printable, shell_cards
from bot.common.console import fail
from bot.common.text_files import MEGABYTE, UnreadableFile, read_text
from bot.common.words.language import _
from engine.cards import plain_form

if TYPE_CHECKING:
    from engine.sealing.proofs import Openings, Proof

_FACE_DOWN = "??"


def verify(
    file: Annotated[Path, typer.Argument(help="A proof from /holdem verify.", readable=False)],
    fingerprint: Annotated[
        str | None, typer.Option(help="The fingerprint that was posted before play. It must match.")
    ] = None,
) -> None:
    """Check the proof of a hand's deal. Exits 1 on a forgery."""
    from bot.table.words.sealing.proofs import erased_note, flaw, what_it_proves
    from engine.sealing.proofs import Forgery, check, read_proof

    try:
        proof = read_proof(read_text(file, MEGABYTE))
        check(proof)
    except UnreadableFile as error:
        fail(printable(f"{file}: {error}"))
    except Forgery as forgery:
        fail(printable(_("{file} does not check out. {flaw}").format(file=file, flaw=flaw(forgery))))
    if fingerprint is not None and _bare(fingerprint) != proof.fingerprint:
        other = _("{file} does not check out. Its fingerprint is {own}, which is not the one that you gave.")
        fail(printable(other.format(file=file, own=proof.fingerprint)))

    if fingerprint is None:
        echo(
            _("Hand {number} checks out, if this fingerprint was posted before play:").format(
                number=proof.hand
            )
        )
    else:
        echo(_("Hand {number} checks out, against your fingerprint:").format(number=proof.hand))
    for line in proof.fingerprint, "", *_contents(proof), "", what_it_proves(proof):
        echo(line)
    if note := erased_note(proof):
        echo(note)


def _bare(pasted: str) -> str:
    return "".join(plain_form(pasted).lower().split()).strip("`'")


def _contents(proof: "Proof") -> Iterator[str]:
    """Yields all that the reader should compare with what they saw."""
    for cut in proof.cuts:
        if cut.words is None:
            yield _("Cut with erased words, whose SHA-256 is {hash}").format(hash=cut.hash)
        else:
            yield _("Cut with: {words}").format(words=_spelled_out(cut.words))
    yield _("Cards were burned, as in a cardroom.") if proof.burns else _("No cards were burned.")
    for seat, hole in enumerate(proof.holes, 1):
        yield _("Seat {number}: {cards}").format(number=seat, cards=_cards(hole))
    yield _("Board: {cards}").format(cards=_cards(proof.board))
    if any(proof.second_board):
        yield _("Second board: {cards}").format(cards=_cards(proof.second_board))


def _spelled_out(words: str) -> str:
    """Writes out a cut's words so that no character is hidden.

    A dealer who could slip in a space, or a letter that looks like another, could choose between deals.
    """
    plain = words.isascii() and words == " ".join(words.split())
    return words if plain else f"{words} ({words!a})"


def _cards(openings: "Openings") -> str:
    return " ".join(shell_cards((opening.opened,)) if opening else _FACE_DOWN for opening in openings)

"""Grades one piece of an upload. It runs in a worker, and keeps nothing between pieces."""

from collections.abc import Mapping
from dataclasses import replace

from bot.coaching.uploads.reading import Piece
from bot.table.rules.imported import ImportedHand
from engine.leaks.findings import Findings, findings_in
from engine.leaks.series import read_and_learn
from engine.rules.state import Hand
from engine.strategy.reads import Read


def grade_piece(piece: Piece, before: Mapping[int, Read]) -> tuple[Findings[ImportedHand], dict[int, Read]]:
    """Returns what the hands show, and what is known of their players afterwards."""
    findings: Findings[ImportedHand] = Findings()
    known = dict(before)
    for each, players in piece.in_order():
        reads = tuple(read_and_learn(known, players, each if isinstance(each, Hand) else each.hand))
        if isinstance(each, ImportedHand):
            findings += findings_in(each.view, reads, replace(each, reads=reads))
    return findings, known

"""Grades one piece of an upload. It runs in a worker, and keeps nothing between pieces."""

from collections.abc import Mapping
from dataclasses import replace

from bot.coaching.uploads.reading import Piece
from bot.table.rules.imported import ImportedHand
from engine.leaks.findings import Findings, findings_in
from engine.strategy.reads import Read
from engine.strategy.tracking import learn


def grade_piece(piece: Piece, before: Mapping[int, Read]) -> tuple[Findings[ImportedHand], dict[int, Read]]:
    """Returns what the hands show, and what is known of their players afterwards."""
    findings: Findings[ImportedHand] = Findings()
    known = dict(before)
    for imported, players in piece.opened():
        reads = tuple(known.get(player, Read()) for player in players)
        findings += findings_in(imported.view, reads, replace(imported, reads=reads))
        known.update(zip(players, learn(reads, imported.hand), strict=True))
    return findings, known

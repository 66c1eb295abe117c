"""Converts a game's sealed runs to and from their saved form."""

from bot.table.rules.sealing.runs import Cut, Resealed, SealedRun
from bot.table.rules.session import Session
from bot.table.storage.saves.form import SavedRun
from engine.table.seats import PlayerId


def save_runs(session: Session) -> list[SavedRun]:
    return [
        SavedRun(
            seed=session.seeds[run.first_hand].hex(),
            fingerprint=run.fingerprint.hex(),
            first_hand=run.first_hand,
            posted=run.posted,
            cuts=[(cut.first_hand, cut.hash.hex(), cut.words, cut.by) for cut in run.cuts],
            resealed=run.resealed,
            cut_short_at=run.cut_short_at,
        )
        for run in session.public.runs
    ]


def restore_runs(saved: list[SavedRun]) -> tuple[SealedRun, ...]:
    return tuple(
        SealedRun(
            bytes.fromhex(run.fingerprint),
            run.first_hand,
            run.posted,
            tuple(_restore_cut(*cut) for cut in run.cuts),
            Resealed(run.resealed) if run.resealed else None,
            run.cut_short_at,
        )
        for run in saved
    )


def restore_seeds(saved: list[SavedRun]) -> dict[int, bytes]:
    return {run.first_hand: bytes.fromhex(run.seed) for run in saved}


def _restore_cut(first_hand: int, hashed: str, words: str | None, by: int | None) -> Cut:
    return Cut(first_hand, bytes.fromhex(hashed), words, None if by is None else PlayerId(by))

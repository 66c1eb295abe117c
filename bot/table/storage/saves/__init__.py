"""Turns sessions into text and back. `form` is what the text holds, and `upgrades` reads older text."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from bot.common.storage.errors import UnreadableSave
from bot.table.rules.session import HandRecord, Session
from bot.table.storage.saves.form import SavedPlayer, Snapshot
from bot.table.storage.saves.packing import deflate, inflate
from bot.table.storage.saves.sessions import absent_from, restore_session, save_players, snapshot_of
from bot.table.storage.saves.upgrades import Json, upgraded


def dump(session: Session) -> str:
    """Returns a session's snapshot as text."""
    return _text(snapshot_of(session))


def dump_absent(session: Session) -> dict[int, str]:
    """Returns a row for each player who has gone from its snapshot."""
    return redump_absent(session, session, {})


def redump_absent(session: Session, before: Session, rows: Mapping[int, str]) -> dict[int, str]:
    """Works as `dump_absent`, but reuses the `rows` of `before`, so that a move costs no more as
    they grow.
    """
    if session.game.settings != before.game.settings:  # New blinds restate everyone's result.
        rows = {}
    absent, was, now = absent_from(session.game), before.game.former, session.game.former
    kept: dict[int, str] = {who: rows[who] for who in absent if who in rows and was[who] is now[who]}
    return kept | {player.id: _text(player) for player in save_players(session, absent - kept.keys())}


def load(snapshot: str, *absent: str) -> Session:
    with damage_refused():
        return _restored(json.loads(snapshot), absent)


def pack(session: Session) -> bytes:
    """Packs a finished hand.

    A finished hand is kept as the snapshot that it left behind, less what must go when the game ends.

    A sealed run is kept only with its last hand.
    """
    ends_a_run = any(run.last_hand == session.game.hand_number for run in session.public.runs)
    left_out = {"barred_marks"} if ends_a_run else {"barred_marks", "runs"}
    return deflate(snapshot_of(session).model_dump(mode="json", exclude_defaults=True, exclude=left_out))


def unpack(packed: bytes) -> HandRecord:
    with damage_refused():
        session = _restored(inflate(packed), ())
    if session.game.table.latest is None:
        raise UnreadableSave("no hand")
    return HandRecord(session.game.table.latest, session)


def _text(saved: Snapshot | SavedPlayer) -> str:
    return saved.model_dump_json(exclude_defaults=True)


def _restored(snapshot: Json, absent: Iterable[str]) -> Session:
    saved = Snapshot.model_validate(upgraded(snapshot))
    return restore_session(saved, map(SavedPlayer.model_validate_json, absent))


@contextmanager
def damage_refused() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError, zlib.error) as error:
        # The cause is dropped because it may quote the cards.
        raise UnreadableSave(type(error).__name__) from None

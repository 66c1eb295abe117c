"""Takes a person out of a session, and puts a stranger in their place."""

from dataclasses import replace
from hashlib import blake2s

from bot.common.errors import Denial, Denied
from bot.table.rules.session import Session
from engine.table.seats import PlayerId

ANONYMOUS = "Anonymous"  # It is stored as their name.
_MARK_BYTES = 8


def require_gone(session: Session, user_id: PlayerId) -> None:
    if not session.game.ending and (user_id == session.public.host or session.game.table.find(user_id)):
        raise Denied(
            Denial.STILL_PLAYING, channel_id=session.public.channel_id or session.public.parent_id or 0
        )


def mark_of(game_id: int, user_id: PlayerId) -> str:
    """Lets one game know a person again without keeping their id. It is dropped when the game ends."""
    return blake2s(f"{game_id}:{user_id}".encode(), digest_size=_MARK_BYTES).hexdigest()


def anonymous(session: Session, user_id: PlayerId, alias: PlayerId) -> Session:
    def swapped(player_id: PlayerId) -> PlayerId:
        return alias if player_id == user_id else player_id

    game, stopped_by = session.game, session.public.stopped_by
    shut_out = user_id in session.barred or game.is_knocked_out(user_id)
    marks = {mark_of(session.id, user_id)} if shut_out and not game.ending else set()
    return replace(
        session.with_public(
            game=game.renamed(user_id, alias, ANONYMOUS),
            runs=tuple(run.without(user_id) for run in session.public.runs),
            host=swapped(session.public.host),
            stopped_by=stopped_by and swapped(stopped_by),
            first_timers=session.public.first_timers - {user_id},
        ),
        reads={swapped(who): read for who, read in session.reads.items()},  # Others' verdicts rest on them.
        bank_used={who: used for who, used in session.bank_used.items() if who != user_id},
        timed_out=session.timed_out - {user_id},
        check_folds=session.check_folds - {user_id},
        barred=session.barred - {user_id},
        barred_marks=session.barred_marks | marks,
    )

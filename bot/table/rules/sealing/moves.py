"""Seals, posts and cuts a game's decks.

Decks are sealed in runs, each from one secret seed that stays in the `Session`. A run's fingerprint commits
the dealer to all its decks. Only once that has been posted may the run be dealt from, or cut by a player's
words, so the dealer cannot choose decks to suit a cut. The next run is sealed some hands before it is needed,
to leave time for cuts. `engine.sealing.decks` has the hashing.
"""

from dataclasses import replace

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Change, DecksCut
from bot.table.rules.play.moves import own_seat
from bot.table.rules.sealing.runs import Cut, SealedRun
from bot.table.rules.session import PublicView, Session
from engine.cards import Cards
from engine.sealing.decks import deck_to_deal, hash_of
from engine.table.seats import PlayerId

NOTICE = 16  # Hands for which a new fingerprint is on show before it is used, so that there is time to cut.
CUTS_EACH = 5  # Of one run. Every save holds them.
LONGEST_CUT = 60


def next_hand(view: PublicView) -> int:
    return view.game.hand_number + 1


def first_unsealed(view: PublicView) -> int | None:
    """Returns the hand that a new run must start with, if one is due."""
    first = view.runs[-1].last_hand + 1 if view.runs else next_hand(view)
    return first if first <= next_hand(view) + NOTICE else None


def seal(session: Session, seed: bytes, run: SealedRun) -> Change:
    """Adds a sealed run of decks.

    A run that is used up is dropped here, since the record of its last hand keeps it.
    """
    if first_unsealed(session.public) != run.first_hand:
        return Change(session)
    kept = [old for old in session.public.runs if old.last_sealed >= next_hand(session.public)]
    return _with_runs(session, kept, run, seed)


def reseal(session: Session, seed: bytes, run: SealedRun) -> Change:
    """Puts a run in place of every deck still to be dealt. The old seeds stay, for their hands' proofs."""
    dealt = (old for old in session.public.runs if old.first_hand < run.first_hand)
    last = run.first_hand - 1
    kept = [replace(old, cut_short_at=last) if old.last_hand > last else old for old in dealt]
    return _with_runs(session, kept, run, seed)


def _with_runs(session: Session, kept: list[SealedRun], run: SealedRun, seed: bytes) -> Change:
    seeds = {old.first_hand: session.seeds[old.first_hand] for old in kept} | {run.first_hand: seed}
    return Change(replace(session, seeds=seeds).with_public(runs=(*kept, run)))


def note_posted(session: Session, fingerprint: bytes) -> Change:
    was = session.public.runs
    runs = tuple(replace(run, posted=True) if run.fingerprint == fingerprint else run for run in was)
    return Change(session if runs == was else session.with_public(runs=runs))


def unposted(view: PublicView) -> list[SealedRun]:
    return [run for run in view.runs if not run.posted]


def cuttable(view: PublicView) -> list[SealedRun]:
    """Returns the posted runs that have decks left."""
    return [run for run in view.runs if run.posted and run.last_hand >= next_hand(view)]


def require_may_cut(session: Session, person_id: PlayerId) -> None:
    own_seat(session, person_id)
    if not (runs := cuttable(session.public)):
        raise Denied(Denial.NOT_SEALED_YET)
    if sum(made.by == person_id for made in runs[-1].cuts) >= CUTS_EACH:
        raise Denied(Denial.CUT_ENOUGH, times=CUTS_EACH)


def cut(session: Session, person_id: PlayerId, words: str) -> Change:
    """Cuts the decks with a player's words.

    It counts from the next hand, because the one in play has been dealt.
    """
    require_may_cut(session, person_id)
    if not 0 < len(words) <= LONGEST_CUT:
        raise Denied(Denial.CUT_LENGTH, most=LONGEST_CUT)
    view = session.public
    made = Cut(next_hand(view), hash_of(words), words, person_id)
    runs = (replace(run, cuts=(*run.cuts, made)) if run in cuttable(view) else run for run in view.runs)
    return Change(session.with_public(runs=tuple(runs)), (DecksCut(person_id, words, made.first_hand),))


def run_for(view: PublicView, hand: int) -> SealedRun | None:
    return next((run for run in view.runs if run.covers(hand)), None)


def next_deck(session: Session) -> Cards:
    hand = next_hand(session.public)
    (run,) = (run for run in session.public.runs if run.covers(hand))
    cuts = (made.hash for made in run.cuts_for(hand))
    return deck_to_deal(session.seeds[run.first_hand], run.fingerprint, hand, cuts)

"""Defines the saved form of a tournament's latest offer of a deal, at one table or at many."""

from collections.abc import Mapping

from pydantic import BaseModel

from engine.table.seats import PlayerId
from engine.tournament.offers import Basis, Offer, Outcome, Talks


class SavedTalks(BaseModel):
    """Names only players who are still in. How many offers each player has made is saved with them."""

    number: int = 0
    outcome: str | None = None
    # Basis, by whom, amounts, open, who has agreed.
    offer: tuple[str, PlayerId, dict[PlayerId, int], bool, tuple[PlayerId, ...]] | None = None


def save_talks(talks: Talks) -> SavedTalks | None:
    if not talks.number:
        return None
    offer = talks.offer
    row = (
        (offer.basis, offer.by, dict(offer.amounts), offer.open, tuple(sorted(offer.agreed)))
        if offer
        else None
    )
    return SavedTalks(number=talks.number, outcome=talks.outcome, offer=row)


def restore_talks(saved: SavedTalks | None, made: Mapping[PlayerId, tuple[int, int]]) -> Talks:
    if saved is None:
        return Talks()
    offer = None
    if saved.offer:
        basis, by, amounts, is_open, agreed = saved.offer
        offer = Offer(Basis(basis), by, amounts, is_open, frozenset(agreed))
    return Talks(saved.number, offer, Outcome(saved.outcome) if saved.outcome else None, made)

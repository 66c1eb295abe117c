"""Why a pot went where it did, in one sentence. Only hands that were shown are spoken of."""

from collections.abc import Sequence

from engine.cards import rank_label, rank_of
from engine.rules.ranking import (
    RANK_NAMES,
    Category,
    Strength,
    best_five,
    category_of,
    deciding_ranks,
    hand_name,
    plural,
    strength,
)
from engine.rules.state import Award, Hand


def reason(hand: Hand, award: Award, names: Sequence[str]) -> str:
    if len(award.pot.seats) == 1:
        return "Everyone else folded." if len(hand.live) == 1 else "Everyone else in this pot folded."
    if len(award.winners) > 1:
        return _split(hand, award)
    (winner,) = award.winners
    shown = {s: strength(hand.seats[s].shown + hand.board) for s in award.pot.seats if hand.seats[s].shown}
    best = shown.pop(winner, None)
    if best is None or not shown:
        return f"{hand_name(best)}, and no other hand was shown." if best else "No other hand was shown."
    loser = max(shown, key=shown.__getitem__)
    if hand_name(best) == hand_name(shown[loser]):
        return _by_kicker(
            best, shown[loser], names[winner], tied=sum(_alike(best, v) for v in shown.values())
        )
    name = hand_name(best)
    return f"{name}{',' * (',' in name)} beats {names[loser]}'s {hand_name(shown[loser]).lower()}."


def with_article(rank: int) -> str:
    return f"{'an' if RANK_NAMES[rank][0] in 'ae' else 'a'} {RANK_NAMES[rank]}"


def _alike(one: Strength, other: Strength) -> bool:
    return hand_name(one) == hand_name(other)


def _by_kicker(best: Strength, beaten: Strength, winner: str, tied: int) -> str:
    category, ranks = category_of(best), deciding_ranks(best)
    place = next(n for n, rank in enumerate(deciding_ranks(beaten)) if rank != ranks[n])
    held = {
        Category.HIGH_CARD: f"{RANK_NAMES[ranks[0]]} high",
        Category.PAIR: plural(ranks[0]),
        Category.TWO_PAIR: f"{plural(ranks[0])} and {plural(ranks[1])}",
        Category.THREE_OF_A_KIND: f"three {plural(ranks[0])}",
        Category.FLUSH: f"{with_article(ranks[0])}-high flush",
        Category.FOUR_OF_A_KIND: f"four {plural(ranks[0])}",
    }[category]
    if equal := ranks[2 if category is Category.TWO_PAIR else 1 : place]:
        held += ", then " + " ".join(map(rank_label, equal))
    card = f"{RANK_NAMES[ranks[place]]}{'' if category is Category.FLUSH else ' kicker'}"
    return f"{'Both' if tied == 1 else 'Several'} have {held}; {winner}'s {card} wins."


def _split(hand: Hand, award: Award) -> str:
    holes = [hand.seats[seat].shown for seat in award.winners]
    five = [rank_of(card) for card in best_five(holes[0], hand.board)]
    # The card that somebody will think should have won it.
    spare = [{rank_of(card) for card in hole} - set(five) for hole in holes]
    differing = set.union(*spare) - set.intersection(*spare)
    idle = f"the {RANK_NAMES[max(differing)]} does not" if differing else "suits do not"
    who = "both" if len(holes) == 2 else f"all {len(holes)}"
    return f"Split: {who} play {' '.join(map(rank_label, five))}, and {idle} count."

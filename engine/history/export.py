"""Writes a finished hand as PHH, with no card that its reader has not seen."""

from collections.abc import Iterator, Mapping, Sequence

import tomli_w

from engine.cards import Cards, notation
from engine.rules.settings import Mode
from engine.rules.state import BOARDS, WAGERS, Hand, Kind, Setup, Structure

VARIANTS = {Structure.NO_LIMIT: "NT", Structure.POT_LIMIT: "PT", Structure.LIMIT: "FT"}

_CODES = {Kind.FOLD: "f", Kind.CHECK: "cc", Kind.CALL: "cc", Kind.MUCK: "sm"}


def to_phh(hand: Hand, *, number: int, names: Sequence[str], mode: Mode, known: Mapping[int, Cards]) -> str:
    """Writes one section of a `.phhs` file.

    `known` is the hole cards, by seat, that may be written unshown.
    """
    fields = {
        **_setup_fields(hand.setup),
        "actions": list(_actions(hand, known)),
        "hand": number,
        "players": list(names),
        "finishing_stacks": list(hand.stacks),
        "_mode": mode.value,
    }
    if any(bounties := [hand.bounty(seat) for seat in range(len(hand.seats))]):
        fields["_side_payments"] = bounties
    if hand.rabbit:
        fields["_rabbit"] = notation(hand.rabbit)
    return tomli_w.dumps({str(number): fields}) + "\n"


def _setup_fields(setup: Setup) -> dict[str, object]:
    stakes = setup.stakes
    blinds = {setup.small_blind_seat: stakes.small_blind, setup.big_blind_seat: stakes.big_blind}
    blinds.update(setup.straddles)
    blinds.update((seat, -chips) for seat, chips in setup.posts)
    order = (1, 0) if len(setup.stacks) == 2 else range(len(setup.stacks))  # PHH reverses these heads-up.
    fields: dict[str, object] = {
        "variant": VARIANTS[stakes.structure],
        "ante_trimming_status": setup.matched_antes,
        "antes": [setup.antes[seat] for seat in order],
        "blinds_or_straddles": [0 if setup.bomb_pot else blinds.get(seat, 0) for seat in order],
    }
    if setup.small_blind_seat is None or setup.bomb_pot:
        fields["_nominal_blinds"] = [stakes.small_blind, stakes.big_blind]
    rare = {"_house_chips": setup.house_chips, "_bomb_pot": setup.bomb_pot, "_seven_deuce": setup.seven_deuce}
    fields |= {name: value for name, value in rare.items() if value}
    if stakes.structure is Structure.LIMIT:
        fields.update(small_bet=stakes.early_bet, big_bet=stakes.late_bet, _limit_max_bets=stakes.max_bets)
    else:
        fields["min_bet"] = stakes.early_bet
        if stakes.late_bet != stakes.early_bet:
            fields["_late_min_bet"] = stakes.late_bet
    return {**fields, "starting_stacks": list(setup.stacks)}


def _actions(hand: Hand, known: Mapping[int, Cards]) -> Iterator[str]:
    for seat in range(len(hand.seats)):
        exposed = () if hand.seats[seat].shown else hand.face_up(seat)
        yield f"d dh p{seat + 1} {notation(known.get(seat) or exposed):?<4}"
    able = [seat for seat, stack in enumerate(hand.setup.stacks) if stack > hand.setup.antes[seat]]
    if hand.setup.bomb_pot and len(able) > 1:
        yield from (f"p{seat + 1} cc" for seat in able)  # PHH cannot leave a round out.
    for event in hand.log:
        player = f"p{event.seat + 1}"
        if event.kind in WAGERS:
            yield f"{player} cbr {event.to}"
        elif event.kind in _CODES:
            yield f"{player} {_CODES[event.kind]}"
        elif event.kind is Kind.SHOW:
            yield f"{player} sm {notation(event.cards)}"
        elif event.kind in BOARDS:
            yield f"d db {notation(event.cards)}"

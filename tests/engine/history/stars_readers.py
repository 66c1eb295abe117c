"""Two readers of PokerStars text: pokerkit's, and a count of the chips that needs no rules."""

import re
from collections import Counter

from pokerkit.notation import PokerStarsParser


class WithAntes(PokerStarsParser):
    """pokerkit 0.7.7 has the place for this pattern, and leaves it empty."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante (?P<ante>\d+)")


def in_pokerkit(text, parser=PokerStarsParser):
    """The history, and each seat's chips once pokerkit has played it out."""
    (history,) = parser()(text, error_status=True)
    *_, state = history
    assert not state.status, text
    return history, tuple(state.stacks)


def counted(text):
    """Each chair's chips after the hand, from the amounts alone, as a tracker adds them up."""
    stacks, chairs, bets = Counter(), {}, Counter()
    play, summary = text.split("*** SUMMARY ***\n")
    for line in play.splitlines()[2:]:
        if seat := re.fullmatch(r"Seat (\d+): (\S+) \((\d+) in chips\)", line):
            chairs[int(seat[1])], stacks[seat[2]] = seat[2], int(seat[3])
        elif paid := re.fullmatch(
            r"(\S+): (posts \D+|calls |bets |raises \d+ to )(\d+)( and is all-in)?", line
        ):
            name, chips = paid[1], int(paid[3]) - (bets[paid[1]] if "raises" in paid[2] else 0)
            stacks[name] -= chips
            bets[name] += 0 if "ante" in paid[2] else chips
            assert bool(paid[4]) == (stacks[name] == 0), text
        elif returned := re.fullmatch(r"Uncalled bet \((\d+)\) returned to (\S+)", line):
            stacks[returned[2]] += int(returned[1])
        elif won := re.fullmatch(r"(\S+) collected (\d+) from .*pot(-\d)?", line):
            stacks[won[1]] += int(won[2])
        elif re.match(r"\*\*\* .*\[", line):
            bets.clear()
    collected = sum(map(int, re.findall(r" collected (\d+) from", play)))
    assert summary.startswith(f"Total pot {collected} "), text
    assert sum(map(int, re.findall(r"(?:won|collected) \((\d+)\)", summary))) == collected, text
    return {chair: stacks[name] for chair, name in chairs.items()}

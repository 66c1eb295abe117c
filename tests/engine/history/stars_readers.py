"""Two readers of PokerStars text: pokerkit's, and a count of the chips that needs no rules."""

import re
from collections import Counter

from pokerkit.notation import PokerStarsParser


class WithAntesAndStraddles(PokerStarsParser):
    """pokerkit 0.7.7 plays both, but its parser has no pattern for either line."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante (?P<ante>\d+)")
    BLIND_OR_STRADDLE_POSTING = re.compile(
        r"(?P<player>.+): posts (small blind|big blind|straddle) (?P<blind_or_straddle>\d+)"
    )

    def _parse_blinds_or_straddles(self, s, parse_value):
        """The parser takes a third blind for a newcomer's post, and negates it. This undoes that."""
        blinds = super()._parse_blinds_or_straddles(s, parse_value)
        for straddler in re.findall(r"(.+): posts straddle", s):
            blinds[straddler] *= -1
        return blinds


def one_board(text, run):
    """pokerkit reads no second board, so it is given a hand that was run twice one board at a time."""
    other = {"FIRST": "SECOND", "SECOND": "FIRST"}[run]
    without = re.sub(rf"\*\*\* {other} SHOW DOWN \*\*\*\n[^*]*|\*\*\* {other} .*\n", "", text)
    return without.replace(f"*** {run} ", "*** ")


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

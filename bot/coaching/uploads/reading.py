"""Turns the files of an upload into hands to grade, and an account of the rest. It runs in a worker.

Opponents' names stop here. A number stands for each, so that how they play is learned from hand to hand.
"""

import pickle
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from bot.coaching.uploads.inputs import MEGABYTE, GivenFile
from bot.common.errors import Declined
from bot.common.hand_files import MOST_FILES, Trouble, Unopened, unpack
from bot.common.words.language import N_, _, number
from bot.common.words.text import dotted, one_line, tidy
from bot.table.rules.imported import ImportedHand, imported_from
from bot.table.words.hand_faults import cause
from engine.cards import labels
from engine.history.problems import Problem
from engine.history.reading import HandFile, count_hands, possible_owners, replay_files
from engine.history.replay import FAULTS, Replay, Status
from engine.history.sections import is_phh
from engine.leaks.series import Players, is_cut_short, listed
from engine.rules.hand import steps_taken
from engine.rules.settings import MAX_SEATS
from engine.rules.state import Hand

MOST_UNZIPPED, MOST_HANDS = 32 * MEGABYTE, 5000
MOST_DECISIONS = 200  # In one hand. The coach's work grows with their square.
HANDS_IN_A_PIECE = 10
_LONGEST_CAUSE, _LONGEST_LABEL = 300, 60
_TROUBLES = {
    Trouble.NOT_TEXT: N_("this is neither text nor a zip"),
    Trouble.BROKEN_ZIP: N_("this zip is damaged, locked or packed in an unusual way"),
}


class LeftOut(Enum):
    """Says why a hand with no fault is not graded."""

    OTHER_GAME = auto()
    NOT_THEIRS = auto()
    UNFINISHED = auto()
    REPEATED = auto()


class ReadHand(NamedTuple):
    hand: ImportedHand | Hand  # It is only a `Hand` if its owner was not dealt in.
    players: Players


class Piece(NamedTuple):
    """Holds a few hands, packed so that the bot's own process need never open them."""

    hands: int  # To grade.
    players: frozenset[int]
    packed: bytes

    def in_order(self) -> list[ReadHand]:
        hands: list[ReadHand] = pickle.loads(self.packed)
        return hands

    def opened(self) -> list[tuple[ImportedHand, Players]]:
        """Returns the hands to grade."""
        return _own(self.in_order())


@dataclass(slots=True)
class Reading:
    pieces: list[Piece] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # In words, which quote the file and so need escaping.
    left_out: Counter[LeftOut] = field(default_factory=Counter)
    from_a_site: bool = False

    @property
    def hands(self) -> int:
        return sum(piece.hands for piece in self.pieces)


class Candidate(NamedTuple):
    """Names someone whose hands these may be."""

    name: str
    label: str


def read_upload(given: Sequence[GivenFile], owner: str = "") -> Reading | list[Candidate]:
    """Reads an upload, or returns the players to ask between if it does not say whose it is."""
    reading = Reading()
    files = _texts(given, reading)
    if sum(count_hands(file.text) for file in files) > MOST_HANDS:
        too_many = _("That is over {count} hands, which is the limit. Send it in parts.")
        raise Declined(too_many.format(count=number(MOST_HANDS)))
    if not owner and (names := [name for file in files for name in possible_owners(file.text)]):
        return [Candidate(name, tidy(name)) for name in dict.fromkeys(names)]

    sound, any_phh = [], any(is_phh(file.text) for file in files)
    for result in replay_files(files, owner):
        if result.status is Status.SKIPPED:
            reading.left_out[LeftOut.OTHER_GAME] += 1
        elif fault := _fault(result, any_phh=any_phh):
            reading.faults.append(_located(result, fault, in_file=len(files) > 1))
        else:
            sound.append(result)
    seats = [_own_seat(result, owner, alone=len(sound) == 1) for result in sound]
    if not owner and all(seat is None for seat in seats) and (candidates := _candidates(sound)):
        return candidates
    hands = _hands(sound, seats, reading.left_out)
    starts = range(0, len(hands), HANDS_IN_A_PIECE)
    reading.pieces = [_piece(hands[start : start + HANDS_IN_A_PIECE]) for start in starts]
    reading.from_a_site = all(result.origin.number for result in sound)
    return reading


def _texts(given: Sequence[GivenFile], reading: Reading) -> list[HandFile]:
    files, room = [], MOST_UNZIPPED
    for name, data in given:
        # Pasted text is known to be UTF-8, and may be too short for that to be detected.
        for file in unpack(name, data, room) if name else [HandFile("", data.decode())]:
            if not isinstance(file, Unopened):
                files.append(file)
                room -= len(file.text)
            elif file.trouble in _TROUBLES:
                reading.faults.append(f"{_label(file.name)}: {_(_TROUBLES[file.trouble])}")
            else:
                too_large = _(
                    "Unzipped, that is over {size} MB or {count} files, which is the limit. Send it in parts."
                )
                raise Declined(too_large.format(size=MOST_UNZIPPED // MEGABYTE, count=number(MOST_FILES)))
    return files


def _fault(result: Replay, *, any_phh: bool) -> str:
    """Returns why a hand of Hold'em cannot be graded, or an empty string."""
    if result.flaw and result.flaw.problem is Problem.BROKEN_TOML and not any_phh:
        return _("this is no hand history that I know")  # PHH is only what was tried last.
    if result.status in FAULTS or result.hand is None:
        return one_line(cause(result))[:_LONGEST_CAUSE]
    if len(result.hand.seats) > MAX_SEATS or steps_taken(result.hand) > MOST_DECISIONS:
        too_large = _("the coach takes hands of at most {seats} players and {decisions} decisions")
        return too_large.format(seats=MAX_SEATS, decisions=MOST_DECISIONS)
    return ""


def _located(result: Replay, fault: str, *, in_file: bool) -> str:
    """Puts a hand's file, number and line before its fault."""
    origin, file = result.origin, _label(result.label.rpartition(" [")[0] or result.label)
    if result.line is None and (origin.number or origin.line > 1):  # A fault with a line of its own names it.
        fault = _("line {line}: {cause}").format(line=origin.line, cause=fault)
    hand = _("Hand {number}").format(number=_label(origin.number)) if origin.number else ""
    return ", ".join(filter(None, [file if in_file else "", hand, fault]))


def _label(text: str) -> str:
    """Shortens a file's name or a hand's number. The end of either is what tells it from the next."""
    return one_line(text)[-_LONGEST_LABEL:]


def _own_seat(result: Replay, owner: str, *, alone: bool) -> int | None:
    known = [seat for seat, cards in enumerate(result.holes) if cards]
    if result.origin.owner in known:
        return result.origin.owner
    if owner:
        return next((seat for seat in known if result.names[seat] == owner), None)
    # One hand that stops at a player's turn asks what they should do.
    return result.hand.actor if alone and result.hand and result.hand.actor in known else None


def _candidates(results: Sequence[Replay]) -> list[Candidate]:
    """Lists the players whose cards are known, most often first. In one hand, the cards tell them apart."""
    held = [each for result in results for each in zip(result.names, result.holes, strict=True) if each[1]]
    cards = dict(held) if len(results) == 1 else {}
    by_count = Counter(name for name, _cards in held).most_common()
    return [Candidate(name, dotted(tidy(name), labels(cards.get(name, ())))) for name, _count in by_count]


def _hands(
    results: Sequence[Replay], seats: Sequence[int | None], left_out: Counter[LeftOut]
) -> list[ReadHand]:
    hands = []
    for (result, players, repeated), seat in zip(listed(results), seats, strict=True):
        if repeated:
            left_out[LeftOut.REPEATED] += 1
        elif seat is None:
            left_out[LeftOut.NOT_THEIRS] += 1
            hands += [ReadHand(result.hand, players)] if result.hand and players else []
        elif is_cut_short(result) and len(results) > 1:
            left_out[LeftOut.UNFINISHED] += 1
        else:
            hands.append(ReadHand(imported_from(result, seat), players))
    # One hand is reviewed among strangers.
    return hands if len(own := _own(hands)) > 1 else [ReadHand(*each) for each in own]


def _own(hands: Sequence[ReadHand]) -> list[tuple[ImportedHand, Players]]:
    return [(hand, players) for hand, players in hands if isinstance(hand, ImportedHand)]


def _piece(hands: Sequence[ReadHand]) -> Piece:
    players = frozenset(player for hand in hands for player in hand.players)
    return Piece(len(_own(hands)), players, pickle.dumps(hands))

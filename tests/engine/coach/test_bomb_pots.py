"""The coach and the computer players in bomb pots, and with seven-deuce. The verdicts are model-labelled."""

from itertools import islice

import pytest

from engine.cards import parse_cards
from engine.coach.review import Grade, judge
from engine.leaks.findings import findings_in
from engine.leaks.frequencies import Play
from engine.leaks.kinds import LeakKind
from engine.players.characters import CHARACTERS
from engine.rules.betting import legal_actions
from engine.rules.settings import Difficulty, Mode, Settings
from engine.rules.state import Structure
from engine.rules.views import SeatView
from engine.simulation.games import play_hands
from engine.strategy.reads import Read, Trait
from engine.strategy.tracking import learn, likely_hands
from tests.engine.coach.test_textbook import GRADES
from tests.engine.telling import actions, bomb_pot, play, table

STRANGERS = [Read()] * 6
DRY, WET = "Kd 8s 3h 5c Jd", "9h 8h 6c 2d Kd"


def view_of(cards, story="", board=DRY, **options):
    hand = play(bomb_pot(*[1000] * 6, board=board, **options), story, board)
    return SeatView(hand, hand.actor, parse_cards(cards))


# What happens: the spot, the action, its verdict, and the right Hint.
TOLD = {
    "Bluffs into five players": (view_of("Qc4d"), "bet 200", "mistake", "check"),
    "Bets a set": (view_of("8c8d"), "bet 150", "sound", "bet"),
    "Goes all in with top pair": (view_of("AsKs"), "bet 960", "mistake", "bet"),
    "Folds a weak top pair to a raise": (
        view_of("Ks2c", "bet 180, call, raise 600"),
        "fold",
        "sound",
        "fold",
    ),
    "Calls with an underpair": (view_of("4c4d", "bet 160, call, call"), "call", "mistake", "fold"),
    "Folds the nut flush draw": (view_of("AhQh", "bet 120, call", WET), "fold", "mistake", "call"),
    "Folds aces to two all-ins": (view_of("AsAc", "bet 240, raise 960, call", WET), "fold", "sound", "fold"),
}


@pytest.mark.parametrize("what", TOLD)
def test_a_told_spot(what):
    view, action, expected, hint = TOLD[what]
    verdict = judge(view, STRANGERS, *actions(action))
    assert verdict.grade in GRADES[expected]
    assert verdict.hint.action.kind == hint


def test_an_ante_says_nothing_of_a_players_cards_or_of_how_often_they_enter():
    hand = bomb_pot(*[1000] * 6)
    assert len(set(likely_hands(hand, STRANGERS, [3])[3])) == 1
    reads = learn(STRANGERS, play(hand, "check, check, check, check, check, check"))
    assert all(Trait.BETS in read.beliefs and Trait.ENTERS not in read.beliefs for read in reads)


def test_the_leak_report_counts_the_flop_alone_in_the_tables_big_blinds():
    hand = play(view_of("Qc4d").hand, "bet 200" + ", fold" * 5)
    found = findings_in(SeatView(hand, 0, parse_cards("Qc4d")), STRANGERS, "this")
    losses = found.losses[LeakKind.BAD_BLUFFS]
    assert losses.cost == losses.worst[0].verdict.cost / 20
    assert [play for _position, play in found.frequencies] == [Play.BET_FLOP]


class Caller:
    def decide(self, view, reads, rng):
        return legal_actions(view.hand).check_or_call


@pytest.mark.long
@pytest.mark.parametrize(("level", "structure"), list(zip(Difficulty, reversed(Structure), strict=True)))
def test_computer_players_beat_players_who_always_call(level, structure):
    players = [CHARACTERS["Mabel"].at(level), Caller(), CHARACTERS["Otto"].at(level), Caller()]
    settings = Settings(Mode.CASH, structure, chips=2000, bomb_pot_every=1)
    won = 0
    for played, *_ in islice(play_hands(players, 1, 0, settings), 150):
        results = zip(played.dealt, played.hand.stacks, played.hand.setup.stacks, strict=True)
        won += sum(after - before for who, after, before in results if who in (0, 2))
    assert won > 0


@pytest.mark.parametrize(
    ("cards", "bounty", "action", "forgiven"),
    [
        ("7c2s", 2, "raise 60", True),
        ("7c2s", 0, "raise 60", False),
        ("7c3s", 2, "raise 60", False),
        ("7c2s", 1, "raise 1000", False),
    ],
)
def test_playing_seven_deuce_is_forgiven_up_to_the_bounty(cards, bounty, action, forgiven):
    hand = table(*[1000] * 6, mode=Mode.CASH, seven_deuce=bounty)
    verdict = judge(SeatView(hand, hand.actor, parse_cards(cards)), STRANGERS, *actions(action))
    assert (verdict.grade is Grade.FINE) == forgiven

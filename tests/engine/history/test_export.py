from dataclasses import replace
from itertools import product
from random import Random

import pytest
from pokerkit import HandHistory

from bot.table.words.hand_faults import cause
from engine.cards import notation
from engine.history.export import to_phh
from engine.history.replay import Status
from engine.rules import hand as hands
from engine.rules.settings import Ante, House, Mode, Settings
from engine.rules.state import Structure
from tests.engine.history.oracle import departs
from tests.engine.history.records import replay_all
from tests.engine.telling import play, random_game, table

pytestmark = pytest.mark.long

OPTIONS = [
    options
    for options in product(Mode, Structure, House, Ante, (False, True))
    if not (options[1] is Structure.LIMIT and options[4])
]


def exports(options, seed):
    """Each hand of a random game, with its deal, the user's seat and the text that they get."""
    rng = Random(f"{options} {seed}")
    players, big = rng.randint(2, 10), rng.choice([2, 5, 20])
    settings = Settings(*options, rng.randint(2 * big, 50 * big), rng.randint(1, big), big, 3)
    settings = replace(settings, computers=players - 1)
    for before, game, deal in random_game(settings, rng.randint(1, players), rng.getrandbits(32)):
        if game.hands_played > before.hands_played:
            hand, seat = game.hand, rng.randrange(len(game.dealt))
            if len(hand.live) == 1 and rng.random() < 0.5:
                hand = hands.show(hand, hand.live[0], deal.holes[hand.live[0]])
            names, known = [player.name for player in game.players], {seat: deal.holes[seat]}
            text = to_phh(hand, number=game.hands_played, names=names, mode=game.settings.mode, known=known)
            yield hand, deal, seat, text


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.slow)])
def test_every_export_replays_to_the_same_hand_and_keeps_secrets(seeds):
    dead_blinds = 0
    for options, seed in product(OPTIONS, seeds):
        game = list(exports(options, seed))
        results = replay_all("".join(text for *_, text in game))
        for (hand, deal, user, _), result in zip(game, results, strict=True):
            assert (result.status, cause(result)) == (Status.OK, "")
            assert result.hand == hand
            written = " ".join(result.fields["actions"])
            for seat, hole in enumerate(deal.holes):
                seen = seat == user or bool(hand.seats[seat].shown)
                assert [notation([card]) in written for card in hole] == [seen, seen]
            dead_blinds += hand.setup.small_blind_seat is None
    assert dead_blinds


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 20), marks=pytest.mark.slow)])
def test_exports_reach_the_same_stacks_in_pokerkit(seeds):
    compared = total = 0
    for options, seed in product([o for o in OPTIONS if o[1] is not Structure.POT_LIMIT], seeds):
        game = list(exports(options, seed))
        histories = HandHistory.loads_all("".join(text for *_, text in game))
        for (hand, *_, text), history in zip(game, histories, strict=True):
            total += 1
            if not departs(hand):
                *_, state = history
                assert (state.status, tuple(state.stacks)) == (False, hand.stacks), text
                compared += 1
    assert compared > total / 2


def test_names_stay_text():
    names = ['"]\n[2]\nvariant = "PO', "''' \\ # \x1b[2J\x00\x7f", "Zoë 🂡\u2028"]
    hand = play(table(100, 100, 100), "fold, fold")
    [result] = replay_all(to_phh(hand, number=1, names=names, mode=Mode.CASH, known={}))
    assert (result.status, list(result.names)) == (Status.OK, names)

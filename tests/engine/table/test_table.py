"""A table on its own, with no cash game or tournament around it."""

import pytest

from engine.rules.errors import Reason
from engine.rules.settings import Ante, House
from engine.rules.state import FOLD, Stakes, Structure
from engine.table.seats import Leaving, SeatChange, SeatedPlayer, Staying, next_state
from engine.table.table import Table, Terms, move_player
from tests.engine.telling import refused

TERMS = Terms(Stakes(Structure.NO_LIMIT, 10, 20, 20, 20), Ante.NONE, House.CARDROOM, absent_pay_blinds=True)


def table_of(*ids):
    return Table(tuple(SeatedPlayer(n, f"Player {n}", False, 1000, chair) for chair, n in enumerate(ids)))


def walk(table):
    table = table.next_hand(TERMS)
    while turn := table.to_act:
        table = table.act(turn.player.id, FOLD)
    return table


def stacks(table):
    return {player.id: player.stack for player in table.players}


def test_a_player_moves_with_their_stack_and_both_tables_play_on():
    small, large = walk(table_of(1, 2)).change_seat(1, SeatChange.SIT_OUT), walk(table_of(3, 4, 5))
    small, large = move_player(1, small, large, chair=7)
    assert (stacks(small), large.find(1).stack, large.find(1).sitting_out) == ({2: 1010}, 990, True)
    assert 1 in walk(large).latest.dealt
    with refused(Reason.TOO_FEW_PLAYERS):
        small.next_hand(TERMS)

    large, small = move_player(4, large, small, chair=5)
    small = walk(small)
    assert (small.hands_played, sorted(small.latest.dealt)) == (2, [2, 4])
    assert sum(stacks(small).values()) + sum(stacks(large).values()) == 5000


def test_a_player_moves_only_between_their_own_hands_and_to_a_free_chair():
    playing, other = table_of(1, 2).next_hand(TERMS), table_of(3, 4)
    with refused(Reason.IN_A_HAND):
        move_player(1, playing, other, chair=5)
    with refused(Reason.CHAIR_TAKEN):
        move_player(3, other, playing, chair=0)
    with refused(Reason.NOT_SEATED):
        move_player(9, other, playing, chair=5)
    _, joined = move_player(3, other, playing, chair=5)
    assert (joined.latest, sorted(stacks(joined))) == (playing.latest, [1, 2, 3])


def test_a_finished_hand_still_names_a_player_who_has_got_up():
    table, _ = walk(table_of(1, 2)).unseat(1)
    assert sorted(player.name for player in table.latest.players) == ["Player 1", "Player 2"]


@pytest.mark.parametrize(
    ("changes", "state"),
    [
        ("SIT_OUT COME_BACK", Staying.PLAYING),
        ("SIT_OUT_NEXT END_HAND", Staying.SITTING_OUT),
        ("SIT_OUT_NEXT COME_BACK END_HAND", Staying.PLAYING),
        ("SIT_OUT DEAL_IN", Staying.SITTING_OUT),
        ("SIT_OUT MISS_BLIND COME_BACK", Staying.WAITING_FOR_BLIND),
        ("SIT_OUT MISS_BLIND COME_BACK DEAL_IN", Staying.PLAYING),
        ("MISS_BLIND SIT_OUT COME_BACK", Staying.WAITING_FOR_BLIND),
        ("MISS_BLIND LEAVE STAY", Staying.WAITING_FOR_BLIND),
        ("LEAVE LEAVE SIT_OUT", Leaving(Staying.SITTING_OUT)),
        ("LEAVE SIT_OUT STAY", Staying.SITTING_OUT),
    ],
)
def test_seat_states(changes, state):
    reached = Staying.PLAYING
    for change in changes.split():
        reached = next_state(reached, SeatChange[change])
    assert reached == state

"""What each move says has happened. Player 1 is the host, and first to act."""

from functools import partial

from bot.table.rules.events import Acted, PingOutdated
from bot.table.rules.play import dealing, hosting, moves
from bot.table.rules.play.schedule import settle, turn_events
from bot.table.rules.session import Ping, PublicView, Session
from engine.cards import DECK
from engine.rules.state import CALL, FOLD
from tests.engine.telling import game_of

HOST = moves.User(1, "Player 1")


def after(session, move):
    return settle(session, move(session).then(dealing.deal_promptly), now=0, pace=1)


def dealt(**options):
    session = Session(PublicView(1, 1, 1, 1, game_of(1000, 1000, **options)))
    return after(session, partial(dealing.deal_hand, deck=DECK, now=0))


def play(session, action):
    return after(session, lambda s: moves.play(s, s.game.actor.id, s.game.turn, action))


def told(events):
    return " ".join(type(event).__name__ for event in events)


def test_a_hand_from_its_deal_to_its_end():
    deal = dealt()
    call = play(deal.session, CALL)
    fold = play(call.session, FOLD)
    assert told(deal.events) == "HandDealt TurnBegan WaitBegan"
    assert told(call.events) == "Acted TurnEnded TurnBegan WaitEnded WaitBegan"
    assert told(fold.events) == "Acted HandFinished TurnEnded WaitEnded"
    assert (fold.events[0], fold.events[1].played.hand.stacks) == (Acted(2, step=1), (980, 1020))


def test_nobody_waits_for_someone_who_is_alone_with_a_computer():
    assert told(dealt(computers=(2,)).events) == "HandDealt TurnBegan"


def test_a_pause_ends_the_wait_but_not_the_turn():
    paused = after(dealt().session, partial(hosting.pause, user=HOST))
    assert told(paused.events) == "WaitEnded"
    assert told(after(paused.session, partial(hosting.resume, user=HOST)).events) == "WaitBegan"


def test_a_stopped_hand_does_not_finish():
    stopped = after(dealt().session, partial(hosting.stop, user=HOST, now=0))
    assert told(stopped.events) == "GameEnded Stopped TurnEnded WaitEnded"


def test_a_session_read_from_storage_tells_of_its_turn():
    assert told(turn_events(None, dealt().session)) == "TurnBegan WaitBegan"


def test_a_ping_is_outdated_by_the_move_and_dropped_once():
    session = dealt().session
    ping = Ping(session.game.turn, message_id=7)
    pinged = after(session, partial(dealing.note_ping, ping=ping))
    moved = play(pinged.session, CALL)
    dropped = dealing.drop_ping(moved.session, ping)
    assert (pinged.events, moved.events[-1]) == ((), PingOutdated(ping))
    assert dropped.session.ping is None
    assert dealing.drop_ping(dropped.session, ping).session is dropped.session

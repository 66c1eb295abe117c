"""Works out what a session does next when nobody clicks, and when. The time is an argument."""

from dataclasses import replace
from enum import Enum, auto

from bot.table.rules.events import (
    Change,
    HostChanged,
    PingOutdated,
    SessionEvent,
    TurnBegan,
    TurnEnded,
    WaitBegan,
    WaitEnded,
    advance,
)
from bot.table.rules.play import deals
from bot.table.rules.play.ahead import without_lapsed_calls
from bot.table.rules.session import Pause, PublicView, Session
from engine.game import Ending, Game
from engine.players.characters import CAST
from engine.rules.hand import may_run_twice
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import Turn
from engine.tournament.deals import ANSWER_SECONDS

# Seconds that `HOLDEM_PACE` scales.
COMPUTER_PAUSE = 1.5
REVEAL_PAUSE = 2.5
HAND_PAUSE = 4
REBUY_PAUSE = 10  # In its place, while someone who has just run out of chips has yet to rebuy.
HURRIED = 0.2  # The pauses are multiplied by this too, once no person is left in the hand.

# Seconds that it does not.
TIME_BANK = 30
CLOSING_CLOCK = 60
ARRIVAL = 60  # Added to the first turn of someone who has been sent to a table.
BANK_REFILL = 5  # With each big blind, under the home rule.
TWICE_QUESTION = 12
DESERTED = 15 * 60
IDLE = 30 * 60
ABANDONED = 12 * 60 * 60


class Due(Enum):
    NOTHING = auto()
    CLOSE = auto()  # A lobby or a paused table, unless somebody comes back.
    HELD = auto()  # By its tournament, or for want of a thread.
    OFFER = auto()  # Of a deal, which lapses unless everyone answers.
    DEAL = auto()
    DEALER = auto()
    TWICE = auto()  # The dealer again, unless everyone agrees to run it twice first.
    COMPUTER = auto()
    CHECK_FOLD = auto()  # For a person who is sitting out or leaving, or has asked for it.
    CALL = auto()  # For someone who has asked for it.
    CLOCK = auto()
    WAIT = auto()  # For a person who has no clock.


def pending(session: Session) -> Due:
    game, actor = session.game, session.game.actor
    if game.ending:
        return Due.NOTHING
    if not game.standalone and (game.held or session.public.pause or not session.public.has_channel):
        return Due.HELD
    if not game.begun or session.public.pause:
        return Due.CLOSE
    if game.live_hand is None:
        return Due.OFFER if deals.talks_in(game).open_offer else Due.DEAL
    if actor is None:
        return Due.TWICE if session.public.asked_twice else Due.DEALER
    if actor.computer:
        return Due.COMPUTER
    if actor.sitting_out or actor.leaving or actor.id in session.check_folds:
        return Due.CHECK_FOLD
    if actor.id in session.early_calls:
        return Due.CALL
    return Due.CLOCK if has_clock(game) else Due.WAIT


def persons_turn(session: Session) -> Turn | None:
    """Returns the turn, while it is up to a person to choose."""
    return session.game.table.to_act if pending(session) in (Due.CLOCK, Due.WAIT) else None


def awaited_turn(session: Session) -> Turn | None:
    """Returns a person's turn, while it keeps another person waiting."""
    return persons_turn(session) if session.game.others_wait else None


def chooses(turn: Turn) -> bool:
    """Returns whether it is the turn of a person who is here to play it."""
    return not (turn.player.computer or turn.player.sitting_out or turn.player.leaving)


def has_clock(game: Game) -> bool:
    return _clock(game) > 0 and game.others_wait


def turn_length(view: PublicView) -> int:
    actor = view.game.actor
    return _clock(view.game) + (ARRIVAL if actor and actor.id in view.arriving else 0)


def bank_left(session: Session, person_id: PlayerId) -> float:
    return TIME_BANK - session.bank_used.get(person_id, 0)


def seconds_played(public: PublicView, now: float) -> float:
    running = public.game.begun and not public.pause and not deals.talks_in(public.game).open_offer
    return public.played + (max(0, now - public.moved_at) if running else 0)


def deserted(public: PublicView, now: float) -> bool:
    """Returns whether no person has acted for a long while, at a table that was not paused on purpose."""
    since = public.moved_at if public.quiet_since is None else public.quiet_since
    return public.pause is not Pause.ASKED and now - since >= DESERTED


def just_busted(game: Game) -> list[PlayerId]:
    """Returns the people who have lost their last chip in the hand just finished, and could rebuy."""
    if game.ending or game.live_hand or not game.allows_rebuys:
        return []
    return [person.id for person in game.people if not person.stack and person.id in game.dealt]


def anyone_can_resume(game: Game) -> bool:
    """Returns whether play would go on, whichever of its people came back."""
    return game.live_hand is not None or all(game.come_back(person.id).can_deal for person in game.people)


def resumable(view: PublicView) -> bool:
    """Returns whether the game can be resumed from the table itself."""
    if not view.has_host:
        return False
    return view.pause is Pause.ASKED or (view.pause is not None and anyone_can_resume(view.game))


def seconds_left(session: Session, now: float, pace: float) -> float | None:
    """Returns the seconds until the next move is due.

    It is never more than the whole wait, even if the clock was set back.
    """
    if session.public.due is None:
        return None
    return min(session.public.due - now, TIME_BANK if session.public.on_bank else _delay(session, pace))


def settle(before: Session, change: Change, now: float, pace: float) -> Change:
    """Finishes any move: passes on the host's role, keeps the time, and says whose turn it now is."""
    change = change.then(lambda moved: deals.review(moved, before))
    change = change.then(_bring_computers_back).then(_close_if_last).then(_pause_if_due).then(_pass_the_role)
    session = _set_due(before, _tidied(change.session), now, pace)
    quiet_since = now if session.public.quiet_since is None else session.public.quiet_since
    session = session.with_public(
        played=seconds_played(before.public, now), moved_at=now, quiet_since=quiet_since
    )
    new_host = (HostChanged(),) if session.public.host != before.public.host else ()
    return Change(session, change.events + new_host + turn_events(before, session))


def turn_events(before: Session | None, after: Session) -> tuple[SessionEvent, ...]:
    """Returns how the turn has passed.

    `before` is None for a session that has just been read from storage.
    """
    events: list[SessionEvent] = []
    was, now = before.game.table.to_act if before else None, after.game.table.to_act
    if _number(was) != _number(now):
        events += [TurnEnded(was)] if was else []
        events += [TurnBegan(now)] if now else []
    was, now = awaited_turn(before) if before else None, awaited_turn(after)
    if _number(was) != _number(now):
        events += [WaitEnded()] if was else []
        events += [WaitBegan(now)] if now else []
    if after.ping and after.ping.turn != _number(now):
        events.append(PingOutdated(after.ping))
    return tuple(events)


def _clock(game: Game) -> int:
    """Returns the seconds allowed for a turn.

    A hand that a stop or a removal is waiting for has one, even at a table that plays without.
    """
    awaited = game.last_hand is not None or any(person.id in game.removed for person in game.people)
    return game.settings.clock or (CLOSING_CLOCK if game.settings.bankroll and awaited else 0)


def _number(turn: Turn | None) -> int | None:
    return turn.number if turn else None


def _bring_computers_back(session: Session) -> Change:
    return advance(session, session.game.with_computers_back(CAST))


def _close_if_last(session: Session) -> Change:
    """Ends the game if its last hand cannot be dealt."""
    game = session.game
    if game.last_hand is None or game.ending or game.live_hand or game.can_deal:
        return Change(session)
    return advance(session, game.end(Ending.LAST_HAND))


def _pause_if_due(session: Session) -> Change:
    if not session.public.pausing or session.game.live_hand:
        return Change(session)
    return Change(session.with_public(pausing=False, pause=None if session.game.ending else Pause.ASKED))


def _pass_the_role(session: Session) -> Change:
    """Passes on the role of a host who is leaving, or who is away while another person is not.

    Nobody is kept waiting by a host who steps away from a table that was paused on purpose.
    """
    game, host = session.game, session.public.host

    def away(person: SeatedPlayer) -> bool:
        if person.id == host and session.public.pause is Pause.ASKED:
            return False
        return person.sitting_out or (session.public.pause is Pause.IDLE and person == game.actor)

    staying = [person for person in game.people if not person.leaving and person.id not in game.removed]
    fit = [person.id for person in [p for p in staying if not away(p)] or staying]
    # A host who runs out of chips is still there to run the evening.
    knocked_out = host in game.former and not game.former[host].left
    keeps_it = host in fit or knocked_out or not fit or not session.public.has_host
    return Change(session if keeps_it else session.with_public(host=fit[0]))


def _tidied(session: Session) -> Session:
    game = session.game
    if all(person.leaving for person in game.people) and session.public.has_host:
        session = session.with_public(pause=None)  # Nobody is left to resume it.
    if not game.begun:  # A lobby keeps nothing of those who leave it.
        session = session.with_public(first_timers=session.public.first_timers.intersection(game.bought))
    if game.ending:
        session = replace(session, barred_marks=frozenset())
    if game.live_hand is None:
        session = replace(session, check_folds=frozenset(), early_calls={})
    if session.public.asked_twice and not (game.live_hand and may_run_twice(game.live_hand)):
        session = session.with_public(asked_twice=frozenset())
    if pending(session) is Due.DEAL and not game.can_deal:
        session = session.with_public(pause=Pause.IDLE)
    return without_lapsed_calls(session)


def _set_due(before: Session, session: Session, now: float, pace: float) -> Session:
    def awaiting(each: Session) -> tuple[int, Due, int, int]:
        offer = deals.talks_in(each.game).number if pending(each) is Due.OFFER else 0
        return each.game.turn, pending(each), each.game.settings.clock, offer

    if awaiting(before) == awaiting(session) and session.game.begun and session.public.due is not None:
        return session  # Somebody joining, say, must not wind the clock.
    was = before.public
    if was.on_bank and was.due and (actor := was.game.actor):
        left = min(max(0, was.due - now), bank_left(before, actor.id))
        session = replace(session, bank_used={**session.bank_used, actor.id: TIME_BANK - left})
    return session.with_public(
        on_bank=False, due=None if session.game.ending else now + _delay(session, pace)
    )


def _delay(session: Session, pace: float) -> float:
    game, hand = session.game, session.game.live_hand
    if (
        hand
        and game.people
        and all(game.players[seat].computer or game.players[seat].leaving for seat in hand.live)
    ):
        pace *= HURRIED
    revealing = hand is not None and any(seat.shown for seat in hand.seats)
    return {
        Due.CLOSE: ABANDONED if game.begun else IDLE,
        Due.HELD: 0,
        Due.OFFER: ANSWER_SECONDS,
        Due.DEAL: (REBUY_PAUSE if just_busted(game) else HAND_PAUSE) * pace if game.hands_played else 0,
        Due.DEALER: REVEAL_PAUSE * pace if revealing else 0,
        Due.TWICE: TWICE_QUESTION,
        Due.COMPUTER: COMPUTER_PAUSE * pace,
        Due.CHECK_FOLD: 0,
        Due.CALL: 0,
        Due.CLOCK: turn_length(session.public),
        Due.WAIT: IDLE,
    }[pending(session)]

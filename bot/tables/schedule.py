"""What a table does next when nobody clicks, and when. No I/O: the time is an argument."""

from dataclasses import replace
from enum import Enum, auto

from bot.storage.records import Pause, PublicView, Table
from bot.tables.moves import set_away, with_public
from engine.rules import game as rules
from engine.rules.betting import legal_actions
from engine.rules.game import Ending, Game
from engine.rules.hand import steps_taken

# In seconds. `HOLDEM_PACE` scales these three,
COMPUTER_PAUSE = 1.5
REVEAL_PAUSE = 2.5
HAND_PAUSE = 4
HURRIED = 0.2  # as does this, once no person is left in the hand,
# but not these.
TIME_BANK = 30
IDLE = 30 * 60
ABANDONED = 12 * 60 * 60


class Step(Enum):
    NOTHING = auto()
    CLOSE = auto()  # A lobby or a paused table, unless somebody comes back.
    DEAL = auto()
    DEALER = auto()
    COMPUTER = auto()
    CHECK_FOLD = auto()  # For someone who is away or leaving, or has asked for it.
    CLOCK = auto()
    WAIT = auto()  # For a person who has no clock.


def pending(table: Table) -> Step:
    game, actor = table.game, table.game.actor
    if game.ending:
        return Step.NOTHING
    if not game.begun or table.public.pause:
        return Step.CLOSE
    if game.live_hand is None:
        return Step.DEAL
    if actor is None:
        return Step.DEALER
    if actor.away or actor.leaving or actor.id in table.check_folds:
        return Step.CHECK_FOLD
    if actor.computer:
        return Step.COMPUTER
    return Step.CLOCK if has_clock(game) else Step.WAIT


def others_wait(table: Table) -> bool:
    """Whether a person is to act, and another is kept waiting."""
    return pending(table) in (Step.CLOCK, Step.WAIT) and len(table.game.people) > 1


def has_clock(game: Game) -> bool:
    return game.settings.clock > 0 and len(game.people) > 1


def can_deal(game: Game) -> bool:
    """Computers never play on alone."""
    ready = rules.ready(game)
    return len(ready) > 1 and any(not entrant.computer and not entrant.away for entrant in ready)


def seconds_played(public: PublicView, now: float) -> float:
    running = public.game.begun and not public.pause
    return public.played + (max(0, now - public.moved_at) if running else 0)


def settle(before: Table, table: Table, now: float, pace: float) -> Table:
    """Finish any move: pass on the host's role, keep the time, and set when the next step is due."""
    game, was = table.game, before.public
    staying = [person.id for person in game.people if not person.leaving]
    if not staying:
        table = with_public(table, pause=None)  # Nobody is left to resume it.
    elif table.public.host not in staying and not _knocked_out(game, table.public.host):
        table = with_public(table, host=staying[0])
    if game.live_hand is None:
        table = replace(table, check_folds=frozenset())
    if pending(table) is Step.DEAL and not can_deal(game):
        table = with_public(table, pause=Pause.IDLE)
    table = with_public(table, played=seconds_played(was, now), moved_at=now)

    same_step = (was.game.turn, pending(before), was.game.settings.clock) == (
        game.turn,
        pending(table),
        game.settings.clock,
    )
    if same_step and game.begun and table.public.due is not None:
        return table  # Somebody joining, say, must not wind the clock.
    if was.on_bank and was.due and (actor := was.game.actor):
        left = min(max(0, was.due - now), _bank(before, actor.id))
        table = replace(table, banks={**table.banks, actor.id: TIME_BANK - left})
    return with_public(table, on_bank=False, due=None if game.ending else now + _delay(table, pace))


def rewind(table: Table, now: float) -> Table:
    """Give the player to act their time again, because they could not see that it was running."""
    actor = table.game.actor
    assert actor is not None
    seconds = _bank(table, actor.id) if table.public.on_bank else table.game.settings.clock
    return with_public(table, due=now + seconds)


def run_out(table: Table, now: float) -> Table:
    """The turn's time is up: open the time bank, or else check or fold."""
    actor = table.game.actor
    assert actor is not None
    if not table.public.on_bank and _bank(table, actor.id) >= 1:
        return rewind(with_public(table, on_bank=True), now)
    if actor.id in table.timed_out:
        table = set_away(table, actor.id, away=True)
    return check_or_fold(replace(table, timed_out=table.timed_out | {actor.id}))


def check_or_fold(table: Table) -> Table:
    actor, hand = table.game.actor, table.game.hand
    assert actor is not None
    assert hand is not None
    if actor.id not in table.check_folds:
        table = replace(table, unchosen=table.unchosen | {steps_taken(hand)})
    table = replace(table, check_folds=table.check_folds - {actor.id})
    return with_public(table, game=rules.act(table.game, actor.id, legal_actions(hand).check_or_fold))


def cut_off(table: Table) -> Table:
    """Pause a game whose channel refuses the bot's posts."""
    playing = table.game.begun and not table.game.ending and not table.public.pause
    return with_public(table, pause=Pause.UNREACHABLE) if playing else table


def abandon(table: Table) -> Table:
    return table if table.game.ending else with_public(table, game=rules.end(table.game, Ending.ABANDONED))


def _bank(table: Table, person_id: int) -> float:
    return TIME_BANK - table.banks.get(person_id, 0)


def _knocked_out(game: Game, person_id: int) -> bool:
    """A host who runs out of chips is still there to run the evening."""
    person = game.find(person_id)
    return person is not None and person.place is not None and not person.left


def _delay(table: Table, pace: float) -> float:
    game, hand = table.game, table.game.live_hand
    players = game.players
    if hand and all(players[seat].computer or players[seat].leaving for seat in hand.live):
        pace *= HURRIED
    revealing = hand is not None and any(seat.shown for seat in hand.seats)
    return {
        Step.CLOSE: ABANDONED if game.begun else IDLE,
        Step.DEAL: HAND_PAUSE * pace if game.hands_played else 0,
        Step.DEALER: REVEAL_PAUSE * pace if revealing else 0,
        Step.COMPUTER: COMPUTER_PAUSE * pace,
        Step.CHECK_FOLD: 0,
        Step.CLOCK: game.settings.clock,
        Step.WAIT: IDLE,
    }[pending(table)]

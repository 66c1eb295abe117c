"""Defines what people can ask of a session. Each move gives a `Change`, or raises and changes nothing."""

from dataclasses import dataclass, replace
from random import Random

from bot.common.errors import Denial, Denied
from bot.table.rules.events import Acted, BuyInAsked, Change, advance
from bot.table.rules.forgetting import mark_of
from bot.table.rules.play.ahead import is_price_still, may_still_act
from bot.table.rules.session import Pause, PublicView, Session
from engine.cash import buy_in_for, cash_game_of
from engine.game import Game
from engine.lobby import Lobby, lobby_of
from engine.players.characters import CAST
from engine.rules.errors import Reason, Refused
from engine.rules.hand import steps_taken
from engine.rules.settings import Settings
from engine.rules.state import Action
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import Turn


@dataclass(frozen=True, slots=True)
class User:
    id: PlayerId
    name: str
    moderator: bool = False
    first_timer: bool = False  # Looked up only when they ask for a seat.
    buy_in: int | None = None  # The stack that they ask for with it.


def open_lobby(guild_id: int, channel_id: int, host: User, settings: Settings) -> Session:
    """Creates a lobby, whose id is 0 until it is stored."""
    lobby = Lobby.open(settings, host.id, host.name, CAST)
    session = _noting(Session(PublicView(0, guild_id, channel_id, host.id, lobby)), host)
    return _buy_in(session, host).session


def note_rematch(session: Session, of: int) -> Change:
    return Change(session.with_public(rematch_of=of))


def begin(session: Session, user: User, rng: Random) -> Change:
    """Starts the game. Anyone seated may deal, so that a host who has wandered off holds nobody up."""
    own_seat(session, user.id)
    lobby = lobby_of(session.game)
    if lobby.settings.bankroll and len(lobby.people) == 1:
        raise Denied(Denial.NEEDS_A_FRIEND)
    return advance(note_activity(session), lobby.begin(rng))


def join(session: Session, user: User, rng: Random) -> Change:
    require_welcome(session, user.id)
    game = session.game
    if game.begun or user.buy_in is None or not game.table.find(user.id):  # Or only the stack changes.
        game = game.join(user.id, user.name, rng)
    arriving = session.game.find(user.id) is None
    seated = advance(_noting(_present(session, user.id), user), game)
    return seated.then(lambda now: _buy_in(now, user, arriving=arriving))


def leave(session: Session, person_id: PlayerId) -> Change:
    game = session.game
    if person_id == session.public.host and not game.ending and game.table.find(person_id) is None:
        # Knocked out, so the role is all there is to leave.
        return Change(session.with_public(host=game.people[0].id))
    return advance(note_activity(session), game.leave(person_id))


def sit_out(session: Session, person_id: PlayerId) -> Change:
    return advance(session, _staying(session, person_id).sit_out_next(person_id))


def come_back(session: Session, person_id: PlayerId) -> Change:
    return advance(_present(session, person_id), _staying(session, person_id).come_back(person_id))


def show_up(session: Session, person_id: PlayerId) -> Change:
    """Marks a player as present.

    Someone who does anything at the table is no longer sitting out. If they are leaving, they still go.

    So too if they have asked to sit out after this hand.
    """
    game = session.game
    playing_it_out = game.player(person_id).sitting_out_next
    return advance(_present(session, person_id), game if playing_it_out else game.come_back(person_id))


def rebuy(session: Session, person_id: PlayerId, chips: int | None = None) -> Change:
    def buy(back: Session) -> Change:
        game = back.game.rebuy(person_id, chips, approved=not needs_approval(back, person_id))
        return _bought(back, game, person_id)

    return come_back(session, person_id).then(buy)


def needs_approval(session: Session, person_id: PlayerId) -> bool:
    """Returns whether their buy-in must wait for the host, who approves a lobby's all at once by dealing."""
    return session.game.settings.approve_buy_ins and session.game.begun and person_id != session.public.host


def own_seat(session: Session, person_id: PlayerId) -> SeatedPlayer:
    """Returns a person's seat, or refuses them.

    Someone who was removed is told so, and not asked to join, unless they have a hand to play.
    """
    game = session.game
    if not game.table.holds_cards(person_id) or game.player(person_id).leaving:
        require_welcome(session, person_id)
    return session.game.player(person_id)


def own_turn(session: Session, person_id: PlayerId, number: int) -> Turn:
    """Returns the person's turn, provided that it is the very one that their button was for."""
    own_seat(session, person_id)
    turn = session.game.table.to_act
    if number != session.game.turn:
        raise Denied(Denial.STALE)
    if turn is None or turn.player.id != person_id:
        raise Refused(Reason.OUT_OF_TURN)
    if session.public.pause is Pause.ASKED:
        raise Denied(Denial.PAUSED)
    return turn


def play(session: Session, person_id: PlayerId, turn_number: int, action: Action) -> Change:
    turn = own_turn(session, person_id, turn_number)
    return show_up(session, person_id).then(lambda present: act(present, turn, action))


def act(session: Session, turn: Turn, action: Action) -> Change:
    """Plays a turn, for a person, a computer or the clock."""
    player_id = turn.player.id
    answered = replace(session, check_folds=session.check_folds - {player_id})
    game = session.game.act(player_id, action, session.deal)
    return advance(answered, game, Acted(player_id, steps_taken(turn.hand)))


def set_check_fold(session: Session, person_id: PlayerId, hand_number: int, *, wanted: bool) -> Change:
    """Chooses ahead to check if it is free, or else fold, on one's next turn in this hand.

    When it is not `wanted`, any early answer is taken back.
    """
    undecided = _undecided(session, person_id, hand_number)
    chosen = undecided.check_folds | {person_id} if wanted else undecided.check_folds
    return show_up(replace(undecided, check_folds=chosen), person_id)


def call_early(session: Session, person_id: PlayerId, hand_number: int, total: int) -> Change:
    """Chooses ahead to call at the present price. The choice lapses if the price changes."""
    undecided = _undecided(session, person_id, hand_number)
    if not is_price_still(session.view_for(person_id), total):
        raise Denied(Denial.PRICE_CHANGED)
    return show_up(replace(undecided, early_calls={**undecided.early_calls, person_id: total}), person_id)


def note_activity(session: Session) -> Session:
    """Notes that someone is active, which ends the table's quiet and any pause that nobody asked for."""
    pause = Pause.ASKED if session.public.pause is Pause.ASKED else None
    return session.with_public(pause=pause, quiet_since=None)


def arrived(session: Session, person_id: PlayerId) -> Session:
    arriving = session.public.arriving
    return session.with_public(arriving=arriving - {person_id}) if person_id in arriving else session


def _undecided(session: Session, person_id: PlayerId, hand_number: int) -> Session:
    """Clears the early answer of a person who may give one."""
    own_seat(session, person_id)
    view = session.view_for(person_id)
    if hand_number != session.game.hand_number:
        raise Denied(Denial.STALE)
    if view is None or not may_still_act(view):
        raise Denied(Denial.NOT_IN_HAND)
    calls = {who: total for who, total in session.early_calls.items() if who != person_id}
    return replace(session, check_folds=session.check_folds - {person_id}, early_calls=calls)


def _buy_in(session: Session, user: User, *, arriving: bool = False) -> Change:
    """Gives someone the stack that they came with. A new player who needs approval sits without chips."""
    game, chips, approved = session.game, user.buy_in, not needs_approval(session, user.id)
    if chips is not None and not game.settings.stacks_may_be_chosen:
        raise Denied(Denial.NO_CHOICE_OF_BUY_IN)
    if arriving and not approved:
        game = cash_game_of(game).without_chips(user.id).rebuy(user.id, chips, approved=False)
    elif chips is not None:
        game = buy_in_for(game, user.id, chips, approved=approved)
    else:
        return Change(session)
    return _bought(session, game, user.id)


def _bought(session: Session, game: Game, person_id: PlayerId) -> Change:
    asking = game.asking_for(person_id)
    is_new = asking and asking != session.game.asking_for(person_id)
    return advance(session, game, *([BuyInAsked(person_id, asking)] if is_new else []))


def _noting(session: Session, user: User) -> Session:
    known = session.public.first_timers
    return session.with_public(first_timers=known | {user.id}) if user.first_timer else session


def _present(session: Session, person_id: PlayerId) -> Session:
    return replace(arrived(note_activity(session), person_id), timed_out=session.timed_out - {person_id})


def _staying(session: Session, person_id: PlayerId) -> Game:
    """Takes back a request to leave, as asking anything of one's seat does."""
    require_welcome(session, person_id)
    return session.game.stay(person_id)


def require_welcome(session: Session, person_id: PlayerId) -> None:
    session.game.require_open()
    if person_id in session.barred or person_id in session.game.removed:
        raise Denied(Denial.BARRED)
    if mark_of(session.id, person_id) in session.barred_marks:
        raise Denied(Denial.BARRED_UNNAMED)

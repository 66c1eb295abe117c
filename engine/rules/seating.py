"""Who sits at the table: the lobby, late arrivals, leaving, sitting out and rebuying.

`cast` is the names of the computer players, in the order that they sit down.
People bring their own ids, which are positive; computers take negative ones.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.rules.errors import Reason, Refused
from engine.rules.game import Ending, Entrant, Game, between_hands, end, require_open, require_playing
from engine.rules.settings import MAX_SEATS, Settings


def open_lobby(settings: Settings, person_id: int, name: str, cast: Sequence[str]) -> Game:
    settings.check()
    return _lobby_for(Game(settings, ()), [_newcomer(settings, person_id, name)], cast)


def change_computers(game: Game, by: int, cast: Sequence[str]) -> Game:
    """Add a computer player to the lobby (`by` is 1) or remove one (-1)."""
    _require_lobby(game)
    size = len(game.entrants) + by
    if size > game.settings.seats:
        raise Refused(Reason.TABLE_FULL)
    if size < len(game.people):
        raise Refused(Reason.NO_COMPUTER)
    # With none left, none should come back when a friend leaves.
    computers = size - 1 if size > len(game.people) else 0
    return _lobby_for(replace(game, settings=replace(game.settings, computers=computers)), game.people, cast)


def begin(game: Game, rng: Random) -> Game:
    """Draw for chairs. The lowest has the first button, so that is drawn too."""
    _require_lobby(game)
    if len(game.entrants) < 2:
        raise Refused(Reason.TOO_FEW_PLAYERS)
    chairs = rng.sample(range(MAX_SEATS), len(game.entrants))
    drawn = (replace(entrant, chair=chair) for entrant, chair in zip(game.entrants, chairs, strict=True))
    return replace(game.with_entrants(drawn), begun=True)


def entry_open(game: Game) -> bool:
    return not game.ending and game.last_hand is None and (game.cash or game.level == 0)


def join(game: Game, person_id: int, name: str, cast: Sequence[str], rng: Random) -> Game:
    require_open(game)
    known = game.find(person_id)
    if known and known.seated:
        if not known.leaving:
            raise Refused(Reason.ALREADY_SEATED)
        return game.with_entrants([replace(known, leaving=False)])
    if known and not game.cash:
        raise Refused(Reason.KNOCKED_OUT)
    if not entry_open(game):
        raise Refused(Reason.ENTRY_CLOSED)
    if len(game.people) >= game.settings.seats:
        raise Refused(Reason.TABLE_FULL)
    person = _newcomer(game.settings, person_id, name)
    if not game.begun:
        return _lobby_for(game, [*game.people, person], cast)
    if known:
        person = replace(known, name=name, left=False, away=False, owes_blind=True)
    return _seat_late(game, person, rng)


def leave(game: Game, person_id: int, cast: Sequence[str]) -> Game:
    """Leave at once, or when the hand in play ends."""
    person = seated_person(game, person_id)
    if game.begun:
        return between_hands(game.with_entrants([replace(person, leaving=True)]))
    others = [other for other in game.people if other is not person]
    if others:
        return _lobby_for(game, others, cast)
    return end(replace(game, entrants=tuple(e for e in game.entrants if e.computer)), Ending.ABANDONED)


def set_away(game: Game, person_id: int, away: bool) -> Game:
    require_playing(game)
    return game.with_entrants([replace(seated_person(game, person_id), away=away)])


def rebuy(game: Game, person_id: int) -> Game:
    """Top up to the starting chips, at once or when the hand in play ends."""
    require_playing(game)
    person = seated_person(game, person_id)
    if not game.cash:
        raise Refused(Reason.NO_REBUYS)
    seat = game.seat_of(person_id)
    stack = game.live_hand.seats[seat].stack if game.live_hand and seat is not None else person.stack
    if stack >= game.settings.chips:
        raise Refused(Reason.STACK_FULL)
    return between_hands(game.with_entrants([replace(person, rebuying=True)]))


def seated_person(game: Game, person_id: int) -> Entrant:
    require_open(game)
    person = game.find(person_id)
    if person is None or not person.seated:
        raise Refused(Reason.KNOCKED_OUT if person and not game.cash else Reason.NOT_SEATED)
    return person


def _require_lobby(game: Game) -> None:
    require_open(game)
    if game.begun:
        raise Refused(Reason.ALREADY_BEGUN)


def _newcomer(settings: Settings, entrant_id: int, name: str, *, computer: bool = False) -> Entrant:
    return Entrant(entrant_id, name, computer, stack=settings.chips, bought=settings.chips)


def _lobby_for(game: Game, people: list[Entrant], cast: Sequence[str]) -> Game:
    names = cast[: max(0, game.settings.computers + 1 - len(people))]
    computers = [_newcomer(game.settings, -n, name, computer=True) for n, name in enumerate(names, 1)]
    return replace(game, entrants=(*people, *computers))


def _seat_late(game: Game, person: Entrant, rng: Random) -> Game:
    """Give a free chair, or else a computer's, which its player vacates when the hand ends."""
    seated = game.seated
    # A computer that is giving way shares its chair with the person it gives way to.
    taken = {entrant.chair for entrant in seated}
    if len(taken) < game.settings.seats:
        free = [chair for chair in range(MAX_SEATS) if chair not in taken]
        # Drawing again would let someone who comes back dodge the big blind, or post it twice running.
        chair = person.chair if game.find(person.id) and person.chair in free else rng.choice(free)
    else:
        computer = [entrant for entrant in seated if entrant.computer and not entrant.leaving][-1]
        game, chair = game.with_entrants([replace(computer, leaving=True)]), computer.chair
    # The field has grown by one, so those already out have finished one lower.
    game = game.with_entrants(replace(e, place=e.place + 1) for e in game.entrants if e.place)
    return between_hands(game.with_entrants([replace(person, chair=chair)]))
